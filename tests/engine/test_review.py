"""What a review says of a game. `bench.engines` compares it with other judges."""

import random

import pytest

from classique.engine.games.dominoes import engine as dominoes
from classique.engine.judging.port import Effort
from classique.engine.judging.review import review
from classique.engine.referee.commands import Accept, Offer, Resign
from classique.engine.refusals import BadRequest
from classique.lobby.rooms import frames
from classique.lobby.rooms.computer import situation_of
from classique.lobby.thinking.host import LocalHost
from tests.engine.games.test_dominoes import at
from tests.engine.sitting import Sitting
from tests.rig.play import FOOLS_MATE

OPERA_GAME = """e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7
O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#"""


@pytest.fixture
def reviewed(host):
    def make(sitting):
        if not sitting.match.result:
            sitting.run(Resign("0"))
        return review(
            host.engine(sitting.match.table.game), frames.record("room", sitting.match, sitting.log)
        )

    return make


def played(game, *actions, **table):
    (sitting := Sitting(game, **table)).play(*actions)
    return sitting


def test_in_the_fools_mate_g4_is_a_blunder_and_the_mate_is_not(reviewed):
    found = reviewed(played("chess", *FOOLS_MATE))
    g4, mate = found.moves[2:]
    assert (found.engine, found.version) == ("Stockfish 19", 1)
    assert (g4.mark, g4.chance, mate.mark, mate.loss, mate.best) == ("blunder", 0, None, 0, "d8h4")
    assert (len(g4.alternatives), g4.alternatives[0].action, g4.alternatives[0].good) == (19, g4.best, True)
    assert not next(each for each in g4.alternatives if each.text == "g4").good
    assert [seat.blunders for seat in found.seats] == [1, 0]
    assert found.seats[0].accuracy < 50 < 90 < found.seats[1].accuracy


def test_a_stalemate_throws_away_a_win(reviewed):
    (move,) = reviewed(played("chess", "Qf7", position="7k/8/6K1/8/8/8/8/5Q2 w - -")).moves
    assert (move.mark, move.chance, move.best) == ("blunder", 0.5, "f1f8")


def test_castling_is_found_in_chess960(reviewed):
    sitting = played("chess", "a3", variant="chess960", position="2rkr3/2p1p3/8/8/8/8/P7/RK6 w A -")
    assert reviewed(sitting).moves[0].best == "b1a1"


def test_morphy_makes_no_mistake_at_the_opera(reviewed):
    found = reviewed(played("chess", *OPERA_GAME.split()))
    morphy, duke = found.seats
    assert (morphy.mistakes, morphy.blunders, duke.mistakes + duke.blunders > 0) == (0, 0, True)
    assert [move.mark for move in found.moves[18::2] + found.moves[-2:]] == [None] * 10
    assert morphy.accuracy > max(90, duke.accuracy)


def test_a_defender_gets_no_mark_in_a_mate_that_is_too_long_to_see(reviewed):
    start = "r3rbk1/p2R4/np2PR2/2p4q/2P3p1/2B3P1/PP4QP/6K1 b - - 0 26"
    assert not any(
        move.mark
        for move in reviewed(played("chess", *["a8d8", "f6f8", "g8f8", "g2f1"], position=start)).moves
    )


def test_a_position_full_of_checks_is_reviewed(reviewed):
    start = "b2r3r/4Rp1p/p2q1np1/kp1P4/3Q4/P4PPB/1PP4P/1K6 w - - 0 27"
    moves = reviewed(played("chess", "b4+", "Ka4", position=start)).moves
    assert [move.mark in ("mistake", "blunder") for move in moves] == [False, False]


def test_a_lopsided_game_is_judged_by_the_lead_that_is_given_away(reviewed):
    start = "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1"
    careless = reviewed(played("chess", "e4", "d6", "b4", "a5", "a4", "axb4", position=start))
    careful = reviewed(played("chess", "e4", "d6", "d4", "a6", "Nf3", "g6", position=start))
    assert all(move.loss < 0.03 for move in careless.moves)
    assert careless.seats[0].accuracy < careful.seats[0].accuracy - 1
    assert [seat.accuracy is None for seat in reviewed(played("chess", "e4")).seats] == [False, True]


def test_stockfish_takes_a_check_that_no_move_could_give_but_not_too_many_pieces(reviewed):
    assert reviewed(played("chess", "Kd1", position="4k3/8/8/8/8/3n1n2/P7/4K3 w - -")).moves
    assert reviewed(played("chess", "Kd2", position="4k3/pppppppp/8/8/8/8/8/NNNNKNNN w - -")).moves
    with pytest.raises(BadRequest, match="white has more pieces than pawns could become"):
        reviewed(played("chess", "e4", position="4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - -"))


def test_moves_that_were_taken_back_are_left_out(reviewed):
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
def test_in_draughts_a_move_that_allows_two_sacrifices_and_a_gain_is_a_blunder(
    variant, position, slip, reviewed
):
    (move,) = reviewed(played("draughts", slip, variant=variant, position=position)).moves
    assert (move.mark, move.best != slip) == ("blunder", True)


def test_in_draughts_two_kings_do_not_beat_one(reviewed):
    (move,) = reviewed(played("draughts", "50-45", variant="international", position="W:WK49,K50:BK5")).moves
    assert 0.5 <= move.chance < 0.65


@pytest.mark.parametrize(
    ("game", "variant", "options"),
    [
        ("draughts", "russian", None),
        ("dominoes", "draw", {"points": 20}),
        ("dominoes", "block", {"players": 4, "teams": True}),
        ("dominoes", "draw", {"players": 3, "opening": "keep"}),
        ("dominoes", "kozel", {"teams": True, "points": 25}),
    ],
)
def test_every_move_of_a_whole_game_is_judged(game, variant, options, reviewed):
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
    if len(found.seats) > 2:
        sides = 2 if options.get("teams") else len(found.seats)
        assert all(sum(move.chances[:sides]) == pytest.approx(1, abs=0.3) for move in found.moves)
        assert found.moves[-1].chances == [seat in winners for seat in range(len(found.seats))]


def verdict(sitting, action):
    return LocalHost(0).engine("dominoes").judge(situation_of(sitting.match, ()), action)


def test_in_dominoes_a_verdict_does_not_depend_on_the_hidden_tiles():
    one, other = (
        at("6-6", "6-1 6-2 2-2", "5-1 4-4", stock="3-3"),
        at("6-6", "6-1 6-2 2-2", "3-3 4-4", stock="5-1"),
    )
    assert verdict(one, "6-1:right") == verdict(other, "6-1:right")


def test_in_dominoes_it_is_a_mistake_to_cut_oneself_off():
    found = verdict(at("6-2 2-1", "6-1 6-6", "5-5 4-4", variant="block"), "6-1:left")
    assert found.lines[-1].action == "6-1:left"
    assert found.lines[0].chance - found.lines[-1].chance > 3 * found.lines[-1].error > 0


def test_in_dominoes_a_loss_within_the_noise_has_no_mark(monkeypatch, reviewed):
    monkeypatch.setattr(dominoes.GameEngine, "looks", (Effort(4), Effort(4)))
    (sitting := Sitting("dominoes")).play_at_random(random.Random(2))
    assert any(move.loss > 0.15 and not move.mark for move in reviewed(sitting).moves)
