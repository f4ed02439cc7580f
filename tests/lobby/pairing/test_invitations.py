"""Invitations and links, and the notices that go with them."""

import asyncio

import pytest

from classique.client import Clock, Refused
from tests.rig.play import FOOLS_MATE, PASSWORD, play, play_at_random, sit_down
from tests.rig.processes import command

ROOK_ENDING = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"


async def test_an_invitation_reaches_every_connection_and_shows_what_it_is(
    node, other_node, member, wire, table
):
    host, name = await wire(node), (friend := await member(node)).player.name
    tabs = [await wire(each, token=friend.token) for each in (node, other_node)]
    room = (await host.ok("create", **table, invite=[name.upper()], seat=1, position=ROOK_ENDING))["room"]

    for tab in tabs:
        assert await tab.next("notice") == {"t": "notice", "kind": "invited", "room": room, "by": host.player}
    (invitation,) = (await friend.mine())["invitations"]
    assert (invitation["seat"], invitation["position"], invitation["by"]) == (0, ROOK_ENDING, host.player)
    assert (await (await wire(node)).refusal("join", room=room))[0] == "forbidden"
    await host.ok("lobby")
    assert room not in [each["room"] for each in (await host.next("lobby"))["tables"]]

    joined = await friend.join(room)
    assert (joined.view, (await host.next(kind="started"))["seat"]) == (invitation["preview"], 1)
    mine = await friend.mine()
    assert ([each["room"] for each in mine["rooms"]], mine["invitations"]) == ([room], [])
    assert room in [each["room"] async for each in friend.api.live("chess")]


async def test_an_invitation_waits_for_one_who_is_offline_and_survives_registering(node, wire):
    host, guest = await wire(node), await wire(node)
    await guest.socket.close()
    room = (await host.ok("create", game="chess", invite=[guest.player["id"]]))["room"]
    back = await wire(node, token=guest.token)
    await back.ok("register", name="Invited-late", password=PASSWORD)
    assert [each["room"] for each in (await back.ok("mine"))["invitations"]] == [room]
    assert (await back.ok("join", room=room))["seat"] == 1


@pytest.mark.parametrize("ending", ["refuse", "abort"])
async def test_both_are_told_when_an_invitation_ends(node, other_node, wire, ending):
    host, friend = await wire(node), await wire(other_node)
    room = (await host.ok("create", game="chess", invite=[friend.player["id"]]))["room"]
    await (friend.ok("refuse", room=room, why="clock") if ending == "refuse" else host.ok("abort", room=room))
    told = {"cause": "refused", "by": friend.player, "why": "clock"} if ending == "refuse" else {}
    for each in (host, friend):
        assert (
            await each.next(kind="ended")
            == {"t": "notice", "kind": "ended", "room": room, "reason": "aborted"} | told
        )
        mine = await each.ok("mine")
        assert mine["rooms"] == mine["invitations"] == []
    assert (await node.get(f"/api/rooms/{room}")).json().get("closed", {}) == told
    assert (await friend.refusal("join", room=room))[0] == "conflict"


async def test_an_invitation_is_accepted_or_refused_but_never_both(node, other_node, wire):
    host, phone = await wire(node), await wire(node)
    laptop = await wire(other_node, token=phone.token)
    for _ in range(20):
        room = (await host.ok("create", game="chess", invite=[phone.player["id"]]))["room"]
        joined, refused = await asyncio.gather(phone.ask("join", room=room), laptop.ask("refuse", room=room))
        assert {joined.get("code"), refused.get("code")} == {None, "conflict"}
        assert (await node.get(f"/api/rooms/{room}")).json()["status"] == (
            "playing" if joined["t"] == "ok" else "ended"
        )


async def test_a_bad_invitation_names_its_cause_and_changes_nothing(redis, node, member, wire):
    me, guest = await wire(node, token=(await member(node)).token), await wire(node)
    friend, blocker, banned = [await member(node) for _ in range(3)]
    await blocker.block(me.player["name"])
    await command("ban", banned.player.name, "--redis", redis.url)
    three = {"game": "dominoes", "options": {"players": 3}}
    for fields, code, key in [
        ({"invite": [me.player["name"]]}, "bad_request", "invitation.self"),
        ({"invite": ["Nobody {at} all"]}, "not_found", "player.unknown"),
        ({"invite": [blocker.player.name]}, "forbidden", "contact.blocked"),
        ({"invite": [banned.player.name]}, "forbidden", "invitation.banned"),
        ({"invite": []}, "bad_request", "invitation.count"),
        ({"invite": [friend.player.name, guest.player["id"]]}, "bad_request", "invitation.count"),
        ({"invite": [friend.player.name]} | three, "bad_request", "invitation.count"),
        ({"invite": [friend.player.name, friend.player.id]} | three, "bad_request", "invitation.twice"),
        ({"invite": [guest.player["id"]], "rated": True}, "forbidden", "table.accounts_only"),
        ({"play": False}, "bad_request", "table.host_without_seat"),
    ]:
        refusal = await me.ask("create", **{"game": "chess"} | fields)
        assert (refusal["code"], refusal["key"]) == (code, key)
    assert (await me.ok("mine"))["rooms"] == (await friend.mine())["invitations"] == []


async def test_invitations_cannot_be_used_to_pester(redis, node, start_node, wire):
    pest, victim, other = (
        await wire(limited := await start_node(redis, flags=())),
        await wire(node),
        await wire(node),
    )
    for _ in range(10):
        await pest.ok(
            "abort", room=(await pest.ok("create", game="chess", invite=[victim.player["id"]]))["room"]
        )
    again = await wire(limited, token=pest.token)
    refusal = await again.ask("create", game="chess", invite=[victim.player["id"]])
    assert (refusal["code"], 0 < refusal["retry_after"] <= 600_000) == ("rate_limited", True)
    await pest.ok("create", game="chess", invite=[other.player["id"]])


async def test_a_host_can_seat_others_and_stay_out(node, wire):
    host, white, black = [await wire(node) for _ in range(3)]
    invitation = {"game": "chess", "play": False, "invite": [white.player["id"], black.player["id"]]}
    cancelled, made = [await host.ok("create", **invitation) for _ in range(2)]
    await host.ok("abort", room=cancelled["room"])
    assert [(each["room"], each["seat"]) for each in (await host.ok("mine"))["rooms"]] == [
        (made["room"], None)
    ]
    assert (await host.refusal("join", room=made["room"]))[0] == "forbidden"
    assert [(await each.ok("join", room=made["room"]))["seat"] for each in (black, white)] == [1, 0]
    assert (await host.ok("mine"))["rooms"] == []
    assert (await host.refusal("abort", room=made["room"]))[0] == "conflict"


async def test_the_computer_fills_the_seats_that_nobody_is_invited_to(node, client):
    host, friend = await client(node), await client(node)
    room = await host.create("dominoes", options={"players": 4}, invite=friend.player.id, computer=1)
    joined = await friend.join(room.id)
    assert [player.computer for player in joined.players] == [None, None, 1, 1]


async def test_a_game_by_link_is_public_once_it_starts_and_can_keep_its_seats(node, member, wire):
    host, friend, viewer = await member(node), await member(node), await wire(node)
    room = await host.create("chess", link=True, rated=True, rotate=False)
    await viewer.ok("lobby")
    assert room.id not in [each["room"] for each in (await viewer.next("lobby"))["tables"]]
    rooms = [room, await friend.join(room.id)]
    assert room.id in [each["room"] async for each in host.api.live()]
    await room.until(lambda: room.turn == 0)
    await play(rooms, FOOLS_MATE)
    for each in (host, friend):
        assert [past["room"] async for past in host.api.past_games(each.player.name)] == [room.id]
    await room.offer("rematch")
    await rooms[1].accept("rematch")
    await room.until(lambda: room.next)
    assert (await host.watch(room.next)).seat == 0


@pytest.mark.parametrize("kind", [{"link": True}, {"private": True}, {"lapse": True}])
async def test_a_timed_game_has_no_deadline_until_its_absent_host_has_seen_it(
    node, other_node, wire, table, kind
):
    host, friend = await wire(node), await wire(node)
    room = (await host.ok("create", **table, seat=1, **kind))["room"]
    await host.socket.close()
    await friend.ok("watch", room=room)
    await friend.ok("join", room=room)
    await friend.ok("act", room=room, step=1, action="e4")
    start, move = await friend.next(kind="start"), await friend.next(kind="move")
    assert (start["awaited"], start["deadline"], move["deadline"]) == ([1], None, None)

    back = await wire(other_node, token=host.token)
    await back.ok("watch", room=room, hidden=True)
    assert (
        (await back.next("snapshot"))["deadline"] is (await back.ok("mine"))["rooms"][0]["deadline"] is None
    )
    await back.ok("watch", room=room)
    seen = await friend.next(kind="clock")
    assert (seen["awaited"], seen["deadline"] - seen["at"]) == ([], 30_000)


async def test_a_host_who_is_looking_holds_nothing_up(node, other_node, client):
    room = await (await client(node)).create("chess", clock=Clock(60), link=True)
    joined = await (await client(other_node)).join(room.id)
    await joined.until(lambda: joined.frames[-1].get("deadline"))


async def test_a_turn_is_announced_only_in_an_untimed_game(node, other_node, wire, table):
    white, black = await wire(node), await wire(other_node)
    rooms = [(await white.ok("create", **each, private=True))["room"] for each in (table, {"game": "chess"})]
    for room in rooms:
        await black.ok("join", room=room)
        await white.ok("act", room=room, step=1, action="e4")
    await black.next(kind="turn")
    told = [(notice["kind"], notice["room"]) for notice in await black.received("notice")]
    assert told == [("started", rooms[0]), ("started", rooms[1]), ("turn", rooms[1])]


async def test_whoever_offered_a_rematch_can_retract_it_or_is_told_when_it_starts(node, other_node, wire):
    me, other = await wire(node), await wire(other_node)
    room = (await me.ok("create", game="chess", private=True))["room"]
    await other.ok("join", room=room)
    await other.ok("watch", room=room)
    await me.ok("resign", room=room)
    assert (await me.ask("retract", room=room, what="rematch"))["key"] == "offer.not_made"
    await me.ok("offer", room=room, what="rematch")
    await me.ok("retract", room=room, what="rematch")
    assert (await other.next(kind="decline"))["seat"] == 0
    assert (await other.refusal("accept", room=room, what="rematch"))[0] == "conflict"

    await me.ok("offer", room=room, what="rematch")
    await other.ok("accept", room=room, what="rematch")
    assert (await me.next(kind="started", room=(await other.next(kind="rematch"))["next"]))["seat"] == 1
    assert [notice["kind"] for notice in await me.received("notice")].count("ended") == 1


async def test_a_guest_who_logs_in_keeps_games_tables_and_invitations(node, other_node, member, client):
    account, guest, opponent = await member(node), await client(other_node), await client(node)
    game = await guest.create("dominoes", private=True)
    theirs = await opponent.join(game.id)
    await game.until(lambda: game.turn is not None)
    await play([game, theirs], (await (game if game.turn == 0 else theirs).legal())[:1])
    hand, hosted = game.view["hand"], await guest.create("chess", invite=opponent.player.id)
    invitation, as_guest = await opponent.create("chess", invite=guest.player.id), guest.token

    await guest.login(account.player.name, PASSWORD)

    assert set(guest.unfinished) == {game.id, hosted.id}
    assert [each["room"] for each in (await account.mine())["invitations"]] == [invitation.id]
    assert (await opponent.mine())["invitations"][0]["by"]["name"] == account.player.name
    await theirs.until(lambda: theirs.players[0].name == account.player.name)
    assert (await account.watch(game.id)).view["hand"] == hand
    assert "hand" not in (await (await client(node, token=as_guest)).watch(game.id)).view
    await play_at_random([await account.watch(game.id), theirs])
    assert (await command("verify", f"{node.url}/room/{game.id}"))[0] == 0
    assert [past["room"] async for past in account.api.past_games(account.player.name)] == []


async def test_a_guest_is_warned_of_a_game_against_the_account_itself(node, member, client):
    account, guest = await member(node), await client(node)
    other, clash = await guest.create("chess", private=True), await guest.create("chess", private=True)
    await account.join(clash.id)
    with pytest.raises(Refused) as refusal:
        await guest.login(account.player.name, PASSWORD, warn=True)
    assert (refusal.value.key, refusal.value.details) == ("account.games_left_behind", {"count": 1})
    assert {each["room"] for each in (await guest.mine())["rooms"]} == {other.id, clash.id}

    await guest.login(account.player.name, PASSWORD)
    assert {each["room"]: each["seat"] for each in (await guest.mine())["rooms"]} == {
        other.id: 0,
        clash.id: 1,
    }


async def test_a_block_ends_an_invitation_that_the_blocker_has_accepted(node, wire):
    host, blocker, third = [await wire(node) for _ in range(3)]
    for other in (third, host):
        invite = [blocker.player["id"], third.player["id"]]
        room = (await host.ok("create", game="dominoes", options={"players": 3}, invite=invite))["room"]
        await blocker.ok("join", room=room)
        await blocker.ok("block", player=other.player["id"])
        assert (await third.next(kind="ended", room=room))["cause"] == "refused"
        await blocker.ok("unblock", player=other.player["id"])


async def test_a_login_ends_the_guests_offer_of_a_rematch_and_seats_a_watcher(node, member, client):
    account, guest, opponent = await member(node), await client(node), await client(node)
    over, theirs = await sit_down(guest, opponent)
    await over.resign()
    await over.offer("rematch")
    running = (await sit_down(guest, opponent, "dominoes"))[0]
    hand, watched = running.view["hand"], await account.watch(running.id)
    await guest.login(account.player.name, PASSWORD)
    with pytest.raises(Refused, match="conflict"):
        await theirs.accept("rematch")
    await watched.until(lambda: watched.seat == 0)
    assert watched.view["hand"] == hand
