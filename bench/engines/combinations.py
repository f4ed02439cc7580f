"""Whether a review of draughts marks a move that allows a combination.

The combinations come from games of the medium level. They are found by counting men along forced lines, so
they owe nothing to the search that is being tried.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator

from classique.engine.games.draughts import fen, moves
from classique.engine.games.draughts.board import Board
from classique.engine.games.draughts.state import State
from classique.engine.games.draughts.variants import VARIANTS, Variant
from classique.engine.judging.review import review
from classique.engine.referee.commands import Resign
from classique.lobby.rooms import frames
from classique.lobby.rooms.computer import situation_of
from classique.lobby.thinking.host import LocalHost
from classique.protocol.levels import MEDIUM
from tests.engine.sitting import Sitting

MOST_SACRIFICES, MOST_GAMES = 2, 30
ENGINE = LocalHost(0).engine("draughts")


def lead(variant: Variant, board: Board, own: int, other: int = 0) -> int:
    """In pieces, for the side to move, once the captures are over. Each may make so many sacrifices."""
    if captures := moves.captures(variant, board):
        return max(-lead(variant, board.after(move), other, own) for move in captures.values())
    offers = (board.after(move) for move in (moves.steps(variant, board).values() if own else ()))
    gains = (-lead(variant, after, other, own - 1) for after in offers if moves.captures(variant, after))
    return max([board.own.bit_count() - board.other.bit_count(), *gains])


def sacrifices_to_gain(variant: Variant, board: Board) -> int | None:
    return next((count for count in range(MOST_SACRIFICES + 1) if lead(variant, board, count) > 0), None)


def slips(name: str) -> Iterator[tuple[int, State, str]]:
    """In level positions of one game, the moves that lose men to a combination where others lose none."""
    sitting, variant = Sitting("draughts", variant=name), VARIANTS[name]
    while sitting.match.turn is not None and not (state := sitting.match.state).board.kings:
        if lead(variant, state.board, 1) == 0 and not moves.captures(variant, state.board):
            allowed = {
                action: sacrifices_to_gain(variant, state.board.after(move))
                for action, move in state.moves.items()
            }
            if list(allowed.values()).count(None) > 1:
                yield from ((count, state, action) for action, count in allowed.items() if count)
        sitting.play(ENGINE.choose(situation_of(sitting.match, ()), MEDIUM, 10))


def mark_of(state: State, action: str) -> str | None:
    position = fen.write(state.variant.grid, state.board)
    (sitting := Sitting("draughts", variant=state.variant_name, position=position)).play(action)
    sitting.run(Resign("0"))
    return review(ENGINE, frames.record("room", sitting.match, sitting.log)).moves[0].mark


def main(parser: ArgumentParser, arguments: list[str]) -> None:
    parser.add_argument("--each", type=int, default=5, help="for each variant and number of sacrifices")
    each, depths = parser.parse_args(arguments).each, range(1, MOST_SACRIFICES + 1)
    for name in VARIANTS:
        marks: dict[int, list[str | None]] = {count: [] for count in depths}
        for _ in range(MOST_GAMES):
            if min(map(len, marks.values())) == each:
                break
            # One of each depth from a game, as a combination often stays on the board for several moves.
            for count, slip in {count: slip for count, *slip in slips(name)}.items():
                if len(marks[count]) < each:
                    marks[count].append(mark_of(*slip))
        for count in depths:
            print(f"{name}, {count} sacrifices: {dict(Counter(marks[count]).most_common())}", flush=True)
