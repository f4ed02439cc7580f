"""Game clocks, with increment and delay. Times are milliseconds unless they say otherwise."""

from msgspec import Struct
from msgspec.structs import replace

FIRST_MOVE_MS = 30_000


class TimeControl(Struct, frozen=True):
    """In seconds."""

    base: int | float
    increment: int | float = 0
    delay: int | float = 0


class Clocks(Struct, frozen=True):
    """Each seat's time as of `since`."""

    left: tuple[int, ...]
    since: int
    free: int
    """What the seat on turn may use before its own time runs: the delay, or the wait for a first move."""
    running: bool = False

    @staticmethod
    def wound(control: TimeControl, seats: int, now: int) -> "Clocks":
        return Clocks((_ms(control.base),) * seats, now, FIRST_MOVE_MS)

    def deadline(self, seat: int) -> int:
        return self.since + self.free + (self.left[seat] if self.running else 0)

    def charged(self, seat: int, now: int) -> "Clocks":
        """The clocks as of `now`, if `seat` has been thinking all the while."""
        spent = now - self.since
        own = max(0, spent - self.free) if self.running else 0
        return Clocks(self._with(seat, -own), now, max(0, self.free - spent), self.running)

    def refunded(self, outage: int, now: int) -> "Clocks":
        return replace(self, since=min(now, self.since + outage))

    def pressed(self, control: TimeControl, seat: int | None, all_have_moved: bool) -> "Clocks":
        """The clocks for the next turn. `seat` has earned the increment."""
        left = self._with(seat, _ms(control.increment)) if self.running and seat is not None else self.left
        free = _ms(control.delay) if all_have_moved else FIRST_MOVE_MS
        return Clocks(left, self.since, free, all_have_moved)

    def _with(self, seat: int, change: int) -> tuple[int, ...]:
        return (*self.left[:seat], max(0, self.left[seat] + change), *self.left[seat + 1 :])


def _ms(seconds: float) -> int:
    return round(seconds * 1000)
