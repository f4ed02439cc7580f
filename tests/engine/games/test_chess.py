"""Chess: move counts, the positions that programs get wrong, and what a refused player is told."""

import contextlib
import itertools
import random

import chess
import pytest

from classique.engine.games import GAMES, set_table
from classique.engine.games.chess.position import Position
from classique.engine.refusals import BadRequest, Illegal
from classique.protocol.values import Result, TimeControl
from tests.engine.sitting import Sitting, perft

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
BOTH_MAY_CASTLE = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"


def after(position, actions="", **table):
    sitting = Sitting("chess", position=position, **table)
    sitting.play(*actions.split())
    return sitting


# The counts are those of chessprogramming.org/Perft_Results.
@pytest.mark.parametrize(
    ("position", "counts"),
    [
        (START, [20, 400, 8902, 197281]),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", [48, 2039, 97862]),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", [14, 191, 2812, 43238]),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", [6, 264, 9467]),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", [44, 1486, 62379]),
        ("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", [46, 2079, 89890]),
    ],
)
def test_published_move_counts(position, counts):
    state = after(position).match.state
    assert [perft(GAMES["chess"], state, depth + 1) for depth in range(len(counts))] == counts


@pytest.mark.parametrize(
    ("position", "actions", "legal"),
    [
        pytest.param(
            "7k/3p4/8/K3P2r/8/8/8/8 b - - 0 1",
            "d7d5",
            "a5a4 a5a6 a5b4 a5b5 a5b6 e5e6",
            id="pinned en passant",
        ),
        pytest.param(
            "7k/3p4/8/4P3/4K3/8/8/8 b - - 0 1",
            "d7d5",
            "e4d3 e4d4 e4d5 e4e3 e4f3 e4f4 e4f5 e5d6",
            id="en passant out of check",
        ),
        pytest.param(
            "4k3/4r3/8/8/8/8/8/R3K2R w KQ - 0 1", "", "e1d1 e1d2 e1f1 e1f2", id="no castling in check"
        ),
    ],
)
def test_exactly_these_moves(position, actions, legal):
    assert after(position, actions).legal == legal.split()


@pytest.mark.parametrize(
    ("variant", "position", "actions", "castlings"),
    [
        ("standard", "4kr2/8/8/8/8/8/8/R3K2R w KQ - 0 1", "", {"e1c1"}),
        ("standard", "1r2k2r/8/8/8/8/8/8/R3K2R w KQ - 0 1", "", {"e1c1", "e1g1"}),
        ("standard", "4k3/8/8/8/8/7R/6b1/4K2R b K - 0 1", "g2h1 h3h1 e8e7", set()),
        ("chess960", "6k1/8/8/8/8/8/8/6KR w K - 0 1", "", {"g1h1"}),
        ("chess960", "4k3/8/8/8/8/8/8/rR2K2R w KQ - 0 1", "", {"e1h1"}),
        ("chess960", "4k3/8/8/8/8/8/8/1R2K2R w HB - 0 1", "", {"e1b1", "e1h1"}),
    ],
)
def test_castling(variant, position, actions, castlings):
    legal = after(position, actions, variant=variant).legal
    assert {"e1a1", "e1b1", "e1c1", "e1g1", "e1h1", "g1h1"}.intersection(legal) == castlings


@pytest.mark.parametrize(
    ("position", "actions", "result"),
    [
        ("6nr/5Ppk/6pp/8/8/8/8/K7 w - - 0 1", "f7f8n", Result((0,), "checkmate")),
        ("8/k1P5/8/K7/8/8/8/8 w - - 0 1", "c7c8q", Result((), "stalemate")),
        pytest.param(
            "7k/5Kp1/8/8/8/3B4/8/2B5 w - - 0 1", "c1b2", Result((), "stalemate"), id="a pinned pawn"
        ),
        ("4kb2/8/8/8/8/8/3n4/2B1K3 w - - 0 1", "c1d2", Result((), "insufficient_material")),
        ("2b1k3/8/8/8/8/8/3n4/2B1K3 w - - 0 1", "c1d2", None),
        (BOTH_MAY_CASTLE, "e1e2 e8e7 e2e1 e7e8 " * 2, None),
        ("4k1n1/3p4/8/4P3/8/8/8/4K1N1 b - - 0 1", "d7d5 " + "g1f3 g8f6 f3g1 f6g8 " * 2, None),
        (START, "e2e4 " + "g8f6 g1f3 f6g8 f3g1 " * 2, Result((), "repetition")),
        ("6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80", "a1a8", Result((0,), "checkmate")),
        ("6k1/5ppp/8/8/8/8/8/R3K3 w - - 98 80", "a1a2", None),
        ("6k1/5ppp/8/8/8/8/8/R3K3 w - - 98 80", "a1a2 g8f8", Result((), "move_limit")),
    ],
)
def test_endings(position, actions, result):
    assert after(position, actions).match.result == result


@pytest.mark.parametrize(
    ("position", "winners"),
    [
        ("4k3/7p/8/8/8/8/8/1N2K3 b - - 0 1", (0,)),
        ("4k3/7p/8/8/8/8/8/4K3 b - - 0 1", ()),
        ("4k3/7q/8/8/8/8/8/N3K3 b - - 0 1", ()),
        ("4k3/7r/8/8/8/8/8/2B1K3 b - - 0 1", ()),
        ("4k3/7n/8/8/8/8/8/2B1K3 b - - 0 1", (0,)),
        ("4k3/7r/8/8/8/8/8/1N2K3 b - - 0 1", (0,)),
        pytest.param("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 b - - 0 1", (), id="a wall of pawns"),
        pytest.param("4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 b - - 0 1", (0,), id="a gap in the wall"),
    ],
)
def test_a_fallen_flag_loses_only_to_a_side_that_could_mate(position, winners):
    sitting = after(position, "e8d8 e1d1", clock=TimeControl(10))
    sitting.wait(10_000)
    assert sitting.match.result == Result(winners, "timeout")


def test_a_fallen_flag_draws_if_the_only_move_takes_the_last_piece():
    sitting = after("7k/8/8/8/8/8/r7/1K4Q1 w - - 0 1", "b1c1 a2a3 g1g8", clock=TimeControl(10))
    assert sitting.legal == ["h8g8"]
    sitting.wait(10_000)
    assert sitting.match.result == Result((), "timeout")


def test_the_list_of_moves_agrees_with_python_chess_through_sixty_random_games():
    chooser, rules, rare = random.Random(2), GAMES["chess"], set()
    for game in range(60):
        state = Position.of(
            chess.Board.from_chess960_pos(chooser.randrange(960)) if game % 2 else chess.Board()
        )
        while not state.result() and state.board.ply() < 150:
            board, moves = state.board, list(state.board.legal_moves)
            assert rules.legal(state) == sorted(move.uci() for move in moves), state.fen
            rare |= {"castling" for move in moves if board.is_castling(move)}
            rare |= {"en passant" for move in moves if board.is_en_passant(move)}
            rare |= {"promotion" for move in moves if move.promotion}
            rare |= {"along a pin" for move in moves if board.is_pinned(board.turn, move.from_square)}
            state, _ = rules.apply(state, chooser.choice(moves).uci())
    assert len(rare) == 4


@pytest.mark.parametrize("variant", ["standard", "chess960"])
def test_the_short_cuts_agree_with_python_chess(variant):
    chooser, rules = random.Random(1), GAMES["chess"]
    for _ in range(6):
        sitting = after(None, variant=variant, secret=chooser.randbytes(32))
        while sitting.match.turn is not None:
            state = sitting.match.state
            loaded = rules.load(rules.dump(state))
            assert vars(loaded.board) == vars(chess.Board(state.fen, chess960=variant == "chess960"))
            assert (loaded.cells, loaded.check) == (state.cells, state.check)
            for move in state.board.generate_pseudo_legal_moves():
                if not (board := state.board.copy()).is_legal(move):
                    with pytest.raises(Illegal):
                        rules.apply(state, move.uci())
                    continue
                position, fact = rules.apply(state, move.uci())
                assert (fact.text, position.fen) == (board.san_and_push(move), board.fen())
                assert position.board == board and vars(position.board).keys() == vars(board).keys()
                assert position.check == board.is_check()
                assert position.result() or any(board.legal_moves)
                assert rules.apply(state, fact.text) == (position, fact)
            sitting.play_at_random(chooser, 4)


@pytest.mark.parametrize(
    "position",
    [
        START,
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R b KQkq - 0 1",
        "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
        "8/8/3p4/KPp4r/1R3p1k/8/4P1P1/8 w - c6 0 2",
    ],
)
def test_no_other_pair_of_squares_is_taken_for_a_move(position):
    rules, state = GAMES["chess"], after(position).match.state
    taken = set()
    for start, end in itertools.product(chess.SQUARE_NAMES, repeat=2):
        with contextlib.suppress(Illegal):
            taken.add(rules.apply(state, start + end)[1].action)
    assert taken == {move.uci() for move in state.board.legal_moves if not move.promotion}


@pytest.mark.parametrize("spelling", ["g1f3", "G1F3", "Nf3", "Ngf3!"])
def test_a_plain_move_takes_the_short_cut_however_it_was_spelled(spelling):
    position, _ = GAMES["chess"].apply(after(START).match.state, spelling)
    assert position.board.piece_type_at(chess.F3) == chess.KNIGHT
    assert not position.board.move_stack, "python-chess made the move"


@pytest.mark.parametrize(
    ("position", "spelling", "action"),
    [
        ("6k1/8/8/B7/8/8/8/BN5K w - - 0 1", "B1c3", "a1c3"),
        ("6k1/8/8/B7/8/8/8/BN5K w - - 0 1", "b1c3", "b1c3"),
        ("6k1/8/8/8/8/8/8/BN5K w - - 0 1", "B1c3", "b1c3"),
    ],
)
def test_a_capital_b_is_a_bishop_only_where_san_would_write_it(position, spelling, action):
    (event,) = after(position).play(spelling)
    assert event.fact.action == action


@pytest.mark.parametrize("spelling", ["e1g1", "e1h1", "E1G1", "O-O", "0-0", "o-o", " O-O+ ", "O-O!?"])
def test_a_move_is_logged_one_way_however_it_was_spelled(spelling):
    (event,) = after(BOTH_MAY_CASTLE).play(spelling)
    assert (event.fact.action, event.fact.text) == ("e1g1", "O-O")


@pytest.mark.parametrize(
    ("position", "action", "reason"),
    [
        (START, "e3e4", "no piece on e3"),
        (START, "e7e5", "pawn on e7 is not yours"),
        (START, "g1g3", "knight on g1 cannot go to g3"),
        (START, "e2e2", "pawn on e2 cannot go to e2"),
        (START, "a1a1", "rook on a1 cannot go to a1"),
        (START, "Nf6", "no knight of yours can play Nf6"),
        (START, "e2e4q", "only a pawn that reaches the last rank"),
        (START, "O-O", "must be clear"),
        (START, "0000", "not a move"),
        (START, "--", "not a move"),
        (START, "", "not a move"),
        (START, "P@e4", "not a move"),
        ("4k3/4r3/8/8/8/8/4N3/4K3 w - - 0 1", "e2c3", "would put your king in check"),
        ("4k3/4r3/8/8/8/8/4N3/4K3 w - - 0 1", "Nc3", "would put your king in check"),
        ("4k3/4r3/8/8/8/8/8/R3K2R w KQ - 0 1", "a1a2", "your king is in check"),
        ("4k3/4r3/8/8/8/8/8/R3K2R w KQ - 0 1", "e1g1", "cannot castle out of check"),
        ("4k3/P7/8/8/8/8/8/4K3 w - - 0 1", "a7a8", "say what the pawn becomes"),
        ("4k3/P7/8/8/8/8/8/4K3 w - - 0 1", "a8=K", "say what the pawn becomes"),
        ("4k3/8/8/8/8/8/4K3/R6R w - - 0 1", "Rd1", "fits several pieces"),
    ],
)
def test_a_refused_move_has_a_reason(position, action, reason):
    with pytest.raises(Illegal, match=reason):
        after(position).play(action)


@pytest.mark.parametrize(
    "pasted",
    [
        f"\ufeff{START}\r\n",
        f'[FEN "{START}"]',
        f'[SetUp "1"]\n[FEN "{START}"]\n',
        f"\u201c{START}\u201d",
        START.replace(" ", "\u00a0\t"),
        START.replace("-", "\u2013"),
        START.removesuffix(" 0 1"),
    ],
)
def test_a_pasted_fen_is_read(pasted):
    assert after(pasted).view == {"fen": START}


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (" ", "empty"),
        ("hello there", "not a FEN"),
        ("4k3/8/8/8/8/8/8/R3K3", "side to move"),
        ("4k3/8/8/8/8/8/8/R7 w - -", "needs a king"),
        ("4k3/8/8/8/8/8/8/RK2K3 w - -", "more than one king"),
        ("P3k3/8/8/8/8/8/8/4K3 w - -", "first or last rank"),
        ("4k3/4R3/8/8/8/8/8/4K3 w - -", "not to move is in check"),
        ("4k3/8/8/8/8/8/R7/4K3 w K -", "castling right"),
        ("4k3/8/8/8/8/8/R7/4K3 w - e6", "en passant"),
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -", "more than 8 pawns"),
        ("4k3/8/8/8/8/8/8/4K3 w - -", "already over"),
        ("4k3/8/8/8/8/8/R7/4K3 w - - 0 " + "9" * 30, "move number"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(position, cause):
    with pytest.raises(BadRequest, match=f"position: .*{cause}"):
        set_table("chess", position=position)
