"""Nobody gets off by leaving, nobody loses a game unseen, and no game or table stands for ever."""

import random

import pytest
from msgspec.structs import replace

from classique.engine.games import GAMES, set_table
from classique.engine.referee.commands import Abort, Arrive, Claim, Join, Offer, Resign, Retract, SetAutoplay
from classique.engine.referee.match import Match
from classique.protocol.values import Player, Result, TimeControl
from tests.engine.referee.test_timing import BOTH, DAILY, DAY, agree, refusal
from tests.engine.sitting import Sitting

ABORTED = Result((), "aborted")
LIVE = TimeControl(300)
of_luck = pytest.mark.parametrize("game", ["backgammon", "dominoes"])


def begun(game, **table):
    sitting = Sitting(game, **table)
    while not sitting.match.all_have_moved:
        sitting.play(sitting.legal[0])
    return sitting


@of_luck
@pytest.mark.parametrize("clock", [None, LIVE, DAILY])
def test_a_rated_game_shows_no_luck_while_it_can_be_aborted(game, clock):
    sitting = Sitting(game, rated=True, clock=clock, arrive=False)
    sitting.run(Arrive("0"))
    for seat in (0, 1, None):
        seen = sitting.snapshot(seat)
        assert (seen["turn"], seen["moves"]) == (None, [])
        assert not any(view.get("hand") or view.get("dice") for view in (seen["view"], seen["initial"]))
    sitting.run(Abort("0"))
    assert sitting.match.result == ABORTED


@of_luck
@pytest.mark.parametrize("clock", [None, LIVE, DAILY])
def test_once_it_is_shown_leaving_is_a_loss(game, clock):
    for resigns in (True, False):
        sitting = Sitting(game, rated=True, clock=clock)
        seat, view = sitting.match.turn, sitting.match.view(0)
        assert view.get("hand") or view.get("dice")
        assert refusal(sitting, Abort(str(seat))) == ("conflict", "room.luck_seen")
        if resigns:
            sitting.run(Resign(str(seat)))
        while not sitting.match.result:
            sitting.wait(sitting.match.deadline - sitting.now)
        assert sitting.match.result == Result((1 - seat,), "resignation" if resigns else "timeout")
        assert not sitting.match.is_unplayed


@of_luck
def test_one_who_came_long_ago_is_awaited_again(game):
    sitting = Sitting(game, rated=True, clock=LIVE, arrive=False)
    sitting.run(Arrive("0"))
    sitting.wait(60_000)
    sitting.run(Arrive("1"))
    assert sitting.match.awaited == (0,)
    sitting.wait(sitting.match.deadline - sitting.now)
    assert sitting.match.result == ABORTED


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("rated", "days"), [(True, 14), (False, 30)])
def test_an_untimed_turn_ends_after_a_last_call_which_no_offer_puts_off(game, rated, days):
    sitting = begun(game, rated=rated)
    late = sitting.match.turn
    sitting.wait(DAY)
    sitting.run(Offer(str(late), "pause"))
    assert sitting.wait((days - 4) * DAY - 1) == []
    (call,) = sitting.wait(1)
    assert call.scene.deadline == sitting.now + 3 * DAY
    sitting.run(Retract(str(late), "pause"))
    sitting.downtime += DAY
    sitting.wait(4 * DAY - 1)
    assert sitting.match.result is None
    sitting.wait(1)
    assert sitting.match.result == Result((1 - late,), "timeout")


def test_a_move_answers_the_last_call():
    sitting = begun("chess")
    sitting.wait(400 * DAY)
    (move,) = sitting.play(sitting.legal[0])
    assert (move.scene.deadline, sitting.wait(26 * DAY)) == (None, [])


@pytest.mark.parametrize("clock", [None, LIVE, DAILY])
def test_a_pause_that_nobody_ends_aborts_the_game(clock):
    sitting = begun("chess", clock=clock)
    agree(sitting, "pause")
    assert sitting.wait(90 * DAY - 1) == []
    sitting.wait(1)
    assert sitting.match.result == ABORTED


@pytest.mark.parametrize("game", GAMES)
def test_only_the_seat_on_turn_can_be_claimed_against(game):
    sitting = begun(game, clock=LIVE)
    on_turn = sitting.match.turn
    assert refusal(sitting, Claim(str(on_turn), BOTH)) == ("conflict", "claim.own_turn")
    sitting.run(Claim(str(1 - on_turn), BOTH))
    assert sitting.match.result == Result((1 - on_turn,), "abandonment")


def test_autoplay_in_dominoes_does_only_what_everybody_knows_to_be_forced():
    waited, played = 0, set()
    for seed in range(20):
        sitting = Sitting("dominoes", secret=bytes([seed] * 32))
        for seat in "01":
            sitting.run(SetAutoplay(seat, moves=True, rolls=False))
        while not sitting.match.result:
            waited += len(sitting.legal) == 1
            sitting.play_at_random(random.Random(seed), 1)
        for event in (each for each in sitting.events if each.fact.kind == "move" and not each.act):
            was_last = event.scene.view["counts"][event.fact.seat] == 0
            played.add("last" if was_last else event.fact.action)
    assert waited
    assert played - {"pass"} == {"draw", "last"}


def test_coming_and_going_cannot_lengthen_a_table_without_end():
    sitting = Sitting("chess")
    sitting.match = Match.empty(set_table("dominoes", options={"players": 3}), bytes(32), host="host")
    sitting.run(Join(host := Player("host", "Host")))

    def visit(name):
        sitting.run(Join(replace(host, id=name)))
        sitting.run(Abort(name))

    for _ in range(10):
        visit("pest")
    assert refusal(sitting, Join(replace(host, id="pest"))) == ("conflict", "room.too_often")
    for number in range(240):
        assert sitting.match.status == "waiting"
        visit(f"guest-{number}")
    assert (sitting.match.result, sitting.match.seq) == (ABORTED, 502)


def test_nor_can_offers_lengthen_a_game():
    sitting = begun("chess")
    for _ in range(240):
        sitting.wait(30_000)
        sitting.run(Offer("0", "draw"))
        sitting.run(Retract("0", "draw"))
    sitting.wait(30_000)
    assert refusal(sitting, Offer("0", "draw")) == ("conflict", "room.too_often")
