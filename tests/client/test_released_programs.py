"""What programs that were written against the first release may rely on."""

import json

import pytest

from classique.client import Player, Refused
from tests.rig.play import sit_down


async def test_any_request_is_sent_as_it_is_spelled_and_judged_by_the_server(node, client) -> None:
    me = await client(node)
    assert (await me.request("ping", later_field=1))["time"]
    for t, fields in ("later_request", {}), ("join", {}), ("create", {"game": 7}):
        with pytest.raises(Refused, match="bad_request"):
            await me.request(t, **fields)


async def test_an_action_may_be_of_a_subclass_of_str_and_frames_are_plain_dicts(node, client) -> None:
    class Action(str):
        pass

    white, _ = await sit_down(await client(node), await client(node))
    await white.act(Action("e4"))
    assert json.loads(json.dumps(white.frames)) == white.frames
    assert white.moves[-1]["text"] == "e4"


def test_values_are_made_as_before() -> None:
    refusal = Refused("rate_limited", "wait", 500, "limit.rate")
    assert (str(refusal), refusal.retry_after, refusal.key) == ("rate_limited: wait", 500, "limit.rate")
    assert Player.of({"id": "1", "name": "Ann", "later_field": 1}) == Player("1", "Ann")
