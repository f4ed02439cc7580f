"""What is left to do in the database once a player's name has left its streams."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete

from classique.lobby.archive.sql.engines import begin_writing
from classique.lobby.archive.sql.schema import named, played


def unlist(connection: Connection, player: str, kind: str, ids: Sequence[str]) -> None:
    begin_writing(connection)
    connection.execute(
        delete(named).where(named.c.player == player, named.c.kind == kind, named.c.id.in_(ids))
    )
    connection.execute(delete(played).where(played.c.player == player, played.c.room.in_(ids)))
