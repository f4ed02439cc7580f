"""Chooses a player's next puzzle, and keeps what came of it: the two ratings, and when it comes back."""

import asyncio
import itertools
import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from classique.engine import rating
from classique.engine.games import rating_of
from classique.engine.rating import Rating
from classique.engine.refusals import Unavailable
from classique.lobby.players import keys as player_keys
from classique.lobby.puzzles import keys, stock, stored
from classique.lobby.puzzles.maker import add_latest
from classique.lobby.puzzles.stored import Found
from classique.lobby.redis.scripts import Script
from classique.lobby.services import Services
from classique.protocol import encode
from classique.protocol.values import Player

NOTE_TRY = Script("puzzles/note_try")
COMES_BACK_MS = 3 * 24 * 3600 * 1000
MOST_TRIED, MOST_FAILED = 2000, 200
_NEAR = 400
"""A puzzle from a public game comes before the stock if its rating is within this of the player's."""
_SPREAD = 100
"""So that two players of one rating do not get the same puzzles in the same order."""
_PUZZLE_DEVIATION = 120.0


class Choice(NamedTuple):
    id: str
    key: str | None
    """The list that it is taken from."""


class Trainer:
    def __init__(self, services: Services) -> None:
        self._redis, self._now = services.redis, services.heartbeat.now

    async def rating(self, player: str, game: str, variant: str) -> Rating:
        return _unpacked(await self._redis.call("HGET", keys.ratings(player), rating_of(game, variant)))

    async def next(self, player: str, game: str, variants: Sequence[str], own: bool) -> Found | None:
        """The player's mistakes in any of the variants, then what is due again, then others of the first.

        While the archive is away, the stock stands in for the puzzles of games.
        """
        has_archive = True
        for name, key in await self._choices(player, game, variants, own):
            try:
                if (has_archive or stock.find(name)) and (
                    found := await stored.find(self._redis, name, player)
                ):
                    return found
            except Unavailable:
                if own:
                    raise
                has_archive = False
            if key and has_archive:
                await self._redis.call("ZREM", key, name)
        return None

    async def has_tried(self, player: str, found: Found) -> bool:
        kind = keys.kind_of(found.puzzle.game, found.puzzle.variant)
        return await self._redis.call("ZSCORE", keys.tried(player, kind), found.id) is not None

    async def settle(self, player: Player, found: Found, solved: bool) -> tuple[Rating, Rating]:
        """The player's rating before and after. Only the first try at a puzzle moves it."""
        redis, now, puzzle = self._redis, self._now(), found.puzzle
        kind = keys.kind_of(puzzle.game, puzzle.variant)
        failed, pool = keys.failed(player.id, kind), keys.pool(kind)
        hardness, due = await asyncio.gather(
            redis.call("ZSCORE", pool, found.id), redis.call("ZSCORE", failed, found.id)
        )
        if not solved:
            await add_latest(redis, failed, {found.id: now + COMES_BACK_MS}, MOST_FAILED)
        elif due is not None and float(due) <= now:
            await redis.call("ZREM", failed, found.id)
        its = Rating(float(hardness or puzzle.rating), _PUZZLE_DEVIATION)
        name = rating_of(puzzle.game, puzzle.variant)
        used = keys.tried(player.id, kind), keys.ratings(player.id), player_keys.player(player.id)
        is_first = None
        while is_first is None:
            packed = await redis.call("HGET", keys.ratings(player.id), name)
            mine = (before := _unpacked(packed)).aged(now)
            after = replace(rating.updated(mine, [(its, solved)]), games=before.games + 1, at=now)
            is_first = await redis.script(
                NOTE_TRY, used, found.id, now, MOST_TRIED, name, packed or "", encode(after)
            )
        if not is_first:
            return before, before
        # Guests cost nothing to make, so they do not move it. A private game's is in no pool.
        if player.account and (hardness is not None or not found.source):
            await redis.call("ZADD", pool, round(rating.updated(its, [(mine, not solved)]).rating), found.id)
        return before, after

    async def _choices(self, player: str, game: str, variants: Sequence[str], own: bool) -> Iterator[Choice]:
        kinds, now = [keys.kind_of(game, each) for each in variants], self._now()
        mistakes, failed, tried = await asyncio.gather(
            *(self._scores([family(player, kind) for kind in kinds]) for family in _LISTS)
        )
        fresh = sorted((each for each in mistakes if each not in tried), key=lambda each: -mistakes[each][0])
        due = sorted((each for each, (at, _) in failed.items() if at <= now), key=failed.__getitem__)
        first = [
            *(Choice(each, mistakes[each][1]) for each in fresh),
            *(Choice(each, failed[each][1]) for each in due if not own or each in mistakes),
        ]
        if own:
            return iter(first)
        mine, pool = await asyncio.gather(
            self.rating(player, game, variants[0]), self._scores([keys.pool(kinds[0])])
        )
        shipped = stock.of(game, variants[0])
        ratings = {name: float(each.rating) for name, each in shipped.items()}
        ratings |= {name: score for name, (score, _) in pool.items()}

        def place(name: str) -> tuple[bool, float, bool, float]:
            """Once all have been tried, they come round again. A failed one waits for its day."""
            gap, last = abs(ratings[name] - mine.rating), tried[name][0] if name in tried else 0
            whim = zlib.crc32(f"{player}{name}".encode()) % _SPREAD
            return name in failed, last, name in shipped or gap > _NEAR, gap + whim

        rest = (Choice(each, pool[each][1] if each in pool else None) for each in sorted(ratings, key=place))
        return itertools.chain(first, rest)

    async def _scores(self, lists: Sequence[str]) -> dict[str, tuple[float, str]]:
        """Each member of these sorted sets, with its score and its set."""
        read = await asyncio.gather(*(self._redis.call("ZRANGE", key, 0, -1, "WITHSCORES") for key in lists))
        return {
            name.decode(): (float(score), key)
            for key, flat in zip(lists, read, strict=True)
            for name, score in zip(flat[::2], flat[1::2], strict=True)
        }


def _unpacked(packed: bytes | None) -> Rating:
    return msgspec.msgpack.decode(packed, type=Rating) if packed else Rating()


_LISTS = keys.own, keys.failed, keys.tried
