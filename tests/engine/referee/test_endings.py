"""What a takeback, a resignation and a concession may and may not do to a game."""

import json
import random

import pytest
from msgspec.structs import replace

from classique.engine.audit import Mismatch, audit
from classique.engine.facts import Declined, Offered, RoundOver
from classique.engine.games.backgammon import position_id
from classique.engine.referee.commands import Accept, Claim, Offer, Resign, Retract
from classique.engine.referee.match import Match
from classique.engine.refusals import BadRequest, Conflict, Forbidden
from classique.protocol.values import Result, TimeControl
from tests.engine.referee.test_offers import after, against_the_computer, kinds
from tests.engine.sitting import Sitting

ABORTED = Result((), "aborted")
MIDDLE = "XGID=-aa--BD-B--adE---c-e----B-"


def backgammon(position="4HPwATDgc/ABMA 3-1", points=7, **table):
    return Sitting("backgammon", position=position, options={"points": points}, **table)


def concede(sitting, seat, level):
    sitting.run(Offer(str(seat), "concede", paced=False, level=level))
    return sitting.run(Accept(str(1 - seat), "concede"))


def test_a_takeback_never_fells_a_flag():
    sitting = after("e4", "e5", "Qh5", "Nc6", clock=TimeControl(3, 5))
    sitting.run(Offer("0", "takeback"))
    sitting.wait(3500)
    sitting.run(Accept("1", "takeback"))
    assert (sitting.match.clocks.left, sitting.wait(2999), sitting.match.turn) == ((3000, 3000), [], 0)


def test_a_takeback_request_lapses_when_its_maker_moves():
    sitting = after("e4", "e5")
    sitting.run(Offer("0", "takeback"))
    lapse, move = sitting.play("Nf3")
    assert (lapse.fact, move.act, move.scene.turn) == (Declined(0, "takeback"), (0, "Nf3"), 1)
    with pytest.raises(Conflict):
        sitting.run(Accept("1", "takeback"))


@pytest.mark.parametrize(
    ("command", "result"),
    [
        (Resign("0"), Result((), "resignation")),
        (Claim("1", frozenset({0})), Result((), "abandonment")),
        (Resign("1"), Result((0,), "resignation")),
    ],
)
def test_a_bare_king_cannot_win(command, result):
    sitting = after("Ra2", "Kd8", position="4k3/8/8/8/8/8/8/R3K3 w - - 0 1", clock=TimeControl(60))
    sitting.run(command)
    assert sitting.match.result == result


@pytest.mark.parametrize("game", ["chess", "draughts"])
def test_a_rated_game_without_luck_counts_once_everybody_has_moved(game):
    for movers in range(3):
        sitting = Sitting(game, rated=True)
        while len(sitting.match.moved) < movers:
            sitting.play(sitting.legal[0])
        sitting.run(Resign("0"))
        assert sitting.match.result == (Result((1,), "resignation") if movers == 2 else ABORTED)


@pytest.mark.parametrize(("game", "what"), [("chess", "draw"), ("backgammon", "concede")])
def test_nor_can_it_be_settled_by_agreement_before_that(game, what):
    sitting = Sitting(game, rated=True, arrive=False)
    sitting.run(Offer("0", what, level=1))
    sitting.run(Accept("1", what))
    assert sitting.match.result == ABORTED


def test_a_conceded_game_scores_its_level_times_the_cube_and_the_match_goes_on():
    sitting = backgammon(clock=TimeControl(60, 5, 2))
    sitting.play("8/5 6/5", "double", "take")
    sitting.wait(3000)
    sitting.run(Offer("1", "concede", level=3))
    assert Match.load(sitting.match.dump()).offers == (Offered(1, "concede", 3),)
    over, deal, *_ = sitting.run(Accept("0", "concede"))
    assert (over.fact, deal.fact.kind) == (RoundOver((0,), "conceded", 6), "deal")
    assert (sitting.view["score"], sitting.view["crawford"], sitting.match.offers) == ((6, 0), True, ())
    assert (sitting.match.clocks.left, sitting.match.clocks.free) == ((65_000, 59_000), 2000)
    concede(sitting, 1, 1)
    assert sitting.match.result == Result((0,), "points")


@pytest.mark.parametrize("maker", ["0", "1"])
def test_a_concession_lapses_with_any_action(maker):
    sitting = backgammon(f"{MIDDLE}:0:0:1:00:0:0:0:7:10")
    sitting.run(Offer(maker, "concede", level=1))
    assert kinds(sitting.play("roll"))[:2] == ["decline", "roll"]
    assert sitting.match.offers == ()


def test_a_concession_can_be_raised_or_retracted_but_not_crossed():
    sitting = backgammon()
    sitting.run(Offer("0", "concede", level=1))
    assert kinds(sitting.run(Offer("0", "concede", level=2))) == ["decline", "offer"]
    with pytest.raises(Conflict, match="answer that first"):
        sitting.run(Offer("1", "concede", level=2))
    sitting.run(Retract("0", "concede"))
    assert sitting.match.offers == ()
    with pytest.raises(BadRequest, match="level"):
        sitting.run(Offer("0", "concede"))
    with pytest.raises(Forbidden):
        Sitting("dominoes").run(Offer("0", "concede", level=1))


def side(counts):
    return (15 - sum(counts.values()), *(counts.get(point, 0) for point in range(1, 26)))


@pytest.mark.parametrize(
    ("person", "computer", "points", "least"),
    [
        ({6: 14}, {1: 2}, 7, 1),
        ({6: 14, 7: 1}, {3: 14}, 7, 1),
        ({6: 10, 13: 5}, {1: 6}, 7, 2),
        ({24: 2, 6: 13}, {6: 15}, 7, 2),
        ({24: 3, 6: 12}, {2: 2}, 7, 3),
        ({24: 3, 6: 12}, {2: 2}, 1, 1),
    ],
)
def test_the_computer_accepts_what_it_could_hope_to_win(person, computer, points, least):
    sitting = backgammon(f"{position_id.write(side(person), side(computer))} 2-1", points)
    sitting.match = replace(sitting.match, players=against_the_computer().match.players)
    answers = [kinds(sitting.run(Offer("0", "concede", level=level)))[1] for level in range(1, least + 1)]
    assert answers == ["decline"] * (least - 1) + ["round"]


@pytest.mark.parametrize(
    "position",
    [None, "4HPwATDgc/ABMA 3-1", f"{MIDDLE}:1:1:1:00:1:2:0:7:10", f"{MIDDLE}:0:0:-1:D:0:0:0:7:10"],
)
@pytest.mark.parametrize("seed", range(6))
def test_a_match_with_conceded_games_can_be_checked(position, seed):
    chooser, sitting = random.Random(seed), backgammon(position, secret=bytes([seed] * 32))
    while not sitting.match.result:
        sitting.play_at_random(chooser, chooser.randrange(5))
        if not sitting.match.result:
            concede(sitting, chooser.randrange(2), chooser.randint(1, 2))
    for told in (sitting.export(), json.dumps(sitting.snapshot())):
        assert audit(told).rolls == len(sitting.facts("roll"))


def test_a_concession_for_other_points_than_the_cube_gives_fails_the_check():
    sitting = backgammon(points=1)
    concede(sitting, 0, 1)
    snapshot = sitting.snapshot()
    snapshot["rounds"][0]["points"] = 5
    with pytest.raises(Mismatch):
        audit(json.dumps(snapshot))
