"""What is told about a room besides its events: snapshots, summaries and its record."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict

from classique.engine.match import Match
from classique.engine.record import Record
from classique.engine.refusals import Conflict
from classique.lobby.rooms.entries import Entry, standing


def summary(room: str, match: Match, seat: int | None = None) -> dict[str, Any]:
    table = match.table
    return {
        "room": room,
        "game": table.game,
        "variant": table.variant,
        "options": table.options,
        "clock": table.clock,
        "rated": table.rated,
        "status": match.status,
        "players": match.players,
        "turn": match.turn,
        "view": match.view(seat),
        "result": match.result,
        "at": match.at,
    }


def snapshot(room: str, match: Match, log: Sequence[Entry], seat: int | None) -> dict[str, Any]:
    told = summary(room, match, seat)
    start = next((entry for entry in log if entry.kind == "start"), None)
    return {
        "t": "snapshot",
        **told,
        **asdict(match.scene(told["view"])),
        "seq": match.seq,
        "step": match.step,
        "seat": seat,
        "position": match.table.position,
        "private": match.private,
        "host": match.host,
        "initial": start.fields(seat)["view"] if start else None,
        "moves": [entry.frame(seat) for entry in standing(log) if entry.kind in ("move", "roll")],
        "rounds": [entry.frame(seat) for entry in log if entry.kind in ("round", "deal")],
        "gone": sorted(match.gone),
        "offers": match.offers,
        "next": match.next,
        "commitment": match.commitment,
        "secret": match.revealed_secret,
    }


def record(room: str, match: Match, log: Sequence[Entry]) -> Record:
    if match.started is None:
        raise Conflict("room.not_started", "the game has not started")
    events = [entry.fields() for entry in standing(log) if entry.step > 0]
    players = tuple(player for player in match.players if player)
    return Record(room, match.table, players, events, match.result, match.commitment, match.revealed_secret)
