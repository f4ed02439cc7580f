"""The bot in the manual, run as it is printed there."""

import asyncio
import re
import sys
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs" / "client.md"
BOT = re.search(r"```python\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]


async def test_two_of_them_play_each_other_to_the_end(start_redis, start_node):
    node = await start_node(await start_redis(), flags=())

    async def run():
        bot = await asyncio.create_subprocess_exec(
            sys.executable, "-c", BOT, node.url, stdout=asyncio.subprocess.PIPE
        )
        return (await bot.communicate())[0].decode()

    one, two = await asyncio.gather(run(), run())
    assert one == two
    assert "Result(winners=" in one
