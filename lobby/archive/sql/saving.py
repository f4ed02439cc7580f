"""Reads the database for a backup, a page at a time."""

from sqlalchemy import ColumnElement, Connection, select

from classique.lobby.archive.played import ROOM_KIND, Played, Sealed
from classique.lobby.archive.sql.schema import ledger, named, played, streams
from classique.lobby.archive.sql.streams import copy_of


def page(connection: Connection, kind: str, after: str, limit: int) -> list[Sealed]:
    """In the order of their ids."""
    return _sealed(connection, kind, streams.c.id > after, limit)


def one(connection: Connection, kind: str, stream: str) -> list[Sealed]:
    """Empty if there is no such stream."""
    return _sealed(connection, kind, streams.c.id == stream, 1)


def ledger_lines(connection: Connection, first: int, end: int) -> list[bytes]:
    """A line that is lost is empty."""
    found = {
        row.number: row.line
        for row in connection.execute(select(ledger).where(ledger.c.number.between(first, end - 1)))
    }
    return [found.get(number, b"") for number in range(first, end)]


def _sealed(connection: Connection, kind: str, wanted: ColumnElement[bool], limit: int) -> list[Sealed]:
    rows = select(streams).where(streams.c.kind == kind, wanted).order_by(streams.c.id).limit(limit)
    found = {row.id: Sealed(copy_of(row), set(), []) for row in connection.execute(rows).all()}
    if not found:
        return []
    ids = list(found)
    others = select(named.c.id, named.c.player).where(named.c.kind == kind, named.c.id.in_(ids))
    for stream, player in connection.execute(others).all():
        found[stream].named.add(player)
    if kind == ROOM_KIND:
        for game in map(Played._make, connection.execute(select(played).where(played.c.room.in_(ids))).all()):
            found[game.room].played.append(game)
    return list(found.values())
