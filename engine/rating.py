"""Glicko-2, after Mark Glickman's "Example of the Glicko-2 system". Each game is a rating period."""

import math
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from classique.engine.referee.match import Match

_SCALE, _TAU, _PRECISION = 173.7178, 0.5, 1e-6
_START, _WIDEST, _NARROWEST, _PROVISIONAL = 1500.0, 350.0, 45.0, 110.0
_IDLE_PERIOD_MS = 5 * 24 * 3600 * 1000
"""Time without a game widens a deviation as one empty period would: from 60 to 110 in about a year."""


class Rating(Struct, frozen=True, array_like=True):
    """Stored as an array in this order."""

    rating: float = _START
    deviation: float = _WIDEST
    volatility: float = 0.06
    games: int = 0
    at: int = 0

    @property
    def provisional(self) -> bool:
        return self.deviation > _PROVISIONAL

    def aged(self, now: int) -> "Rating":
        periods = max(0, now - self.at) / _IDLE_PERIOD_MS
        deviation = math.hypot(self.deviation, self.volatility * _SCALE * math.sqrt(periods))
        return replace(self, deviation=min(_WIDEST, deviation))


def updated(player: Rating, results: Sequence[tuple[Rating, float]]) -> Rating:
    """`results` are the opponents, each with the score against them."""
    mu, phi = (player.rating - _START) / _SCALE, player.deviation / _SCALE
    information = surprise = 0.0
    for opponent, score in results:
        weight = 1 / math.sqrt(1 + 3 * (opponent.deviation / _SCALE / math.pi) ** 2)
        expected = 1 / (1 + math.exp(-weight * (mu - (opponent.rating - _START) / _SCALE)))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (score - expected)
    volatility = _volatility(player.volatility, phi, 1 / information, surprise / information)
    phi = 1 / math.sqrt(1 / (phi**2 + volatility**2) + information)
    deviation = min(_WIDEST, max(_NARROWEST, phi * _SCALE))
    return replace(
        player, rating=_START + (mu + phi**2 * surprise) * _SCALE, deviation=deviation, volatility=volatility
    )


def after(match: Match, before: Sequence[Rating]) -> list[Rating]:
    """Each seat's rating after a finished game, which counts as one result against each opponent."""
    assert match.result
    aged, rules, seats = [each.aged(match.at) for each in before], match.rules, range(len(before))
    places = [
        (seat in match.result.winners, seat not in match.gone, rules.score(match.state, seat))
        for seat in seats
    ]
    ratings = []
    for seat, place in enumerate(places):
        opponents = set(seats).difference(rules.side(match.state, seat))
        results = [
            (aged[each], 0.5 if place == places[each] else float(place > places[each])) for each in opponents
        ]
        ratings.append(
            replace(updated(aged[seat], results), games=aged[seat].games + 1, at=max(match.at, aged[seat].at))
        )
    return ratings


def _volatility(old: float, phi: float, variance: float, improvement: float) -> float:
    """The paper's step 5, by the Illinois algorithm."""
    start, spread = math.log(old**2), phi**2 + variance

    def f(x: float) -> float:
        squared = math.exp(x)
        return (
            squared * (improvement**2 - spread - squared) / (2 * (spread + squared) ** 2)
            - (x - start) / _TAU**2
        )

    a = start
    if improvement**2 > spread:
        b = math.log(improvement**2 - spread)
    else:
        b = start - _TAU
        while f(b) < 0:
            b -= _TAU
    f_a, f_b = f(a), f(b)
    while abs(b - a) > _PRECISION:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        a, f_a = (b, f_b) if f_c * f_b <= 0 else (a, f_a / 2)
        b, f_b = c, f_c
    return math.exp(a / 2)
