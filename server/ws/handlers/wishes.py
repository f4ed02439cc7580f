"""Turns the table that a request asks for into the engine's."""

from msgspec import UNSET

from classique.engine.games import set_table
from classique.engine.refusals import Forbidden
from classique.engine.table import Table
from classique.protocol import requests
from classique.protocol.values import Player, TimeControl


def table_of(
    game: str, wish: requests.ForTable | requests.TableWish, asker: Player, position: str | None = None
) -> Table:
    check_may_play(asker, bool(wish.rated))
    clock = _time_control(wish.clock) if wish.clock else None
    return set_table(game, wish.variant, wish.options, clock, position, bool(wish.rated))


def check_may_play(player: Player, rated: bool) -> None:
    if rated and not player.account:
        raise Forbidden("table.guest_rated", "a guest cannot play a rated game; register first")


def _time_control(clock: requests.Clock) -> TimeControl:
    return TimeControl(
        _seconds(clock.base),
        _seconds(clock.increment),
        _seconds(clock.delay),
        clock.per_move or UNSET,
        UNSET if clock.bases is None else tuple(map(_seconds, clock.bases)),
    )


def _seconds(given: float | None) -> int | float:
    """180 and 180.0 must make the same table, and come back as they were most likely sent."""
    seconds = round(given or 0.0, 3)
    return int(seconds) if seconds.is_integer() else seconds
