"""A moderator's rated evenings at wooden boards, and the check that each result is kept and counts once."""

import asyncio
import itertools
import random
from collections import Counter
from collections.abc import Iterator
from functools import partial

from bench.chaos.bots import Bots, Scores, insisting
from bench.tournaments.checker import Rooms
from classique.client import Client
from classique.engine.refusals import NotFound
from classique.engine.tournaments.book import Book
from classique.lobby.players.by_name import PREFIX
from classique.lobby.redis.client import RedisClient
from classique.lobby.streams.log import Log
from classique.lobby.tournaments.entries import TOURNAMENT
from tests.rig.clubs import promote
from tests.rig.play import PASSWORD
from tests.rig.processes import RedisServer

_SYSTEMS = {"round_robin": "draughts", "swiss": "chess", "knockout": "backgammon"}
_MEMBERS = 3


async def hold_evenings(bots: Bots, store: RedisServer, chooser: random.Random) -> str:
    """Gives the moderator's token once the accounts are there, which must be before any fault."""
    members = []
    for number in range(_MEMBERS):
        async with bots.client(chooser) as member:
            await member.register(f"At the board {number}", PASSWORD)
            members.append(member.player.id)
            bots.witness.tokens[member.player.id] = member.token
    bots.witness.accounts += members
    await promote(store, member.player.name)

    async def evenings() -> None:
        async with bots.client(chooser, member.token) as boss:
            for system, game in itertools.cycle(_SYSTEMS.items()):
                if bots.stopping:
                    return
                await _evening(bots, boss, system, game, members, chooser)

    bots.add("an evening at wooden boards", evenings())
    return member.token


async def _evening(
    bots: Bots, boss: Client, system: str, game: str, members: list[str], chooser: random.Random
) -> None:
    """Each board gets a wrong result first."""
    wishes = {"wooden": True, "rated": True, "rest": None, "rounds": 2}
    evening = await insisting(lambda: boss.tournaments.organise(system, system, game, **wishes))
    scores = bots.witness.wooden[evening.id] = {}
    for who in ({"name": "Only a name"}, *({"player": each} for each in members)):
        await insisting(partial(evening.enter, **who), done_if="conflict")
    for round in itertools.count(1):
        await insisting(partial(evening.begin, round=round), done_if="conflict")
        await evening.until(lambda round=round: evening.frame["round"] == round or evening.frame["ending"])
        if evening.frame["ending"]:
            break
        for board in evening.frame["boards"]:
            winners = chooser.choice([[0], [1], *[[]] * (system != "knockout")])
            score = partial(evening.score, round, board["board"])
            # With `first`, a request that a frozen node runs late cannot undo the correction.
            await insisting(partial(score, [] if winners else [0], first=True))
            await asyncio.sleep(chooser.uniform(0, 1))
            await insisting(partial(score, winners))
            scores[round, board["board"]] = [each["id"] for each in board["players"]], winners
    await insisting(evening.unattend)


async def read(link: RedisClient, id: str) -> Book:
    state, log = await Log(link, TOURNAMENT, id).read()
    return Book(state).after(state, ((each.at, each.fact) for each in log))


async def lost(link: RedisClient, id: str, scores: Scores) -> list[tuple[int, int]]:
    """The boards that do not have the result that was confirmed last."""
    try:
        games = (await read(link, id)).games
    except NotFound:
        games = []
    kept = {(each.pairing.round, each.pairing.board): each.outcome.winner for each in games if each.outcome}
    return [
        place for place, (_, winners) in scores.items() if kept.get(place, -1) != min(winners, default=None)
    ]


def wrong_rooms(rooms: Rooms, id: str, scores: Scores) -> Iterator[str]:
    """Each result has one room, which is rated between members. The other checks follow it from there."""
    due = Counter(
        (round, *players, *winners, all(not each.startswith(PREFIX) for each in players))
        for (round, _), (players, winners) in scores.items()
    )
    made = Counter(
        (match.board.round, *(each.id for each in match.players), *match.result.winners, match.table.rated)
        for match, _ in rooms.values()
        if match.wooden and match.board.tournament == id
    )
    if made != due:
        yield f"the evening {id} lacks the rooms {list(due - made)}, and has {list(made - due)} too many"
