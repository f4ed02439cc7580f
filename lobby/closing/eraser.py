"""Takes players' names and chat out of one room or tournament that Redis has."""

import asyncio
import contextlib

from msgspec import Raw
from msgspec.structs import replace

from classique.engine.commands import Settle
from classique.engine.match import Match
from classique.engine.refusals import NotFound
from classique.engine.tournaments.commands import Anonymise
from classique.lobby.closing.traces import Traces
from classique.lobby.rooms import chat
from classique.lobby.rooms.cache import Rooms
from classique.lobby.rooms.entries import ROOM, Entry
from classique.lobby.store import keys
from classique.lobby.store.channels import publish
from classique.lobby.store.copies import Copy
from classique.lobby.store.link import Link, store_away
from classique.lobby.store.whole import read_whole
from classique.lobby.streams.log import REWRITTEN, Log
from classique.lobby.tournaments.cache import Tournaments
from classique.protocol import encode

_TRIES = 10


class Eraser:
    def __init__(self, link: Link, rooms: Rooms, tournaments: Tournaments) -> None:
        self._link, self._rooms, self._tournaments = link, rooms, tournaments

    async def erase(self, names: keys.StreamKeys, copy: Copy, traces: Traces) -> None:
        """A stream that leaves for the archive meanwhile stays as it is, and is found there."""
        with contextlib.suppress(NotFound):
            if names == keys.ROOMS:
                await self._erase_chat(copy, traces)
                await self._erase_names(copy, traces)
            elif traces.are_named_in(copy):
                for player in traces.players:
                    await self._tournaments.run(copy.id, Anonymise(player))

    async def _erase_chat(self, copy: Copy, traces: Traces) -> None:
        link = self._link
        for key, lines in zip(keys.ROOMS.sets(copy.id), traces.lines(copy), strict=True):
            if lines:
                await asyncio.gather(
                    link.call("ZREM", key, *lines),
                    publish(link, keys.ROOMS.state(copy.id), encode(chat.NEWS)),
                )

    async def _erase_names(self, copy: Copy, traces: Traces) -> None:
        stored, copies = Log(self._link, ROOM, copy.id), [copy]
        for _ in range(_TRIES):
            if not copies or not traces.are_named_in(copies[0]):
                return
            match, log = stored.load_copy(copies[0])
            if waited_for := [each for each in traces.players if _waits_for(match, each)]:
                for player in waited_for:
                    await self._rooms.run(copy.id, Settle(player))
            else:
                after = replace(Match.load(traces.without(match.dump())), seq=match.seq + 1)
                mark = Entry(after.seq, match.step, match.at, REWRITTEN, Raw(encode({})))
                if await stored.rewrite((match.seq, match.at), after, [*traces.log_without(log), mark]):
                    return
                async with self._rooms.use(copy.id) as room:
                    await room.refresh()
                    room.undelivered = True
            copies = await read_whole(self._link, keys.ROOMS, [copy.id])
        raise store_away()


def _waits_for(match: Match, player: str) -> bool:
    """Whether `Settle` has something to end."""
    if match.result:
        return any(offer.seat == match.seat_of(player) for offer in match.offers)
    return match.is_unfinished_for(player) or match.seat_kept_for(player) is not None
