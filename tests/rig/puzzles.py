"""Short ways to get a game's puzzles, and to solve or fail one."""

from classique.engine.judging.puzzle import tried
from classique.lobby.puzzles import stock
from tests.rig.waiting import eventually


def solution_of(posed):
    """Of one of the stock."""
    return list(stock.find(posed["puzzle"]).solution)


async def fail(client, posed):
    """Plays a wrong first move in one of the stock, and gives any other up."""
    known = stock.find(posed["puzzle"])
    if not known:
        return await client.puzzles.solve(posed["puzzle"], [], give_up=True)
    return await client.puzzles.solve(
        posed["puzzle"], [next(each for each in posed["actions"] if not tried(known, [each]).right)]
    )


async def made_of(client, room):
    """Has the game reviewed, and gives the ids of its puzzles."""

    async def look():
        return not (found := await client.puzzles.of_room(room))["pending"] and found

    assert (await client.review(room))["status"] == "done"
    return (await eventually(look, 60))["puzzles"]
