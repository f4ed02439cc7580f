"""Connects to PostgreSQL. The driver stands on libpq, so a URL means what it means to `psql`."""

import asyncio
import contextlib
import os
import socket
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import event
from sqlalchemy.exc import InvalidatePoolError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine
from sqlalchemy.pool import ConnectionPoolEntry

from classique.lobby.archive.location import Location

_DEFAULTS = {"connect_timeout": 5, "client_encoding": "utf8", "fallback_application_name": "classique"}
_PING_SECONDS = 1
_UNKNOWN = "invalid URI query parameter"


def engine_for(location: Location, options: dict[str, Any]) -> AsyncEngine:
    try:
        parameters = _DEFAULTS | conninfo_to_dict(location.url)
    except (psycopg.ProgrammingError, UnicodeError) as error:
        # The other messages quote the URL, with its password.
        cause = str(error).strip() if str(error).startswith(_UNKNOWN) else "its URL cannot be read"
        raise location.cannot_use(cause) from None
    # A prepared statement would stay with a server connection that a pooler then gives to another client.
    engine = create_async_engine(
        "postgresql+psycopg://", connect_args=parameters | {"prepare_threshold": None}, **options
    )

    @event.listens_for(engine.sync_engine, "checkout")
    def ping(connection: Any, entry: ConnectionPoolEntry, _: object) -> None:
        """A firewall drops idle connections without a word, and SQLAlchemy's own ping would wait for ever."""
        if entry.info.get("used"):
            silence = asyncio.get_running_loop().call_later(_PING_SECONDS, _cut, connection.driver_connection)
            try:
                engine.dialect.do_ping(connection)
            except psycopg.Error:
                raise InvalidatePoolError from None
            finally:
                silence.cancel()
        entry.info["used"] = True

    return engine


def may_pass(error: BaseException) -> bool:
    """libpq gives no code for a failure to connect, but a server that has asked for a password is there."""
    if not isinstance(error, psycopg.OperationalError):
        return False
    return not (error.pgconn and (error.pgconn.used_password or error.pgconn.needs_password))


def _cut(connection: psycopg.AsyncConnection) -> None:
    with (
        contextlib.suppress(OSError, psycopg.Error),
        socket.socket(fileno=os.dup(connection.fileno())) as own,
    ):
        own.shutdown(socket.SHUT_RDWR)
