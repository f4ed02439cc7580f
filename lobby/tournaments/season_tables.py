"""Reads a season's table from its tournaments. No total is stored, so none can disagree with an evening."""

import asyncio
import math
from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from msgspec.structs import asdict, replace

from classique.engine.tournaments import season as rules
from classique.engine.tournaments.state import Tournament
from classique.lobby.players import keys as player_keys
from classique.lobby.players.by_name import id_by_name
from classique.lobby.redis.client import RedisClient
from classique.lobby.tournaments.listings import Listings
from classique.lobby.tournaments.seasons import Season
from classique.lobby.tournaments.views import listed
from classique.protocol.frames import ListedTournament
from classique.protocol.seasons import SeasonInfo, SeasonRow
from classique.protocol.values import Player

_MOST_PLACES_KEPT = 100_000
_MOST_GUESTS = 200
"""So many of a season's latest guests are shown by the name that they have now."""


class _Evening(NamedTuple):
    mark: bytes
    head: tuple[int, int]
    about: ListedTournament
    placings: rules.Placings
    guests: list[str]


@dataclass(frozen=True)
class Table:
    """All that a season's answer is made from."""

    season: Season
    evenings: list[_Evening]
    names: dict[str, tuple[bytes | None, bytes | None]]
    """Each guest's name as it is now, and that of their account if they have registered."""

    @property
    def version(self) -> Hashable:
        return repr((self.season.about, self.season.same, self.names)), *(
            (each.about.id, each.head) for each in self.evenings
        )

    def people(self) -> list[rules.Person]:
        placings = [
            [(self._today(player), place) for player, place in each.placings]
            if each.guests
            else each.placings
            for each in self.evenings
        ]
        players = {player.id: player for each in placings for player, _ in each}.values()
        names = {each.id for each in players if each.by_name and not each.erased}
        accounts = ((id_by_name(each.name), each.id) for each in players if names and each.account)
        namesakes = (pair for pair in accounts if pair[0] in names)
        return rules.people(placings, [*self.season.same, *namesakes])

    def info(self, limit: int | None = None) -> SeasonInfo:
        about, indexes = self.season.about, range(len(self.evenings))
        lines = rules.table(self.people(), about.points, about.best)
        merged = {id for pair in self.season.same for id in pair}
        return SeasonInfo(
            **asdict(about),
            tournaments=[each.about for each in self.evenings],
            players=len(lines),
            standings=[
                SeasonRow(
                    rank=rank,
                    player=_unrated(player),
                    points=points,
                    places=list(map(places.get, indexes)),
                    dropped=dropped,
                    also=[]
                    if player.erased
                    else [_unrated(each) for each in others if each.name != player.name],
                    merged=any(each.id in merged for each in others),
                )
                for rank, ((player, *others), places), points, dropped in lines[:limit]
            ],
        )

    def _today(self, player: Player) -> Player:
        name, account = self.names.get(player.id, (None, None))
        return (
            replace(player, name=name.decode(), account=bool(account))
            if name and not player.erased
            else player
        )


class Tables:
    def __init__(self, redis: RedisClient, listings: Listings) -> None:
        self._redis, self._listings = redis, listings
        self._ended: OrderedDict[str, _Evening] = OrderedDict()
        """Each is good until its mark changes, so that an opening need not go to the archive."""
        self._kept = 0

    async def of(self, season: Season) -> Table:
        marks, evenings = season.evenings, dict[str, _Evening]()
        for id, mark in marks.items():
            if (kept := self._ended.get(id)) and kept.mark == mark:
                evenings[id] = kept
                self._ended.move_to_end(id)
        if unread := [id for id in marks if id not in evenings]:
            for id, state in (await self._listings.read(unread)).items():
                if state.evening_of == season.about.id:
                    evenings[id] = self._keep(id, marks[id], state)
        in_order = sorted(evenings.values(), key=_date)
        latest = dict.fromkeys(guest for each in reversed(in_order) for guest in each.guests)
        guests = list(islice(latest, _MOST_GUESTS))
        names = await asyncio.gather(
            *(self._redis.call("HMGET", player_keys.player(each), "name", "account") for each in guests)
        )
        return Table(season, in_order, dict(zip(guests, names, strict=True)))

    def _keep(self, id: str, mark: bytes, state: Tournament) -> _Evening:
        placings = rules.placings(state)
        guests = [
            player.id for player, _ in placings if not (player.account or player.erased or player.by_name)
        ]
        evening = _Evening(mark, (state.seq, state.at), listed(id, state), placings, guests)
        if state.ending:
            self._kept += _weight(evening) - _weight(self._ended.pop(id, None))
            self._ended[id] = evening
            while self._kept > _MOST_PLACES_KEPT:
                self._kept -= _weight(self._ended.popitem(last=False)[1])
        return evening


def _unrated(player: Player) -> Player:
    """A rating is that of one evening's game."""
    return replace(player, rating=None, provisional=False)


def _weight(evening: _Evening | None) -> int:
    return 10 + len(evening.placings) if evening else 0


def _date(evening: _Evening) -> tuple[float, str]:
    return evening.about.starts or math.inf, evening.about.id
