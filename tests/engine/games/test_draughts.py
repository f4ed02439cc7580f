"""Draughts: move counts, the captures that programs get wrong, draws, spellings and positions."""

import pytest
from msgspec.structs import replace

from classique.engine.games import set_table
from classique.engine.games.draughts import moves
from classique.engine.refusals import BadRequest, Illegal
from classique.protocol.values import Result
from tests.engine.sitting import Sitting

DRAWN = Result((), "move_limit")


def after(variant, position, actions=""):
    sitting = Sitting("draughts", variant=variant, position=position)
    sitting.play(*actions.split())
    return sitting


def merged_perft(variant, board, depth):
    """Captures with the same start, end and victims count as one, as in the published figures."""
    merged = {(move.start, move.end, move.taken): move for move in moves.legal_moves(variant, board).values()}
    if depth == 1:
        return len(merged)
    return sum(merged_perft(variant, board.after(move), depth - 1) for move in merged.values())


# The counts are those in the tests of Rein Halbersma's dctl (github.com/rhalbersma/dctl).
@pytest.mark.parametrize(
    ("variant", "position", "counts"),
    [
        ("russian", None, [7, 49, 302, 1469, 7482, 37986]),
        ("brazilian", None, [7, 49, 302, 1469, 7473, 37628]),
        ("english", None, [7, 49, 302, 1469, 7361, 36768]),
        ("international", None, [9, 81, 658, 4265, 27117]),
        ("international", "B:W6,9-11,20-23,30,K31,33,37,41-44,46:BK17,K24", [14, 55, 1168, 5432]),
        (
            "international",
            "W:W25,27,28,30,32-35,37,38:B12-14,16,18,19,21,23,24,26",
            [6, 12, 30, 73, 215, 590],
        ),
        ("international", "W:WK31-50:BK1-20", [17, 79, 352, 1399, 7062]),
        ("international", "W:W6-10:B41-45", [9, 81, 795, 7578]),
    ],
)
def test_published_move_counts(variant, position, counts):
    state = after(variant, position).match.state
    assert [merged_perft(state.variant, state.board, depth + 1) for depth in range(len(counts))] == counts


@pytest.mark.parametrize(
    ("variant", "position", "legal"),
    [
        ("russian", "W:WKa5:Bb2,d2,g3,g5,g7", "a5xe1xh4xf6xa1 a5xe1xh4xf6xh8"),
        ("international", "W:WK33:B12,19,21,29,30", "33x24x8x17x26"),
        ("russian", "W:Wa3,g3:Bb4,b6,f4,h8", "a3xc5xa7 g3xe5"),
        ("brazilian", "W:Wa3,g3:Bb4,b6,f4,h8", "a3xc5xa7"),
        ("international", "W:W36,40:B5,22,31,K34", "36x27x18"),
        ("russian", "W:Wb6:Bc7,g5,h8", "b6xd8xh4"),
        ("brazilian", "W:Wb6:Bc7,g5,h8", "b6xd8"),
        ("english", "B:W26,27,29:B22", "22x31"),
        ("russian", "W:WKa1:Ba7,c3,f4", "a1xe5xg3 a1xe5xh2"),
        ("russian", "W:WKa1:Ba7,b2,f6", "a1xc3xg7 a1xc3xh8 a1xd4xg7 a1xd4xh8 a1xe5xg7 a1xe5xh8"),
        ("international", "W:W38:B5,22,23,32,33", "38x27x18x29x38 38x29x18x27x38"),
        ("english", "B:W14,29:B18", "18-22 18-23"),
        ("english", "B:W11,29:BK22", "22-17 22-18 22-25 22-26"),
        ("international", "W:W24,46:B7,8,19,32,41", "24x13x2x11"),
    ],
)
def test_exactly_these_moves(variant, position, legal):
    assert after(variant, position).legal == legal.split()


@pytest.mark.parametrize(
    ("variant", "position", "action", "fen"),
    [
        ("international", "W:W24,46:B7,8,19,32,41", "24x13x2x11", "B:W11,46:B32,41"),
        ("brazilian", "W:Wb6:Bc7,e7,h8", "b6xd8xf6", "B:Wf6:Bh8"),
        ("russian", "W:Wb6:Bc7,e7,h8", "b6xd8xf6", "B:WKf6:Bh8"),
        ("brazilian", "W:Wb6:Bc7,g5,h8", "b6xd8", "B:WKd8:Bg5,h8"),
        ("english", "B:W26,27,29:B22", "22x31", "W:W27,29:BK31"),
        ("international", "W:W38:B5,22,23,32,33", "38x38", "B:W38:B5"),
        ("international", "W:WK38:B5,22,23,32,K33", "38x27x18x29x38", "B:WK38:B5"),
    ],
)
def test_who_is_crowned(variant, position, action, fen):
    assert after(variant, position, action).view == {"fen": fen}


def test_in_english_black_moves_first_and_is_seat_0():
    sitting = after("english", None)
    assert (sitting.match.turn, sitting.view["fen"][0], sitting.legal[0]) == (0, "B", "10-14")
    assert after("english", "B:W29:B21,22,K30", "30-25").match.result == Result((0,), "no_moves")


def quiet_plies(variant, position):
    """How many plies of kings pass before the game ends, if nobody offers a capture or repeats."""

    def wander(sitting):
        if sitting.match.result:
            return sitting.match.result == DRAWN
        before, events = sitting.match, list(sitting.events)
        for action in sitting.legal:
            move, state = before.state.moves[action], before.state
            board, diagonal = state.board.after(move), state.variant.grid.long_diagonal
            stays = bool(move.start & diagonal) == bool(move.end & diagonal)
            if stays and move.start & state.board.kings and not moves.capturers(state.variant, board):
                sitting.match, sitting.events = before, list(events)
                sitting.play(action)
                if wander(sitting):
                    return True
        return False

    sitting = after(variant, position)
    assert wander(sitting)
    return len(sitting.facts("move"))


@pytest.mark.parametrize(
    ("variant", "position", "plies"),
    [
        ("english", "B:WK29,K30:BK3,K4", 80),
        ("international", "W:WK47,K48:BK3,K4", 50),
        ("international", "W:WK47,K48,36:BK3", 32),
        ("international", "W:WK47,K48:BK3", 10),
        ("international", "B:WK3:BK47,16", 10),
        ("russian", "W:Wa3,Kc1,g1,h2:Ba7,b8,Kf8,h6", 30),
        ("brazilian", "W:WKc1,Ke1,Kg1:BKb8", 30),
        ("russian", "W:WKc1:BKb8", 10),
        ("russian", "W:WKc1,a3,h2:BKh8", 10),
    ],
)
def test_the_first_count_to_run_out_draws(variant, position, plies):
    assert quiet_plies(variant, position) == plies


@pytest.mark.parametrize(
    ("variant", "position", "action", "before", "counts"),
    [
        # Kings only, a lone king against three, a lone king against one or two.
        ("international", "B:WK28,K47,K48:BK5", "5x32", (7, 7, None), (0, 8, 0)),
        ("international", "W:WK47,36:BK3", "36-31", (7, None, 7), (0, None, 8)),
        ("international", "W:W7,36,45:BK25", "7-1", (7, None, None), (0, 0, None)),
        # Kings only, a lone king against one or two, 4 or 5 pieces, 6 or 7, the long diagonal.
        ("russian", "W:WKc1,a3:BKb8,h6", "a3-b4", (7, None, 7, None, None), (0, None, 8, None, None)),
        ("russian", "W:WKc1,c7:BKf8,h6", "c7-b8", (7, None, 7, None, None), (0, None, 0, None, None)),
        ("russian", "W:WKc1,a3,h2:BKf8,h6,b4", "a3xc5", (7, None, None, 7, None), (0, None, 0, None, None)),
        ("russian", "W:WKc1,a3,h2:BKh8", "a3-b4", (7, None, 7, None, 7), (0, None, 8, None, 8)),
        ("russian", "W:WKc1,a3,h2:BKh8", "c1-b2", (7, None, 7, None, 7), (8, None, 8, None, None)),
    ],
)
def test_what_sets_a_count_back(variant, position, action, before, counts):
    sitting = after(variant, position)
    sitting.match = replace(sitting.match, state=replace(sitting.match.state, counts=before))
    sitting.play(action)
    assert sitting.match.state.counts == counts


@pytest.mark.parametrize(
    ("position", "before", "action", "result"),
    [
        ("W:WKc1,a3:BKb8,h6", (0, None, 59, None, None), "a3-b4", DRAWN),
        ("W:WKc1,a3,h2:BKb8,h6,a7", (0, None, None, 119, None), "a3-b4", DRAWN),
        ("W:WKc1,a3,h2:BKb8,h6,a7", (0, None, None, 118, None), "a3-b4", None),
        ("W:WKc1:BKe3", (9, 9, None, None, None), "c1xf4", Result((0,), "no_moves")),
    ],
)
def test_the_last_ply_of_a_count(position, before, action, result):
    sitting = after("russian", position)
    sitting.match = replace(sitting.match, state=replace(sitting.match.state, counts=before))
    sitting.play(action)
    assert sitting.match.result == result


def test_the_third_repetition_draws():
    sitting = after("english", "B:WK29:BK4", "4-8 29-25 8-4 25-29 4-8 29-25 8-4")
    assert sitting.match.result is None
    sitting.play("25-29")
    assert sitting.match.result == Result((), "repetition")


@pytest.mark.parametrize(
    "spelling", ["a3:c5:a7", "A3XA7", "a3-a7", " a3 x a7! ", "a3c5a7", "21x5", "\u04303\u0445\u04307"]
)
def test_a_capture_is_logged_one_way_however_it_was_spelled(spelling):
    (event,) = after("russian", "W:Wa3,g3:Bb4,b6,f4,h8").play(spelling)
    assert (event.fact.action, event.fact.text) == ("a3xc5xa7", "a3xc5xa7")


TWO_WAYS = "W:WK47:B14,19,29,31,42,5"


@pytest.mark.parametrize(
    ("variant", "position", "action", "reason"),
    [
        ("russian", "W:Wa3,g1:Bb4,h8", "g1-h2", "a capture is compulsory, as in a3xc5"),
        ("russian", "W:WKa1,a3:Bb4,h8", "a1-e5", "a capture is compulsory"),
        ("russian", "W:Wa3,g3:Bb4,b6,f4,h8", "a3xc5", "must go on, as in a3xc5xa7"),
        ("brazilian", "W:Wa3,g3:Bb4,b6,f4,h8", "g3xe5", "the most pieces, which is 2"),
        ("russian", "W:WKa1:Ba7,c3,f4", "a1xd4", "must land where it can go on"),
        ("russian", "W:WKa1:Ba7,c3", "a1xe5xb2", "cannot be jumped again"),
        ("russian", "W:Wa1,g1:Bc3,f2", "a1xd4", "this piece jumps only a piece next to it"),
        ("english", "B:W14,29:B18", "18x9", "cannot capture backward"),
        ("english", "B:W11,29:BK22", "22-15", "a king moves one square"),
        ("international", TWO_WAYS, "47x36", "several captures fit"),
        ("international", None, "32x28", "nothing to capture"),
        ("international", None, "32-23", "a man moves one square"),
        ("international", None, "32-29", "not on one diagonal"),
        ("international", None, "37-32", "32 is not free"),
        ("international", None, "19-23", "the piece on 19 is not yours"),
        ("international", None, "28-23", "there is no piece on 28"),
        ("international", None, "32-51", "no dark square '51'"),
        ("international", None, "c3-d4", "the squares are 1-50"),
        ("international", "W:W28:B1", "28-32", "cannot move backward"),
        ("russian", "W:WKa1,c3:Bh8", "a1-e5", "the way to e5 is blocked"),
        ("russian", None, "c3-c4", "no dark square 'c4'"),
        ("russian", None, "Nf3", "not a move: write it like a3-b4"),
        ("russian", None, "", "not a move"),
    ],
)
def test_a_refused_move_has_a_reason(variant, position, action, reason):
    with pytest.raises(Illegal, match=reason):
        after(variant, position).play(action)


@pytest.mark.parametrize(
    ("variant", "pasted"),
    [
        ("international", "W:W31-50:B1-20"),
        ("international", '\ufeff[FEN "W:B1\u201320:W31 - 50."]\r\n'),
        ("international", "w: w31-48, 49 50, :b01-20:H0:F1"),
        ("russian", "W:W21-32:B1-12."),
        ("brazilian", "W:WA3,C3,E3,G3,b2,d2,f2,h2,\na1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6"),
        ("english", "B:W21-32:B1-12"),
    ],
)
def test_a_pasted_position_is_read(variant, pasted):
    assert after(variant, pasted).view == after(variant, None).view


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("W:W28,51:B12", "no dark square '51'"),
        ("W:W28:B28", "two pieces stand on 28"),
        ("W:W28,28:B1", "two pieces stand on 28"),
        ("W:W31-999999999:B1", "no dark square '999999999'"),
        ("W:W0:B1", "no dark square '0'"),
        ("W:W50-31:B1", "runs backwards"),
        ("W:W30-50:B1", "white has more than 20 pieces"),
        ("W:W3:B20", "the man on 3 stands on its crowning row"),
        ("W:W28:B47", "the man on 47 stands on its crowning row"),
        ("W:W28:B", "already over"),
        ("W:W6:B1", "already over"),
        ("W:Wa1:Bh8", "no dark square 'a1'"),
        ("W:W2?8:B1", "not a square"),
        ("W:W28:W12", "a PDN FEN gives"),
        ("W28:B12", "a PDN FEN gives"),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "a PDN FEN gives"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(position, cause):
    with pytest.raises(BadRequest, match=f"position: .*{cause}"):
        set_table("draughts", "international", position=position)


def test_a_crowded_position_is_searched_once_however_often_it_is_asked(monkeypatch):
    searches, captures = [], moves.captures
    monkeypatch.setattr(moves, "captures", lambda *position: searches.append(1) or captures(*position))
    sitting = after("international", "W:WK35:B3,6-10,20,21,26,28,30,31,34,37,41-44")
    for _ in range(3):
        assert len(sitting.legal) == 2312
        with pytest.raises(Illegal):
            sitting.play("35-40")
    sitting.play(sitting.legal[-1])
    assert len(searches) == 1
