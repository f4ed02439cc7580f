"""Dominoes: deals, laying and drawing, the score, and seats that leave."""

import hmac
import itertools
import random

import pytest
from msgspec.structs import replace

from classique.engine.facts import RoundOver
from classique.engine.games import set_table
from classique.engine.referee.commands import Abort, Resign
from classique.engine.refusals import BadRequest, Conflict, Illegal
from classique.protocol.values import Result, TimeControl
from tests.engine.sitting import Sitting

SECRETS = [bytes([seed]) * 32 for seed in range(12)]


def shuffles(secret):
    """The protocol's recipe, written apart from the engine."""
    numbers = (int.from_bytes(hmac.digest(secret, n.to_bytes(8), "sha256")) for n in itertools.count())
    while True:
        deck = [f"{high}-{low}" for high in range(7) for low in range(high + 1)]
        for i in range(27, 0, -1):
            j = next(numbers) % (i + 1)
            deck[i], deck[j] = deck[j], deck[i]
        yield deck


def highest(drawn):
    doubles = [tile for tile in drawn if tile[0] == tile[2]]
    return drawn.index(max(doubles or drawn, key=lambda tile: (int(tile[0]) + int(tile[2]), tile)))


def tiles(text):
    return tuple((int(word[0]), int(word[2])) for word in text.split())


def at(line, *hands, stock="", variant="draw", clock=None, **options):
    """Seat 0 led the hand, and is on turn."""
    sitting = Sitting("dominoes", variant=variant, clock=clock, options={"players": len(hands), **options})
    laid_out = {"line": tiles(line), "hands": tuple(map(tiles, hands)), "stock": tiles(stock)}
    state = replace(sitting.match.state, **laid_out, turn=0, starter=0)
    sitting.match = replace(sitting.match, state=state, turn=0)
    return sitting


def hands_of(sitting):
    return [sitting.match.view(seat)["hand"] for seat in range(len(sitting.match.players))]


SIZES = [(2, False, 7), (3, False, 5), (4, False, 5), (4, True, 7)]


@pytest.mark.parametrize(("players", "teams", "size"), SIZES)
def test_tiles_drawn_for_the_lead_go_back(players, teams, size):
    for secret in SECRETS:
        sitting = Sitting("dominoes", secret=secret, options={"players": players, "teams": teams})
        first, second = itertools.islice(shuffles(secret), 2)
        assert sitting.match.turn == highest(first[:players])
        assert hands_of(sitting) == [second[seat * size : (seat + 1) * size] for seat in range(players)]
        assert sorted(sitting.legal) == sorted(hands_of(sitting)[sitting.match.turn])
        assert (sitting.view["stock"], "hand" in sitting.view) == (28 - players * size, False)


@pytest.mark.parametrize(("players", "teams", "size"), SIZES)
def test_tiles_drawn_for_the_lead_are_kept_and_the_highest_is_laid(players, teams, size):
    for secret in SECRETS:
        options = {"players": players, "teams": teams, "opening": "keep"}
        sitting, deck = Sitting("dominoes", secret=secret, options=options), next(shuffles(secret))
        starter, fills = highest(deck[:players]), iter(deck[players:])
        assert hands_of(sitting) == [
            [deck[seat]] * (seat != starter) + list(itertools.islice(fills, size - 1))
            for seat in range(players)
        ]
        assert sitting.view["line"] == tiles(deck[starter])
        passes = len(sitting.facts("move"))
        assert sitting.match.turn == (starter + 1 + passes) % players


def test_each_end_that_a_tile_fits_is_listed_and_the_line_stays_joined():
    sitting = at("6-4 4-1", "6-1 5-1 3-2", "6-2 1-1")
    assert sitting.legal == ["6-1:left", "6-1:right", "5-1:right"]
    sitting.play("5-1:right", "6-2:left")
    assert sitting.view["line"] == tiles("2-6 6-4 4-1 1-5")


@pytest.mark.parametrize(
    ("line", "spelling", "action"),
    [
        ("6-4", "4-1", "4-1:right"),
        ("6-4", " 1-4 RIGHT", "4-1:right"),
        ("6-4", "[1|4]", "4-1:right"),
        ("4-4", "4-1", "4-1:left"),
        ("", "1-4", "4-1"),
    ],
)
def test_spellings(line, spelling, action):
    assert at(line, "4-1 0-0", "6-6 4-2").play(spelling)[0].fact.action == action


@pytest.mark.parametrize(
    ("hand", "action", "reason"),
    [
        ("6-4 5-3", "6-4", "6-4 fits neither end"),
        ("6-4 5-3", "5-3:right", "5-3 fits only the left end"),
        ("6-4 3-1", "3-1", "3-1 fits both ends"),
        ("6-4 5-3", "1-1", "you do not hold 1-1"),
        ("6-4 5-3", "2-2", "you do not hold 2-2"),
        ("6-4 5-3", "draw", "you hold a tile that fits"),
        ("6-4 5-3", "pass", "you hold a tile that fits"),
        ("6-4", "pass", "you must draw"),
        ("6-4 5-3", "7-3", "not a move"),
    ],
)
def test_a_refused_action_has_a_reason(hand, action, reason):
    with pytest.raises(Illegal, match=reason):
        at("3-2 2-1", hand, "1-1", stock="2-2").play(action)


def test_a_seat_draws_until_it_can_lay_and_only_it_sees_what():
    sitting = at("6-6", "1-0", "6-5", stock="2-0 6-1 3-0")
    for held in (["1-0", "2-0"], ["1-0", "2-0", "6-1"]):
        assert sitting.legal == ["draw"]
        (event,) = sitting.play("draw")
        assert [own["hand"] for own in event.secrets] == [held, ["6-5"]]
        assert (event.fact.text, event.scene.turn) == ("draw", 0)
    assert sitting.legal == ["6-1:left", "6-1:right"]


def test_a_seat_that_can_neither_lay_nor_draw_passes():
    emptied = at("6-6", "1-0", "6-5", stock="2-0")
    assert [event.fact.action for event in emptied.play("draw")] == ["draw", "pass"]
    blocked = at("6-6", "6-1 6-0", "5-5", stock="6-2", variant="block")
    assert [event.fact.action for event in blocked.play("6-1")] == ["6-1:left", "pass"]
    assert (emptied.match.turn, blocked.match.turn) == (1, 0)


@pytest.mark.parametrize(
    ("hands", "teams", "scored", "leader"),
    [
        (["6-0", "5-5 2-1"], False, RoundOver((0,), "domino", 13), 0),
        (["6-0", "5-5", "3-1"], False, RoundOver((0,), "domino", 14), 0),
        (["6-0 5-4", "2-1"], False, RoundOver((1,), "blocked", 9), 1),
        (["6-0 5-4", "3-3", "2-1"], False, RoundOver((2,), "blocked", 15), 2),
        (["6-0 5-4", "3-1", "2-2"], False, RoundOver((), "blocked", 0), 1),
        (["6-0", "5-5", "3-1", "2-1"], True, RoundOver((0, 2), "domino", 13), 0),
        (["6-0 1-1", "4-1", "5-5", "2-1"], True, RoundOver((1, 3), "blocked", 12), 3),
        (["6-0 1-1", "4-1", "4-2", "2-1"], True, RoundOver((), "blocked", 0), 1),
    ],
)
def test_how_a_hand_is_scored_and_who_leads_the_next(hands, teams, scored, leader):
    sitting = at("6-6", *hands, variant="block", teams=teams, points=100)
    _, ended, dealt = sitting.play("6-0:left")
    assert ended.fact == scored
    assert ended.scene.view["hands"] == [hands[0].split()[1:], *(hand.split() for hand in hands[1:])]
    assert sitting.view["score"] == tuple(
        scored.points * (seat in scored.winners) for seat in range(len(hands))
    )
    assert (dealt.fact.kind, sitting.match.turn, "hands" in sitting.view) == ("deal", leader, False)
    third = next(itertools.islice(shuffles(bytes(32)), 2, None))
    assert hands_of(sitting)[0] == third[: len(hands_of(sitting)[0])]
    assert sitting.legal == sorted(hands_of(sitting)[leader], reverse=True)


@pytest.mark.parametrize(
    ("points", "hands", "winners"),
    [
        (0, ["6-0", "0-0"], (0,)),
        (0, ["6-0 2-2", "3-1"], ()),
        (10, ["6-0", "5-5"], (0,)),
        (11, ["6-0", "5-5"], None),
    ],
)
def test_when_the_game_ends(points, hands, winners):
    sitting = at("6-6", *hands, points=points)
    sitting.play("6-0")
    assert sitting.match.result == (None if winners is None else Result(winners, "points"))


def test_teams_need_four_players():
    with pytest.raises(BadRequest, match="teams needs 4 players"):
        set_table("dominoes", options={"teams": True})


def test_the_tiles_of_a_seat_that_resigns_are_played_for_it_and_it_cannot_win():
    sitting = at("6-6", "2-1 6-5", "6-2 2-2 1-0", "4-4 3-3", points=1)
    events = sitting.run(Resign("0"))
    assert [(event.fact.kind, event.fact.seat) for event in events] == [("leave", 0), ("move", 0)]
    for command in (Resign("0"), Abort("0")):
        with pytest.raises(Conflict, match="you have left"):
            sitting.run(command)
    assert not sitting.match.is_playing("0")
    sitting.play("6-2")
    assert (sitting.facts("round")[0].winners, sitting.match.result) == ((0,), Result((), "points"))


def test_the_highest_score_among_those_who_stayed_wins():
    for seed in range(10):
        sitting = Sitting("dominoes", secret=SECRETS[seed], options={"players": 3, "points": 60})
        sitting.run(Resign("1"))
        sitting.play_at_random(random.Random(seed))
        first, _, third = sitting.view["score"]
        assert sitting.match.result.winners == (() if first == third else (0,) if first > third else (2,))


@pytest.mark.parametrize(
    ("options", "leavers", "winners"),
    [({"players": 2}, "0", (1,)), ({"players": 3}, "20", (1,)), ({"players": 4, "teams": True}, "3", (0, 2))],
)
def test_the_game_ends_when_one_side_is_left(options, leavers, winners):
    sitting = Sitting("dominoes", options=options | {"points": 100})
    for player in leavers:
        sitting.run(Resign(player))
    assert sitting.match.result == Result(winners, "resignation")


def test_a_flag_at_a_table_of_three_leaves_the_others_their_own_time():
    sitting = at("6-6", "6-1 1-1 5-5", "6-2 2-1 5-2", "6-3 3-1 5-3", clock=TimeControl(10, 5), points=100)
    sitting.play("6-1:left", "2-1", "6-3")
    sitting.wait(3000)
    assert sitting.match.turn == 1
    leave, *rest = sitting.wait(7000)
    assert (leave.fact.seat, leave.fact.reason, rest[0].fact.seat) == (1, "timeout", 1)
    assert (sitting.match.clocks.left, sitting.match.deadline) == ((10_000, 0, 10_000), sitting.now + 10_000)


def test_a_seat_that_leaves_off_turn_does_not_touch_the_running_clock():
    sitting = at("6-6", "6-1 3-3 5-5", "6-2 2-1 5-2", "6-3 3-1 5-3", clock=TimeControl(10), points=100)
    sitting.play("6-1:left", "2-1", "6-3")
    deadline, sitting.now = sitting.match.deadline, sitting.now + 4000
    sitting.run(Resign("2"))
    assert (sitting.match.deadline, sitting.snapshot()["clocks"]) == (deadline, [6000, 10_000, 10_000])
