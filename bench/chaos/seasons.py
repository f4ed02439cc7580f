"""A secretary's weekly evenings at wooden boards, and the check of every season's table."""

import asyncio
import random
from collections import Counter

from bench.chaos.bots import Bots, Witness, insisting
from classique.client import Api, Client
from tests.rig.play import PASSWORD
from tests.rig.seasons import afresh, shown

POINTS = [5, 3, 1.5, 1]
_MOST_WEEKS = 50
"""No evening is made over a year ahead."""
_NAMES = "Anna", "Bohdan", "Vira", "Hlib", "Daryna", "Yevhen"


async def keep_season(bots: Bots, chooser: random.Random) -> None:
    """Each evening is played at once, so its end makes the next while nodes are being harmed."""
    async with bots.client(chooser) as boss:
        await insisting(lambda: boss.register("Keeper", PASSWORD), done_if="conflict")
        season = await insisting(lambda: boss.seasons.make("Weekly", points=POINTS))
        played = bots.witness.seasons[season] = []
        first = await insisting(
            lambda: boss.tournaments.organise("Week", "round_robin", "chess", wooden=True, rest=0)
        )
        await insisting(lambda: boss.seasons.add(season, first.id))
        await insisting(lambda: first.weekly("Europe/Kyiv"))
        while not bots.stopping and len(played) < _MOST_WEEKS:
            evenings = (await insisting(lambda: boss.api.season(season)))["tournaments"]
            coming = [each["id"] for each in evenings if each["id"] not in played]
            assert len(coming) <= 1, f"after {len(played)} weeks, {coming} are to come"
            if coming:
                await _play(boss, coming[0], chooser)
                played.append(coming[0])
            await asyncio.sleep(chooser.uniform(0.5, 4))


async def _play(boss: Client, id: str, chooser: random.Random) -> None:
    evening, scores = await insisting(lambda: boss.tournaments.attend(id)), {}
    for name in chooser.sample(_NAMES, 4):
        await insisting(lambda name=name: evening.enter(name=name), done_if="conflict")
    await insisting(evening.begin, done_if="conflict")
    for round in 1, 2, 3:
        for board in 1, 2:
            winners = scores[round, board] = chooser.choice([[0], [1], []])
            await insisting(lambda told=(round, board, winners): evening.score(*told))
    boards = (await insisting(lambda: boss.api.tournament(id, round="all")))["boards"]
    assert {(each["round"], each["board"]): each["winners"] for each in boards} == scores, (
        f"{id} lost a result"
    )
    await insisting(evening.unattend)


async def check(api: Api, witness: Witness, counts: Counter[str]) -> list[str]:
    problems = []
    for season, played in witness.seasons.items():
        table = await api.season(season)
        ended = [each["id"] for each in table["tournaments"] if each["status"] == "ended"]
        counts["evenings of seasons"] += len(played)
        if ended != played or len(table["tournaments"]) > len(played) + 1:
            problems.append(
                f"the season {table['name']} has {len(table['tournaments'])} evenings for {len(played)}"
            )
        if shown(table) != await afresh(api, played, POINTS):
            problems.append(f"the table of {table['name']} differs from its evenings' standings")
    return problems
