"""Writes and reads the copies of streams, and the lines of the ratings' ledger."""

from collections.abc import Collection, Sequence
from typing import Any

import msgspec
from sqlalchemy import Connection, Row, bindparam, delete, insert, literal, select, tuple_, union, update

from classique.lobby.archive.played import ROOM_KIND, Sealed
from classique.lobby.archive.sql.engines import begin_writing, upsert
from classique.lobby.archive.sql.schema import ledger, named, played, streams
from classique.lobby.redis.copies import Copy, ExpiringSet
from classique.lobby.slices import few_at_a_time
from classique.protocol import encode

_BODY = msgspec.msgpack.Decoder(tuple[dict[str, bytes], list[bytes]])
_SETS = msgspec.msgpack.Decoder(list[ExpiringSet])
_READ = select(streams.c.id, streams.c.version, streams.c.body, streams.c.sets).where(
    streams.c.kind == bindparam("kind"), streams.c.id.in_(bindparam("ids", expanding=True))
)
_EXPIRED_AT_ONCE = 500


def read(connection: Connection, kind: str, ids: Sequence[str]) -> dict[str, Copy]:
    return {row.id: copy_of(row) for row in connection.execute(_READ, {"kind": kind, "ids": ids})}


def write(connection: Connection, kind: str, sealed: Sequence[Sealed]) -> set[str]:
    """The ids of those that were written. The archive has a later copy of the others."""
    begin_writing(connection)
    # In one order, two nodes cannot each wait for a row of the other's.
    ordered = sorted(sealed, key=lambda each: each.copy.id)
    return {stream for some in few_at_a_time(ordered) for stream in _write(connection, kind, some)}


def _write(connection: Connection, kind: str, sealed: Sequence[Sealed]) -> set[str]:
    statement = upsert(connection, streams)
    new = statement.excluded
    statement = statement.on_conflict_do_update(
        index_elements=streams.primary_key,
        set_={name: new[name] for name in ("version", "body", "sets", "sets_expire")},
        where=streams.c.version < new.version,
    )
    rows = [row_of(kind, each.copy) for each in sealed]
    written = set(connection.scalars(statement.returning(streams.c.id), rows))
    sealed = [each for each in sealed if each.copy.id in written]
    _unlist(connection, kind, written)
    if games := [game._asdict() for each in sealed for game in each.played]:
        connection.execute(insert(played), games)
    if others := [
        {"player": player, "kind": kind, "id": each.copy.id}
        for each in sealed
        for player in each.named - {game.player for game in each.played}
    ]:
        connection.execute(insert(named), others)
    return written


def remove(connection: Connection, kind: str, ids: Sequence[str]) -> None:
    begin_writing(connection)
    connection.execute(delete(streams).where(streams.c.kind == kind, streams.c.id.in_(ids)))
    _unlist(connection, kind, ids)


def naming(connection: Connection, player: str) -> list[tuple[str, str]]:
    """The kind and the id of every stream that has the player's name."""
    statement = union(
        select(literal(ROOM_KIND), played.c.room).where(played.c.player == player),
        select(named.c.kind, named.c.id).where(named.c.player == player),
    )
    return [(kind, stream) for kind, stream in connection.execute(statement)]


def forget_expired(connection: Connection, now: int) -> bool:
    """Removes some of the chats that Redis would have let expire. Whether there may be more."""
    key = streams.primary_key.columns
    some = select(*key).where(streams.c.sets_expire <= now).limit(_EXPIRED_AT_ONCE)
    # A row may have been written again while this waited for it.
    statement = update(streams).where(tuple_(*key).in_(some.correlate(None)), streams.c.sets_expire <= now)
    return connection.execute(statement.values(sets=None, sets_expire=None)).rowcount == _EXPIRED_AT_ONCE


def write_ledger(connection: Connection, first: int, lines: Sequence[bytes]) -> None:
    begin_writing(connection)
    statement = upsert(connection, ledger)
    connection.execute(
        statement.on_conflict_do_update(
            index_elements=ledger.primary_key, set_={"line": statement.excluded.line}
        ),
        [{"number": number, "line": line} for number, line in enumerate(lines, first)],
    )


def row_of(kind: str, copy: Copy) -> dict[str, Any]:
    expire = max((each.expires for each in copy.sets if each.members), default=None)
    return {
        "kind": kind,
        "id": copy.id,
        "version": copy.version,
        "body": encode((copy.fields, copy.log)),
        "sets": None if expire is None else encode(copy.sets),
        "sets_expire": expire,
    }


def copy_of(row: Row[*tuple[Any, ...]]) -> Copy:
    fields, log = _BODY.decode(row.body)
    return Copy(row.id, row.version, fields, log, _SETS.decode(row.sets) if row.sets else [])


def _unlist(connection: Connection, kind: str, ids: Collection[str]) -> None:
    connection.execute(delete(named).where(named.c.id.in_(ids), named.c.kind == kind))
    if kind == ROOM_KIND:
        connection.execute(delete(played).where(played.c.room.in_(ids)))
