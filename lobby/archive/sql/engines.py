"""All that differs between SQLite and PostgreSQL: connecting, locking, and the spelling of an upsert."""

import importlib.util
import logging
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Table, event, func, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from classique.lobby.archive.location import Location

CONNECTIONS = 4
_MIGRATION_LOCK = int.from_bytes(b"classiq")
_PRAGMAS = (
    "busy_timeout = 20000",
    # A game of 2 KB would leave half of a usual page empty.
    "page_size = 16384",
    # Before 3.51.3, SQLite can corrupt a write-ahead log that several connections write to.
    "journal_mode = DELETE",
    # Redis drops a game as soon as it is committed here.
    "synchronous = EXTRA",
    "secure_delete = ON",
)

# They log each connection that a database takes with it. `Archive` says so in one line.
logging.getLogger("sqlalchemy.pool").setLevel(logging.CRITICAL)
logging.getLogger("psycopg").setLevel(logging.CRITICAL)


def engine_for(location: Location) -> AsyncEngine:
    options = {"pool_size": CONNECTIONS, "max_overflow": 0, "hide_parameters": True}
    if location.file:
        return _sqlite(location.file, options)
    if not importlib.util.find_spec("psycopg"):
        raise location.cannot_use("PostgreSQL needs an extra; run pip install 'classique[postgres]'")
    from classique.lobby.archive.sql import postgres

    return postgres.engine_for(location, options)


def may_pass(location: Location, error: BaseException) -> bool:
    """Whether the database is only away or busy."""
    if location.file:
        # Of two processes that change SQLite's kind of journal at once, one is refused without a wait.
        return str(error) == "database is locked"
    from classique.lobby.archive.sql import postgres

    return postgres.may_pass(error)


def _sqlite(file: Path, options: dict[str, Any]) -> AsyncEngine:
    if not file.exists():
        # It holds private games. SQLite gives its other files the same mode.
        file.touch(0o600)
    engine = create_async_engine(URL.create("sqlite+aiosqlite", database=str(file)), **options)

    @event.listens_for(engine.sync_engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.isolation_level = None
        cursor = connection.cursor()
        for pragma in _PRAGMAS:
            cursor.execute(f"PRAGMA {pragma}")

    return engine


def begin_writing(connection: Connection) -> None:
    """Without this, each statement is a transaction of its own in SQLite."""
    if connection.dialect.name == "sqlite":
        # A transaction that has read first could not wait for another process's write.
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def begin_migrating(connection: Connection) -> None:
    """Waits for any other node that does."""
    begin_writing(connection)
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)
