"""`Refused` holds all that the server said, whichever way it came."""

import pytest

from classique.client import Api, Refused
from classique.lobby.rooms.keys import ROOMS
from tests.rig.play import sit_down


async def test_the_answer_to_a_request(node, client) -> None:
    white, _ = await sit_down(await client(node), await client(node))
    with pytest.raises(Refused) as refused:
        await white.act("e4", step=7)
    assert vars(refused.value) == {
        "code": "stale",
        "message": "the game is at step 1, not 7",
        "key": "room.stale",
        "details": {"current": 1, "step": 7},
        "retry_after": None,
    }


async def test_the_error_that_ends_a_stream(redis, node, client) -> None:
    room = await (await client(node)).create("chess", private=True)
    await redis.call("DEL", ROOMS.state(room.id), ROOMS.log(room.id))
    with pytest.raises(Refused) as refused:
        await room.until(lambda: False)
    assert (refused.value.code, refused.value.key, refused.value.details) == ("not_found", "room.unknown", {})


async def test_an_http_error(node) -> None:
    with pytest.raises(Refused) as refused:
        await Api(node.url).profile("Nobody")
    assert (refused.value.code, refused.value.key) == ("not_found", "account.unknown")
    assert "Nobody" in refused.value.details["text"]


async def test_a_rate_limit_says_how_long_to_wait_on_both_ways(redis, start_node, client) -> None:
    node = await start_node(redis, flags=("--http-per-second", "1"))
    me = await client(node)
    room = await me.create("chess", private=True)
    for ask in lambda: room.chat("Hello"), me.api.games:
        with pytest.raises(Refused) as refused:
            for _ in range(100):
                await ask()
        assert refused.value.code == "rate_limited"
        assert refused.value.retry_after > 0
        assert refused.value.key and refused.value.details["what"]
