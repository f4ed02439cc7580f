"""The standings, the podium, the list's winners and the profiles' places tell one result."""

import pytest
from msgspec.structs import replace

from classique.engine.tournaments import commands
from classique.lobby.tournaments.views import View
from tests.engine.tournaments.evening import BOSS, Evening


def told(evening):
    """The winners' ids and the podium, once they have been held against the rows and the places."""
    view = View("id", evening.book)
    info = view.info(view.lines.values())
    ranks = {row.player.id: row.rank for row in info.standings if info.podium and not row.unplaced}
    assert ranks == {player: rank for player, (rank, _) in evening.state.awarded.items()}
    assert [each.id for each in info.winners] == [player for player, rank in ranks.items() if rank == 1]
    return [each.id for each in info.winners], info.podium


@pytest.mark.parametrize("system", ["arena", "swiss", "round_robin"])
@pytest.mark.parametrize("command", [commands.Expel(BOSS.id, "p1"), commands.Remove("p1")])
def test_a_leader_who_is_expelled_or_banned_has_no_place(system, command):
    evening = Evening(system, 4, rounds=3).begin()
    for _ in range(2):
        evening.pair()
        evening.play_round()
    assert next(iter(evening.lines())) == 1
    evening.run(command)
    evening.run(commands.Cancel(BOSS.id))
    winners, _ = told(evening)
    assert winners and "p1" not in evening.state.places and list(evening.lines())[-1] == 1


@pytest.mark.parametrize("won", [(1,), (1, 2, 3, 4)])
def test_nobody_wins_a_knockout_without_its_final(won):
    evening = Evening("knockout", 8).begin()
    for number in won:
        evening.win(number)
    evening.run(commands.Cancel(BOSS.id))
    assert told(evening) == ([], [])


def test_nobody_wins_a_final_that_both_forfeit():
    evening = Evening("knockout", 4).begin()
    evening.play_round()
    evening.finish(evening.game_of(1), None, forfeit=True)
    assert (evening.state.ending, told(evening)) == ("finished", ([], []))


def test_all_five_who_tie_have_won():
    evening = Evening("round_robin", 5).begin()
    while not evening.state.ending:
        evening.draw(evening.boards()[0][0])
        evening.work()
    assert told(evening) == (["p1", "p2", "p3", "p4", "p5"], [5, 0, 0])


def test_places_that_were_given_by_other_rules_stand_until_a_result_changes():
    evening = Evening("round_robin", 2).begin()
    room = evening.game_of(1).pairing.room
    evening.draw(1)
    evening.book = evening.book.after(replace(evening.state, places={"p2": (1, 0.5), "p1": (2, 0.5)}))
    assert told(evening) == (["p2"], [1, 1, 0])
    evening.run(commands.Overrule(BOSS.id, room, (0,)))
    assert told(evening) == (["p1"], [1, 1, 0])
