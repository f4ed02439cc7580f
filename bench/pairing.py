"""A crowd seeks at once on two nodes: `python -m bench.pairing`, from the top of the checkout."""

import argparse
import asyncio
import time
from collections import Counter

from bench.stage import stage
from tests.rig.wire import Wire


async def main(players: int) -> None:
    async with stage(2) as (_, nodes):
        crowd = [await Wire.open(nodes[number % 2]) for number in range(players)]
        await asyncio.gather(*(each.hello() for each in crowd))
        began = time.perf_counter()
        for each in crowd:
            await each.send("seek", game="chess", clock={"base": 300})
        told = await asyncio.gather(*(each.next("matched") for each in crowd))
        seconds = time.perf_counter() - began
        hellos = await asyncio.gather(*(each.hello(token=each.token) for each in crowd))
        await asyncio.gather(*(each.socket.close() for each in crowd))
    rooms = Counter(matched["room"] for matched in told)
    assert set(rooms.values()) == {2}
    assert [hello["rooms"] for hello in hellos] == [[matched["room"]] for matched in told]
    print(f"{players} players were in {len(rooms)} rooms, each in one, after {seconds:.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=500)
    asyncio.run(main(parser.parse_args().players))
