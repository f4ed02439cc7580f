"""Writes a game as PDN 3.0."""

from itertools import pairwise

from classique.engine.formats import tagged
from classique.engine.formats.record import Record
from classique.engine.games.draughts import fen
from classique.engine.games.draughts.state import State

_INTERNATIONAL = 20


def write(record: Record, state: State) -> str:
    variant = state.variant
    tags = {"GameType": str(variant.game_type)} | ({"Variant": "Giveaway"} if variant.gives_away else {})
    if state.board != fen.opening(variant):
        tags |= {"SetUp": "1", "FEN": fen.write(variant.grid, state.board)}
    texts = []
    for event in record.moves:
        texts.append(_spelled(state, event["action"]))
        state = state.after(state.moves[event["action"]])
    scores = ("2-0", "0-2", "1-1") if variant.game_type == _INTERNATIONAL else tagged.SCORES
    head = tagged.head(
        record, tagged.score(record, scores), tags, tagged.PDN, int(not variant.white_starts), scores
    )
    # The result is in its tag alone: version 3.0 ends every game with an asterisk.
    return head + tagged.moves(record, texts, "*")


def _spelled(state: State, action: str) -> str:
    """Start and end alone, unless another capture shares them."""
    move, grid = state.moves[action], state.variant.grid
    if not move.taken:
        return action
    if all(
        other == move for other in state.moves.values() if (other.start, other.end) == (move.start, move.end)
    ):
        return f"{grid.names[move.start]}x{grid.names[move.end]}"
    # Between two victims on one diagonal, the standard names the square just behind the first.
    path = [move.start]
    for landing, onward in pairwise(map(grid.find, action.split("x")[1:])):
        straight = grid.ray_to(path[-1], onward) or ()
        if landing in straight:
            landing = next(straight[at + 1] for at, square in enumerate(straight) if square & move.taken)
        path.append(landing)
    return "x".join(grid.names[square] for square in (*path, move.end))
