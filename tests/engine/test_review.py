"""What a review says of a game. `bench.computer --review` measures how well it tells players apart."""

import os
import random

import pytest

from classique.engine.commands import Accept, Offer, Resign
from classique.engine.evaluation import Decision
from classique.engine.games.chess import evaluator as chess
from classique.engine.games.dominoes import evaluator as dominoes
from classique.engine.games.draughts import evaluator as draughts
from classique.engine.review import review
from classique.lobby.rooms import frames
from classique.lobby.rooms.computer.turns import situation_of
from classique.lobby.rooms.computer.worker import Thinker
from tests.engine.games.test_dominoes import at
from tests.engine.sitting import Sitting
from tests.rig.play import FOOLS_MATE


def reviewed(sitting, mind=None):
    if not sitting.match.result:
        sitting.run(Resign("0"))
    return review(frames.record("room", sitting.match, sitting.log), mind or Thinker(programs=False, seed=0))


def played(game, *actions, **table):
    (sitting := Sitting(game, **table)).play(*actions)
    return sitting


@pytest.fixture(params=["Stockfish", "Classique"], scope="module")
def engine(request):
    mind = Thinker(programs=request.param == "Stockfish", seed=0)
    if request.param == "Stockfish" and not mind.has("stockfish") and os.environ.get("CI") != "true":
        pytest.skip("Stockfish is not installed")
    yield request.param, mind
    mind.close()


def test_in_the_fools_mate_g4_is_a_blunder_and_the_mate_is_not(engine):
    found = reviewed(played("chess", *FOOLS_MATE), engine[1])
    g4, mate = found.moves[2:]
    assert found.engine.startswith(engine[0])
    assert (g4.mark, g4.chance, mate.mark, mate.loss, mate.best) == ("blunder", 0, None, 0, "d8h4")
    assert (len(g4.alternatives), g4.alternatives[0].action, g4.alternatives[0].good) == (19, g4.best, True)
    assert not next(each for each in g4.alternatives if each.text == "g4").good
    assert [seat.blunders for seat in found.seats] == [1, 0]
    assert found.seats[0].accuracy < 50 < 90 < found.seats[1].accuracy


def test_a_stalemate_throws_away_a_win(engine):
    (move,) = reviewed(played("chess", "Qf7", position="7k/8/6K1/8/8/8/8/5Q2 w - -"), engine[1]).moves
    assert (move.mark, move.chance, move.best) == ("blunder", 0.5, "f1f8")


def test_castling_is_found_in_chess960(engine):
    sitting = played("chess", "a3", variant="chess960", position="2rkr3/2p1p3/8/8/8/8/P7/RK6 w A -")
    assert reviewed(sitting, engine[1]).moves[0].best == "b1a1"


def test_stockfish_is_spared_a_position_that_no_game_could_reach():
    sitting = played("chess", "Kd1", position="4k3/8/8/8/8/3n1n2/P7/4K3 w - -")
    assert reviewed(sitting, Thinker()).engine == "Classique"


def test_moves_that_were_taken_back_are_left_out(monkeypatch):
    monkeypatch.setattr(chess.BySearch, "nodes", 300)
    sitting = played("chess", "f3", "e5", "g4")
    sitting.run(Offer("0", "takeback"))
    sitting.run(Accept("1", "takeback"))
    sitting.play("e4")
    assert [(move.step, move.action) for move in reviewed(sitting).moves] == [
        (move["step"], move["action"]) for move in sitting.snapshot()["moves"]
    ]


@pytest.mark.parametrize(
    ("variant", "position", "slip"),
    [
        ("international", "W:W28,31,33-50:B1-17,19,20,23", "37-32"),
        ("russian", "W:Wa1,c1,d4,e1,e3,g1,g3:Bb6,c5,d8,f8,g5,g7,h8", "d4-e5"),
        ("brazilian", "B:Wa1,b2,c1,d2,e3,e5,f2,g1,g3:Ba5,c7,d8,e7,f8,g7,h4,h6,h8", "h6-g5"),
        ("english", "W:W15,18,21,24,26,28,29,30,32:B1,2,3,4,8,9,13,16,19", "15-10"),
    ],
)
def test_in_draughts_a_move_that_allows_two_sacrifices_and_a_gain_is_a_blunder(variant, position, slip):
    (move,) = reviewed(played("draughts", slip, variant=variant, position=position)).moves
    assert (move.mark, move.best != slip) == ("blunder", True)


def test_in_draughts_two_kings_do_not_beat_one():
    (move,) = reviewed(played("draughts", "50-45", variant="international", position="W:WK49,K50:BK5")).moves
    assert 0.5 <= move.chance < 0.65


@pytest.mark.parametrize(
    ("game", "variant", "options"),
    [
        ("draughts", "russian", None),
        ("dominoes", "draw", {"points": 20}),
        ("dominoes", "block", {"players": 4, "teams": True}),
        ("dominoes", "draw", {"players": 3, "opening": "keep"}),
    ],
)
def test_every_move_of_a_whole_game_is_judged(game, variant, options, monkeypatch):
    monkeypatch.setattr(draughts.BySearch, "nodes", 50)
    for name in ("_FIRST_DEALS", "_MORE_DEALS", "_CHART_DEALS"):
        monkeypatch.setattr(dominoes, name, 20)
    sitting = Sitting(game, variant=variant, options=options)
    sitting.play_at_random(random.Random(2))
    found, winners = reviewed(sitting), sitting.match.result.winners

    assert [(move.seat, move.action) for move in found.moves] == [
        (fact.seat, fact.action) for fact in sitting.facts("move")
    ]
    assert all(0 <= move.chance <= 1 and 0 <= move.loss <= 1 for move in found.moves)
    assert found.moves[-1].chance == (0 in winners)
    marked = [move for move in found.moves if move.mark]
    assert len(marked) == sum(seat.inaccuracies + seat.mistakes + seat.blunders for seat in found.seats)
    assert all(move.alternatives[0].action == move.best != move.action for move in marked)


def verdict(sitting, action):
    evaluator = dominoes.BySampling(sitting.match.table, Thinker(seed=0))
    return evaluator.judge(Decision(situation_of(sitting.match, sitting.log, 1), action, None, None))


def test_in_dominoes_a_verdict_does_not_depend_on_the_hidden_tiles():
    one, other = (
        at("6-6", "6-1 6-2 2-2", "5-1 4-4", stock="3-3"),
        at("6-6", "6-1 6-2 2-2", "3-3 4-4", stock="5-1"),
    )
    assert verdict(one, "6-1:right") == verdict(other, "6-1:right")


def test_in_dominoes_it_is_a_mistake_to_cut_oneself_off():
    found = verdict(at("6-2 2-1", "6-1 6-6", "5-5 4-4", variant="block"), "6-1:left")
    assert found.losses["6-1:left"] > found.noise > 0


def test_in_dominoes_a_loss_within_the_noise_has_no_mark(monkeypatch):
    for name in ("_FIRST_DEALS", "_MORE_DEALS", "_CHART_DEALS"):
        monkeypatch.setattr(dominoes, name, 4)
    (sitting := Sitting("dominoes")).play_at_random(random.Random(2))
    assert any(move.loss > 0.15 and not move.mark for move in reviewed(sitting).moves)
