"""Plays a game of dominoes from its export, whose secret gives the deals."""

import re
from datetime import UTC, datetime
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from classique.engine import chance
from classique.engine.formats.record import Origin
from classique.engine.games import GAMES, stored_table
from classique.engine.importing.retelling import Retelling, Retold, Skipped, one_line, player_of
from classique.engine.refusals import BadRequest, Refusal, quoted
from classique.engine.rules import Chance
from classique.protocol.values import Result

_JSON = re.compile(r'\{\s*"')
_REASONS = ("resignation", "timeout", "abandonment", "points", "unfinished")


class WrittenSheet(Struct, frozen=True, tag=True):
    text: str


class _Named(Struct):
    name: str


class _Event(Struct):
    kind: str
    action: str = ""


class _Sheet(Struct):
    game: str
    variant: str
    options: dict[str, Any]
    players: list[_Named]
    moves: list[_Event]
    at: Annotated[int, Meta(ge=0, le=10**14)]
    result: Result | None = None
    secret: Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")] | None = None
    site: str | None = None
    event: str | None = None
    date: str | None = None


def sheets_in(text: str) -> list[WrittenSheet]:
    return [WrittenSheet(text)] if _JSON.match(text.lstrip()) else []


def retell(written: WrittenSheet) -> Retold:
    """Raises Skipped."""
    try:
        sheet = msgspec.json.decode(written.text, type=_Sheet)
        return _retell(sheet)
    except (msgspec.DecodeError, RecursionError) as fault:
        raise Skipped(_no_sheet(str(fault)[:100])) from None
    except Refusal as cause:
        raise Skipped(cause) from None


def _retell(sheet: _Sheet) -> Retold:
    if sheet.game != "dominoes":
        raise _no_sheet(f"its game is {quoted(sheet.game)}")
    if not sheet.secret or not sheet.result:
        raise BadRequest("import.no_deals", "it was saved before its end, so its deals are not known")
    table, secret = stored_table(sheet.game, sheet.variant, sheet.options), bytes.fromhex(sheet.secret)
    rules, luck, winners = GAMES[table.game], chance.Luck(secret), sheet.result.winners
    if len(sheet.players) != rules.seats(table) or not set(winners) <= set(range(rules.seats(table))):
        raise _no_sheet("its players do not fit its table")
    game = Retelling(table, luck.draw(rules.shuffle(table).bounds), chance.commitment(secret))
    for number, event in enumerate((each for each in sheet.moves if each.kind == "move"), 1):
        try:
            # A pass is made by the rules themselves.
            if event.action != "pass":
                game.act(event.action)
            while isinstance(wanted := rules.wanted(game.state), Chance):
                game.advance(luck.draw(wanted.bounds))
        except Refusal as cause:
            raise Skipped(cause, f"{number}. {event.action}") from None
    reason = sheet.result.reason if sheet.result.reason in _REASONS else "recorded"
    date = one_line(sheet.date) or f"{datetime.fromtimestamp(sheet.at / 1000, UTC):%Y.%m.%d}"
    return Retold(
        game,
        tuple(player_of(seat, each.name) for seat, each in enumerate(sheet.players)),
        game.result(Result(tuple(sorted(set(winners))), reason)),
        Origin(one_line(sheet.event), one_line(sheet.site), date, None),
        secret,
    )


def _no_sheet(cause: str) -> BadRequest:
    return BadRequest("import.no_sheet", "this JSON is not an export of dominoes: {cause}", cause=cause)
