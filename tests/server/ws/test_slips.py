"""Slips of the keyboard in a request: a misspelt field, and a line of chat with nothing in it."""

import msgpack
import pytest

from classique.engine.refusals import BadRequest
from classique.server.ws import decoding

CLOCK = {"base": 60, "incremnt": 2}


@pytest.mark.parametrize(
    ("frame", "ignored"),
    [
        ({"t": "ping"}, []),
        ({"x": [1, {2: b"\xff"}], "t": "ping"}, ["x"]),
        ({"t": "create", "game": "chess", "privat": True, "clock": CLOCK}, ["privat", "clock.incremnt"]),
        (
            {"t": "seek", "tables": [{"game": "chess", "ratd": 1}, {"game": "chess", "clock": CLOCK}]},
            ["tables[0].ratd", "tables[1].clock.incremnt"],
        ),
    ],
)
def test_unknown_fields_are_named_at_any_depth(frame, ignored):
    assert list(decoding.read(msgpack.packb(frame), 16)[1]) == ignored


def test_an_unknown_field_does_not_hide_a_bad_one():
    with pytest.raises(BadRequest, match=r"^clock: expected object"):
        decoding.read(msgpack.packb({"t": "create", "x": 1, "game": "chess", "clock": 5}), 16)


async def test_the_client_warns_and_the_rest_of_the_request_counts(node, client):
    me = await client(node)
    with pytest.warns(UserWarning, match=r"clock\.incremnt"):
        ok = await me.request("create", game="chess", private=True, clock=CLOCK)
    assert ok["ignored"] == ["clock.incremnt"]
    assert (await me.watch(ok["room"])).frames[0]["clock"]["base"] == 60
    assert "ignored" not in await me.request("ping")


async def test_a_line_that_shows_nothing_is_not_sent(node, wire):
    me = await wire(node)
    room = (await me.ok("create", game="chess", private=True))["room"]
    for text in ("   ", "\n\t", "\u00a0\u200b", "\u3164\u2800\ufe0f"):
        assert (await me.ask("chat", room=room, text=text))["key"] == "chat.blank"
    await me.ok("chat", room=room, text=" ♞ ")
