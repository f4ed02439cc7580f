"""A variant that is rated apart is found, played, watched and taken away as its game is."""

import asyncio

import pytest

from classique.client import Clock
from tests.rig.play import play_at_random
from tests.rig.waiting import eventually

pytestmark = pytest.mark.parametrize(
    ("game", "variant", "options"),
    [
        ("backgammon", "long", {"points": 1}),
        ("dominoes", "kozel", {"players": 2, "points": 20}),
        ("draughts", "giveaway", {}),
    ],
)


async def variant_of(node, room):
    return (await node.get(f"/api/rooms/{room.id}")).json()["variant"]


async def test_a_rated_game_from_a_seek_is_watched_rated_and_exported(node, member, game, variant, options):
    one, two, guest = [await member(node) for _ in range(3)]
    table = {"variant": variant, "options": options, "clock": Clock(611), "rated": True}
    rooms = await asyncio.gather(*(each.seek(game, **table) for each in (one, two)))
    watched = await guest.watch(rooms[0].id)

    await play_at_random(rooms)

    await watched.until(lambda: watched.ratings)
    assert (await variant_of(node, watched), watched.result) == (variant, rooms[0].result)
    ratings = (await one.api.profile(one.player.name))["ratings"]
    assert (ratings[variant]["games"], ratings[game]["games"]) == (1, 0)
    (copy,) = (await guest.api.import_games(await guest.api.export(watched.id)))["rooms"]
    again = await guest.watch(copy)
    assert (await variant_of(node, again), again.result.winners) == (variant, watched.result.winners)


async def test_a_challenge_to_a_per_move_game_is_played(node, member, game, variant, options):
    one, two = [await member(node) for _ in range(2)]
    table = {"variant": variant, "options": options, "clock": Clock(86_400, per_move=True)}
    sent = await one.create(game, invite=[two.player.id], **table)

    await play_at_random([sent, taken := await two.join(sent.id)])

    assert (await variant_of(node, taken), taken.result.reason != "aborted") == (variant, True)


async def test_a_tournament_goes_to_the_winner_of_its_board(node, member, game, variant, options):
    players = [await member(node) for _ in range(2)]
    table = {"variant": variant, "options": options, "clock": Clock(600)}
    night = await players[0].tournaments.organise("Night", "round_robin", game, rest=0, **table)
    entries = [await each.tournaments.enter(night.id) for each in players]
    await night.begin()
    rooms = [await anext(each.games()) for each in entries]

    await play_at_random(rooms)

    async def winners():
        return (await node.get(f"/api/tournaments/{night.id}")).json()["winners"]

    won = {rooms[0].players[seat].id for seat in rooms[0].result.winners}
    first = {each["id"] for each in await eventually(winners)}
    # Kozel can end level.
    assert (await variant_of(node, rooms[0]), first) == (variant, won or first)
