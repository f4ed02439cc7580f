"""An open database: it runs a query as one transaction, and says in one line why that has failed."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from classique.lobby.archive.location import Location
from classique.lobby.archive.sql import checking, erasing, games, migrating, saving, schema, streams
from classique.lobby.archive.sql.engines import engine_for, may_pass
from classique.lobby.redis.starting import StoreError

P = ParamSpec("P")
T = TypeVar("T")
_SILENCE_SECONDS = 5


class Database:
    checking, erasing, games, migrating = checking, erasing, games, migrating
    saving, schema, streams = saving, schema, streams
    """For callers that must not import them."""

    def __init__(self, location: Location) -> None:
        self._location = location
        if location.file and location.file.is_dir():
            raise location.cannot_use("it is a folder; name a file in it")
        try:
            self._engine = engine_for(location)
        except OSError as error:
            raise location.cannot_use(error.strerror or str(error)) from None

    async def run(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Raises StoreError, after which the transaction may or may not have been committed."""
        try:
            async with self._engine.begin() as connection:
                return await connection.run_sync(query, *args, **kwargs)
        except StoreError:
            raise
        except Exception as error:
            raise self._explained(error) from None

    async def close(self) -> None:
        await self._engine.dispose()

    def _explained(self, error: BaseException) -> StoreError:
        if isinstance(error, DBAPIError) and error.orig:
            error = error.orig
        # PostgreSQL's further lines are hints, and the rows that a statement was about.
        cause = " ".join(str(error).partition("\n")[0].split()) or type(error).__name__
        return self._location.cannot_use(cause, _SILENCE_SECONDS * may_pass(self._location, error))
