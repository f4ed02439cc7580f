"""Each bad input and each limit has its code and its reason."""

import pytest

from classique.engine.refusals import Refusal
from classique.engine.tournaments import commands, entering, trf
from classique.engine.tournaments.settings import MOST_ENTRANTS
from classique.protocol.values import Player, TimeControl
from tests.engine.tournaments.evening import BOSS, Evening, player

PAIRS = {"game": "dominoes", "options": {"players": 4, "teams": True}}
GUEST = Player("guest", "Guest")


def refusal(action, *arguments, **fields):
    with pytest.raises(Refusal) as raised:
        action(*arguments, **fields)
    return raised.value.code, raised.value.key.removeprefix("tournament.")


@pytest.mark.parametrize(
    ("system", "wishes", "key"),
    [
        ("swiss", {"name": " \u200b "}, "bad_name"),
        ("swiss", {"name": "x" * 61}, "bad_name"),
        ("swiss", {"name": "bell\a"}, "bad_name"),
        ("swiss", {"rounds": 0}, "bad_rounds"),
        ("swiss", {"rounds": 31}, "bad_rounds"),
        ("swiss", {"rest": -1}, "bad_rest"),
        ("swiss", {"rest": float("nan")}, "bad_rest"),
        ("swiss", {"starts": 1_797_999_000_000}, "start_past"),
        ("swiss", {"starts": 1_798_000_100}, "start_past"),
        ("swiss", {"starts": 2**62}, "start_far"),
        ("swiss", {"clock": TimeControl(60, bases=(60, 30))}, "odds"),
        ("swiss", {"game": "dominoes", "options": {"players": 3}}, "two_sides"),
        ("swiss", {"game": "dominoes", "options": {"players": 4, "teams": False}}, "two_sides"),
        ("arena", {"duration": 19}, "bad_duration"),
        ("arena", {"duration": float("inf")}, "bad_duration"),
        ("arena", {"clock": None}, "arena_clock"),
    ],
)
def test_bad_settings(system, wishes, key):
    assert refusal(Evening, system, **wishes) == ("bad_request", key)


def test_a_pasted_name_is_tidied():
    assert Evening("swiss", name="\ufeff Cafe\u0301\u00a0\u202e cup\r\n").state.settings.name == "Café cup"


def test_more_rounds_than_can_be_paired_are_refused_until_they_are_cut():
    evening = Evening("swiss", 4, rounds=5)
    with pytest.raises(Refusal, match="rounds: 4 entrants can be paired for at most 3"):
        evening.begin()
    evening.run(commands.Begin(BOSS.id, rounds=3))
    assert (evening.state.status, evening.state.rounds) == ("playing", 3)


@pytest.mark.parametrize("system", ["swiss", "round_robin", "knockout"])
def test_one_entrant_too_many(system):
    evening = Evening(system, most := MOST_ENTRANTS[system])
    assert refusal(evening.run, commands.Enter(GUEST)) == ("conflict", "full")
    evening.run(commands.Withdraw("p1"))
    evening.run(commands.Enter(GUEST))
    assert evening.state.entrants == most


def test_requests_out_of_place():
    evening = Evening("round_robin", 3, rated=True)
    assert refusal(trf.report, evening.book) == ("conflict", "not_begun")
    room = evening.begin().game_of(2).pairing.room
    for command, expected in [
        (commands.Enter(player(1)), ("conflict", "entered")),
        (commands.Enter(player(4)), ("conflict", "too_late")),
        (commands.Enter(GUEST), ("forbidden", "accounts_only")),
        (commands.Enter(player(4), player(5)), ("bad_request", "no_pairs")),
        (commands.Withdraw("p4"), ("conflict", "not_entered")),
        (commands.Begin("p1"), ("forbidden", "organiser_only")),
        (commands.Cancel("p1"), ("forbidden", "organiser_only")),
        (commands.Expel("p1", "p2"), ("forbidden", "organiser_only")),
        (commands.Overrule("p1", room, (0,)), ("forbidden", "organiser_only")),
        (commands.Begin(BOSS.id), ("conflict", "under_way")),
        (commands.Expel(BOSS.id, "p4"), ("not_found", "no_entrant")),
        (commands.Overrule(BOSS.id, "", (0,)), ("not_found", "no_board")),
        (commands.Overrule(BOSS.id, room, (0, 1)), ("bad_request", "bad_winners")),
        (commands.Overrule(BOSS.id, room, (2,)), ("bad_request", "bad_winners")),
    ]:
        assert refusal(evening.run, command) == expected
    evening.run(commands.Expel(BOSS.id, "p1"))
    assert refusal(evening.run, commands.Enter(player(1))) == ("forbidden", "expelled")
    evening.run(commands.Cancel(BOSS.id))
    assert refusal(evening.run, commands.Enter(player(2))) == ("conflict", "over")
    assert refusal(Evening("knockout", 1).begin) == ("conflict", "too_few")
    assert refusal(trf.report, Evening("knockout", 2).begin().book) == ("conflict", "no_trf")


def test_a_second_click_does_not_begin_the_round_after():
    evening = Evening("round_robin", 4, rest=None).begin()
    evening.play_round()
    assert refusal(evening.run, commands.Begin(BOSS.id, round=1)) == ("conflict", "under_way")


def test_a_partner_must_agree():
    evening, (ann, bob, cat) = Evening("knockout", **PAIRS), map(player, (1, 2, 3))
    assert refusal(evening.run, commands.Enter(ann, ann)) == ("bad_request", "own_partner")
    evening.run(commands.Enter(ann, bob))
    assert refusal(evening.run, commands.Enter(ann, bob)) == ("conflict", "not_agreed")
    assert refusal(evening.begin) == ("conflict", "not_agreed")
    evening.run(commands.Decline(bob.id, ann.id))
    evening.run(commands.Enter(bob, ann))
    assert evening.state.entrants == 0
    evening.run(commands.Enter(ann, bob))
    assert evening.state.entrants == 1
    assert refusal(evening.run, commands.Enter(cat, ann)) == ("conflict", "partner_taken")
    rated = Evening("knockout", rated=True, **PAIRS)
    assert refusal(rated.run, commands.Enter(ann, GUEST)) == ("forbidden", "guest_partner")


def test_coming_and_going_has_a_limit():
    evening = Evening("arena")
    for _ in range(entering.MOST_ATTEMPTS):
        evening.run(commands.Enter(GUEST))
        evening.run(commands.Withdraw(GUEST.id))
    assert refusal(evening.run, commands.Enter(GUEST)) == ("conflict", "too_often")
