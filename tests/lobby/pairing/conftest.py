"""Each test asks for a clock of its own, so that tests never meet at a table."""

import itertools

import pytest

BASES = itertools.count(5000)


@pytest.fixture
def new_table():
    return lambda game="chess": {"game": game, "clock": {"base": next(BASES)}}


@pytest.fixture
def table(new_table):
    return new_table()


@pytest.fixture
def meet(node, wire):
    """Starts a game between a player and somebody new, and gives its room."""

    async def start(player, **table):
        room = (await player.ok("create", **table, link=True))["room"]
        await (await wire(node)).ok("join", room=room)
        return room

    return start
