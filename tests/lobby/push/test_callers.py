"""The notices `seeking` and `playing`. That somebody was not told shows in the next notice that they get."""

import pytest

from classique.lobby.pairing import keys
from classique.lobby.players import keys as player_keys
from tests.rig.play import PASSWORD
from tests.rig.processes import command
from tests.rig.waiting import eventually

BLITZ = {"base": 300}


@pytest.fixture
def wisher(club, wire):
    async def connect(*games):
        made = await wire(club)
        await made.ok("wish", games=games)
        await made.ok("mine")
        return made

    return connect


async def test_a_wish_is_replaced_checked_and_taken_along_to_an_account(club, wisher, member):
    me, account = await wisher("dominoes", "chess", "chess"), await member(club)
    assert (await me.refusal("wish", games=["draughts", "go"]))[0] == "bad_request"
    assert (await me.ok("mine"))["wish"] == ["chess", "dominoes"]

    await account.wish(["backgammon"])
    await me.ok("login", name=account.player.name, password=PASSWORD)
    assert (await account.mine())["wish"] == ["chess", "backgammon", "dominoes"]
    await account.wish([])
    assert (await me.ok("mine"))["wish"] == []


async def test_a_seek_calls_those_who_are_free_and_only_once_in_ten_minutes(club, store, wisher):
    seeker, free, busy, blocking, blocked = [await wisher("chess", "draughts") for _ in range(5)]
    elsewhere, host = await wisher("draughts"), await wisher()
    await blocking.ok("block", player=seeker.player["id"])
    await seeker.ok("block", player=blocked.player["id"])
    game = (await busy.ok("create", game="dominoes", clock={"base": 3000}, private=True))["room"]
    await (await wisher()).ok("join", room=game)

    await seeker.ok("seek", tables=[{"game": "backgammon"}, {"game": "chess", "clock": BLITZ}])
    notice = await free.next("notice", kind="seeking")
    assert (notice["by"], notice["table"]["game"]) == (seeker.player, "chess")
    assert 500 < await store.call("TTL", keys.called(free.player["id"])) <= 600
    await free.ok("take", seek=notice["seek"])
    await free.ok("abort", room=(await free.next("matched"))["room"])

    await busy.ok("abort", room=game)
    for unlisted in {"private": True}, {"link": True}, {"invite": [seeker.player["id"]]}:
        await host.ok("create", game="draughts", **unlisted)
    table = (await host.ok("create", game="draughts"))["room"]
    for each in seeker, busy, blocking, blocked, elsewhere:
        notice = await each.next("notice", kind="seeking")
        assert (notice["by"], notice["room"]) == (host.player, table)
    assert [each["kind"] for each in await free.received("notice")].count("seeking") == 1


async def test_a_device_is_called_but_not_by_a_bot_or_to_a_game_that_a_guest_cannot_play(
    club, service, wisher
):
    away, bot, member, device = await wisher("dominoes"), await wisher(), await wisher(), service.device()
    await away.ok("subscribe", **device.subscription)
    await away.socket.close()
    await bot.ok("register", name="Tireless", password=PASSWORD, bot=True)
    await member.ok("register", name="Earnest", password=PASSWORD)
    await bot.ok("seek", game="dominoes", clock={"base": 60})
    await member.ok("seek", game="dominoes", clock=BLITZ, rated=True)

    await (seeker := await wisher()).ok("seek", game="dominoes")

    message = await device.next()
    assert (message["kind"], message["room"], message["game"]) == ("seeking", None, "dominoes")
    assert message["others"] == [seeker.player]
    assert int(device.requests[0].headers["ttl"]) <= 300


async def test_a_server_for_members_calls_no_guest_from_when_it_was_open(
    club, store, wisher, member, start_node, wire
):
    guest, insider, seeker = await wisher("backgammon"), await wisher("backgammon"), await member(club)
    await insider.ok("register", name="Insider", password=PASSWORD)
    closed = await start_node(store, flags=("--members-only",))
    await (await wire(closed, token=seeker.token)).ok("seek", game="backgammon", clock={"base": 77})
    await insider.next("notice", kind="seeking")
    assert not await store.call("EXISTS", keys.called(guest.player["id"]))


async def test_followers_are_told_of_a_public_game_in_real_time(wisher):
    friend, rival, fan, former = [await wisher() for _ in range(4)]
    for each in fan, former, rival:
        await each.ok("follow", player=friend.player["id"])
    await fan.ok("follow", player=rival.player["id"])
    await former.ok("unfollow", player=friend.player["id"])

    for terms in {"clock": BLITZ, "private": True}, {}, {"clock": BLITZ}:
        room = (await friend.ok("create", game="chess", link=True, **terms))["room"]
        await rival.ok("join", room=room)
        if terms.get("private"):
            await rival.ok("abort", room=room)

    told = await fan.next("notice", kind="playing")
    assert (told["room"], told["player"], told["game"]) == (room, friend.player, "chess")
    for each, count in (fan, 1), (former, 0), (rival, 0):
        assert [notice["kind"] for notice in await each.received("notice")].count("playing") == count


async def test_a_restore_keeps_both_and_an_erasure_neither(club, store, member, start_redis, tmp_path):
    fan, friend, copy = await member(club), await member(club), await start_redis()
    await fan.wish(["chess"])
    await fan.follow(friend.player.id)

    async def places(redis):
        lists = keys.wishers("chess"), player_keys.followers(friend.player.id)
        return [key for key in lists if await redis.call("ZSCORE", key, fan.player.id) is not None]

    await command("backup", "--redis", store.url, tmp_path / "backup")
    await command("restore", "--redis", copy.url, tmp_path / "backup")
    assert len(await places(copy)) == 2

    async def is_erased():
        return not await places(store)

    await fan.close_account(PASSWORD)
    await eventually(is_erased)
