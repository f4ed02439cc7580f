"""A member who tries the stock's puzzles. Each answer is kept, and moves the rating once."""

import random
from collections import Counter

import msgspec

from bench.chaos.bots import Bots, Findings, Stored, insisting
from classique.engine.games import rating_of
from classique.engine.judging.puzzle import VARIANTS
from classique.engine.rating import Rating
from classique.lobby.puzzles import keys, stock
from tests.rig.play import PASSWORD

_FAILED_ONE_IN = 5


async def solve(bots: Bots, chooser: random.Random) -> None:
    every = [each for game in VARIANTS for kind in VARIANTS[game] for each in stock.of(game, kind).items()]
    chooser.shuffle(every)
    failed: list[bool] = []
    shown: dict[str, int] = {}
    """The last of each rating."""

    async def audit(stored: Stored) -> Findings:
        player, tries = (
            me.player.id,
            Counter(rating_of(each.game, each.variant) for _, each in every[: len(failed)]),
        )
        ratings = {}
        for name in tries:
            packed = await stored.redis.call("HGET", keys.ratings(player), name)
            rating = msgspec.msgpack.decode(packed, type=Rating) if packed else Rating()
            ratings[name] = rating.games, round(rating.rating)
        for (id, puzzle), has_failed in zip(every, failed, strict=False):
            kind, name = keys.kind_of(puzzle.game, puzzle.variant), rating_of(puzzle.game, puzzle.variant)
            lists = [
                await stored.redis.call("ZSCORE", key(player, kind), id) for key in (keys.tried, keys.failed)
            ]
            yield (
                f"whether {id} is tried and failed, and the tries and the rating in {name}",
                (*map(bool, lists), *ratings[name]),
                (True, has_failed, tries[name], shown[name]),
            )

    async with bots.visitor(chooser) as me:
        bots.witness.audits["puzzles"] = audit
        await insisting(lambda: me.register("Solver", PASSWORD), done_if="conflict")
        async for number in bots.rounds(chooser, 2):
            if number == len(every):
                return
            (id, puzzle), fails = every[number], not chooser.randrange(_FAILED_ONE_IN)
            answer = await me.puzzles.solve(id, [] if fails else puzzle.solution[::2], give_up=fails)
            failed.append(fails)
            shown[rating_of(puzzle.game, puzzle.variant)] = answer["rating"]
