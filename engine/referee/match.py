"""A match: who sits where, the clocks and the game's state. It knows no game by name."""

from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from classique.engine import chance
from classique.engine.clocks import Clocks
from classique.engine.controls import Control, control_of
from classique.engine.facts import AutoplaySet, Offered
from classique.engine.formats.record import Origin
from classique.engine.games import GAMES
from classique.engine.referee.events import Scene
from classique.engine.referee.older_levels import renumbered
from classique.engine.refusals import Conflict
from classique.engine.rules import Rules
from classique.engine.stored import known_format
from classique.engine.table import Table
from classique.protocol.values import Closed, Player, Result, Status, View

_DAY_MS = 24 * 3600 * 1000
WAITING_MS = 7 * _DAY_MS
_STRANGER_WAITS_MS = 120_000
PAUSE_HOLDS_MS, _LONGEST_PAUSE_MS = 14 * _DAY_MS, 90 * _DAY_MS
_RATED_TURN_MS, _CASUAL_TURN_MS = 14 * _DAY_MS, 30 * _DAY_MS
"""The longest turn of an untimed game."""
LAST_CALL_MS = 3 * _DAY_MS
"""The end of such a turn is announced this long before."""


class Asked(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """How often a seat has made one kind of offer, and when last."""

    times: int
    step: int
    at: int


class Board(Struct, frozen=True, forbid_unknown_fields=True):
    """A game's place in a tournament."""

    tournament: str
    round: int
    berserk: bool = False
    """Whether a player may go berserk."""


class Imported(Struct, frozen=True, forbid_unknown_fields=True):
    """A game from a file. Its players are only names."""

    owner: str
    origin: Origin


class Match(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """Stored under these field names. A new field needs a default, at which it is left out."""

    table: Table
    secret: bytes
    players: tuple[Player | None, ...]
    host: str | None = None
    private: bool = False
    seq: int = 0
    step: int = 0
    at: int = 0
    downtime: int = 0
    started: int | None = None
    state: Any = None
    drawn: int = 0
    turn: int | None = None
    moved: frozenset[int] = frozenset()
    clocks: Clocks | None = None
    result: Result | None = None
    gone: frozenset[int] = frozenset()
    """The seats that have left a game that went on. The rules' stand-in plays for them."""
    offers: tuple[Offered, ...] = ()
    asked: dict[str, Asked] = {}
    next: str | None = None
    """The room of the rematch."""
    link: bool = False
    """A public game whose table is not listed."""
    rotate: bool = True
    """Whether everybody moves one seat on in a rematch."""
    lapse: bool = False
    """Whether a seat at this table is given up when another timed game of its player starts."""
    lapses: dict[str, int] = {}
    """The players whose seat, table or offer of a rematch would end in that way, and since when."""
    inviter: Player | None = None
    invited: tuple[Player | None, ...] = ()
    """For each seat, whom it is kept for."""
    awaited: tuple[int, ...] = ()
    """The seats that have yet to see the game. Until they have, no flag falls."""
    closed: Closed | None = None
    repeated: bool = False
    """Whether it has the secret, and so the start, of the game whose rematch it is."""
    paused: int | None = None
    """Since when."""
    autoplay: tuple[AutoplaySet, ...] = ()
    board: Board | None = None
    berserk: tuple[int, ...] = ()
    """The seats that have halved their time."""
    still: int | None = None
    """Since when an untimed turn or a pause counts as standing still, if not since `at`."""
    last_call: int | None = None
    """When the turn of an untimed game ends, once that has been announced."""
    imported: Imported | None = None
    holidays: tuple[int | None, ...] = ()
    """For each seat, until when its time stands still. Empty if nobody has been on holiday."""
    wooden: bool = False
    """It only records the result of a wooden board. Its `state` is the opening, and is shown to nobody."""

    @staticmethod
    def empty(table: Table, secret: bytes, host: str | None = None, private: bool = False) -> "Match":
        return Match(table, secret, (None,) * GAMES[table.game].seats(table), host, private)

    @property
    def rules(self) -> Rules[Any]:
        return GAMES[self.table.game]

    @property
    def status(self) -> Status:
        if self.result:
            return "ended"
        return "waiting" if self.started is None else "playing"

    @property
    def control(self) -> Control | None:
        clock = self.table.clock
        return control_of(clock, len(self.players), self.berserk) if clock else None

    @property
    def is_live(self) -> bool:
        """Whether its players are needed at the board just now."""
        return self.status == "playing" and self.table.is_real_time and not self.paused

    @property
    def resumable(self) -> int | None:
        """From when one player alone can end the pause."""
        return self.paused and self.paused + PAUSE_HOLDS_MS

    @property
    def is_open(self) -> bool:
        """Whether its table is one that anybody is invited to."""
        return not (self.private or self.link or self.invited)

    @property
    def all_have_moved(self) -> bool:
        return len(self.moved) == len(self.players)

    @property
    def is_binding(self) -> bool:
        """Whether a player could gain rating by leaving once they had seen their luck."""
        table, rules = self.table, self.rules
        return table.rated and not self.board and rules.has_chance(table) and not rules.repeats_start

    @property
    def withholds_luck(self) -> bool:
        """A binding game shows no hand and throws no dice until everybody is at the board."""
        return self.turn is None and bool(self.awaited)

    @property
    def counts(self) -> bool:
        """Whether it is too late to abort."""
        return self.all_have_moved or (self.started is not None and not self.awaited and self.is_binding)

    @property
    def commitment(self) -> str | None:
        if self.started is None or not self.secret or not self.rules.has_chance(self.table):
            return None
        return chance.commitment(self.secret)

    @property
    def revealed_secret(self) -> str | None:
        return self.secret.hex() if self.result and self.commitment else None

    @property
    def flag_falls(self) -> int | None:
        """When the seat on turn runs out of time."""
        if self.turn is None or self.awaited or self.paused:
            return None
        if not self.clocks:
            return self.last_call
        clocks = self.clocks.stopped_until(self.holiday_on_turn) if self.holidays else self.clocks
        return clocks.deadline(self.turn)

    @property
    def holiday_on_turn(self) -> int:
        """When it ends or has ended, or 0."""
        return (self.holidays[self.turn] or 0) if self.holidays and self.turn is not None else 0

    @property
    def deadline(self) -> int | None:
        """When the match ends by itself or makes its last call, unless something happens first."""
        if falls := self.flag_falls:
            return falls
        if self.result:
            return None
        if self.awaited and self.is_open and self.table.is_real_time and not self.paused:
            return self.at + _STRANGER_WAITS_MS
        if self.awaited or self.is_disposable:
            return max([self.at, *filter(None, self.holidays)]) + WAITING_MS
        if self.paused:
            return max(self.paused, self.still or 0) + _LONGEST_PAUSE_MS
        turn = _RATED_TURN_MS if self.table.rated else _CASUAL_TURN_MS
        return max((self.still or self.at) + turn - LAST_CALL_MS, self.holiday_on_turn)

    @property
    def people(self) -> dict[int, str]:
        """The ids of the players who are neither the computer nor only a name, by seat."""
        if self.imported:
            return {}
        return {
            seat: occupant.id
            for seat, occupant in enumerate(self.players)
            if occupant and not (occupant.computer or occupant.by_name)
        }

    @property
    def gives_way(self) -> bool:
        """A person's game against the computer alone. It keeps them from no other game, and waits for one."""
        people = [each for each in self.players if not (each and each.computer)]
        return len(people) == 1 and people[0] is not None and not people[0].bot

    @property
    def computer_on_turn(self) -> Player | None:
        occupant = None if self.turn is None or self.paused else self.players[self.turn]
        return occupant if occupant and occupant.computer else None

    @property
    def was_played(self) -> bool:
        """Over, and with a result that counts."""
        return self.result is not None and self.result.reason not in ("aborted", "forfeit")

    @property
    def is_unplayed(self) -> bool:
        """No person has moved, and there is no result between people."""
        people = self.people
        return self.moved.isdisjoint(people) and not (self.was_played and len(people) > 1)

    @property
    def is_disposable(self) -> bool:
        """A table that has not started, or a game against the computer that nobody has played."""
        return self.started is None or (len(self.people) == 1 and self.is_unplayed)

    @property
    def owes_return_game(self) -> bool:
        """Whether a rematch plays the same shuffled start from the other side."""
        return self.rules.repeats_start and self.commitment is not None and self.rotate and not self.repeated

    def check_has_record(self) -> None:
        if self.started is None:
            raise Conflict("room.not_started", "the game has not started")
        if self.wooden:
            raise Conflict("wooden.no_moves", "a game at a wooden board has a result, and no moves")

    def seat_of(self, player: str) -> int | None:
        for seat, occupant in enumerate(self.players):
            if occupant and occupant.id == player:
                return seat
        return None

    def is_playing(self, player: str) -> bool:
        """Whether the player still has something to come back to."""
        seat = self.seat_of(player)
        return seat is not None and seat not in self.gone and self.result is None

    def seat_kept_for(self, player: str) -> int | None:
        """The seat that the player is invited to, and can still take."""
        for seat, invited in enumerate(self.invited if self.status == "waiting" else ()):
            if invited and invited.id == player and self.players[seat] is None:
                return seat
        return None

    def is_unfinished_for(self, player: str) -> bool:
        """Whether the player plays here, or hosts a table of invitations that is still waiting."""
        hosts = self.inviter is not None and self.host == player and self.status == "waiting"
        return hosts or self.is_playing(player)

    def has_place_for(self, player: str) -> bool:
        """Whether the player has a seat, has one kept, or hosts without one."""
        seated = self.seat_of(player) is not None or self.seat_kept_for(player) is not None
        return seated or self.is_unfinished_for(player)

    def standing_since(self, now: int) -> "Match":
        """After a restore or an upgrade, an untimed turn or a pause gets its whole time again."""
        stands = self.status == "playing" and not self.last_call and (self.paused or not self.clocks)
        return replace(self, still=now) if stands else self

    def preview(self) -> View | None:
        """The board that a waiting table with a position will start from."""
        if self.status != "waiting" or self.table.position is None:
            return None
        return self.rules.view(self.opening())

    def opening(self) -> Any:
        """The first state, but for what luck decides."""
        return self.rules.start(self.table, [0] * len(self.rules.shuffle(self.table).bounds))

    def shown_as(self, seat: int | None) -> int | None:
        """The seat whose hand this one is shown."""
        return None if self.withholds_luck else seat

    def view(self, seat: int | None) -> View | None:
        if self.state is None or self.wooden:
            return None
        return self.rules.seen_by(self.state, self.shown_as(seat))

    def scene(self, view: View | None) -> Scene:
        clocks = self.clocks
        if clocks is None:
            return Scene(self.turn, view, None, self.flag_falls, running=False)
        return Scene(self.turn, view, clocks.left, self.flag_falls, clocks.running and not self.paused)

    def legal(self, seat: int | None) -> list[str]:
        acts = seat is not None and seat == self.turn and not self.paused
        return self.rules.legal(self.state) if acts else []

    def dump(self) -> bytes:
        state = None if self.state is None else self.rules.dump(self.state)
        return msgspec.msgpack.encode(replace(self, state=state))

    @staticmethod
    def load(data: bytes, outline: bool = False) -> "Match":
        """Raises Damaged. An outline has no `state`, which is most of the work."""
        with known_format():
            match = _DECODER.decode(data)
            state = None if outline or match.state is None else match.rules.load(match.state)
            return replace(
                match, state=state, players=tuple(each and renumbered(each) for each in match.players)
            )


_DECODER = msgspec.msgpack.Decoder(Match)
