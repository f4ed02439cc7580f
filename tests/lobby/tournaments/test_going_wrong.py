"""The ways in which tournaments go wrong on a server, on real nodes."""

import asyncio
import time

import pytest

from bench.tournaments import chaos
from classique.client import Clock, Refused
from classique.engine.tournaments import commands
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.tournaments import keys
from tests.lobby.tournaments.conftest import BLITZ
from tests.rig.play import FOOLS_MATE, PASSWORD, play, sit_down
from tests.rig.processes import command


async def test_a_round_that_ends_on_two_nodes_at_once_opens_each_board_once(club, node, other_node):
    night = await club("round_robin", 4, on=(node, other_node))
    await night.tournament.begin()
    for round in (1, 2, 3):
        tables = [await night.rooms(board) for board in await night.boards(round)]
        assert [len((await each.mine())["rooms"]) for each in night.players] == [1] * 4
        await asyncio.gather(*(play(rooms, FOOLS_MATE[:2]) for rooms in tables))
        await asyncio.gather(*(rooms[seat].resign() for seat, rooms in enumerate(tables)))
    await night.when(status="ended")
    assert sum(await night.points()) == 6


async def test_two_nodes_that_both_do_the_work_open_the_same_rooms(club, redis, inner_node):
    """As when one stalls, and its lease runs out."""
    night, inner = await club("knockout", 4), await inner_node(redis)
    await redis.call("SET", keys.work_lease(night.id), 1)
    async with inner.tournaments.use(night.id) as competition:
        await competition.run(commands.Begin(night.boss.player.id))
        book, boards = competition.book, inner.tournaments._boards
        await redis.call("DEL", keys.work_lease(night.id))
        await asyncio.gather(*(boards.open(night.id, book, game) for game in [*book.in_play()] * 2))
    assert [board["room"] for board in await night.boards(1)] == list(book.unfinished)
    assert [len((await each.mine())["rooms"]) for each in night.players] == [1] * 4

    # Redis loses a room, and one of its players leaves before that is found.
    lost, other = await night.boards(1)
    await night.seated(lost)[1].request("withdraw", tournament=night.id)
    await redis.call("DEL", ROOMS.state(lost["room"]), ROOMS.log(lost["room"]))
    await redis.call("DEL", keys.audit_lease(night.id))
    await inner.tournaments._audit(night.id)
    await night.win(other, 0)
    await night.win(lost, 0)
    assert len(await night.boards(2)) == 1


async def test_a_round_ends_however_its_games_do(club, redis):
    night = await club("swiss", 8, rounds=3)
    await night.tournament.begin()
    given_up, banned, expelled, overruled = await night.boards(1)
    await (await night.rooms(given_up))[0].resign()
    await play(await night.rooms(banned), FOOLS_MATE[:2])
    assert (await command("ban", banned["players"][0]["id"], "--redis", redis.url))[0] == 0
    await night.tournament.expel(expelled["players"][0]["id"])
    await night.tournament.overrule(overruled["room"], [1])

    second = (await night.when(round=2))["boards"]
    first = (await night.info(round=1))["boards"]
    assert [board["winners"] for board in first] == [[1]] * 4
    assert [board.get("forfeit", False) for board in first] == [True, False, True, False]
    gone = {board["players"][0]["id"] for board in first[:3]}
    paired = {each["id"] for board in second for each in board["players"]}
    assert paired == {each.player.id for each in night.players} - gone


async def test_one_who_never_moves_forfeits_and_is_not_rated(member, node):
    boss, absent = await member(node), await member(node)
    clock = Clock(5, per_move=True)
    cup = await boss.tournaments.organise("Cup", "knockout", "chess", clock=clock, rated=True)
    await absent.tournaments.enter(cup.id)
    await cup.enter()
    await cup.begin()
    room = await anext(cup.games())
    for refused in (room.abort(), room.offer("takeback"), room.berserk()):
        with pytest.raises(Refused, match=r"tournament|arena"):
            await refused
    await cup.until(lambda: cup.frame["status"] == "ended")
    await room.until(lambda: room.result)
    assert (room.result.reason, cup.frame["winners"][0]["id"]) == ("forfeit", boss.player.id)
    assert not any(each["games"] for each in (await boss.api.profile(boss.player.name))["ratings"].values())
    with pytest.raises(Refused, match="tournament"):
        await room.offer("rematch")


async def test_a_game_that_ends_after_a_ruling_changes_nothing(club):
    night = await club("knockout", 2)
    await night.tournament.begin()
    (board,) = await night.boards(1)
    await night.tournament.overrule(board["room"], [0])
    await play(rooms := await night.rooms(board), FOOLS_MATE)
    assert (list(rooms[0].result.winners), await night.points()) == ([1], [1, 0])


async def test_a_game_that_was_overruled_gives_way_to_the_next_board(club):
    night = await club("round_robin", 2, double=True)
    await night.tournament.begin()
    (board,) = await night.boards(1)
    await play(rooms := await night.rooms(board), FOOLS_MATE[:2])
    await night.tournament.overrule(board["room"], [1])
    await night.when(round=2, held_up_by=[])
    await night.play_round(2)
    await night.when(ending="finished")
    assert (rooms[0].result.reason, await night.points()) == ("aborted", [1, 1])


async def test_every_export_of_a_game_has_its_tournament_and_its_latest_result(club, node):
    night = await club("knockout", 2)
    await night.players[0].register(name := f"Filer-{night.id}", PASSWORD)
    await night.tournament.begin()
    await night.play_round(1)
    room = (await night.when(status="ended"))["boards"][0]["room"]
    paths = f"rooms/{room}/export", f"tournaments/{night.id}/export", f"players/{name}/export"
    for result in ("1-0", "0-1"):
        (text,) = {(await node.get(f"/api/{path}", game="chess")).text.strip() for path in paths}
        assert all(tag in text for tag in ('[Event "Club night"]', '[Round "1"]', f'[Result "{result}"]'))
        await night.tournament.overrule(room, [1])
    assert (await night.info(room=room))["boards"][0]["overruled"]


async def test_a_board_waits_for_a_player_who_is_in_another_timed_game(club, client, node):
    night = await club("knockout", 2)
    busy = night.players[0]
    elsewhere = await sit_down(busy, await client(node), clock=BLITZ)
    await play(elsewhere, FOOLS_MATE[:2])
    await night.tournament.begin()
    info = await night.when(lambda info: info["held_up_by"])
    assert (info["held_up_by"][0]["id"], info["boards"][0]["held"]) == (busy.player.id, True)
    assert [each["room"] for each in (await busy.mine())["rooms"]] == [elsewhere[0].id]
    await play(elsewhere, FOOLS_MATE[2:])
    await night.when(held_up_by=[])
    await night.play_round(1)
    assert await night.points() == [1, 0]


async def test_an_arena_passes_over_a_player_who_is_in_another_timed_game(club, client, node):
    night = await club("arena", 3)
    await sit_down(night.players[0], await client(node), clock=BLITZ)
    await night.tournament.begin()
    (board,) = await night.boards(1)
    assert night.seated(board) == night.players[1:]
    await night.tournament.cancel()


async def test_a_game_against_the_computer_waits_for_a_board(club):
    night = await club("knockout", 2)
    practice = await night.players[0].create("chess", clock=BLITZ, computer=1)
    await night.tournament.begin()
    await practice.until(lambda: practice.paused)
    await night.play_round(1)
    await night.when(status="ended")


async def test_two_tournaments_that_begin_at_once_give_a_player_one_game(club):
    one, other = await club("knockout", 2), await club("knockout", 1)
    await one.players[0].tournaments.enter(other.id)
    await asyncio.gather(one.tournament.begin(), other.tournament.begin())
    held = [(await each.boards(1))[0].get("held", False) for each in (one, other)]
    assert (sorted(held), len((await one.players[0].mine())["rooms"])) == ([False, True], 1)
    await asyncio.gather(one.tournament.cancel(), other.tournament.cancel())


async def test_a_guest_who_logs_in_during_a_game_keeps_their_place(club, member, node):
    night, account = await club("knockout", 2), await member(node)
    await night.tournament.begin()
    await night.boards(1)
    await night.players[0].login(account.player.name, PASSWORD)
    await night.play_round(1)
    assert (await night.when(status="ended"))["winners"][0]["id"] == account.player.id


async def test_a_swiss_goes_on_where_fides_rules_have_no_pairing(club):
    night = await club("swiss", 4, rounds=2)
    await night.tournament.begin()
    await night.boards(1)
    for each in night.players[1::2]:
        await each.request("withdraw", tournament=night.id)
    await night.play_round(1)
    await night.play_round(2)
    assert (await night.when(ending="finished"))["irregular"] == [2]


async def test_an_arena_gets_back_an_outage_and_the_time_until_a_restore(
    club, start_redis, start_node, tmp_path
):
    redis, spare = await asyncio.gather(start_redis(), start_redis())
    night = await club("arena", 0, on=[node := await start_node(redis)])
    await night.tournament.begin()
    ends = (await night.info())["ends"]
    await node.kill()
    killed = time.monotonic()
    # A gap of under a second is no outage.
    await asyncio.sleep(1.1)
    assert (await command("backup", tmp_path / "backup", "--redis", redis.url))[0] == 0
    least = 1000 * (time.monotonic() - killed)
    assert (await command("restore", tmp_path / "backup", "--redis", spare.url))[0] == 0
    _, restored = await asyncio.gather(node.start(), start_node(spare))
    for each in (node, restored):
        got_back = (await each.get(f"/api/tournaments/{night.id}")).json()["ends"] - ends
        assert least <= got_back <= 1000 * (time.monotonic() - killed) + 2000


async def test_events_outlive_their_nodes_and_redis(tmp_path):
    plan = chaos.Plan(systems=("swiss", "knockout"), players=3, pause=0.15, most_faults=2)
    counts, problems = await chaos.run(plan, tmp_path)
    assert problems == [] and any("kills" in each for each in counts)
