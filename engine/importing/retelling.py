"""Plays a game as a file tells it, and makes the events that a room would have had."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from classique.engine.facts import Ended, Fact, Moved, Started
from classique.engine.formats.record import Origin
from classique.engine.games import GAMES
from classique.engine.referee.events import Event, Scene
from classique.engine.refusals import BadRequest, Refusal
from classique.engine.rules import Choice
from classique.engine.table import Table
from classique.protocol.values import Player, Result

MOST_EVENTS = 10_000
_LONGEST_TEXT = 80
_RATING = re.compile(r"[1-9][0-9]{2,3}")
UNFINISHED = Result((), "unfinished")


class Skipped(Exception):
    """A game that cannot be read."""

    def __init__(
        self, cause: Refusal, move: str | None = None, part: int | None = None, played: int = 0
    ) -> None:
        """`part` is the game of a match, and `played` counts the moves up to the one at fault."""
        self.cause, self.move, self.part, self.played = cause, one_line(move), part, played
        places = [f"game {part} of the match"] * bool(part) + [f"move {self.move}"] * bool(self.move)
        super().__init__(f"{', '.join(places)}: {cause}" if places else str(cause))


class Retelling:
    def __init__(self, table: Table, numbers: Sequence[int] = (), commitment: str | None = None) -> None:
        self.table, self.rules = table, GAMES[table.game]
        self.state: Any = self.rules.start(table, numbers)
        self._told: list[tuple[Fact, Any, tuple[int, ...]]] = [(Started(commitment), self.state, (*numbers,))]
        self._turns: dict[int, int] = {}
        """By step, the seat that had to answer it."""

    @property
    def moves(self) -> list[str]:
        return [fact.action for fact, _, _ in self._told if isinstance(fact, Moved)]

    @property
    def numbers(self) -> list[int]:
        return [number for _, _, luck in self._told for number in luck]

    def act(self, action: str) -> None:
        """At a wooden board, play goes on past a draw that nobody claims. Raises a Refusal."""
        rules, step = self.rules, len(self._told)
        if not rules.negotiable:
            if not isinstance(wanted := rules.wanted(self.state), Choice):
                raise _over()
            self._turns[step] = wanted.seat
        try:
            self.state, fact = rules.apply(self.state, action)
        except Refusal:
            if rules.legal(self.state):
                raise
            raise _over() from None
        if isinstance(fact, Moved):
            self._turns[step] = fact.seat
            self._tell(fact)

    def advance(self, numbers: Sequence[int] = ()) -> None:
        self.state, fact = self.rules.advance(self.state, numbers)
        self._tell(fact, (*numbers,))

    def concede(self, seat: int, level: int) -> None:
        if isinstance(wanted := self.rules.wanted(self.state), Choice):
            self._turns[len(self._told)] = wanted.seat
        self.state, fact = self.rules.concede(self.state, seat, level)
        self._tell(fact)

    def result(self, stated: Result | None) -> Result:
        """The file's word holds. Where the last position says the same, it also gives the reason."""
        if len(self._told) == 1 and self.table.position is None:
            raise Skipped(BadRequest("import.no_moves", "it has no moves"))
        shown = self.rules.wanted(self.state)
        if isinstance(shown, Result) and (stated is None or stated.winners == shown.winners):
            return shown
        return stated or UNFINISHED

    def events(self, at: int, ended: Ended) -> list[Event]:
        view, secrets, turns = self.rules.view, self.rules.secrets, self._turns
        events = [
            Event(
                step,
                step,
                at,
                fact,
                Scene(turns.get(step), view(state), None, None, False),
                secrets(state),
                luck,
            )
            for step, (fact, state, luck) in enumerate(self._told, 1)
        ]
        return [*events, Event(len(events) + 1, len(events), at, ended)]

    def _tell(self, fact: Fact, numbers: tuple[int, ...] = ()) -> None:
        if len(self._told) == MOST_EVENTS:
            raise BadRequest(
                "import.long_game", "a game has at most {most} moves and rolls", most=MOST_EVENTS
            )
        self._told.append((fact, self.state, numbers))


class Retold(Struct, frozen=True):
    game: Retelling
    players: tuple[Player, ...]
    result: Result
    origin: Origin
    secret: bytes = b""
    """Only of a game whose luck follows from it."""


def player_of(seat: int, name: str | None, rating: str | None = None) -> Player:
    """Only a name, which is nobody's on this server."""
    number = int(rating) if rating and _RATING.fullmatch(rating) else None
    return Player(f"seat-{seat}", one_line(name) or "?", rating=number)


def origin_of(tags: Mapping[str, str]) -> Origin:
    """`tags` have their names in small letters."""
    dates = (re.sub(r"[-./]?\?+|\.$", "", tags.get(name, "")) for name in ("date", "utcdate", "eventdate"))
    date = one_line(next(filter(None, dates), None))
    return Origin(one_line(tags.get("event")), one_line(tags.get("site")), date, one_line(tags.get("round")))


def one_line(text: str | None) -> str | None:
    """Short, and with nothing invisible in it. None for what a file writes where it does not know."""
    line = " ".join((text or "")[: 10 * _LONGEST_TEXT].split())
    if not line.isprintable():
        line = " ".join("".join(filter(str.isprintable, line)).split())
    line = unicodedata.normalize("NFC", line)[:_LONGEST_TEXT].rstrip()
    return line if line.strip("?-") else None


def _over() -> Refusal:
    return BadRequest("import.after_the_end", "the game was over before it")
