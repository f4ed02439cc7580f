"""Draws, takebacks and rematches, claims, and lag."""

import pytest

from classique.engine import referee
from classique.engine.clocks import Moment
from classique.engine.facts import Offered
from classique.engine.games import set_table
from classique.engine.referee.commands import Accept, Act, Claim, Decline, Fill, Join, Offer, Resign, Vacate
from classique.engine.referee.match import Match
from classique.engine.refusals import Conflict, Forbidden, RateLimited
from classique.protocol.values import Player, Result, TimeControl
from tests.engine.sitting import Sitting


def kinds(events):
    return [event.fact.kind for event in events]


def after(*moves, game="chess", **table):
    sitting = Sitting(game, **table)
    sitting.play(*moves)
    return sitting


def against_the_computer(game="chess", **options):
    sitting = Sitting(game)
    empty = Match.empty(set_table(game, options=options), bytes(32), host="0")
    sitting.match, sitting.events = referee.run_all(
        empty, [Join(Player("0", "Host")), Fill("0", 2)], Moment(0)
    )
    return sitting


def test_an_offer_stands_through_its_makers_move_and_lapses_with_the_other_seats():
    sitting = after("e4", "e5")
    step = sitting.match.step
    sitting.run(Offer("0", "draw"))
    assert sitting.match.step == step
    sitting.play("Nf3")
    assert sitting.match.offers == (Offered(0, "draw"),)
    sitting.play("Nc6")
    with pytest.raises(Conflict, match="nobody has offered you a draw"):
        sitting.run(Accept("1", "draw"))


@pytest.mark.parametrize("answer", [Accept, Offer])
def test_an_accepted_or_crossed_offer_agrees(answer):
    sitting = after("c3-d4", game="draughts")
    sitting.run(Offer("0", "draw"))
    sitting.run(answer("1", "draw"))
    assert (sitting.match.result, sitting.match.offers) == (Result((), "agreement"), ())


@pytest.mark.parametrize(
    ("table", "command", "refusal"),
    [
        ({}, Accept("0", "draw"), Conflict),
        ({}, Decline("0", "draw"), Conflict),
        ({}, Accept("1", "takeback"), Conflict),
        ({}, Offer("1", "takeback"), Conflict),
        ({}, Offer("1", "rematch"), Conflict),
        ({}, Accept("9", "draw"), Forbidden),
        ({"rated": True}, Offer("0", "takeback"), Forbidden),
    ],
)
def test_a_misused_offer_is_refused(table, command, refusal):
    sitting = after("e4", **table)
    sitting.run(Offer("0", "draw"))
    with pytest.raises(refusal):
        sitting.run(command)


@pytest.mark.parametrize("game", ["backgammon", "dominoes"])
@pytest.mark.parametrize("what", ["draw", "takeback"])
def test_a_game_of_chance_has_no_draw_or_takeback(game, what):
    with pytest.raises(Forbidden):
        Sitting(game).run(Offer("0", what))


def test_an_offer_cannot_be_spammed():
    sitting = after("e4", "e5")
    sitting.run(Offer("0", "draw"))
    assert sitting.run(Offer("0", "draw")) == []
    sitting.run(Decline("1", "draw"))
    with pytest.raises(RateLimited):
        sitting.run(Offer("0", "draw"))
    for moves in (("Nf3", "Nc6"), ("Bb5", "a6")):
        sitting.play(*moves)
        sitting.run(Offer("0", "draw"))
    sitting.play("Ba4", "Nf6")
    with pytest.raises(RateLimited) as refusal:
        sitting.run(Offer("0", "draw"))
    sitting.wait(refusal.value.retry_after)
    assert kinds(sitting.run(Offer("0", "draw"))) == ["offer"]


@pytest.mark.parametrize(
    ("asker", "left", "clocks"), [("1", 3, (177_000, 175_000)), ("0", 2, (175_000, 175_000))]
)
def test_a_takeback_takes_off_the_increment_and_returns_no_thinking_time(asker, left, clocks):
    sitting = after("e4", "e5", clock=TimeControl(180, 2))
    for move in ("Ke2", "Ke7"):
        sitting.wait(5000)
        sitting.play(move)
    step = sitting.match.step
    sitting.run(Offer(asker, "takeback"))
    (event,) = sitting.run(Accept(str(1 - int(asker)), "takeback"))
    assert (event.step, event.scene.turn, event.scene.clocks) == (step + 1, int(asker), clocks)
    assert event.scene.view == after(*["e4", "e5", "Ke2"][:left]).view
    assert len(sitting.snapshot()["moves"]) == left
    assert "Ke7" not in sitting.export()


def test_after_the_first_move_is_taken_back_the_game_still_ends():
    sitting = after("e4", clock=TimeControl(180, 2))
    sitting.run(Offer("0", "takeback"))
    sitting.run(Accept("1", "takeback"))
    assert (sitting.match.clocks.left, sitting.wait(29_999)) == ((180_000, 180_000), [])
    sitting.wait(1)
    assert sitting.match.result == Result((), "aborted")


def test_a_position_that_was_taken_back_does_not_count_as_a_repetition():
    sitting = after("Nf3", "Nf6", "Ng1")
    for _ in range(3):
        sitting.play("Ng8")
        sitting.run(Offer("1", "takeback", paced=False))
        sitting.run(Accept("0", "takeback"))
    sitting.play("Ng8", "Nf3", "Nf6", "Ng1")
    assert sitting.match.result is None
    sitting.play("Ng8")
    assert sitting.match.result == Result((), "repetition")


def test_a_rematch_needs_every_person():
    sitting = Sitting("dominoes", options={"players": 3})
    for player in "01":
        sitting.run(Resign(player))
    assert kinds(sitting.run(Offer("2", "rematch", "next"))) == ["offer"]
    assert kinds(sitting.run(Accept("0", "rematch", "next"))) == ["offer"]
    assert kinds(sitting.run(Accept("1", "rematch", "next"))) == ["rematch"]
    with pytest.raises(Conflict):
        sitting.run(Offer("2", "rematch", "another"))


def test_the_computer_plays_on_but_grants_a_takeback_and_a_rematch():
    sitting = against_the_computer()
    sitting.play("e4")
    assert kinds(sitting.run(Offer("0", "draw"))) == ["offer", "decline"]
    assert kinds(sitting.run(Offer("0", "takeback"))) == ["takeback"]
    sitting.run(Resign("0"))
    assert kinds(sitting.run(Offer("0", "rematch", "next"))) == ["rematch"]


def test_a_waiting_table_ends_when_its_last_seat_is_freed():
    empty = Match.empty(set_table("dominoes", options={"players": 3}), bytes(32), host="0")
    seating = [Join(Player("0", "Host")), Join(Player("1", "Guest")), Vacate("0")]
    match, _ = referee.run_all(empty, seating, Moment(0))
    assert (match.status, match.players[0]) == ("waiting", None)
    assert referee.run(match, Fill("1", 1), Moment(0))[0].status == "playing"
    assert referee.run(match, Vacate("1"), Moment(0))[0].result == Result((), "aborted")


def test_a_partner_cannot_be_claimed_against():
    sitting = Sitting("dominoes", options={"players": 4, "teams": True}, clock=TimeControl(60))
    while not sitting.match.all_have_moved or sitting.match.turn != 2:
        sitting.play(sitting.legal[0])
    with pytest.raises(Conflict):
        sitting.run(Claim("0", frozenset({1, 2, 3})))
    while sitting.match.turn == 2:
        sitting.play(sitting.legal[0])
    sitting.run(Claim("0", frozenset({1, 2, 3})))
    assert sitting.match.result == Result((0, 2), "abandonment")


def lagging(sitting, thought, lag):
    """What White's next move costs. Black answers at once."""
    before = sitting.match.clocks.left[0]
    sitting.wait(thought)
    sitting.run(Act("0", sitting.match.step, sitting.legal[0], lag))
    sitting.play(sitting.legal[-1])
    return before - sitting.match.clocks.left[0]


def test_lag_is_given_back_up_to_a_second_and_from_a_small_quota():
    sitting = after("e4", "e5", clock=TimeControl(60))
    assert [lagging(sitting, 3000, 2500) for _ in range(4)] == [2000, 2000, 2800, 2900]


def test_lag_never_gains_time():
    assert lagging(after("e4", "e5", clock=TimeControl(60)), 200, 900) == 0
    assert lagging(after("e4", "e5", clock=TimeControl(60, delay=1)), 1200, 900) == 0
