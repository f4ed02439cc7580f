"""The computer's dominoes. At the top level it deals the unseen tiles many ways, and plays each hand out."""

from itertools import pairwise

from classique.engine.games.dominoes.tiles import SET, Tile, pips, rank
from classique.engine.thinking import Mind, Situation
from classique.protocol.levels import BEGINNER, EASY, MEDIUM

_MOST_DEALS = 400


def choose(situation: Situation, mind: Mind) -> str:
    legal = situation.legal
    if situation.level == BEGINNER and len(legal) > 1:
        return min(legal, key=lambda action: rank(_tile(action)))
    if situation.level == EASY:
        return legal[int(mind.whim() * len(legal))]
    if situation.level == MEDIUM:
        return heaviest(legal)
    gains, lacks = dict.fromkeys(legal, 0), _lacks(situation)
    for _ in range(_MOST_DEALS):
        hands, stock = _guess(situation, lacks, mind)
        for action in legal:
            gains[action] += _play_out(situation, action, [list(hand) for hand in hands], list(stock))
        if mind.seconds_left() <= 0:
            break
    return max(legal, key=gains.__getitem__)


def heaviest(legal: list[str]) -> str:
    return legal[0] if len(legal) == 1 else max(legal, key=lambda action: rank(_tile(action)))


def _tile(name: str) -> Tile:
    return int(name[0]), int(name[2])


def _lacks(situation: Situation) -> list[set[int]]:
    """The numbers that each seat has shown it does not hold."""
    lacks: list[set[int]] = [set() for _ in situation.view["counts"]]
    for before, event in pairwise(situation.past):
        if event.get("action") in ("draw", "pass"):
            line = before["view"]["line"]
            # A drawn tile may bear any number that was known to be missing before.
            known = lacks[event["seat"]] if event["action"] == "pass" else set()
            lacks[event["seat"]] = known | {line[0][0], line[-1][1]}
    return lacks


def _guess(situation: Situation, lacks: list[set[int]], mind: Mind) -> tuple[list[list[Tile]], list[Tile]]:
    view = situation.view
    own = list(map(_tile, view["hand"]))
    known = {*own, *((max(tile), min(tile)) for tile in view["line"])}
    unseen = sorted((tile for tile in SET if tile not in known), key=lambda _: mind.whim())
    hands = [own] * len(lacks)
    for seat in sorted(range(len(lacks)), key=lambda seat: -len(lacks[seat])):
        if seat != situation.seat:
            fitting = sorted(unseen, key=lambda tile: not lacks[seat].isdisjoint(tile))
            hands[seat] = fitting[: view["counts"][seat]]
            unseen = [tile for tile in unseen if tile not in hands[seat]]
    return hands, unseen if situation.table.variant == "draw" else []


def _play_out(situation: Situation, action: str, hands: list[list[Tile]], stock: list[Tile]) -> int:
    """The points that my side gains or gives away if, after this action, all lay their heaviest tile."""
    line, seat, tile = situation.view["line"], situation.seat, _tile(action)
    ends = [line[0][0], line[-1][1]] if line else [tile[0], tile[0]]
    end, passes = int(action.endswith("right")), 0
    while True:
        if not passes:
            hands[seat].remove(tile)
            ends[end] = sum(tile) - ends[end]
        if not hands[seat] or passes == len(hands):
            return _gain(situation, hands)
        seat = (seat + 1) % len(hands)
        while not (fitting := [each for each in hands[seat] if ends[0] in each or ends[1] in each]) and stock:
            hands[seat].append(stock.pop())
        passes = 0 if fitting else passes + 1
        if fitting:
            tile = max(fitting, key=rank)
            end = int(ends[0] not in tile)


def _gain(situation: Situation, hands: list[list[Tile]]) -> int:
    sides = 2 if situation.table.options["teams"] else len(hands)
    held = [sum(map(pips, hands[side::sides])) for side in range(sides)]
    out = [seat % sides for seat, hand in enumerate(hands) if not hand]
    winners = out or [side for side in range(sides) if held[side] == min(held)]
    if len(winners) > 1:
        return 0
    points = sum(held) - held[winners[0]] + 5
    return points * (sides - 1) if winners[0] == situation.seat % sides else -points
