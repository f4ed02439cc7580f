"""Starts the stories of a club, and has those of invitations, pauses, slow games, tournaments and reviews."""

import asyncio
import contextlib
import itertools
import random

from bench.chaos import desk, holidays, imports, lichess, puzzles
from bench.chaos.bots import Bots, insisting, invited
from bench.chaos.seasons import POINTS, keep_season
from classique.client import Client, Clock, Refused, Room, Tournament
from classique.lobby.tournaments.seasons import MOST_EVENINGS
from tests.rig.play import PASSWORD

_SHORT = 4
"""One turn in so many ends a game of these, once it is past its first moves."""
_SYSTEMS = {"swiss": "chess", "round_robin": "draughts", "knockout": "chess", "arena": "chess"}
_ENTRANTS, _ARENA_SECONDS = 4, 20
_FRIENDS = [
    ("chess", {"clock": Clock(3000)}),
    ("backgammon", {"clock": Clock(86_400, per_move=True), "options": {"points": 1}}),
    ("draughts", {"clock": Clock(3000, bases=(3000, 2000))}),
    ("dominoes", {"clock": Clock(86_400, per_move=True), "options": {"points": 30}}),
]


def invite_the_club(bots: Bots, seed: int, moderator: str) -> None:
    """`moderator` is a token."""
    for number in range(len(_FRIENDS)):
        bots.add(f"the friends' table {number}", _friends(bots, number, random.Random(f"{seed}/{number}")))
    bots.add("a tournament", _organiser(bots, random.Random(seed)))
    bots.add("a weekly season", keep_season(bots, random.Random(seed)))
    bots.add("the table of reviews", _students(bots, random.Random(seed)))
    bots.add("a holiday", holidays.travel(bots, random.Random(seed)))
    bots.add("lichess's API", lichess.play(bots, random.Random(seed)))
    bots.add("an import", imports.collect(bots, random.Random(seed)))
    bots.add("the puzzles", puzzles.solve(bots, random.Random(seed)))
    bots.add("the desk", desk.serve(bots, random.Random(seed), moderator))


async def _friends(bots: Bots, number: int, chooser: random.Random) -> None:
    game, table = _FRIENDS[number]
    async with bots.client(chooser) as host, bots.client(chooser) as guest:
        bots.witness.tokens |= {each.player.id: each.token for each in (host, guest)}
        while not bots.stopping:
            rooms = await invited(host, guest, game, **table)
            playing = (bots.play(room, number, 3 * _SHORT) for room in rooms)
            await asyncio.gather(_dinner(rooms, chooser), *playing)


async def _dinner(rooms: list[Room], chooser: random.Random) -> None:
    asking, other = chooser.sample(rooms, 2)
    await asking.until(lambda: asking.step > 3 or asking.result)
    with contextlib.suppress(Refused):
        await asking.offer("pause")
        await other.accept("pause")
    # An `accept` whose answer was lost may yet pause the game.
    while await other.until(lambda: other.paused or other.result) or not other.result:
        await asyncio.sleep(chooser.uniform(0.2, 3))
        with contextlib.suppress(Refused):
            await other.resume()


async def _organiser(bots: Bots, chooser: random.Random) -> None:
    async with bots.client(chooser) as boss:
        await insisting(lambda: boss.register("Organiser", PASSWORD), done_if="conflict")
        season = await insisting(lambda: boss.seasons.make("Online", points=POINTS))
        evenings = bots.witness.seasons[season] = []
        for system, game in itertools.cycle(_SYSTEMS.items()):
            if bots.stopping:
                return
            id = await _tournament(bots, boss, system, game, chooser)
            if len(evenings) < MOST_EVENINGS:
                await insisting(lambda id=id: boss.seasons.add(season, id))
                evenings.append(id)


async def _tournament(bots: Bots, boss: Client, system: str, game: str, chooser: random.Random) -> str:
    async def play(entry: Tournament) -> None:
        async for room in entry.games():
            await bots.play(room, 0, _SHORT)

    wishes = {"clock": Clock(600), "rest": 0, "rounds": _ENTRANTS - 1, "duration": _ARENA_SECONDS}
    event = await insisting(lambda: boss.tournaments.organise(system, system, game, **wishes))
    async with contextlib.AsyncExitStack() as stack:
        entries = []
        for _ in range(_ENTRANTS):
            guest = await stack.enter_async_context(bots.visitor(chooser))
            await insisting(lambda guest=guest: guest.tournaments.enter(event.id), done_if="conflict")
            entries.append(await guest.tournaments.attend(event.id))
            bots.witness.tokens[guest.player.id] = guest.token
        await insisting(event.begin, done_if="conflict")
        await asyncio.gather(*map(play, entries))
    bots.witness.tournaments.append(event.id)
    await event.unattend()
    return event.id


async def _students(bots: Bots, chooser: random.Random) -> None:
    """Both ask for the review of a short game, and must get the same."""
    async with bots.client(chooser) as one, bots.client(chooser) as two:
        while not bots.stopping:
            rooms = await invited(one, two, "chess")
            await asyncio.gather(*(bots.play(room, chooser.randrange(1000), 1) for room in rooms))
            if not bots.stopping:
                mine, theirs = await asyncio.gather(*(_review(each, rooms[0].id) for each in (one, two)))
                assert mine == theirs, f"{rooms[0].id} has two reviews"
                bots.witness.reviews[rooms[0].id] = mine


async def _review(client: Client, room: str) -> dict:
    """A job that has lost too many nodes fails, and is asked for again."""
    while (review := await insisting(lambda: client.review(room)))["status"] != "done":
        pass
    return review
