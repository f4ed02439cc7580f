"""Offers, chat, leaving and lag, through real nodes."""

import asyncio
import time

import pytest

from classique.client import Client, Clock, Offer, Refused, Result
from tests.rig.play import play, play_and_resign, sit_down
from tests.rig.relay import Relay
from tests.rig.waiting import eventually


async def test_a_draw_offer_outlasts_its_makers_move_and_a_reconnect(node, other_node, client):
    white, black = await client(node), await client(node)
    rooms = await sit_down(white, black)
    await rooms[0].offer("draw")
    await play(rooms, ["e4"])

    back = await (await client(other_node, token=black.token)).watch(rooms[0].id)
    assert back.offers == rooms[1].offers == [Offer(0, "draw")]
    await back.accept("draw")
    assert back.result == Result((), "agreement")


async def test_a_takeback_is_followed_live_and_an_act_that_was_undone_stays_undone(node, other_node, client):
    rooms = await sit_down(await client(node), await client(other_node))
    await play(rooms, ["e4", "e5", "Qh5", "Nc6"])
    await rooms[0].offer("takeback")
    await rooms[1].accept("takeback")
    await rooms[0].until(lambda: len(rooms[0].moves) == 2)

    await rooms[0].act("Qh5", step=3)
    assert "g1f3" in (await anext(rooms[0].turns())).actions
    await play(rooms, ["Nf3"])
    assert (await node.get(f"/api/rooms/{rooms[0].id}")).json()["moves"] == rooms[1].moves
    assert [move["text"] for move in rooms[1].moves] == ["e4", "e5", "Nf3"]


async def test_a_rematch_keeps_the_position_swaps_the_seats_and_can_be_followed(node, other_node, client):
    white, black, fan = await client(node), await client(other_node), await client(other_node)
    table = {"position": "r3k3/8/8/8/3pP3/8/8/4K2R b Kq e3 0 23", "clock": Clock(60, 1), "private": True}
    first = await sit_down(white, black, **table)
    watched = await fan.watch(first[0].id)
    await play(first, ["dxe3"])
    await first[0].resign()

    await asyncio.gather(*(room.offer("rematch") for room in first))
    await watched.until(lambda: watched.next)
    second = [await each.watch(watched.next) for each in (white, black, fan)]

    assert [room.seat for room in second] == [1, 0, None]
    assert (await white.request("hello", token=white.token))["rooms"] == [watched.next]
    await play(second, ["dxe3"])
    for room in (watched, second[0]):
        assert "\n23... dxe3 " in await fan.api.export(room.id)
    snapshot = await fan.api.snapshot(watched.next)
    assert (snapshot["private"], snapshot["clock"]["base"]) == (True, 60)
    assert (await fan.api.snapshot(watched.id))["next"] == watched.next


async def test_a_rated_rematch_shows_the_new_ratings(node, member):
    white, black = await member(node), await member(node)
    first = await sit_down(white, black, rated=True)
    await play_and_resign(first)
    await first[1].offer("rematch")
    await first[0].accept("rematch")
    assert [player.rating for player in (await white.watch(first[0].next)).players] == [1338, 1662]


async def test_a_spectator_can_do_nothing_but_watch_and_talk(node, client, wire):
    rooms = await sit_down(await client(node), await client(node), clock=Clock(60))
    await rooms[0].offer("draw")
    fan, seq = await wire(node), rooms[0].seq
    for t in ("resign", "abort", "claim", "offer", "accept", "decline", "fill"):
        assert (await fan.refusal(t, room=rooms[0].id, what="draw", computer=1))[0] == "forbidden"
    assert (await node.get(f"/api/rooms/{rooms[0].id}")).json()["seq"] == seq


@pytest.mark.parametrize("text", ["🎲", "👨\u200d👩\u200d👧\u200d👦", " e\u0301 <b>\n", "👍" * 400])
async def test_a_chat_line_arrives_unchanged(node, other_node, client, text):
    rooms = await sit_down(await client(node), await client(other_node))
    await rooms[0].chat(text)
    for room in rooms:
        await room.until(lambda room=room: room.lines)
        assert [(line.player, line.text) for line in room.lines] == [(rooms[0].players[0], text)]


@pytest.mark.parametrize("text", ["", "x" * 401, None, b"bytes"])
async def test_what_is_no_chat_line(node, client, text):
    with pytest.raises(Refused, match="bad_request: text"):
        await (await (await client(node)).create("chess", private=True)).chat(text)


async def test_players_do_not_hear_spectators_until_the_end(node, other_node, client):
    white = await client(node)
    rooms = await sit_down(white, await client(node))
    fan = await (await client(other_node)).watch(rooms[0].id)
    await fan.chat("play e4")
    await rooms[1].chat("good luck")
    await rooms[1].chat("good luck")
    await fan.until(lambda: len(fan.lines) == 3)
    second_tab = await (await client(other_node, token=white.token)).watch(fan.id)
    await rooms[1].chat("take your time")
    for room in (rooms[0], second_tab):
        await room.until(lambda room=room: len(room.lines) >= 3)
        assert [line.text for line in room.lines] == ["good luck", "good luck", "take your time"]

    await rooms[1].resign()
    await fan.chat("well played")
    for room in (rooms[0], second_tab):
        await room.until(lambda room=room: len(room.lines) >= 5)
        assert [line.text for line in room.lines[3:]] == ["play e4", "well played"]


async def test_the_last_lines_return_after_a_reconnect_and_none_twice(node, client):
    async with Relay(node.port) as relay:
        rooms = await sit_down(await client(relay), await client(node))
        await rooms[1].chat("before")
        await rooms[0].until(lambda: rooms[0].lines)
        relay.down = True
        relay.cut()
        await rooms[1].chat("meanwhile")
        relay.down = False
        await rooms[0].until(lambda: len(rooms[0].lines) > 1)
        assert [line.text for line in rooms[0].lines] == ["before", "meanwhile"]


async def test_chat_and_offers_are_paced(redis, start_node, client):
    limited = await start_node(redis, flags=())
    rooms = await sit_down(await client(limited), await client(limited))
    await rooms[0].offer("draw")
    await rooms[1].decline("draw")
    for attempt in (lambda: rooms[0].offer("draw"), lambda: asyncio.gather(*map(rooms[0].chat, "spam" * 5))):
        with pytest.raises(Refused, match="rate_limited") as refusal:
            await attempt()
        assert refusal.value.retry_after > 0


@pytest.fixture
async def impatient(start_redis, start_node):
    """A node on which a game can be claimed after two seconds."""
    return await start_node(await start_redis(), flags=("--claim-after", "2"))


async def past(me, moment):
    async def has_passed():
        return await me.ping() >= moment

    await eventually(has_passed)


async def test_a_timed_game_can_be_claimed_once_the_opponent_has_stayed_away(impatient, client):
    white = await client(impatient)
    async with Client(impatient.url) as black:
        timed, untimed = await sit_down(white, black, clock=Clock(600)), await sit_down(white, black)
        for rooms in (timed, untimed):
            await play(rooms, ["e4", "e5"])
        with pytest.raises(Refused, match="conflict"):
            await timed[1].claim()
    mine = timed[0]
    await mine.until(lambda: mine.online == [True, False])
    assert mine.claimable == [None, None]
    with pytest.raises(Refused, match="who is on turn"):
        await mine.claim()
    await past(white, await white.ping() + 500)

    await mine.act("Nf3")
    await mine.until(lambda: mine.claimable[1])
    assert mine.claimable[1] >= mine.moves[-1]["at"] + 2000
    await past(white, mine.claimable[1])
    with pytest.raises(Refused, match="in an untimed game"):
        await untimed[0].claim()
    await mine.claim()
    assert mine.result == Result((0,), "abandonment")


async def test_the_wait_for_a_claim_starts_afresh_after_an_outage(impatient, client):
    white = await client(impatient)
    async with Client(impatient.url) as black:
        mine, theirs = await sit_down(white, black, clock=Clock(600))
        await play((mine, theirs), ["e4", "e5", "Nf3"])
    await mine.until(lambda: mine.claimable[1])
    claimable = mine.claimable[1]

    await impatient.kill()
    await eventually(lambda: time.time() * 1000 > claimable)
    await impatient.start()

    await mine.until(lambda: mine.claimable[1] >= claimable + 2000)


@pytest.mark.parametrize("clock", [None, {"base": 300}, {"base": 86_400, "per_move": True}])
async def test_a_rated_hand_is_shown_once_both_look_and_then_it_counts(node, other_node, member, wire, clock):
    host, guest = [await wire(each, token=(await member(node)).token) for each in (node, other_node)]
    room = (await host.ok("create", game="dominoes", rated=True, link=True, clock=clock))["room"]
    await host.ok("watch", room=room, hidden=True)
    await guest.ok("join", room=room)
    await guest.ok("watch", room=room, after=0)
    await host.next(kind="clock")
    for each in (host, guest):
        assert not any("hand" in (event.get("view") or {}) for event in await each.received("event"))

    await host.ok("watch", room=room)
    shown = await guest.next(kind="clock", awaited=[])
    assert len(shown["view"]["hand"]) == 7
    if not clock or clock.get("per_move"):
        await (host, guest)[shown["turn"]].next("notice", kind="turn")
    assert (await guest.ask("abort", room=room))["key"] == "room.luck_seen"
    await guest.ok("resign", room=room)
    winner, loser = (await guest.next("ratings"))["ratings"]
    assert winner["after"] > winner["before"] == loser["before"] > loser["after"]


async def test_a_seat_at_a_public_table_is_freed_when_its_player_has_gone(node, other_node, client, wire):
    host, table = await client(node), {"options": {"players": 4}}
    public, private = (
        await host.create("dominoes", **table),
        await host.create("dominoes", private=True, **table),
    )
    stays, goes = await wire(node), await wire(node)
    for each in (stays, goes):
        for room in (public, private):
            await each.ok("join", room=room.id)
    deserted = await host.watch((await goes.ok("create", game="chess"))["room"])
    await wire(other_node, token=stays.token)
    for each in (stays, goes):
        await each.socket.close()
    left = await host.ping()

    await public.until(lambda: public.frames[-1].get("kind") == "leave")
    await deserted.until(lambda: deserted.result)

    assert public.frames[-1]["at"] - left >= 9900
    assert [bool(player) for player in public.players] == [True, True, False, False]
    assert [bool(player) for player in private.players] == [True, True, True, False]


async def test_lag_that_the_server_has_measured_is_given_back(node, client):
    async with Relay(node.port) as relay:
        relay.delay = 0.15
        rooms = await sit_down(await client(relay), await client(node), clock=Clock(60))
        await play(rooms, ["e4", "e5", "Nf3"])
    before, move = rooms[0].moves[-2:]
    charged = 60_000 - move["clocks"][0]
    assert charged <= move["at"] - before["at"] - 140
