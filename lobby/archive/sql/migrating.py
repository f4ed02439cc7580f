"""Brings a database to today's schema, and makes sure of whose it is."""

import logging
from pathlib import Path

from sqlalchemy import Connection, column, inspect, select, table, update

from classique.lobby.archive.location import Location
from classique.lobby.archive.sql import schema
from classique.lobby.archive.sql.engines import begin_migrating, begin_writing

_VERSIONS = table("alembic_version", column("version_num"))
_KNOWN = {str(number) for number in range(1, int(schema.REVISION) + 1)}

log = logging.getLogger(__name__)


def revision(connection: Connection, location: Location) -> str | None:
    """None for an empty database. Raises StoreError for one that this release must leave alone."""
    tables = set(inspect(connection).get_table_names())
    if not {_VERSIONS.name, schema.identity.name} <= tables:
        if tables & {_VERSIONS.name, *schema.metadata.tables}:
            raise location.cannot_use("it has tables of another program; give Classique an empty one")
        return None
    if (found := connection.scalar(select(_VERSIONS.c.version_num))) not in _KNOWN:
        raise location.cannot_use("it was written by a newer Classique; upgrade")
    return str(found)


def migrate(connection: Connection, location: Location) -> None:
    """All steps are one transaction, so a node that dies here leaves the database as it was."""
    from alembic import command
    from alembic.config import Config

    begin_migrating(connection)
    if revision(connection, location) != schema.REVISION:
        config = Config(attributes={"connection": connection})
        folder = Path(__file__).with_name("migrations")
        config.set_main_option("script_location", str(folder).replace("%", "%%"))
        command.upgrade(config, schema.REVISION)
        log.info("the database has been migrated", extra={"revision": schema.REVISION})


def identity(connection: Connection) -> tuple[str, str | None]:
    """The database's id, and its server's."""
    database, server = connection.execute(select(schema.identity)).one()
    return database, server


def claim(connection: Connection, server: str) -> None:
    """Gives the database to this server, unless it is another's."""
    begin_writing(connection)
    connection.execute(update(schema.identity).where(schema.identity.c.server.is_(None)), {"server": server})
