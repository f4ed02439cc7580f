"""How one game leads to the next: a concession within a match, and the rematches of a shuffled start."""

from classique.client.values import Offer
from tests.rig.play import sit_down


async def test_a_conceded_game_is_followed_by_the_next(node, other_node, client):
    table = {"options": {"points": 5}, "position": "4HPwATDgc/ABMA 3-1"}
    one, two = await sit_down(await client(node), await client(other_node), "backgammon", **table)
    await one.offer("concede", level=2)
    await two.until(lambda: two.offers)
    assert two.offers == [Offer(0, "concede", 2)]
    await two.accept("concede")
    await one.until(lambda: one.view["score"] == [0, 2] and one.turn is not None)
    assert (one.offers, one.result) == ([], None)


async def test_each_chess960_start_is_played_from_both_sides(node, client):
    players = await client(node), await client(node)
    rooms, games = await sit_down(*players, variant="chess960"), []
    for _ in range(4):
        games.append((rooms[0].frames, rooms[0].view["fen"], rooms[0].seat))
        await rooms[0].resign()
        await rooms[0].offer("rematch")
        await rooms[1].accept("rematch")
        await rooms[0].until(lambda room=rooms[0]: room.next)
        rooms = [await player.watch(rooms[0].next) for player in players]
    frames, starts, seats = zip(*games, strict=True)
    secrets = [next(frame["secret"] for frame in each if frame.get("secret")) for each in frames]
    assert (starts[0], starts[2], seats) == (starts[1], starts[3], (0, 1, 0, 1))
    assert secrets[1] != secrets[2]
