"""Seeks are listed and taken, want several tables, meet open tables, and say how they ended."""

import asyncio

import pytest

from classique.lobby.pairing import keys


def rows_of(frame, *seekers):
    return [row for row in frame["seeks"] if row["player"]["id"] in {each.player["id"] for each in seekers}]


async def rows(viewer, *seekers):
    await viewer.ok("lobby")
    return rows_of((await viewer.received("lobby"))[-1], *seekers)


async def test_a_fifth_player_sees_four_seeks_on_any_node_and_takes_one(node, other_node, wire, new_table):
    games, fifth = ["chess", "backgammon", "draughts", "dominoes"], await wire(other_node)
    await fifth.ok("lobby")
    seekers = [await wire(each) for each in (node, other_node) * 2]
    for seeker, game in zip(seekers, games, strict=True):
        await seeker.ok("seek", **new_table(game))
    seen = rows_of(await fifth.lobby_where(lambda frame: len(rows_of(frame, *seekers)) == 4), *seekers)
    assert sorted(row["game"] for row in seen) == sorted(games)

    await fifth.ok("take", seek=next(row["id"] for row in seen if row["game"] == "draughts"))

    mine, theirs = await fifth.next("matched"), await seekers[2].next("matched")
    assert (mine["room"], {mine["seat"], theirs["seat"]}) == (theirs["room"], {0, 1})
    await fifth.lobby_where(
        lambda frame: len(rows_of(frame, *seekers)) == 3 and not rows_of(frame, seekers[2])
    )


async def test_each_table_of_a_seek_has_a_row_and_the_first_to_pair_ends_it(
    node, other_node, wire, new_table
):
    me, taker, late = await wire(node), await wire(other_node), await wire(node)
    tables = [new_table("chess"), new_table("backgammon"), new_table("draughts")]
    await me.ok("seek", tables=[*tables, tables[0]])
    listed = await rows(taker, me)
    assert [row["game"] for row in listed] == ["chess", "backgammon", "draughts"]

    await taker.ok("take", seek=listed[1]["id"])

    assert [room["game"] for room in (await me.ok("mine"))["rooms"]] == ["backgammon"]
    assert (await late.ask("take", seek=listed[0]["id"]))["key"] == "seek.gone"
    await late.ok("seek", **tables[2])
    assert (await rows(taker, me), await late.received("matched")) == ([], [])


async def test_of_many_who_take_a_seek_at_once_one_gets_it(node, other_node, wire, table):
    me, takers = await wire(node), [await wire(each) for each in (node, other_node) * 4]
    await me.ok("seek", **table)
    (row,) = await rows(me, me)
    answers = await asyncio.gather(*(each.ask("take", seek=row["id"]) for each in takers))
    assert sorted(answer.get("code", "ok") for answer in answers) == ["conflict"] * 7 + ["ok"]


async def test_taking_ignores_ratings_but_needs_an_account_and_another_player(node, member, wire, table):
    me, other = [await wire(node, token=(await member(node)).token) for _ in range(2)]
    await me.ok("seek", **table, rated=True)
    (row,) = await rows(me, me)
    assert (await me.ask("take", seek=row["id"]))["key"] == "seek.own"
    assert (await (await wire(node)).refusal("take", seek=row["id"]))[0] == "forbidden"
    for wrong in ("", "{x}", row["id"] + "7"):
        assert (await other.ask("take", seek=wrong))["key"] == "seek.gone"
    await other.ok("take", seek=row["id"])
    assert (await me.next("matched"))["room"] == (await other.next("matched"))["room"]


async def test_taking_a_seek_for_three_joins_it(node, wire, new_table):
    crowd = [await wire(node) for _ in range(3)]
    await crowd[0].ok("seek", **new_table("dominoes"), options={"players": 3})
    (row,) = await rows(crowd[0], crowd[0])
    for each in crowd[1:]:
        await each.ok("take", seek=row["id"])
    assert len({(await each.next("matched"))["room"] for each in crowd}) == 1


@pytest.mark.parametrize(
    ("fields", "key"),
    [
        ({"tables": [{"game": "chess"}] * 13}, "seek.table_count"),
        ({"tables": []}, "seek.table_count"),
        ({"tables": [{"game": "chess"}], "game": "chess"}, "seek.both_forms"),
        ({"tables": [{"game": "chess"}, {"game": "go"}]}, "table.unknown_game"),
        ({}, "frame.missing_field"),
    ],
)
async def test_a_bad_seek_leaves_the_last_one_standing(node, wire, table, fields, key):
    me = await wire(node)
    standing = (await me.ok("seek", **table))["seek"]
    refusal = await me.ask("seek", **fields)
    assert (refusal["code"], refusal["key"], (await me.ok("mine"))["seek"]["id"]) == (
        "bad_request",
        key,
        standing,
    )


@pytest.mark.parametrize("first", ["table", "seek"])
async def test_a_seek_takes_a_seat_at_an_equal_open_table(node, other_node, wire, table, first):
    host, me = await wire(node), await wire(other_node)
    if first == "seek":
        await me.ok("seek", **table)
    room = (await host.ok("create", **table, seat=1))["room"]
    if first == "table":
        await me.ok("seek", **table)
    assert await me.next("matched") == {"t": "matched", "room": room, "seat": 0}
    assert (await host.next(kind="started"))["room"] == (await me.ok("unseek"))["room"] == room
    assert "unsought" not in [notice["kind"] for notice in await me.received("notice")]


async def test_a_seek_passes_over_tables_that_are_not_for_it(node, wire, table):
    me, host, blocker, leaver, last = [await wire(node) for _ in range(5)]
    await blocker.ok("block", player=me.player["id"])
    for maker in (me, blocker, leaver):
        await maker.ok("create", **table)
    await leaver.socket.close()
    position = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"
    for kind in ({"link": True}, {"private": True}, {"invite": [me.player["id"]]}, {"position": position}):
        await host.ok("create", **table, **kind)
    room = (await last.ok("create", **table))["room"]
    await me.ok("seek", **table)
    assert (await me.next("matched"))["room"] == room


@pytest.mark.parametrize("reason", ["replaced", "cancelled", "started", "disconnected"])
async def test_the_other_tab_is_told_why_a_seek_has_ended(node, other_node, wire, new_table, meet, reason):
    seeker = await wire(node)
    tab = await wire(other_node, token=seeker.token)
    seek = (await seeker.ok("seek", **new_table()))["seek"]
    if reason == "replaced":
        await tab.ok("seek", **new_table())
    elif reason == "cancelled":
        await tab.ok("unseek")
    elif reason == "started":
        await meet(tab, game="chess")
    else:
        await seeker.socket.close()
    notice = await (tab if reason == "disconnected" else seeker).next(kind="unsought")
    assert notice == {"t": "notice", "kind": "unsought", "seek": seek, "reason": reason}
    if reason in ("replaced", "cancelled"):
        await seeker.ok("create", game="chess", computer=1, private=True)
        await tab.next(kind="started")
        assert notice not in tab.log


async def test_a_late_seek_replaces_no_newer_one_and_follows_no_game(node, other_node, wire, new_table):
    phone = await wire(node)
    laptop = await wire(other_node, token=phone.token)
    old = (await phone.ok("seek", **new_table()))["seek"]
    new = (await laptop.ok("seek", **(table := new_table())))["seek"]
    assert (await phone.ask("seek", **new_table(), replaces=old))["key"] == "seek.gone"
    assert (await phone.ok("mine"))["seek"]["id"] == new

    await (await wire(node)).ok("seek", **table)
    assert (await laptop.ask("seek", **new_table(), replaces=new))["key"] == "seek.gone"


async def test_a_seek_that_is_sent_again_after_a_break_keeps_its_place(node, wire, table):
    me = await wire(node)
    back = await wire(node, token=me.token)
    await me.ok("seek", **table)
    before = (await me.ok("mine"))["seek"]
    await me.socket.close()
    await back.next(kind="unsought")
    await back.ok("seek", **table, replaces=before["id"])
    assert (await back.ok("mine"))["seek"]["since"] == before["since"]


async def test_a_seek_that_redis_has_lost_is_placed_again(redis, node, wire, table):
    me, other = await wire(node), await wire(node)
    seek = (await me.ok("seek", **table))["seek"]
    await redis.call("DEL", keys.seek(seek), keys.seeker(me.player["id"]))
    await other.ok("seek", **table)
    assert (await me.next("matched"))["room"] == (await other.next("matched"))["room"]


async def test_the_seeks_and_the_people_of_a_killed_node_leave_the_lobby(
    redis, node, start_node, wire, table
):
    viewer, ghost = await wire(node), await wire(doomed := await start_node(redis))
    await ghost.ok("seek", **table)
    await viewer.ok("lobby")

    def shown(frame):
        return bool(rows_of(frame, ghost)), ghost.player["id"] in [each["id"] for each in frame["people"]]

    await viewer.lobby_where(lambda frame: shown(frame) == (True, True))
    await doomed.kill()
    await viewer.lobby_where(lambda frame: shown(frame) == (False, False))


async def test_a_seek_sits_at_a_half_empty_table_only_at_no_loss(node, wire, new_table, meet):
    host, choosy, plain = [await wire(node) for _ in range(3)]
    four, chess = new_table("dominoes") | {"options": {"players": 4}}, new_table()
    room = (await host.ok("create", **four))["room"]
    await choosy.ok("seek", tables=[four, chess])
    await plain.ok("seek", **four)
    assert (await plain.next("matched"))["room"] == room
    await (await wire(node)).ok("seek", **chess)
    assert (await choosy.next("matched"))["room"] != room

    await meet(plain, **new_table())
    assert room not in [each["room"] for each in (await plain.ok("mine"))["rooms"]]


async def test_no_seeker_is_crowded_out_of_the_lobby(start_redis, start_node, wire, new_table):
    node = await start_node(await start_redis())
    crowd = [await wire(node) for _ in range(20)]
    for each in crowd:
        await each.ok("seek", tables=[new_table() for _ in range(12)])
    listed = await rows(crowd[0], *crowd)
    assert (len(listed), len({row["player"]["id"] for row in listed})) == (120, 20)


async def test_two_who_take_each_others_untimed_seeks_get_one_game(node, other_node, wire):
    pair = [await wire(node), await wire(other_node)]
    tables = [{"game": "backgammon", "options": {"points": points}} for points in (21, 23)]
    ids = [(await each.ok("seek", **table))["seek"] for each, table in zip(pair, tables, strict=True)]
    await asyncio.gather(*(each.ask("take", seek=seek) for each, seek in zip(pair, ids[::-1], strict=True)))
    assert len((await pair[0].ok("mine"))["rooms"]) == 1
