"""Deals the tiles that a seat cannot see in ways that fit what it has seen, and plays each deal out.

A tile is a bit here, and a hand a number. The bits go by `rank`, so a hand's highest is its heaviest tile.
"""

import functools
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from classique.engine.games.dominoes.tiles import SET, Tile, rank
from classique.engine.thinking import Mind, Situation

_TILES = {1 << place: tile for place, tile in enumerate(sorted(SET, key=rank))}
_BITS = {tile: bit for bit, (high, low) in _TILES.items() for tile in ((high, low), (low, high))}
_PIPS = {bit: sum(tile) for bit, tile in _TILES.items()}
_BEARING = [sum(bit for bit, tile in _TILES.items() if number in tile) for number in range(7)]
_TRIES = 5

Deal = tuple[list[int], list[int]]
"""The hands and the stock."""
Outcome = tuple[int | None, int]
"""The side that wins the hand, if any, and its points."""
Style = Callable[[int, int, int, int, int], tuple[int, int, int]]
"""From a hand, those of its tiles that fit, the two ends and the tiles that the next seat has shown it
lacks, to the tile that is laid and the new ends."""


def tile_of(action: str) -> Tile:
    return int(action[0]), int(action[2])


def hand_of(names: Iterable[str]) -> int:
    return sum(_BITS[tile_of(name)] for name in names)


def plainly(hand: int, fitting: int, left: int, right: int, lacked: int) -> tuple[int, int, int]:
    """The heaviest tile."""
    bit = 1 << fitting.bit_length() - 1
    return (bit, _PIPS[bit] - left, right) if bit & _BEARING[left] else (bit, left, _PIPS[bit] - right)


def shrewdly(hand: int, fitting: int, left: int, right: int, lacked: int) -> tuple[int, int, int]:
    """A heavy tile that leaves ends which this hand can follow, and the next cannot."""
    most, best = -1, (0, 0, 0)
    for end, kept in ((left, right), (right, left)):
        tiles = fitting & _BEARING[end]
        while tiles:
            tiles ^= (bit := tiles & -tiles)
            new = _PIPS[bit] - end
            following = _BEARING[new] | _BEARING[kept]
            worth = _PIPS[bit] + 12 * (new == end) + 6 * ((hand ^ bit) & following).bit_count()
            worth += 30 * (not following & ~lacked) + 10 * (not _BEARING[new] & ~lacked)
            if worth > most:
                most, best = worth, (bit, new, kept)
    return best


class Sampler:
    """It is given a Situation and nothing else, so it cannot know a hidden tile."""

    def __init__(self, situation: Situation, mind: Mind) -> None:
        view, table = situation.view, situation.table
        self._seat, self._counts, self._whim = situation.seat, view["counts"], mind.whim
        self._line, self._draws = view["line"], table.variant == "draw"
        self._free = sum(_TILES) - sum(_BITS[one, other] for one, other in self._line)
        self._lacked = _lacked(situation)
        self._order = sorted(range(len(self._counts)), key=lambda seat: -self._lacked[seat].bit_count())
        self.sides = 2 if table.options["teams"] else len(self._counts)

    def deal(self, held: int) -> Deal:
        """`held` are tiles that the seat on turn is known to hold."""
        unseen = [bit for bit in _TILES if bit & self._free & ~held]
        for _ in range(_TRIES):
            hands, stock = [0] * len(self._counts), sorted(unseen, key=lambda _: self._whim())
            hands[self._seat] = held
            for seat in self._order:
                if wanted := self._counts[seat] - hands[seat].bit_count():
                    lacked = self._lacked[seat]
                    drawn = sorted(stock, key=lambda bit: bit & lacked != 0) if lacked else stock
                    hands[seat] |= sum(drawn[:wanted])
                    stock = [bit for bit in stock if not bit & hands[seat]]
            if not any(hand & lacked & ~held for hand, lacked in zip(hands, self._lacked, strict=True)):
                break
        # What a seat has passed over would otherwise be at the top of the stock more often than not.
        return hands, sorted(stock, key=lambda _: self._whim()) if self._draws else []

    def play_out(self, deal: Deal, action: str, style: Style) -> Outcome:
        """How the hand ends if, after this action, everybody plays in that style."""
        hands, stock, lacked = list(deal[0]), list(deal[1]), list(self._lacked)
        seat, seats, passes, tile = self._seat, len(hands), 0, tile_of(action)
        left, right = (self._line[0][0], self._line[-1][1]) if self._line else (tile[0], tile[0])
        left, right = (left, sum(tile) - right) if action.endswith("right") else (sum(tile) - left, right)
        # In one order, so that two actions which leave the same ends have the same outcome.
        left, right = sorted((left, right))
        hands[seat] ^= _BITS[tile]
        while hands[seat] and passes < seats:
            seat, ends = (seat + 1) % seats, _BEARING[left] | _BEARING[right]
            hand = hands[seat]
            if not hand & ends:
                lacked[seat] = ends if stock else lacked[seat] | ends
                while stock and not hand & ends:
                    hand |= stock.pop()
            if hand & ends:
                bit, left, right = style(hand, hand & ends, left, right, lacked[(seat + 1) % seats])
                hand, passes = hand ^ bit, 0
            else:
                passes += 1
            hands[seat] = hand
        return self._outcome(hands, None if hands[seat] else seat % self.sides)

    def _outcome(self, hands: Sequence[int], winner: int | None) -> Outcome:
        held = [_pips(sum(hands[side :: self.sides])) for side in range(self.sides)]
        if winner is None:
            if held.count(min(held)) > 1:
                return None, 0
            winner = held.index(min(held))
        return winner, sum(held) - held[winner]


@functools.lru_cache(2**15)
def _pips(hand: int) -> int:
    return hand and _PIPS[hand & -hand] + _pips(hand & hand - 1)


def _lacked(situation: Situation) -> list[int]:
    """The tiles that each seat has shown it does not hold."""
    lacked = [0] * len(situation.view["counts"])
    for before, event in pairwise(situation.past):
        if event.get("action") in ("draw", "pass"):
            line = before["view"]["line"]
            # A drawn tile may bear any number that was known to be missing before.
            known = lacked[event["seat"]] if event["action"] == "pass" else 0
            lacked[event["seat"]] = known | _BEARING[line[0][0]] | _BEARING[line[-1][1]]
    return lacked
