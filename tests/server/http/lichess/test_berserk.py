"""berserk, a client that was written for lichess, plays here unchanged."""

import asyncio
import datetime
import io

import berserk
import chess.pgn
import pytest

from tests.rig.play import FOOLS_MATE, PASSWORD
from tests.rig.waiting import eventually


def connect(node, token):
    session = berserk.TokenSession(token)
    session.trust_env = False
    return berserk.Client(session, base_url=node.url)


def first(events, kind):
    return next(each for each in events if each["type"] == kind)


def play_fools_mate(api, game):
    """Returns `gameFull` and the last state."""
    for line in api.stream_game_state(game["gameId"]):
        if line["type"] == "gameFull":
            full, state = line, line["state"]
        elif line["type"] == "gameState":
            state = line
        else:
            continue
        ply = len(state["moves"].split())
        if state["status"] == "started" and ply % 2 == (game["color"] == "black"):
            api.make_move(game["gameId"], FOOLS_MATE[ply])
    return full, state


async def test_a_bot_accepts_a_boards_challenge_and_mates_it(node, other_node, client):
    engine, person = await client(node), await client(node)
    await engine.register("Berserk Bot", PASSWORD)
    await person.register("Ольга Коваль", PASSWORD)
    token = await engine.make_token("engine")
    bot, board = connect(node, token), connect(other_node, await person.make_token("board"))

    def as_a_bot():
        assert bot.oauth.test_tokens(token)[token]["userId"] == "berserk bot"
        bot.account.upgrade_to_bot()
        events = bot.bots.stream_incoming_events()
        challenge = first(events, "challenge")["challenge"]
        assert (challenge["challenger"]["name"], challenge["speed"]) == ("Ольга Коваль", "rapid")
        bot.bots.accept_challenge(challenge["id"])
        game = first(events, "gameStart")["game"]
        bot.bots.post_message(game["gameId"], "good luck")
        full, _ = play_fools_mate(bot.bots, game)
        assert (full["black"]["id"], full["black"]["title"]) == (bot.account.get()["id"], "BOT")
        return first(events, "gameFinish")["game"]

    def as_a_board():
        made = board.challenges.create("berserk bot", True, clock_limit=600, clock_increment=5, color="white")
        game = first(board.board.stream_incoming_events(), "gameStart")["game"]
        assert [each["gameId"] for each in board.games.get_ongoing()] == [made["id"]]
        return play_fools_mate(board.board, game)[1]

    finished, state = await asyncio.gather(*map(asyncio.to_thread, (as_a_bot, as_a_board)))
    assert (finished["status"], finished["winner"]) == ({"id": 30, "name": "mate"}, "black")
    assert (state["status"], state["winc"]) == ("mate", datetime.timedelta(seconds=5))

    def afterwards():
        room = finished["gameId"]
        assert board.board.get_game_chat(room) == [{"text": "good luck", "user": "Berserk Bot"}]
        exported = board.games.export(room)
        assert (exported["moves"], exported["winner"]) == ("f3 e5 g4 Qh4#", "black")
        assert exported["players"]["white"]["user"] == {"id": "ольга коваль", "name": "Ольга Коваль"}
        pgn = chess.pgn.read_game(io.StringIO(board.games.export(room, as_pgn=True)))
        assert [move.uci() for move in pgn.mainline_moves()] == FOOLS_MATE
        assert board.users.get_public_data("BERSERK BOT")["title"] == "BOT"
        (status,) = board.users.get_realtime_statuses("berserk bot", "nobody at all")
        assert status == {"id": "berserk bot", "name": "Berserk Bot", "title": "BOT", "online": True}
        with pytest.raises(berserk.exceptions.ResponseError, match="the game is over"):
            board.board.resign_game(room)

    await asyncio.to_thread(afterwards)


async def test_two_boards_seek_each_other_and_their_games_are_exported(node, other_node, member):
    people = [await member(node), await member(node)]
    boards = [
        connect(at, await each.make_token("board"))
        for at, each in zip((node, other_node), people, strict=True)
    ]

    def seek_and_play(api):
        api.board.seek(97, 13)
        (game,) = api.games.get_ongoing()
        return play_fools_mate(api.board, game)[0]["id"]

    rooms = []
    for _ in range(2):
        one, other = await asyncio.gather(*(asyncio.to_thread(seek_and_play, each) for each in boards))
        assert one == other
        rooms.insert(0, one)

    def export(**filters):
        return list(boards[0].games.export_by_player(people[1].player.name, **filters))

    def afterwards():
        assert [each["id"] for each in export()] == rooms
        assert [each["id"] for each in export(max=1)] == rooms[:1]
        assert [len(export(color="white")), len(export(perf_type="blitz")), len(export(rated=True))] == [
            1,
            0,
            0,
        ]
        assert [each.count("Qh4#") for each in export(as_pgn=True)] == [1, 1]

    await eventually(lambda: _has_games(people[1], 2))
    await asyncio.to_thread(afterwards)


async def _has_games(person, count):
    return len((await person.request("history"))["rooms"]) == count
