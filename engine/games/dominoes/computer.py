"""The computer's dominoes. At the upper levels it deals the unseen tiles many ways, and plays each out."""

from classique.engine.games.dominoes.chances import chances
from classique.engine.games.dominoes.sampling import Outcome, Sampler, hand_of, plainly, shrewdly, tile_of
from classique.engine.games.dominoes.tiles import rank
from classique.engine.thinking import Mind, Situation
from classique.protocol.levels import BEGINNER, CLUB, EASY, MASTER, MEDIUM, STRONG

_DEALS_AND_STYLE = {CLUB: (40, plainly), STRONG: (400, plainly), MASTER: (1000, shrewdly)}
_FOR_THE_LEAD = 5
_THINKS_OF_DOUBLES = 0.5


def choose(situation: Situation, mind: Mind) -> str:
    level, legal = situation.level, situation.legal
    if len(legal) == 1:
        return legal[0]
    if level == EASY:
        doubles = [action for action in legal if rank(tile_of(action))[0]]
        among = doubles if doubles and mind.whim() < _THINKS_OF_DOUBLES else legal
        return among[int(mind.whim() * len(among))]
    if level == BEGINNER:
        return min(legal, key=lambda action: rank(tile_of(action)))
    if level == MEDIUM:
        return heaviest(legal)
    (deals, style), sampler = _DEALS_AND_STYLE[level], Sampler(situation, mind)
    gains, own = dict.fromkeys(legal, 0.0), hand_of(situation.view["hand"])
    for _ in range(deals):
        deal = sampler.deal(own)
        for action in legal:
            gains[action] += _gain(situation, sampler.sides, sampler.play_out(deal, action, style))
        if mind.seconds_left() <= 0:
            break
    return max(legal, key=gains.__getitem__)


def heaviest(legal: list[str]) -> str:
    return legal[0] if len(legal) == 1 else max(legal, key=lambda action: rank(tile_of(action)))


def _gain(situation: Situation, sides: int, outcome: Outcome) -> float:
    """The top level plays for the match, and the others for the points of this hand."""
    side, (winner, points) = situation.seat % sides, outcome
    if situation.level == MASTER:
        return chances(situation.view["score"][:sides], int(situation.table.options["points"]), outcome)[side]
    return 0 if winner is None else (points + _FOR_THE_LEAD) * (sides - 1 if winner == side else -1)
