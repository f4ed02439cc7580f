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
