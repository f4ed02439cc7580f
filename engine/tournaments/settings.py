"""What an organiser chooses, and the limits on it."""

import unicodedata

from msgspec import UNSET, Struct

from classique.engine.games import GAMES
from classique.engine.plain_text import INVISIBLE, paragraphs
from classique.engine.refusals import BadRequest
from classique.engine.table import Table
from classique.protocol.requests import Organise
from classique.protocol.values import System

MOST_ENTRANTS: dict[System, int] = {"arena": 2000, "swiss": 256, "round_robin": 30, "knockout": 256}
MOST_ROUNDS = 30
_LONGEST_NAME, LONGEST_DESCRIPTION = 60, 2000
_SHORTEST_ARENA, _LONGEST_ARENA, _LONGEST_REST = 20, 12 * 3600, 7 * 24 * 3600
FARTHEST_START_MS = 366 * 24 * 3600 * 1000
_LATE_START_MS = 5000
"""A start that is only this far in the past was meant as now."""


class Settings(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    system: System
    table: Table
    team: int = 1
    """How many players make one entrant."""
    rounds: int | None = None
    """Of a Swiss."""
    duration_ms: int = 0
    rest_ms: int | None = None
    """None if the organiser begins each round."""
    starts: int | None = None
    private: bool = False
    double: bool = False
    streaks: bool = False
    berserk: bool = False
    short_draws: bool = False
    wooden: bool = False
    description: str = ""

    @property
    def starts_itself(self) -> bool:
        """At wooden boards, only the organiser knows that everybody has come."""
        return self.starts is not None and not self.wooden


def settings_of(wish: Organise, table: Table, now: int) -> Settings:
    """Fills in the defaults, or raises BadRequest. What belongs to another system is left out."""
    arena = wish.system == "arena"
    settings = Settings(
        name=checked_name(wish.name),
        system=wish.system,
        table=table,
        team=_team(table),
        rounds=checked_rounds(5 if wish.rounds is None else wish.rounds) if wish.system == "swiss" else None,
        duration_ms=_duration(3600 if wish.duration is None else wish.duration) if arena else 0,
        rest_ms=None if arena or wish.rest is None else _rest(30 if wish.rest is UNSET else wish.rest),
        starts=None if wish.starts is None else _start(wish.starts, now),
        private=bool(wish.private),
        double=wish.system == "round_robin" and bool(wish.double),
        streaks=arena and wish.streaks is not False,
        berserk=arena and wish.berserk is not False,
        short_draws=arena and wish.short_draws is not False,
        wooden=bool(wish.wooden),
        description=paragraphs(wish.description or "", LONGEST_DESCRIPTION),
    )
    if arena and settings.wooden:
        raise BadRequest("wooden.arena", "wooden: an arena cannot be played at wooden boards")
    if table.clock and table.clock.bases:
        raise BadRequest("tournament.odds", "clock.bases: a tournament is played without time odds")
    if arena and not table.is_real_time:
        raise BadRequest("tournament.arena_clock", "clock: an arena needs a clock for the whole game")
    return settings


def checked_rounds(rounds: int) -> int:
    if not 1 <= rounds <= MOST_ROUNDS:
        raise BadRequest("tournament.bad_rounds", "rounds must be from 1 to {most}", most=MOST_ROUNDS)
    return rounds


def checked_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).translate(INVISIBLE).split())
    kinds = [unicodedata.category(char) for char in name]
    if len(name) > _LONGEST_NAME or "Cc" in kinds or not any(kind[0] in "LNPS" for kind in kinds):
        raise BadRequest(
            "tournament.bad_name",
            "name must have 1 to {most} characters that can be seen",
            most=_LONGEST_NAME,
        )
    return name


def _team(table: Table) -> int:
    rules = GAMES[table.game]
    team = len(rules.side(rules.start(table, [0] * len(rules.shuffle(table).bounds)), 0))
    if rules.seats(table) != 2 * team:
        raise BadRequest(
            "tournament.two_sides", "options: a tournament's game is between two players, or two pairs"
        )
    return team


def _duration(seconds: float) -> int:
    if not _SHORTEST_ARENA <= seconds <= _LONGEST_ARENA:
        raise BadRequest(
            "tournament.bad_duration",
            "duration must be from {least} to {most} seconds",
            least=_SHORTEST_ARENA,
            most=_LONGEST_ARENA,
        )
    return round(seconds * 1000)


def _rest(seconds: float) -> int:
    if not 0 <= seconds <= _LONGEST_REST:
        raise BadRequest("tournament.bad_rest", "rest must be from 0 to {most} seconds", most=_LONGEST_REST)
    return round(seconds * 1000)


def _start(time: int, now: int) -> int:
    if time < now - _LATE_START_MS:
        raise BadRequest("tournament.start_past", "starts: that time, in milliseconds since 1970, has passed")
    if time > now + FARTHEST_START_MS:
        raise BadRequest("tournament.start_far", "starts must be within a year")
    return time
