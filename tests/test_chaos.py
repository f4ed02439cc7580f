"""A short run of the chaos harness, and the proof that its checker can fail."""

import pytest

from bench.chaos.run import Plan, run
from classique.engine.games import GAMES

OF_A_CLUB = [
    *(
        "archived games",
        "pauses",
        "wooden results",
        "tournaments",
        "evenings of seasons",
        "holidays",
        "puzzles",
    ),
    *("games through lichess's API", "imported games", "made accounts", "last announcements"),
    *(f"games of {rules.variants[-1]} {game}" for game, rules in GAMES.items()),
]


@pytest.mark.parametrize(
    ("redis", "kinds", "more"), [("managed", 14, {}), ("cluster", 15, {"database": "sqlite", "club": True})]
)
async def test_each_kind_of_fault_loses_and_repeats_nothing(tmp_path, redis, kinds, more):
    report = await run(Plan(redis, rooms=4, nodes=2, faults=kinds, pause=0.1, **more), tmp_path)
    assert report.problems == []
    assert (len(report.faults), report.checked["confirmed actions"] > 50) == (kinds, True)
    assert not more or [each for each in OF_A_CLUB if not report.checked[each]] == []


@pytest.mark.parametrize("sabotage", ["unchecked", "forgetful"])
async def test_the_checker_finds_a_broken_commit(tmp_path, sabotage):
    report = await run(Plan("single", rooms=12, nodes=2, faults=3, pause=0.02, sabotage=sabotage), tmp_path)
    assert any("its log" in problem for problem in report.problems)
