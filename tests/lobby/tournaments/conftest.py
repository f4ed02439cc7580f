"""A club: an organiser, and guests who have entered."""

import asyncio

import pytest

from classique.client import Clock
from tests.rig.play import FOOLS_MATE, play
from tests.rig.waiting import eventually

BLITZ = Clock(180, 2)


class Club:
    def __init__(self, node, boss, tournament, players):
        self.node, self.boss, self.tournament, self.players = node, boss, tournament, players
        self.id = tournament.id

    async def get(self, file="", **query):
        return await self.node.get(f"/api/tournaments/{self.id}{file}", **query)

    async def info(self, **query):
        return (await self.get(**query)).json()

    async def when(self, condition=lambda info: True, **fields):
        """The route's answer, once it has these fields and the condition holds."""

        async def holds():
            info = await self.info()
            return info if fields.items() <= info.items() and condition(info) else None

        return await eventually(holds, 45)

    async def boards(self, round):
        """The round's games, once it has begun."""
        return [board for board in (await self.when(round=round))["boards"] if board["room"]]

    async def points(self):
        points = {row["player"]["id"]: row["points"] for row in (await self.info())["standings"]}
        return [points.get(each.player.id) for each in self.players]

    def seated(self, board):
        by_id = {each.player.id: each for each in self.players}
        return [by_id[each["id"]] for each in board["players"]]

    async def rooms(self, board):
        return [await each.watch(board["room"]) for each in self.seated(board)]

    async def win(self, board, seat):
        """In chess."""
        rooms = await self.rooms(board)
        await play(rooms, FOOLS_MATE[:2])
        await rooms[1 - seat].resign()

    async def play_round(self, round):
        """Whoever entered first wins."""
        for board in await self.boards(round):
            seated = self.seated(board)
            await self.win(board, seated.index(min(seated, key=self.players.index)))


@pytest.fixture
def club(node, member, client):
    async def gather(system, entrants, game="chess", on=(node,), **wishes):
        boss = await member(on[0])
        wishes = {"clock": BLITZ, "rest": 0} | wishes
        tournament = await boss.tournaments.organise("Club night", system, game, **wishes)
        players = await asyncio.gather(*(client(on[index % len(on)]) for index in range(entrants)))
        for each in players:
            await each.tournaments.enter(tournament.id)
        return Club(on[0], boss, tournament, list(players))

    return gather
