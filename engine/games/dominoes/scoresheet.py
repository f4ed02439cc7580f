"""A game of dominoes as JSON: the public record and, once the game is over, its deals.

Its field names are those of a snapshot, so that it can be checked like one.
"""

from typing import Any

import msgspec
from msgspec.structs import asdict

from classique.engine.chance import Luck
from classique.engine.formats.record import Frame, Record
from classique.engine.games.dominoes import deals
from classique.engine.games.dominoes.state import State
from classique.engine.games.dominoes.tiles import SHUFFLE, names
from classique.engine.table import Table

_KEPT = ("kind", "step", "at", "seat", "action", "winners", "reason", "points", "clocks", "view")


def write(record: Record) -> str:
    table, (start, *events) = record.table, record.events
    sheet: dict[str, Any] = {
        "site": record.site,
        "room": record.room,
        "game": table.game,
        "variant": table.variant,
        "options": table.options,
        "clock": table.clock,
        "rated": table.rated,
        "tournament": record.occasion,
        "berserk": record.berserk,
        "players": record.players,
        "at": start["at"],
        "result": record.result,
        "commitment": record.commitment,
        "secret": record.secret,
        "initial": start["view"],
        "moves": [
            {name: event[name] for name in _KEPT if name in event}
            for event in events
            if event["kind"] in ("move", "round", "deal", "leave")
        ],
    }
    if record.origin:
        sheet |= asdict(record.origin)
    if record.secret:
        sheet["deals"] = _deals(table, record.secret, events)
    return msgspec.json.encode(sheet).decode() + "\n"


def dealt(state: State) -> dict[str, Any]:
    return {"hands": list(map(names, state.hands)), "laid": names(state.line), "stock": names(state.stock)}


def _deals(table: Table, secret: str, events: list[Frame]) -> list[dict[str, Any]]:
    luck = Luck(bytes.fromhex(secret))
    first = deals.first_deal(table, luck.draw(deals.first_bounds(table)))
    later = [deals.next_deal(first, luck.draw(SHUFFLE)) for event in events if event["kind"] == "deal"]
    return list(map(dealt, (first, *later)))
