"""The computer's draughts."""

from collections.abc import Hashable

from classique.engine.deep_search import DeepSearch
from classique.engine.games.draughts import fen
from classique.engine.games.draughts.positional_tree import PositionalTree
from classique.engine.games.draughts.state import State
from classique.engine.games.draughts.tree import DraughtsTree
from classique.engine.games.draughts.variants import VARIANTS
from classique.engine.search import DEEPEST, Search
from classique.engine.thinking import Mind, Situation
from classique.protocol.levels import BEGINNER, CLUB, EASY, MASTER, MEDIUM, STRONG

_DEPTH_AND_BLUR = {
    BEGINNER: (1, 1200),
    EASY: (1, 250),
    MEDIUM: (3, 30),
    CLUB: (4, 12),
    STRONG: (DEEPEST, 3),
    MASTER: (DEEPEST, 3),
}


def choose(situation: Situation, mind: Mind) -> str:
    variant = VARIANTS[situation.table.variant]
    state = State.of(situation.table.variant, fen.read(variant, situation.view["fen"]))
    seen: set[Hashable] = {fen.read(variant, event["view"]["fen"]) for event in situation.past}
    search, tree = (DeepSearch, PositionalTree) if situation.level == MASTER else (Search, DraughtsTree)
    return state.write(
        search(tree(variant, state.board), mind, seen).choose(*_DEPTH_AND_BLUR[situation.level])
    )
