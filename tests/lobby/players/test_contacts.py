"""Who is online, the search, following and blocking, and bots."""

import pytest

from classique.client import Clock, Refused
from classique.lobby.players import keys
from classique.lobby.players.contacts import MOST_CONTACTS
from tests.rig.play import FOOLS_MATE, PASSWORD, play, sit_down
from tests.rig.processes import command
from tests.rig.waiting import eventually


async def test_contacts_tell_who_is_online_and_in_which_public_game(node, other_node, member, client, wire):
    me, friend, leaver = await member(node), await member(other_node), await wire(other_node)
    for who in (friend.player.name, leaver.player["id"], friend.player.id):
        await me.follow(who)
    await leaver.socket.close()
    public = (await sit_down(friend, await client(node)))[0]
    await sit_down(friend, await client(node), private=True)

    async def following():
        return {each["id"]: (each["online"], each.get("room")) for each in (await me.contacts())["following"]}

    async def is_current():
        return await following() == {friend.player.id: (True, public.id), leaver.player["id"]: (False, None)}

    await eventually(is_current)
    await me.unfollow(friend.player.name)
    assert list(await following()) == [leaver.player["id"]]


async def test_the_lobby_lists_a_hundred_people_with_accounts_first(start_redis, start_node, wire, member):
    redis = await start_redis()
    nodes = [await start_node(redis) for _ in range(2)]
    players = [await member(node) for node in nodes]
    crowd = [await wire(node) for node in nodes * 55]
    await sit_down(*players, private=True)
    await crowd[0].ok("lobby")
    people = (
        await crowd[0].lobby_where(
            lambda frame: (
                sum(each["playing"] for each in frame["people"]) == 2 and len(frame["people"]) == 100
            )
        )
    )["people"]
    assert {each["id"] for each in people[:2]} == {each.player.id for each in players}
    assert [each for each in people if "room" in each] == []


async def test_the_search_goes_by_the_folded_beginning_of_a_name(redis, node, client):
    for name in ("Зоряна", "зоряний_7", "Зорепад", "Зоряна2"):
        await (me := await client(node)).register(name, PASSWORD)
    await command("ban", "Зоряна2", "--redis", redis.url)
    assert [each["name"] for each in await me.api.search(" ЗОРЯ ")] == ["Зоряна", "зоряний_7"]
    assert [
        each["name"] for each in (await node.get("/api/players", q="зоря", limit=2)).json()["players"]
    ] == [
        "Зоряна",
        "зоряний_7",
    ]
    for odd in ("*", "[", "(", "зоряна ", "\x00", f"зоряна {me.player.id[:1]}"):
        assert {each["name"] for each in await me.api.search(odd)} <= {"Зоряна"}
    assert (await node.get("/api/players")).status_code == 400


async def test_the_lobby_offers_nothing_of_one_who_has_blocked_me(node, other_node, wire):
    host, unwanted, other = await wire(node), await wire(other_node), await wire(other_node)
    table = (await host.ok("create", game="draughts", clock={"base": 431}))["room"]
    await host.ok("seek", game="draughts", clock={"base": 433})

    def offers(count):
        def fits(frame):
            hosts = [each["players"][0] for each in frame["tables"]] + [s["player"] for s in frame["seeks"]]
            return hosts.count(host.player) == count

        return fits

    await unwanted.ok("lobby")
    await unwanted.lobby_where(offers(2))
    await host.ok("block", player=unwanted.player["id"])
    await unwanted.lobby_where(offers(0))
    for viewer, count in ((await wire(node, token=unwanted.token), 0), (other, 2)):
        await viewer.ok("lobby")
        assert offers(count)(await viewer.next("lobby"))
    await host.ok("abort", room=table)


async def test_an_id_works_wherever_a_player_is_named(redis, node, member, client):
    me, guest, leaver = await member(node), await client(node), await member(node)
    gone = leaver.player.id
    for rival in (guest, leaver):
        await play(await sit_down(rival, me), FOOLS_MATE)
    await leaver.close_account(PASSWORD)

    async def is_erased():
        return '"erased":true' in (await node.get(f"/api/players/{me.player.id}/rooms")).text

    await eventually(is_erased)
    for part in (
        "",
        "/rooms",
        "/results",
        "/tournaments",
        "/ratings/chess",
        "/export?game=chess",
        f"/versus/{gone}",
    ):
        answers = [
            await node.get(f"/api/players/{who}{part}")
            for who in (me.player.name, me.player.id, f"@{me.player.name} ", guest.player.id)
        ]
        assert [each.status_code for each in answers] == [200] * 4
        assert "export" in part or len({each.text for each in answers[:3]}) == 1
    assert (await me.api.profile(guest.player.id))["since"] is None
    for rival in (guest.player.id, gone):
        assert len((await me.request("history", opponent=rival))["rooms"]) == 1
        assert (await me.request("versus", player=rival))["won"] == 1
    await guest.follow(f" @{me.player.name}")
    with pytest.raises(Refused, match="a seat of the computer's"):
        await me.follow("computer-1")


async def test_a_block_keeps_two_players_apart_both_ways(node, other_node, wire):
    me, pest, other = await wire(node), await wire(other_node), await wire(node)
    table = {"game": "chess", "clock": {"base": 4321}}
    await pest.ok("follow", player=me.player["id"])
    pending = (await pest.ok("create", game="chess", invite=[me.player["id"]]))["room"]
    await me.ok("block", player=pest.player["id"])

    await pest.next(kind="ended", room=pending)
    assert ((await me.ok("contacts"))["blocked"], (await pest.ok("contacts"))["following"]) == (
        [pest.player],
        [],
    )
    for one, two in ((me, pest), (pest, me)):
        room, seek = (
            (await one.ok("create", game="chess", link=True))["room"],
            (await one.ok("seek", **table))["seek"],
        )
        for t, fields in [
            ("join", {"room": room}),
            ("take", {"seek": f"{seek}-0"}),
            ("create", {"game": "chess", "invite": [one.player["id"]]}),
            ("follow", {"player": one.player["id"]}),
        ]:
            assert (await two.refusal(t, **fields))[0] == "forbidden"
    await other.ok("seek", **table)
    assert (await other.next("matched"))["room"] == (await me.next("matched"))["room"]

    await me.ok("unblock", player=pest.player["id"])
    await me.ok("join", room=room)


async def test_a_blocker_gets_none_of_the_others_chat_and_no_rematch(node, other_node, client):
    me, pest = await client(node), await client(other_node)
    mine, theirs = await sit_down(me, pest)
    await theirs.chat("before")
    await mine.until(lambda: mine.lines)
    await me.block(pest.player.id)
    await theirs.chat("after")
    await mine.chat("last")
    later = await (await client(other_node, token=me.token)).watch(mine.id)
    for room, texts in ((mine, ["before", "last"]), (later, ["last"]), (theirs, ["before", "after", "last"])):
        await room.until(lambda room=room: room.lines and room.lines[-1].text == "last")
        assert [line.text for line in room.lines] == texts
    await mine.resign()
    with pytest.raises(Refused, match="forbidden"):
        await theirs.offer("rematch")


async def test_a_list_of_contacts_has_a_limit_and_no_place_for_its_owner(redis, node, wire):
    me, other = await wire(node), await wire(node)
    assert (await me.ask("follow", player=me.player["id"]))["key"] == "contact.self"
    assert (await me.ask("block", player="Nobody"))["key"] == "player.unknown"
    gone = [f"{number:012b}".translate({48: "a", 49: "b"}) for number in range(MOST_CONTACTS)]
    await redis.call(
        "HSET", keys.player(me.player["id"]), *(part for each in gone for part in (f"follows:{each}", 1))
    )
    assert (await me.ask("follow", player=other.player["id"]))["details"] == {"most": MOST_CONTACTS}
    await me.ok("unfollow", player=gone[0])
    await me.ok("follow", player=other.player["id"])


async def test_a_bot_is_marked_accepts_invitations_and_is_on_no_leaderboard(node, client, member):
    person, bot = await member(node), await client(node)
    await bot.register("Tireless", PASSWORD, bot=True)
    invitations = (await client(node, token=bot.token)).invitations()
    room = await person.create("chess", invite="tireless", rated=True, clock=Clock(600), lapse=True)
    rooms = [room, await bot.join((await anext(invitations))["room"])]
    await room.until(lambda: room.turn == 0)
    await play(rooms, FOOLS_MATE)
    assert [player.bot for player in room.players] == [False, True]
    assert (await person.api.profile("Tireless"))["bot"]
    leaders = [each["id"] async for each in person.api.leaderboard("chess")]
    assert (person.player.id in leaders, bot.player.id in leaders) == (True, False)

    again = await person.create("draughts", invite="Tireless")
    assert (await anext(invitations))["room"] == again.id


async def test_contacts_invitations_and_the_search_survive_a_backup(
    start_redis, start_node, member, client, tmp_path
):
    old, new = await start_redis(), await start_redis()
    me, friend, pest = [await member(node) for node in [await start_node(old)] * 3]
    await me.follow(friend.player.name)
    await me.block(pest.player.name)
    invitation = await friend.create("chess", invite=me.player.name)
    assert (await command("backup", tmp_path / "backup", "--redis", old.url))[0] == 0
    restored = await start_node(new)
    assert (await command("restore", tmp_path / "backup", "--redis", new.url))[0] == 0

    me = await client(restored, token=me.token)
    contacts = await me.contacts()
    assert [each["id"] for each in contacts["following"] + contacts["blocked"]] == [
        friend.player.id,
        pest.player.id,
    ]
    assert [each["room"] for each in (await me.mine())["invitations"]] == [invitation.id]
    assert friend.player.id in [each["id"] for each in await me.api.search(friend.player.name)]
