"""Finds a player's archived games, and counts their results."""

from collections import Counter
from collections.abc import Collection, Iterator

from sqlalchemy import ColumnElement, Connection, func, select, tuple_

from classique.lobby.archive.played import Filter, Place, Played
from classique.lobby.archive.sql.schema import played

_OF = played.c
_RESULT = _OF.game, _OF.seat, _OF.outcome


def page(connection: Connection, wanted: Filter, before: Place | None, limit: int) -> list[Played]:
    """Newest first."""
    statement = select(played).where(*_conditions(wanted))
    if before:
        statement = statement.where(tuple_(_OF.ended, _OF.room) < before)
    statement = statement.order_by(_OF.ended.desc(), _OF.room.desc()).limit(limit)
    return [Played(*row) for row in connection.execute(statement)]


def results(
    connection: Connection, wanted: Filter, counted: Collection[Place]
) -> Counter[tuple[str, int, str]]:
    """How many games there are of each game, seat and outcome, apart from those `counted` already."""
    conditions = list(_conditions(wanted))
    counts: Counter[tuple[str, int, str]] = Counter()
    if counted:
        first, _ = min(counted)
        late = connection.execute(
            select(_OF.ended, _OF.room, *_RESULT).where(*conditions, _OF.ended >= first)
        )
        counts.update((row.game, row.seat, row.outcome) for row in late if row[:2] not in counted)
        conditions.append(_OF.ended < first)
    statement = select(*_RESULT, func.count()).where(*conditions).group_by(*_RESULT)
    counts.update({(game, seat, outcome): n for game, seat, outcome, n in connection.execute(statement)})
    return counts


def _conditions(wanted: Filter) -> Iterator[ColumnElement[bool]]:
    for name in ("player", "game", "outcome", "rated"):
        if (value := getattr(wanted, name)) is not None:
            yield _OF[name] == value
    for ids, one in (_OF.opponents, wanted.opponent), (_OF.rivals, wanted.rival):
        if one is not None:
            yield ids.contains(one, autoescape=True)
    if wanted.since is not None:
        yield _OF.ended >= wanted.since
    if wanted.until is not None:
        yield _OF.ended <= wanted.until
    if wanted.public:
        yield ~_OF.private
    if wanted.public_or_rated:
        yield ~_OF.private | _OF.rated
