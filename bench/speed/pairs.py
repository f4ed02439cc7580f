"""One server beside another. The two take turns every few plies, so that drift falls on both."""

import asyncio

from bench.speed.browsers import gather_a_crowd
from bench.speed.load import Game, Meter, clear, script, scripts, seat
from bench.speed.targets import Target
from bench.speed.without import SHORT_CUTS
from bench.speed.workloads import RATE, ROOMS, SPECTATORS

_FLAT_PLIES, _PACED_PLIES, _TURNS = 4, 2, 12
_WARMING_PLIES, _WATCHED_PLIES, _WATCHED_TURNS = 40, 10, 36


async def to_release(target: Target, seconds: float) -> dict:
    return await _bots([target, await target.twin("release")])


async def to_storing(target: Target, seconds: float) -> dict:
    return await _bots([target, await target.twin("storing")], warming_rooms=100)  # for its JIT


async def spectators_in_turns(target: Target, seconds: float) -> dict:
    """To Colyseus. `floor` is the ratio of a server that only writes to the sockets."""
    all_three = [target, await target.twin("floor"), await target.twin("colyseus")]
    games = {Meter(each): await seat(each, [script(0, 400)], SPECTATORS) for each in all_three}
    for meter, game in games.items():
        await Meter(meter.target).run(game, plies=_WARMING_PLIES)
    for turn in range(_WATCHED_TURNS):
        for meter in reversed(games) if turn % 2 else games:
            await meter.run(games[meter], plies=_WATCHED_PLIES)
    ours, floor, theirs = (meter.per_cpu_second(SPECTATORS) for meter in games)
    return {"ratio": round(ours / theirs, 3), "floor": round(floor / theirs, 3), "deliveries_per_cpu_s": ours}


async def browsers_to_release(target: Target, seconds: float) -> dict:
    return await _browsers([target, await target.twin("release")])


async def always(target: Target, seconds: float) -> dict:
    return await _bots([await target.twin(appendfsync="always"), target])


async def browsers_always(target: Target, seconds: float) -> dict:
    return await _browsers([await target.twin(appendfsync="always"), target])


async def replica(target: Target, seconds: float) -> dict:
    return await _bots([await target.twin(replica=True), target])


async def short_cuts(target: Target, seconds: float) -> dict:
    """Moves per CPU-second to those without each, flat out. Only browsers ask for `legal`."""
    figures = {}
    for name in SHORT_CUTS:
        both = [await target.twin(), await target.twin(f"without {name}")]
        figures[name] = (await (_browsers if name == "legal_list" else _bots)(both))["flat_ratio"]
        for each in both:
            each.hang_up()
    return figures


async def _bots(both: list[Target], warming_rooms: int = 25) -> dict:
    """On one node."""
    for each in both:
        await Meter(each).run(warming := await seat(each, scripts(warming_rooms)))
        await clear(each, warming)
    return await _in_turns(both, [await seat(each, scripts(ROOMS)) for each in both])


async def _browsers(both: list[Target]) -> dict:
    return await _in_turns(both, [await gather_a_crowd(each) for each in both])


async def _in_turns(both: list[Target], games: list[list[Game]]) -> dict:
    """The figures are the first's, and the ratios are of its moves per CPU-second to the other's."""
    for each, own in zip(both, games, strict=True):
        await Meter(each).run(own, plies=4)
    await asyncio.sleep(1)
    flat, paced = ([Meter(each) for each in both] for _ in range(2))
    for turn in range(_TURNS):
        for meters, rate, plies in (flat, None, _FLAT_PLIES), (paced, RATE, _PACED_PLIES):
            for side in (1, 0) if turn % 2 else (0, 1):
                await meters[side].run(games[side], rate=rate, plies=plies)
    figures = {}
    for name, (ours, theirs) in ("flat", flat), ("paced", paced):
        figures |= {
            f"{name}_ratio": round(ours.per_cpu_second() / theirs.per_cpu_second(), 3),
            f"{name}_per_cpu_s": ours.per_cpu_second(),
            f"{name}_redis_share": round(ours.redis / ours.cpu, 2),
        }
    return figures | {"p99_ms": paced[0].percentile(0.99), "other_p99_ms": paced[1].percentile(0.99)}
