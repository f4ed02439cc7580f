"""Plays a finished game again from its secret, and compares each roll and deal with what was shown."""

import re
from collections import Counter
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from classique.engine import chance
from classique.engine.facts import Dealt, Play, RoundOver
from classique.engine.formats.record import Frame, Record
from classique.engine.formats.transcript import Transcript
from classique.engine.games import GAMES, stored_table
from classique.engine.refusals import Illegal, Refusal
from classique.engine.rules import Chance, Choice, Wanted
from classique.engine.table import Table
from classique.protocol.values import CONCESSIONS

_SECRET = re.compile(f"[0-9a-fA-F]{{{2 * chance.SECRET_BYTES}}}")

Transition = tuple[Any, Play | None, Any]
"""A state, what happened to it, and the next state."""


class Unreadable(Exception):
    """There is nothing to check, so nothing is known."""


class Mismatch(Exception):
    """The game is not the one that its secret gives."""


class Findings(Struct, frozen=True):
    game: str
    commitment: str | None
    """None for a game without luck."""
    rolls: int = 0
    deals: int = 0
    moves: int = 0


def audit(text: str) -> Findings:
    """Takes a snapshot as JSON, or an export. Raises Unreadable or Mismatch."""
    try:
        told = _read(text)
        table = stored_table(told.game, told.variant, told.options, told.position)
    except (Refusal, msgspec.DecodeError, RecursionError) as cause:
        raise Unreadable(f"it is not a game of Classique: {cause}") from None
    if not GAMES[table.game].has_chance(table):
        if told.commitment:
            raise Mismatch("it has a commitment, but its table is one without luck")
        return Findings(table.game, None)
    if not told.secret:
        raise Unreadable("it holds no secret: the game is not over, or was not played on Classique")
    if not _SECRET.fullmatch(told.secret) or chance.commitment(bytes.fromhex(told.secret)) != told.commitment:
        raise Mismatch("the secret is not the one that was committed to at the start")
    try:
        counts = Replay(table, bytes.fromhex(told.secret), told.seat).follow(told)
    except (LookupError, TypeError, ValueError, AttributeError):
        raise Unreadable("one of its events lacks a field, or has one of the wrong type") from None
    return Findings(table.game, told.commitment, counts["roll"], counts["deal"], counts["move"])


def _read(text: str) -> Transcript:
    if text.lstrip().startswith("{"):
        return msgspec.json.decode(text, type=Transcript)
    for rules in GAMES.values():
        if told := rules.read_export(text):
            return told
    raise Unreadable("it is neither a room's snapshot nor an export that holds a secret")


class Replay:
    """A game's rules, fed with the moves of a transcript and with the luck of its secret."""

    def __init__(self, table: Table, luck: bytes | chance.Recorded, seat: int | None = None) -> None:
        self._rules, self._seat = GAMES[table.game], seat
        self._luck = chance.Luck(luck) if isinstance(luck, bytes) else luck
        self._is_imported = isinstance(luck, chance.Recorded)
        numbers = self._luck.draw(self._rules.shuffle(table).bounds)
        self.state: Any = self._rules.start(table, numbers)
        self._counts = Counter(deal=int(bool(numbers)))
        self._deals = [self._rules.dealt(self.state)]
        self._passed: list[Transition] = []

    @staticmethod
    def of(record: Record) -> "Replay":
        luck = chance.Recorded(record.numbers) if record.origin else bytes.fromhex(record.secret or "")
        return Replay(record.table, luck)

    def follow(self, told: Transcript) -> Counter[str]:
        """How many events of each kind there were. A shuffled start counts as a deal."""
        self._compare_view("the start", told.initial)
        for event in told.events:
            if event["kind"] != "leave":
                self.step(event)
        self._compare_view("the last position", told.view)
        if told.deals is not None:
            _compare("the list of deals", {"length": len(told.deals)}, {"length": len(self._deals)})
            for number, (shown, real) in enumerate(zip(told.deals, self._deals, strict=True), 1):
                _compare(f"deal {number}", shown, real)
        return self._counts

    def step(self, event: Frame) -> list[Transition]:
        """Follows one event, and gives all that led to it."""
        where = f"{str(event['kind'])[:20]} {self._counts[event['kind']] + 1}"
        self._passed = []
        fact = self._next(event, where)
        # These follow from the moves, so a format need not list them.
        while fact.kind != event["kind"] and isinstance(fact, RoundOver | Dealt):
            fact = self._next(event, where)
        real = {"kind": fact.kind, **asdict(fact)}
        _compare(where, {name: event[name] for name in real if name in event and name != "action"}, real)
        self._compare_view(where, event.get("view"))
        return self._passed

    def _next(self, event: Frame, where: str) -> Play:
        rules, fact = self._rules, None
        while fact is None:
            match self._wanted(before := self.state, event):
                case Chance(bounds):
                    self.state, fact = rules.advance(self.state, self._luck.draw(bounds))
                case Choice() if event["kind"] == "move":
                    try:
                        self.state, fact = rules.apply(self.state, event["action"])
                    except Illegal as cause:
                        raise Mismatch(f"{where} does not fit what the secret gives: {cause}") from None
                case Choice() if event.get("reason") == "conceded" and rules.concedable:
                    self.state, fact = self._conceded(event, where)
                case Choice():
                    self.state = self._unlogged(where)
                case _:
                    raise Mismatch(f"{where} comes after the end of the game")
            self._passed.append((before, fact, self.state))
        self._counts[fact.kind] += 1
        if isinstance(fact, Dealt):
            self._deals.append(rules.dealt(self.state))
        return fact

    def _wanted(self, state: Any, event: Frame) -> Wanted:
        """Elsewhere, play goes on past a draw that nobody claims, and a game is given up before a roll."""
        if self._is_imported and (self._rules.negotiable or event.get("reason") == "conceded"):
            return Choice(event.get("seat", 0))
        return self._rules.wanted(state)

    def _conceded(self, event: Frame, where: str) -> tuple[Any, RoundOver]:
        for level in CONCESSIONS:
            state, fact = self._rules.concede(self.state, int(event["winners"][0] == 0), level)
            if fact.points == event["points"]:
                return state, fact
        raise Mismatch(f"{where} is conceded for points that the cube does not give")

    def _unlogged(self, where: str) -> Any:
        """The state after the one action that only calls for luck, and so has no event of its own."""
        for action in self._rules.legal(self.state):
            state, fact = self._rules.apply(self.state, action)
            if fact is None:
                return state
        raise Mismatch(f"{where} comes where a move is due")

    def _compare_view(self, where: str, shown: dict[str, Any] | None) -> None:
        if shown is not None:
            _compare(where, shown, self._rules.seen_by(self.state, self._seat))


def _compare(where: str, shown: dict[str, Any], real: dict[str, Any]) -> None:
    for name, value in shown.items():
        was, should = (msgspec.json.encode(each, order="sorted").decode() for each in (value, real.get(name)))
        if was != should:
            raise Mismatch(f"{where} shows {name[:20]!r} as {was[:200]}, but the secret gives {should[:200]}")
