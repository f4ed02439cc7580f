"""The same tournament again next week, when its organiser asks, or by itself as the last one ends.

The next one's id follows from the series and its local time, so it is made once, however many nodes try.
"""

import hmac
from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec.structs import replace

from classique.engine.refusals import Conflict, Forbidden, NotFound
from classique.engine.tournaments.commands import Repeat
from classique.engine.tournaments.settings import FARTHEST_START_MS
from classique.engine.tournaments.state import Series, Tournament
from classique.lobby.ids import id_from
from classique.lobby.moderation.files import file_of
from classique.lobby.rooms.ratings import Ratings
from classique.lobby.services import Services
from classique.lobby.tournaments import weeks
from classique.protocol.values import Player

if TYPE_CHECKING:
    from classique.lobby.tournaments.cache import Tournaments

_QUARTER_MS = 15 * 60_000


class Repeater:
    def __init__(self, services: Services, tournaments: "Tournaments") -> None:
        self._services, self._tournaments = services, tournaments

    async def again(self, last: Tournament, organiser: Player, zone: str, after: int) -> str:
        """The first week after that time whose tournament has not ended. It is made unless it is there."""
        series = last.series or Series(last.secret, zone)
        for local, time in weeks.weeks_after(
            series.local or _local_time(last, series.zone), series.zone, after
        ):
            if time > after + FARTHEST_START_MS:
                break
            id = id_from(int.from_bytes(hmac.digest(series.key, local.encode(), "sha256")))
            if not (made := (await self._tournaments.listings.read([id])).get(id)):
                await self._make(id, last, organiser, Series(series.key, series.zone, local, time))
            if not (made and made.ending):
                return id
        raise Conflict("season.too_far", "the next week that is free is over a year away")

    async def hand_over(self, id: str, last: Tournament) -> None:
        """A weekly tournament has ended. It is due until the next is weekly in its place."""
        assert last.series and last.ended
        zone = last.series.zone
        with suppress(Conflict, NotFound):
            file = await file_of(self._services.redis, last.organiser)
            if file.player.account and not (file.muted or file.banned or file.closed):
                allowed = await self._as_allowed(last, file.moderator)
                following = await self.again(allowed, file.player, zone, last.ended)
                await self._tournaments.run(following, Repeat(zone, inherited=True))
        await self._tournaments.run(id, Repeat(None))

    async def _as_allowed(self, last: Tournament, by_moderator: bool) -> Tournament:
        """The weeks go on outside a season that is full, gone or no longer their organiser's."""
        try:
            if last.season:
                season = await self._tournaments.seasons.read(last.season)
                season.check_keeper(last.organiser, by_moderator)
                season.check_takes(last.settings)
        except (Conflict, Forbidden, NotFound):
            return replace(last, season=None)
        return last

    async def _make(self, id: str, last: Tournament, organiser: Player, series: Series) -> None:
        settings = replace(last.settings, starts=last.settings.starts and series.planned)
        rated = await Ratings(self._services.redis).with_rating(organiser, settings.table)
        await self._tournaments.open(id, settings, rated, last.season, series)


def _local_time(first: Tournament, zone: str) -> str:
    """An evening that its organiser began at 19:07 was meant for 19:00."""
    if first.settings.starts:
        return weeks.local_time(first.settings.starts, zone)
    if (time := first.began or first.ended) is None:
        raise Conflict("season.no_date", "this tournament has no date until it begins")
    return weeks.local_time(time - time % _QUARTER_MS, zone)
