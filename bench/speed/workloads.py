"""The loads that every server is put under."""

import asyncio

from bench.speed.load import PLIES, Meter, clear, now, quiet, script, scripts, seat
from bench.speed.targets import Target
from bench.speed.wire import Failed, Socket

ROOMS, RATE, SPECTATORS, IDLE_ROOMS, IDLE_EACH = 200, 500, 1000, 50, 100


async def play(target: Target, seconds: float) -> dict:
    """Chess flat out, and then at a steady rate."""

    async def one_round(meter: Meter, seconds: float, rate: int | None = None) -> None:
        games = await seat(target, scripts(ROOMS))
        await meter.run(games, seconds, rate)
        await clear(target, games)

    await one_round(Meter(target), 1.5)  # lets a JIT warm up
    flat, paced, start = Meter(target), Meter(target), now()
    while not flat.wall or now() - start < seconds - 1:
        await one_round(flat, seconds - flat.wall)
    await one_round(paced, seconds * 0.6, RATE)
    return {
        "moves_per_cpu_s": flat.per_cpu_second(),
        "moves_per_s": round(len(flat.delays) / flat.wall),
        "moves": len(flat.delays),
        "redis_cpu_share": round(flat.redis / flat.cpu, 2),
        "p50_ms": paced.percentile(0.5),
        "p99_ms": paced.percentile(0.99),
        "paced_moves_per_s": round(len(paced.delays) / paced.wall),
        "paced_moves_per_cpu_s": paced.per_cpu_second(),
    }


async def spectators(target: Target, seconds: float) -> dict:
    (game,) = await seat(target, [script(0, 400)], SPECTATORS)
    await Meter(target).run([game], 0.3)
    await (meter := Meter(target)).run([game], seconds)
    return {
        "deliveries_per_cpu_s": meter.per_cpu_second(len(game.clients)),
        "last_p50_ms": meter.percentile(0.5),
        "last_p99_ms": meter.percentile(0.99),
        "moves": len(meter.delays),
    }


async def idle(target: Target, seconds: float) -> dict:
    await Meter(target).run(await seat(target, [script(0, PLIES)[:4]], 10), 5)  # loads whatever loads late
    before = target.rss()
    await seat(target, [[]] * IDLE_ROOMS, IDLE_EACH - 2)
    await asyncio.sleep(min(seconds, 3))
    after = target.rss()
    return {
        "kib_per_connection": round((after - before) / 1024 / (IDLE_ROOMS * IDLE_EACH), 1),
        "base_mib": round(before / 2**20),
        "total_mib": round(after / 2**20),
    }


async def kill(target: Target, seconds: float) -> dict:
    (game,) = await seat(target, scripts(1))
    await Meter(target).run([game], 10, plies=10)
    await quiet(target)  # the last mover may not have read its own move yet
    (server,) = target.servers
    server.kill()
    target.hang_up()
    await server.start()
    try:
        for client in game.clients:
            client.socket = Socket(target.fail)
            target.sockets.append(client.socket)
            await client.resume()
    except Failed as refusal:
        return {"survives": False, "why": str(refusal)}
    await Meter(target).run([game], 10, plies=10)
    return {"survives": game.played == 20}
