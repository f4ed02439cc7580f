"""What is stored anew with each commit. Entrants and games are not: they are in the log."""

import msgspec
from msgspec import Struct

from classique.engine.clocks import Moment
from classique.engine.refusals import Forbidden
from classique.engine.stored import known_format
from classique.engine.tournaments.settings import Settings
from classique.protocol.tournaments import Ending
from classique.protocol.values import Player, Status

IDLE_MS = 30 * 24 * 3600 * 1000
"""How long a tournament waits for its organiser."""
_WEEKLY_IDLE_MS = 3 * 24 * 3600 * 1000
"""A weekly one gives up sooner after its day, as the next is made only at its end."""


class Series(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Tournaments that are the same, week after week."""

    key: bytes
    """Keys their ids."""
    zone: str
    local: str | None = None
    """This one's date and time by the clocks of the zone, unless it is the first."""
    planned: int | None = None
    """The same as a time."""
    weekly: bool | None = None
    """Its end makes the next. False once that has been done, or stopped."""


class Tournament(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Stored under these field names. A new field needs a default, at which it is left out."""

    settings: Settings
    secret: bytes
    """Keys the ids of its rooms."""
    organiser: str
    people: dict[str, Player]
    """Everybody whom it mentions, by id. No name is stored anywhere else, so one can be erased."""
    seq: int = 0
    at: int = 0
    entrants: int = 0
    began: int | None = None
    round: int = 0
    rounds: int | None = None
    resting: bool = False
    """A round is over, and the next has not been called."""
    next_round: int | None = None
    called: tuple[int, ...] = ()
    """The entrants of a Swiss round that is being paired."""
    rulings: int = 0
    """How often a result has been overruled."""
    has_work: bool = False
    """Some node must pair, open a board, or settle or record a game."""
    ended: int | None = None
    ending: Ending | None = None
    places: dict[str, tuple[int, int | float]] = {}
    """Once it has ended: each player's rank and points, best first. One who was expelled has none."""
    irregular: tuple[int, ...] = ()
    """The rounds of a Swiss for which FIDE's rules had no pairing."""
    downtime: int | None = None
    """The total of the server's outages, as of the last commit."""
    extra_ms: int = 0
    """What an arena has got back for outages."""
    resumed: int = 0
    """When it last got time back."""
    postponed: int | None = None
    """Its start, if the one that was set fell in an outage."""
    season: str | None = None
    series: Series | None = None
    idle: tuple[str, ...] = ()
    """Those in `places` who have neither played nor scored."""
    vouched: bool | None = None
    """At wooden boards: whether a moderator has entered every result. None until there is one."""
    recorded: bool = False
    """At wooden boards: its games have been put on their players' profiles."""

    @property
    def status(self) -> Status:
        if self.ending:
            return "ended"
        return "waiting" if self.began is None else "playing"

    @property
    def starts(self) -> int | None:
        """When it began, is to begin by itself, or is meant to be begun."""
        return (
            self.began
            or self.postponed
            or self.settings.starts
            or (self.series.planned if self.series else None)
        )

    @property
    def evening_of(self) -> str | None:
        """Its season, unless it has ended before any round."""
        return self.season if self.round or not self.ending else None

    @property
    def is_weekly(self) -> bool:
        return bool(self.series and self.series.weekly)

    @property
    def closes(self) -> int | None:
        """When an arena's time is up."""
        duration = self.settings.duration_ms
        return self.began + duration + self.extra_ms if duration and self.began is not None else None

    @property
    def awarded(self) -> dict[str, tuple[int, int | float]]:
        """The `places`, if somebody has won: by the final of a knockout, and otherwise by scoring."""
        firsts = [points for rank, points in self.places.values() if rank == 1]
        if self.settings.system == "knockout":
            return self.places if self.ending == "finished" and len(firsts) == self.settings.team else {}
        return self.places if any(firsts) else {}

    @property
    def is_on_profiles(self) -> bool:
        """Nobody but a moderator can put a result from a wooden board there."""
        return not self.settings.wooden or self.vouched is True

    def check_organiser(self, player: str) -> None:
        if player != self.organiser:
            raise Forbidden("tournament.organiser_only", "only the organiser can do that")

    def owed(self, moment: Moment) -> int:
        """The outages since the last commit, if an arena, a rest or a board's wait has run through them."""
        is_timed = self.status == "playing" and (self.closes or self.next_round or self.has_work)
        return max(0, moment.downtime - self.downtime) if is_timed and self.downtime is not None else 0

    @property
    def deadline(self) -> int | None:
        """When it moves on by itself, unless something happens first."""
        if self.status == "waiting":
            if self.settings.starts_itself:
                return self.starts
            return max(self.at, self.starts or 0) + (
                _WEEKLY_IDLE_MS if self.starts and self.is_weekly else IDLE_MS
            )
        waits = self.resting or (self.settings.wooden and not self.ending)
        return (self.next_round or self.at + IDLE_MS) if waits else None

    def dump(self) -> bytes:
        return msgspec.msgpack.encode(self)

    @staticmethod
    def load(data: bytes) -> "Tournament":
        """Raises Damaged."""
        with known_format():
            return _DECODER.decode(data)


_DECODER = msgspec.msgpack.Decoder(Tournament)
