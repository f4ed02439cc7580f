"""Says what the database has, for comparing it with what Redis has moved there."""

from collections.abc import Sequence

from sqlalchemy import Connection, func, select

from classique.lobby.archive.played import shelf_of
from classique.lobby.archive.sql.schema import ledger, played, streams


def count(connection: Connection, kind: str) -> int:
    return connection.scalar(select(func.count()).where(streams.c.kind == kind)) or 0


def absent(connection: Connection, kind: str, ids: Sequence[str]) -> set[str]:
    found = select(streams.c.id).where(streams.c.kind == kind, streams.c.id.in_(ids))
    return set(ids).difference(connection.scalars(found))


def ids(connection: Connection, kind: str, after: str, limit: int) -> Sequence[str]:
    later = select(streams.c.id).where(streams.c.kind == kind, streams.c.id > after)
    return connection.scalars(later.order_by(streams.c.id).limit(limit)).all()


def not_imported(connection: Connection, ids: Sequence[str]) -> set[str]:
    imported = select(played.c.room).where(played.c.room.in_(ids), played.c.player.like(shelf_of("%")))
    return set(ids).difference(connection.scalars(imported))


def absent_lines(connection: Connection, end: int) -> list[int]:
    """The numbers below `end` that the ledger lacks."""
    below = ledger.c.number < end
    if connection.scalar(select(func.count()).where(below)) == end:
        return []
    return sorted(set(range(end)).difference(connection.scalars(select(ledger.c.number).where(below))))
