"""The kinds of time control, and what each does to the clocks. Times are milliseconds."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import UNSET, Struct

from classique.engine.clocks import Clocks
from classique.engine.refusals import BadRequest
from classique.protocol.values import TimeControl

FIRST_MOVE_MS = 30_000
_LEFT_BY_TAKEBACK = 3000
_LONGEST_BASE = 3 * 3600
_SHORTEST_TURN, _LONGEST_TURN = 5, 14 * 24 * 3600
_EARLIEST_REMINDER = 24 * 3600 * 1000


class RealTime(Struct, frozen=True):
    """Each seat has a store of time for the whole game, and stays at the board."""

    starts: tuple[int, ...]
    increments: tuple[int, ...]
    delay: int

    def initial(self, now: int) -> Clocks:
        return Clocks(self.starts, now, FIRST_MOVE_MS)

    def next_turn(self, clocks: Clocks, mover: int | None, all_have_moved: bool) -> Clocks:
        increment = 0 if mover is None else self.increments[mover]
        free = self.delay if all_have_moved else FIRST_MOVE_MS
        return clocks.pressed(mover, increment, free, all_have_moved)

    def taken_back(self, clocks: Clocks, movers: Iterable[int], all_have_moved: bool) -> Clocks:
        """Without the increments of these seats' moves. One that is spent already must not fell a flag."""
        for seat in movers:
            spare = max(0, clocks.left[seat] - _LEFT_BY_TAKEBACK)
            clocks = clocks.given(seat, -min(spare, self.increments[seat]))
        return self.next_turn(clocks, None, all_have_moved)


class PerMove(Struct, frozen=True):
    """Every turn is as long as any other, and the players come and go."""

    turn: int
    seats: int

    @property
    def reminder(self) -> int:
        """How much of a turn is left when its player is told to hurry."""
        return min(self.turn // 4, _EARLIEST_REMINDER)

    def initial(self, now: int) -> Clocks:
        return Clocks((self.turn,) * self.seats, now, self.turn)

    def next_turn(self, clocks: Clocks, mover: int | None, all_have_moved: bool) -> Clocks:
        fresh = self.initial(clocks.since)
        return fresh.pressed(None, 0, 0, True) if all_have_moved else fresh

    def taken_back(self, clocks: Clocks, movers: Iterable[int], all_have_moved: bool) -> Clocks:
        return self.next_turn(clocks, None, all_have_moved)


Control = RealTime | PerMove


@lru_cache(maxsize=1024)
def control_of(clock: TimeControl, seats: int, berserk: tuple[int, ...] = ()) -> Control:
    """The seats in `berserk` have half their time, and no increment."""
    if clock.per_move:
        return PerMove(_ms(clock.base), seats)
    bases = enumerate(clock.bases or (clock.base,) * seats)
    return RealTime(
        tuple(_ms(base) // (2 if seat in berserk else 1) for seat, base in bases),
        tuple(0 if seat in berserk else _ms(clock.increment) for seat in range(seats)),
        _ms(clock.delay),
    )


def check_clock(clock: TimeControl, seats: int, rated: bool) -> None:
    """Raises BadRequest unless the fields make one of the kinds."""
    if clock.per_move:
        if clock.increment or clock.delay or clock.bases is not UNSET:
            raise BadRequest(
                "clock.per_move_extras", "clock: a per-move clock has no increment, delay or odds"
            )
        if not _SHORTEST_TURN <= clock.base <= _LONGEST_TURN:
            raise BadRequest(
                "clock.bad_turn",
                "clock.base: a per-move clock gives from {least} to {most} seconds",
                least=_SHORTEST_TURN,
                most=_LONGEST_TURN,
            )
    elif not clock.base <= _LONGEST_BASE:
        raise BadRequest(
            "clock.too_long",
            "clock.base: at most {most} seconds, unless the clock is per_move",
            most=_LONGEST_BASE,
        )
    elif clock.bases is not UNSET:
        if len(clock.bases) != seats:
            raise BadRequest(
                "clock.bases_count", "clock.bases needs a time for each of {seats} seats", seats=seats
            )
        if rated:
            raise BadRequest("table.rated_odds", "rated: a game with odds is never rated")


def _ms(seconds: float) -> int:
    return round(seconds * 1000)
