"""Takes a player out of the rows of the database."""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, delete, update

from classique.lobby.archive.sql.engines import begin_writing
from classique.lobby.archive.sql.schema import named, played, streams
from classique.lobby.archive.sql.streams import row_of
from classique.lobby.redis.copies import Copy
from classique.lobby.slices import few_at_a_time

_REWRITE = update(streams).where(
    streams.c.kind == bindparam("of"),
    streams.c.id == bindparam("stream"),
    streams.c.version < bindparam("new"),
)


def rewrite(connection: Connection, kind: str, copies: Sequence[Copy]) -> None:
    """They stay in the same lists. A row that has a later copy by now, or is gone, stays as it is."""
    begin_writing(connection)
    # In one order, two nodes cannot each wait for a row of the other's.
    for some in few_at_a_time(sorted(copies, key=lambda each: each.id)):
        rows = [row_of(kind, each) | {"of": kind, "stream": each.id, "new": each.version} for each in some]
        connection.execute(_REWRITE, rows)


def unlist(connection: Connection, player: str, kind: str, ids: Sequence[str]) -> None:
    begin_writing(connection)
    connection.execute(
        delete(named).where(named.c.player == player, named.c.kind == kind, named.c.id.in_(ids))
    )
    connection.execute(delete(played).where(played.c.player == player, played.c.room.in_(ids)))
