"""What has happened without a player waits for them on the server."""

import pytest

from classique.client import Clock
from classique.lobby.rooms.news import MOST_KEPT
from tests.rig.play import PASSWORD, play, sit_down
from tests.rig.waiting import eventually

DAILY = Clock(86_400, per_move=True)


async def news_of(player):
    return [(item["kind"], item["room"]) for item in (await player.mine())["news"]]


@pytest.mark.parametrize("clock", [None, DAILY, Clock(600)])
async def test_an_ending_and_a_rematch_wait_until_they_are_seen(node, other_node, client, clock):
    me, rival = await client(node), await client(other_node, name="Оля")
    mine, theirs = await sit_down(me, rival, clock=clock)
    await play((mine, theirs), ["e4", "e5"])
    await mine.unwatch()
    await theirs.resign()
    (item,) = (await me.mine())["news"]
    assert (item["seat"], item["result"]) == (0, {"winners": [0], "reason": "resignation"})
    assert item["players"][1]["name"] == "Оля"

    await theirs.offer("rematch")
    assert await news_of(me) == [("rematch", mine.id), ("ended", mine.id)]
    assert ("rematch", mine.id) not in await news_of(rival)
    await theirs.retract("rematch")
    assert await news_of(me) == [("ended", mine.id)]
    await me.seen(mine.id)
    assert await news_of(me) == []


async def test_a_refusal_is_kept_with_its_reason_and_without_a_closed_name(node, client, member):
    host, invited = await client(node), await member(node)
    room = await host.create("chess", invite=[invited.player.id])
    await invited.refuse(room.id, "clock")
    (item,) = (await host.mine())["news"]
    assert (item["closed"]["why"], item["closed"]["by"]["name"]) == ("clock", invited.player.name)
    assert await news_of(invited) == []

    await invited.close_account(PASSWORD)

    async def is_anonymous():
        return (await host.mine())["news"][0]["closed"]["by"]["name"] == "Anonymous"

    await eventually(is_anonymous)


async def test_a_guest_takes_news_and_contacts_to_their_account(node, client, member):
    guest, account, friend, pest = (
        await client(node),
        await member(node),
        await client(node),
        await client(node),
    )
    room = await guest.create("chess", invite=[friend.player.id])
    await friend.refuse(room.id)
    await guest.request("follow", player=friend.player.id)
    for blocked in (pest, account):
        await guest.request("block", player=blocked.player.id)

    await guest.login(account.player.name, PASSWORD)
    lists = await account.request("contacts")
    assert [[each["id"] for each in lists[name]] for name in ("following", "blocked")] == [
        [friend.player.id],
        [pest.player.id],
    ]
    assert await news_of(account) == [("ended", room.id)]


async def test_only_the_latest_news_is_kept_and_none_of_what_one_has_cancelled(node, client):
    host, invited, rooms = await client(node), await client(node), []
    for _ in range(MOST_KEPT + 2):
        rooms.append(await host.create("chess", invite=[invited.player.id]))
        await rooms[-1].abort()
    assert {room for _, room in await news_of(invited)} == {room.id for room in rooms[2:]}
    assert await news_of(host) == []


async def test_every_offer_is_told_to_those_who_must_answer(node, client, wire):
    me, rival = await client(node), await client(node)
    mine, theirs = await sit_down(me, rival, clock=DAILY)
    await play((mine, theirs), ["e4", "e5"])
    tab, own_tab = await wire(node, token=me.token), await wire(node, token=rival.token)
    for what in ("draw", "takeback", "pause"):
        await theirs.offer(what)
        assert (await tab.next("notice", kind="offered", what=what))["room"] == mine.id
    assert await own_tab.received("notice") == []
