"""Turns the table that a request asks for into the engine's."""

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
    # 180 and 180.0 must make the same table, and come back as they were most likely sent.
    seconds = (round(value or 0.0, 3) for value in (clock.base, clock.increment, clock.delay))
    return TimeControl(*(int(value) if value.is_integer() else value for value in seconds))
