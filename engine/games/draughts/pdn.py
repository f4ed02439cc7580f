"""Writes a game as PDN 3.0."""

from classique.engine.formats import tagged
from classique.engine.formats.record import Record
from classique.engine.games.draughts import fen
from classique.engine.games.draughts.board import Move
from classique.engine.games.draughts.state import State

_INTERNATIONAL = 20


def write(record: Record, state: State) -> str:
    variant = state.variant
    tags = {"GameType": str(variant.game_type)} | ({"Variant": "Giveaway"} if variant.gives_away else {})
    if state.board != fen.opening(variant):
        tags |= {"SetUp": "1", "FEN": fen.write(variant.grid, state.board)}
    texts = []
    for event in record.moves:
        move = state.moves[event["action"]]
        texts.append(_spelled(state, move))
        state = state.after(move)
    scores = ("2-0", "0-2", "1-1") if variant.game_type == _INTERNATIONAL else tagged.SCORES
    head = tagged.head(
        record, tagged.score(record, scores), tags, tagged.PDN, int(not variant.white_starts), scores
    )
    # The result is in its tag alone: version 3.0 ends every game with an asterisk.
    return head + tagged.moves(record, texts, "*")


def _spelled(state: State, move: Move) -> str:
    """Start and end alone, unless another capture shares them."""
    start, end, grid = move.path[0], move.path[-1], state.variant.grid
    rivals = [other for other in state.moves.values() if (other.path[0], other.path[-1]) == (start, end)]
    if all((other.taken, other.king) == (move.taken, move.king) for other in rivals):
        return state.write(Move((start, end), move.taken, move.king))
    # Between two victims on one diagonal, the standard names the square just behind the first.
    path = [start]
    for landing, onward in zip(move.path[1:], move.path[2:], strict=False):
        straight = grid.ray_to(path[-1], onward) or ()
        if landing in straight:
            landing = next(straight[at + 1] for at, square in enumerate(straight) if square & move.taken)
        path.append(landing)
    return state.write(Move((*path, end), move.taken, move.king))
