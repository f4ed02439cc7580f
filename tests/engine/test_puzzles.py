"""Making a puzzle of a position, checking a try at it, and the puzzles that the package ships."""

import pytest

from classique.engine.games import GAMES
from classique.engine.judging.posing import pose
from classique.engine.judging.puzzle import VARIANTS, Puzzle, tried
from classique.engine.refusals import Illegal
from classique.lobby.puzzles import stock

FORK = Puzzle("chess", "standard", "r2k4/2p5/1pP2N2/1n6/p3R1pP/6P1/K7/8 b - - 5 50")
TWO_MATES = Puzzle("chess", "standard", "6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1", solution=("a1a8",))


def test_a_fork_is_a_puzzle_up_to_the_capture(host):
    puzzle = pose(host.engine("chess"), FORK)
    assert puzzle.solution[::2] == ("b5c3", "c3e4")
    assert tried(puzzle, ["Nc3+"]) == (True, False, list(puzzle.solution[:2]))
    assert tried(puzzle, ["b5c3", "c3e4", "whatever"]) == (True, True, list(puzzle.solution))
    assert tried(puzzle, ["b5c3", "a4a3"]) == (False, False, list(puzzle.solution[:2]))
    with pytest.raises(Illegal):
        tried(puzzle, ["e2e4"])


@pytest.mark.parametrize(
    ("game", "variant", "position"),
    [
        ("chess", "standard", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
        # Either piece takes the queen.
        ("chess", "standard", "4k3/pp6/8/3q4/4P3/2N5/PP6/4K3 w - - 0 1"),
        # The only move saves a draw, and wins nothing.
        ("chess", "standard", "4k3/p7/8/8/8/8/P2q4/3K4 w - - 0 1"),
        # One capture is far better than the other, but both are compulsory.
        ("draughts", "russian", "W:Wd4,a1:Bc5,e5,g7,a7"),
        ("backgammon", "standard", "4HPwATDgc/ABMA 2-1"),
    ],
)
def test_there_is_none_where_no_action_is_far_ahead_or_worth_finding(host, game, variant, position):
    assert pose(host.engine(game), Puzzle(game, variant, position)) is None


def test_a_shot_in_draughts_is_played_to_its_last_capture(host):
    position = "B:Wa1,c1,c3,d2,e3,f4,h2,h4:Ba3,b6,c5,e7,f6,f8,g7,h6,h8"
    puzzle = pose(host.engine("draughts"), Puzzle("draughts", "russian", position))
    assert puzzle.solution[:5] == ("c5-b4", "c3xa5xc7", "e7-d6", "c7xe5", "f6xd4xf2")


def test_any_mate_is_right_and_so_is_a_play_in_another_order(host):
    assert [tried(TWO_MATES, [move]).done for move in ("a1a8", "b1b8", "a1a7")] == [True, True, False]
    point = pose(host.engine("backgammon"), Puzzle("backgammon", "standard", "4HPwATDgc/ABMA 3-1"))
    assert [tried(point, [play]).done for play in ("8/5 6/5", "6/5 8/5", "24/20")] == [True, True, False]


@pytest.mark.parametrize("game", VARIANTS)
def test_the_stock_has_200_of_each_game_and_each_is_solved_by_its_solution(game):
    assert len(stock.of(game, GAMES[game].variants[0])) >= 200
    for variant in VARIANTS[game]:
        assert stock.of(game, variant)
        for puzzle in stock.of(game, variant).values():
            assert (puzzle.game, puzzle.variant) == (game, variant)
            assert tried(puzzle, puzzle.solution[::2]) == (True, True, list(puzzle.solution))
