"""Whatever happens in whatever order, a tournament ends and its standings add up."""

import contextlib
import random
from collections import Counter

import pytest

from classique.engine.refusals import Refusal
from classique.engine.tournaments import commands, progress
from classique.engine.tournaments.book import Book
from classique.engine.tournaments.facts import Outcome
from classique.engine.tournaments.standings import standings
from classique.engine.tournaments.state import IDLE_MS
from classique.lobby.tournaments.views import View
from classique.protocol.values import Player
from tests.engine.tournaments.evening import BLACK, BOSS, WHITE, Evening, player


def something(evening, luck):
    """Any command that could come now, be it late, repeated or refused."""
    book, who = evening.book, player(luck.randint(1, 12))
    partner = player(luck.randint(1, 12)) if book.settings.team == 2 else None
    game = luck.choice([*book.in_play(), *book.games[-4:]] or [None])
    room, seated = (game.pairing.room, [each.id for each in book.seated(game)]) if game else ("", ["p1"])
    forfeit = luck.random() < 0.15
    outcome = Outcome(luck.choice((0, 1, *[None] * (not forfeit))), evening.now, forfeit, plies=40)
    weights = {
        commands.Enter(who, partner): 6,
        commands.Withdraw(who.id): 2,
        commands.Expel(BOSS.id, who.id): 0.2,
        commands.Anonymise(who.id): 0.2,
        commands.Transfer(who.id, player(luck.randint(1, 14))): 0.4,
        commands.Overrule(BOSS.id, room, luck.choice([(), (0,), (1,)])): 1,
        commands.Begin(BOSS.id): 1,
    }
    others = [commands.Score({room: outcome}), commands.Report({room: (luck.choice(seated),)})]
    return luck.choices([*weights, *others], [*weights.values(), 6, 1])[0]


def check(evening):
    book, lines = evening.book, evening.lines()
    assert list(lines.values()) == standings(Book(book.state).after(book.state, evening.log))
    assert max(Counter(each for game in book.in_play() for each in game.sides).values(), default=1) == 1
    won = Counter()
    for game in (each for each in book.games if each.outcome and set(each.sides) <= lines.keys()):
        if len(game.sides) == 1:
            won[game.sides[0]] += book.settings.system == "swiss"
        elif game.outcome.winner is not None:
            won[game.sides[game.outcome.winner]] += 1
        elif not game.outcome.forfeit:
            won.update(dict.fromkeys(game.sides, 0.5))
    worth = 2 if book.settings.system == "arena" else 1
    assert evening.points() == {number: worth * won[number] for number in lines}
    assert View("id", book).frame("p1")


@pytest.mark.parametrize("system", ["arena", "swiss", "round_robin", "knockout"])
@pytest.mark.parametrize("seed", range(6))
def test_people_come_and_go(system, seed):
    luck, in_pairs = random.Random(seed), seed % 3 == 2
    table = {"game": "dominoes", "options": {"players": 4, "teams": True}} if in_pairs else {}
    wishes = {"rounds": 3, "duration": 600, "streaks": False, "rest": (0, 10)[seed % 2]}
    evening = Evening(system, **wishes, **table)
    for number in range(1, 11 if in_pairs else 8):
        evening.run(commands.Enter(player(number), player((number - 1 ^ 1) + 1) if in_pairs else None))
    evening.begin()
    for _ in range(1000):
        with contextlib.suppress(Refusal):
            evening.run(something(evening, luck))
        check(evening)
        if luck.random() < 0.4:
            evening.wait(5)
            evening.pair() if system == "arena" else evening.work()
            evening.run(commands.Close()) if system == "arena" else None
        if evening.state.ending:
            break
    assert evening.state.ending and any(game.outcome for game in evening.book.games)
    assert {rank for rank, _ in evening.state.places.values()} == {
        line.rank for line in evening.lines().values() if line.placed
    }


def test_a_result_counts_once_and_never_after_a_ruling():
    evening = Evening("round_robin", 6).begin()
    first, second, _ = evening.book.in_play()
    assert evening.finish(first, WHITE)
    assert evening.finish(first, WHITE) == evening.finish(first, BLACK) == []
    for game in (first, second):
        evening.run(commands.Overrule(BOSS.id, game.pairing.room, (BLACK,)))
        assert evening.finish(game, WHITE) == []
    assert evening.points() == {1: 0, 2: 0, 3: 0, 4: 0, 5: 1, 6: 1}


def test_a_forfeit_makes_its_loser_absent_until_they_enter_again():
    evening = Evening("swiss", 6, rounds=3, rest=None).begin()
    evening.win(1, forfeit=True)
    evening.play_round()
    assert 4 not in {number for sides in evening.begin().boards() for number in sides}
    evening.run(commands.Enter(player(4)))
    evening.play_round()
    assert evening.begin().game_of(4)


def test_a_board_waits_five_minutes_for_a_player_who_is_busy():
    evening = Evening("knockout", 2)
    evening.run(commands.Begin(BOSS.id))
    busy = commands.Report({evening.game_of(1).pairing.room: ("p1",)})
    for seconds in (0, progress.HELD_MS // 1000 - 1, 1):
        assert not evening.state.ending
        evening.wait(seconds)
        evening.run(busy)
    assert evening.state.places == {"p2": (1, 1), "p1": (2, 0)}


def test_neither_a_rest_nor_a_boards_wait_runs_out_in_an_outage():
    evening = Evening("knockout", 4, rest=30).begin()
    for number in (1, 2):
        evening.win(number)
    evening.outage(600)
    evening.wait(29)
    assert evening.state.resting
    evening.wait(1)
    evening.run(busy := commands.Report({evening.game_of(1).pairing.room: ("p1",)}))
    evening.outage(600)
    assert evening.run(busy) == []


def test_an_erased_player_leaves_their_results_and_not_their_name():
    evening = Evening("knockout", 2).begin()
    evening.play_round()
    evening.run(commands.Anonymise("p1"))
    assert b"Player 1" not in evening.state.dump() and "Player 1" not in repr(evening.log)
    assert (evening.state.people["p1"], evening.points()[1]) == (
        Player("p1", "Anonymous", rating=2499, erased=True),
        1,
    )


@pytest.mark.parametrize(("rest", "ending"), [(None, "no_organiser"), (30, None)])
def test_without_its_organiser_it_goes_on_only_if_it_runs_by_itself(rest, ending):
    evening = Evening("knockout", 4, rest=rest).begin()
    evening.run(commands.Remove(BOSS.id))
    assert evening.state.ending == ending


def test_one_that_is_forgotten_ends():
    evening = Evening("knockout", 4)
    evening.wait(IDLE_MS // 1000)
    assert evening.state.ending == "never_begun"
