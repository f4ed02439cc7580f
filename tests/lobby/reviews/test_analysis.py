"""Analysis and hints on a real node: what they say, and whom they refuse."""

import asyncio
import random

import pytest

from classique.client import Refused
from classique.engine.games import GAMES
from tests.rig.play import FOOLS_MATE, play, play_at_random, sit_down
from tests.web.tables import in_step, play_on

VARIANTS = [(game, variant) for game, rules in GAMES.items() for variant in rules.variants]
BACK_RANK = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"


@pytest.mark.parametrize(("game", "variant"), VARIANTS)
async def test_a_finished_game_is_stepped_through_and_judged_where_it_stood(node, client, game, variant):
    me, rival = await client(node), await client(node)
    options = {"players": 2} if game == "dominoes" else {}
    rooms = None
    # A hand of block dominoes can be over after two tiles.
    while not rooms or rooms[0].result:
        rooms = await sit_down(me, rival, game, variant=variant, options=options)
        await in_step(rooms, rooms[1])
        await play_on(list(rooms), until=lambda rooms=rooms: len(rooms[0].moves) >= 6)
    with pytest.raises(Refused, match=r"conflict.*once it is over"):
        await me.analyse(room=rooms[0].id, step=1, lines=0)
    await rooms[0].resign()

    move = [each for each in rooms[0].moves if each["kind"] == "move" and each["action"] != "pass"][-1]
    before = await me.analyse(room=rooms[0].id, step=move["step"] - 1)
    assert (before["turn"], move["action"] in before["actions"]) == (move["seat"], True)
    assert 1 <= len(before["lines"]) <= 3
    assert {line["action"] for line in before["lines"]} <= set(before["actions"])
    chances = [line["chance"] for line in before["lines"]]
    assert chances == sorted(chances, reverse=move["seat"] == 0)
    assert all(0 <= each <= 1 for each in chances)

    by_moves = await me.analyse(room=rooms[0].id, step=move["step"] - 1, moves=[move["action"]], lines=0)
    by_step = await me.analyse(room=rooms[0].id, step=move["step"], lines=0)
    assert by_moves | {"id": 0} == by_step | {"id": 0}
    (imported,) = (await me.api.import_games((await me.api.export(rooms[0].id)).encode()))["rooms"]
    copied = [each for each in (await me.watch(imported)).moves if each.get("action") == move["action"]][-1]
    views = (await me.analyse(room=imported, step=copied["step"] - 1))["view"], before["view"]
    # A .mat file does not keep the order of two dice.
    ours, theirs = (view | {"dice": sorted(view.get("dice") or ())} for view in views)
    assert ours == theirs
    best = before["lines"][0]
    await me.analyse(room=rooms[0].id, step=move["step"] - 1, moves=[best["action"], *best["line"]], lines=0)


@pytest.mark.parametrize(("game", "variant"), [each for each in VARIANTS if each[0] != "dominoes"])
async def test_any_line_from_the_start_gives_a_position_to_play_from(node, client, game, variant):
    me, moves, chooser = await client(node), [], random.Random(variant)
    for _ in range(13):
        found = await me.analyse(game, variant=variant, moves=moves, lines=0)
        moves.append(chooser.choice(found["actions"]))
    again = await me.analyse(
        game, variant=variant, options=found["options"], position=found["position"], lines=0
    )
    assert (again["actions"], again["position"], again["lines"]) == (found["actions"], found["position"], [])


async def test_chess_finds_the_mate_and_names_a_bad_move_by_its_place(node, client):
    me = await client(node)
    found = await me.analyse("chess", moves=["f3", "e5", "g4"], lines=5)
    assert len(found["lines"]) == 5
    assert found["lines"][0] == {"action": "d8h4", "text": "Qh4#", "chance": 0, "line": [], "mate": -1}
    over = await me.analyse("chess", moves=FOOLS_MATE)
    assert (over["result"]["winners"], over["turn"], over["actions"], over["lines"]) == ([1], None, [], [])
    for wrong, cause in (
        ({"moves": ["e4", "e4"]}, r"illegal.*moves\[1\]"),
        ({"moves": [*FOOLS_MATE, "a3"]}, "over here"),
        ({"moves": ["e4"] * 601}, "bad_request"),
        ({"lines": 6}, "bad_request"),
        ({"room": "some"}, "either"),
        ({"position": "4k3/8/8/8/8/QQQ5/PPPPPPPP/4K3 w"}, "engine cannot take"),
    ):
        with pytest.raises(Refused, match=cause):
            await me.analyse("chess", **wrong)
    with pytest.raises(Refused, match="only in a finished room"):
        await me.analyse("dominoes")


async def test_backgammon_takes_any_dice_ranks_the_plays_and_decides_the_cube(node, client):
    me, match = await client(node), {"points": 7}
    plays = (await me.analyse("backgammon", options=match, moves=["3-1"], lines=5))["lines"]
    assert (len(plays), plays[0]["text"]) == (5, "8/5 6/5")
    assert [each["equity"] for each in plays] == sorted((each["equity"] for each in plays), reverse=True)

    told = await me.request(
        "analyse", game="backgammon", options=match, moves=["31", "8/5 6/5", "56"], since=2
    )
    assert [(each["action"], each["turn"]) for each in told["played"]] == [("6-5", 1)]
    assert told["view"]["dice"] == [6, 5]
    single = await me.analyse("backgammon", moves=["3-1", "8/5 6/5"])
    assert (single["turn"], len(single["actions"]), single["lines"]) == (1, 21, [])

    race = "XGID=-BB--------------------cc-:0:0:1:00:0:0:0:7:10"
    double, roll = (await me.analyse("backgammon", position=race))["lines"]
    assert (double["action"], double["line"], double["equity"], roll["action"]) == (
        "double",
        ["drop"],
        1,
        "roll",
    )
    dropped = await me.analyse("backgammon", position=race, moves=["double", "drop"])
    assert (dropped["view"]["score"], dropped["actions"], "result" in dropped) == ([1, 0], [], False)


async def test_dominoes_shows_only_the_hand_on_turn_and_every_seats_chance(node, client):
    me = await client(node)
    room = await me.create("dominoes", options={"players": 3}, computer=1)
    await play_at_random([room])
    draws = [each for each in room.moves if each["action"] == "draw"]
    for move in room.moves[0], *draws[:1]:
        found = await me.analyse(room=room.id, step=move["step"] - 1)
        assert len(found["view"]["hand"]) == found["view"]["counts"][move["seat"]]
        assert "hands" not in found["view"]
        assert sum(found["lines"][0]["chances"]) == pytest.approx(1, abs=0.1)


async def test_a_newer_request_ends_a_search_and_no_request_waits_for_one(node, client):
    me, order = await client(node), []

    async def ask(name, request):
        found = await request
        order.append(name)
        return found

    deep = asyncio.create_task(ask("deep", me.analyse("chess", deep=True)))
    await asyncio.sleep(0)
    await ask("ping", me.ping())
    newer = await ask("newer", me.analyse("chess", position=BACK_RANK))
    assert (order, newer["lines"][0]["text"], len((await deep)["actions"])) == (
        ["ping", "deep", "newer"],
        "Ra8#",
        20,
    )


async def test_no_engine_helps_a_player_in_a_running_game_between_people(node, client):
    white, black = await client(node), await client(node)
    await play(rooms := await sit_down(white, black), FOOLS_MATE[:3])
    fen = rooms[1].view["fen"]
    for asked in {"position": fen.replace(" 0 2", " 5 9")}, {"moves": [*FOOLS_MATE[:3], "a6"]}:
        with pytest.raises(Refused, match=r"forbidden.*that you are playing"):
            await black.analyse("chess", **asked)
    with pytest.raises(Refused, match=r"forbidden.*against the computer"):
        await rooms[1].hint()
    assert (await black.analyse("chess", position=BACK_RANK))["lines"]
    await rooms[1].resign()
    assert (await black.analyse("chess", position=fen))["lines"][0]["text"] == "Qh4#"


@pytest.mark.parametrize("game", GAMES)
async def test_a_hint_is_a_legal_action_for_the_one_person_at_the_table(node, client, game):
    me = await client(node)
    room = await me.create(game, computer=1)
    await room.until(lambda: room.turn == room.seat)
    with pytest.raises(Refused, match="forbidden"):
        await (await (await client(node)).watch(room.id)).hint()
    assert await room.hint() in await room.legal()
    await room.resign()
    with pytest.raises(Refused, match="conflict"):
        await room.hint()


async def test_a_hint_is_the_best_move_and_a_third_person_rules_it_out(node, client):
    me, friend = await client(node), await client(node)
    assert await (await me.create("chess", position=BACK_RANK, computer=1)).hint() == "a1a8"
    table = await me.create("dominoes", options={"players": 3}, invite=friend.player.id, computer=1)
    await friend.join(table.id)
    with pytest.raises(Refused, match=r"forbidden.*against the computer"):
        await table.hint()
