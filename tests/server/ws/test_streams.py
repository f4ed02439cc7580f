"""A room's stream, and acts that are late, repeated or out of turn."""

import asyncio
import itertools
import socket

import pytest

from tests.rig.play import FOOLS_MATE, play, play_at_random, sit_down


@pytest.fixture
async def game(node, other_node, client):
    """Two players on two nodes, and their rooms."""
    players = await client(node), await client(other_node)
    return players, await sit_down(*players)


async def test_the_opening_frames_follow_the_ok_in_order(node, wire, game):
    players, rooms = game
    await play(rooms, ["e4", "e5"])
    me = await wire(node, token=players[0].token)

    assert (await me.ok("watch", room=rooms[0].id, legal=True))["seat"] == 0
    await me.next("presence")

    # The notice of this player's turn follows the last move, and so may find this connection.
    _, *opening = (frame for frame in me.log if frame["t"] != "notice")
    assert [frame["t"] for frame in opening] == ["ok", "snapshot", "legal", "presence"]
    _, snapshot, legal, _ = opening
    assert (snapshot["seq"], snapshot["step"], snapshot["status"], snapshot["turn"]) == (5, 3, "playing", 0)
    assert snapshot["moves"] == rooms[0].moves
    assert snapshot["at"] == rooms[0].moves[-1]["at"]
    assert snapshot["initial"]["fen"].startswith("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/")
    assert len(legal["actions"]) == 29


@pytest.mark.parametrize(
    ("resume", "opening"),
    [
        ({"after": 0}, [1, 2, 3, 4, 5]),
        ({"after": 3}, [4, 5]),
        ({"after": 5}, []),
        ({"after": 6}, None),
        ({"after": 3, "at": 1}, None),
    ],
)
async def test_resuming_gives_what_was_missed_or_else_a_snapshot(other_node, wire, game, resume, opening):
    _, rooms = game
    await play(rooms, ["e4", "e5"])
    me = await wire(other_node)
    await me.ok("watch", room=rooms[0].id, **resume)
    assert [event["seq"] for event in await me.received("event")] == (opening or [])
    assert len(await me.received("snapshot")) == (opening is None)


async def test_over_a_hundred_events_back_is_a_snapshot(node, client, wire):
    rooms = await sit_down(
        await client(node), await client(node), "backgammon", options={"points": 5, "cube": False}
    )
    await play_at_random(rooms)
    for back, events in ((100, 100), (101, 0)):
        me = await wire(node)
        await me.ok("watch", room=rooms[0].id, after=rooms[0].seq - back)
        assert len(await me.received("event")) == events


@pytest.mark.parametrize("game", ["backgammon", "dominoes"])
async def test_a_snapshot_may_have_only_the_last_events(node, client, wire, game):
    rooms = await sit_down(player := await client(node), await client(node), game)
    await play_at_random(rooms)
    me = await wire(node, token=player.token)

    async def opened(**asked):
        await me.ok("watch", room=rooms[0].id, **asked)
        snapshot = await me.next("snapshot")
        return sorted(snapshot.pop("moves") + snapshot.pop("rounds"), key=lambda each: each["seq"]), snapshot

    plays, rest = await opened()
    for last in (0, 7, len(plays) - 1):
        skipped = len(plays) - last
        assert await opened(last=last) == (plays[skipped:], rest | {"skipped": skipped})
    assert await opened(last=len(plays)) == await opened(last=10**9) == (plays, rest)
    assert "skipped" not in rest


async def test_watchers_who_come_in_mid_play_get_each_event_once(node, other_node, client, wire):
    rooms = await sit_down(
        await client(node), await client(other_node), "backgammon", options={"points": 5, "cube": False}
    )
    watchers = [await wire(each) for each in (node, other_node) * 5]

    async def come_in(number, watcher):
        await rooms[0].until(lambda: rooms[0].seq > number * 9)
        await watcher.ok("watch", room=rooms[0].id)
        await watcher.next("event", kind="end")

    await asyncio.gather(play_at_random(rooms), *(come_in(*each) for each in enumerate(watchers)))

    for watcher in watchers:
        seen = [frame["seq"] for frame in watcher.log if "seq" in frame]
        assert seen == list(range(seen[0], rooms[0].seq + 1))


async def test_watching_again_replaces_the_stream_and_unwatch_ends_it(node, wire, game):
    _, rooms = game
    me = await wire(node)
    for _ in range(2):
        await me.ok("watch", room=rooms[0].id)
    await play(rooms, ["e4"])
    await me.ok("unwatch", room=rooms[0].id)
    await play(rooms, ["e5"])
    assert [event["text"] for event in await me.received("event")] == ["e4"]


async def test_an_act_sent_again_counts_once_on_any_node_and_however_late(node, other_node, wire, game):
    players, rooms = game
    tabs = [await wire(each, token=players[0].token) for each in (node, other_node, node)]
    act = {"room": rooms[0].id, "step": 1, "action": "f3"}

    await asyncio.gather(*(tab.ok("act", **act) for tab in tabs))
    await rooms[1].until(lambda: rooms[1].turn == 1)
    await play(rooms, FOOLS_MATE[1:])
    await tabs[1].ok("act", **act)
    await tabs[1].ok("act", **act | {"action": "f2f3"})

    assert [move["action"] for move in rooms[1].moves] == FOOLS_MATE
    assert (await tabs[1].refusal("act", **act | {"action": "e4"}))[0] == "conflict"


async def test_of_two_different_acts_at_once_one_is_stale(node, other_node, wire, game):
    players, rooms = game
    tabs = {
        "e4": await wire(node, token=players[0].token),
        "d4": await wire(other_node, token=players[0].token),
    }
    answers = await asyncio.gather(
        *(tab.ask("act", room=rooms[0].id, step=1, action=move) for move, tab in tabs.items())
    )
    assert sorted(answer.get("code", "ok") for answer in answers) == ["ok", "stale"]
    assert len((await node.get(f"/api/rooms/{rooms[0].id}")).json()["moves"]) == 1


async def test_refused_acts_change_nothing(node, wire, game):
    players, rooms = game
    await play(rooms, ["e4"])
    white, black, visitor = [
        await wire(node, token=token) for token in (players[0].token, players[1].token, None)
    ]
    room = rooms[0].id

    assert (await visitor.refusal("act", room=room, step=1, action="e4"))[0] == "forbidden"
    assert (await visitor.refusal("resign", room=room))[0] == "forbidden"
    assert (await visitor.refusal("join", room=room))[0] == "conflict"
    assert (await black.refusal("act", room=room, step=1, action="e4"))[0] == "stale"
    assert await white.refusal("act", room=room, step=2, action="d4") == ("forbidden", "it is not your turn")
    assert await black.refusal("act", room=room, step=2, action="e7e4") == (
        "illegal",
        "the pawn on e7 cannot go to e4",
    )
    assert (await white.ok("legal", room=room))["actions"] == []
    assert len((await black.ok("legal", room=room))["actions"]) == 20
    assert (await node.get(f"/api/rooms/{room}")).json()["seq"] == rooms[0].seq


async def test_a_node_that_does_not_follow_the_room_still_judges_by_the_log(node, other_node, client, wire):
    players = await client(node), await client(node)
    rooms = await sit_down(*players)
    far = await wire(other_node, token=players[0].token)
    assert (await far.ok("legal", room=rooms[0].id))["step"] == 1

    await play(rooms, ["e4", "e5"])

    await far.ok("act", room=rooms[0].id, step=3, action="Nf3")
    await rooms[1].until(lambda: len(rooms[1].moves) == 3)


async def test_requests_take_effect_in_the_order_sent(node, wire, game):
    players, rooms = game
    me = await wire(node, token=players[0].token)
    await me.send("act", room=rooms[0].id, step=1, action="e4")
    await me.send("resign", room=rooms[0].id)
    await me.socket.close()
    await rooms[1].until(lambda: rooms[1].result)
    assert [frame["kind"] for frame in rooms[1].frames[1:]] == ["move", "end"]


async def test_a_watcher_who_takes_a_seat_is_that_seat(node, other_node, client, wire):
    room = await (await client(node)).create("chess", seat=1)
    me = await wire(other_node)
    assert (await me.ok("watch", room=room.id, legal=True)).get("seat") is None
    assert (await me.ok("join", room=room.id))["seat"] == 0
    assert (await me.next("legal"))["step"] == 1
    await me.next("presence", online=[True, True], spectators=0)
    assert (await me.ok("join", room=room.id))["seat"] == 0


async def test_presence_counts_sockets_on_all_nodes(node, other_node, wire, game):
    players, (white, black) = game
    tab, visitor = await wire(node, token=players[1].token), await wire(other_node)
    for each in (tab, visitor):
        await each.ok("watch", room=white.id)
    await white.until(lambda: (white.online, white.spectators) == ([True, True], 1))

    await black.unwatch()
    await visitor.socket.close()
    await white.until(lambda: white.spectators == 0)
    assert white.online == [True, True]

    await tab.socket.close()
    await white.until(lambda: white.online == [True, False])


async def test_a_spectator_who_falls_behind_gets_every_event_whole_and_in_order(
    start_redis, start_node, client, wire
):
    node = await start_node(await start_redis(), flags=("--no-rate-limits", "--max-unsent", "50000000"))
    players = await client(node), await client(node)
    games = [await sit_down(*players, "backgammon", options={"points": 7, "cube": False}) for _ in range(3)]
    small = socket.socket()
    small.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    small.connect(("127.0.0.1", node.port))
    slow, leaver = await wire(node, sock=small), await wire(node)
    for rooms, each in itertools.product(games, (slow, leaver)):
        await each.ok("watch", room=rooms[0].id)

    slow.socket.transport.pause_reading()
    leaver.socket.transport.abort()
    heir = await wire(node)
    await asyncio.gather(*map(play_at_random, games))
    slow.socket.transport.resume_reading()

    events = await slow.received("event")
    assert len(repr(events)) > 600_000, "more than the kernel's buffers hold"
    for rooms in games:
        assert [event for event in events if event["room"] == rooms[0].id] == rooms[1].frames[1:]
    assert await heir.received("event") == []


async def test_legal_comes_once_for_a_turn(node, wire):
    me = await wire(node)
    room = (await me.ok("create", game="chess"))["room"]
    await (other := await wire(node)).ok("join", room=room)
    await me.ok("watch", room=room, legal=True)
    await other.ok("offer", room=room, what="draw")
    await me.ok("decline", room=room, what="draw")
    assert [frame["step"] for frame in await me.received("legal")] == [1]
