"""What the clocks of a match show, whatever its time control. Times are milliseconds."""

from msgspec import Struct
from msgspec.structs import replace

_MOST_LAG, _LAG_QUOTA, _LAG_EARNED = 1000, 2000, 100


class Moment(Struct, frozen=True):
    now: int
    downtime: int = 0
    """The total length of all outages so far. What it has grown by is owed to a running clock."""


class Clocks(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """Each seat's time as of `since`."""

    left: tuple[int, ...]
    since: int
    free: int
    """What the seat on turn may use before its own time runs: the delay, or the wait for a first move."""
    running: bool = False
    used: int = 0
    """Of its own time, by the seat on turn in this turn."""
    forgiven: dict[int, int] = {}
    """How much of its quota of lag a seat has used. Each turn earns a little back."""

    def deadline(self, seat: int) -> int:
        return self.since + self.free + (self.left[seat] if self.running else 0)

    def charged(self, seat: int, now: int) -> "Clocks":
        """The clocks as of `now`, if `seat` has been thinking all the while."""
        over = now - self.since - self.free
        own, free = (over if self.running else 0, 0) if over > 0 else (0, -over)
        return Clocks(self._with(seat, -own), now, free, self.running, self.used + own, self.forgiven)

    def stopped_until(self, time: int) -> "Clocks":
        return replace(self, since=time) if time > self.since else self

    def refunded(self, outage: int, now: int) -> "Clocks":
        return replace(self, since=min(now, self.since + outage))

    def given(self, seat: int, time: int) -> "Clocks":
        return replace(self, left=self._with(seat, time))

    def pressed(self, seat: int | None, increment: int, free: int, running: bool) -> "Clocks":
        """The clocks for the next turn, once `seat` has ended its own."""
        left = self._with(seat, increment) if self.running and seat is not None else self.left
        forgiven = self.forgiven
        if seat is not None and forgiven.get(seat):
            forgiven = forgiven | {seat: max(0, forgiven[seat] - _LAG_EARNED)}
        return Clocks(left, self.since, free, running, 0, forgiven)

    def compensated(self, seat: int, lag: int) -> "Clocks":
        """A client can fake its lag, so what it gets back is bounded, and never more than it has used."""
        so_far = self.forgiven.get(seat, 0)
        back = min(lag, self.used, _MOST_LAG, _LAG_QUOTA - so_far)
        forgiven = self.forgiven | {seat: so_far + back}
        return replace(self, left=self._with(seat, back), used=self.used - back, forgiven=forgiven)

    def _with(self, seat: int, change: int) -> tuple[int, ...]:
        left = self.left
        return (*left[:seat], max(0, left[seat] + change), *left[seat + 1 :]) if change else left
