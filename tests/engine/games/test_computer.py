"""The computer's choices. `bench.engines` measures how strong it is."""

import contextlib
import math
import random

import msgspec
import pytest

from classique.engine.games import GAMES
from classique.engine.games.backgammon import nets
from classique.engine.games.dominoes.knowledge import ruled_out
from classique.engine.games.dominoes.playouts import BEARING
from classique.engine.judging.port import ALL, Effort
from classique.engine.judging.situation import Situation
from classique.lobby.rooms.computer import situation_of
from classique.lobby.rooms.entries import Plays
from classique.lobby.thinking.host import LocalHost
from classique.protocol.levels import BEGINNER, LEVELS, MASTER
from tests.engine.games.test_backgammon import position
from tests.engine.games.test_dominoes import at
from tests.engine.sitting import Sitting
from tests.engine.test_conformance import KINDS


def situation(sitting):
    """As a worker gets it."""
    seen = situation_of(sitting.match, Plays().of(sitting.log))
    return msgspec.json.decode(msgspec.json.encode(seen), type=Situation)


def choice(sitting, level=MASTER, seconds=math.inf):
    with contextlib.closing(LocalHost(seed=1)) as host:
        return host.engine(sitting.match.table.game).choose(situation(sitting), level, seconds)


@pytest.mark.parametrize(("game", "variant"), KINDS)
def test_every_level_plays_a_listed_action_even_with_no_time(game, variant, host):
    chooser = random.Random(1)
    sitting = Sitting(
        game, variant=variant, options={"points": 3} if "points" in GAMES[game].options else None
    )
    while sitting.match.turn is not None:
        if len(sitting.legal) > 1:
            engine, seen = host.engine(game), situation(sitting)
            assert {engine.choose(seen, level, 0) for level in LEVELS} <= set(sitting.legal)
        sitting.play_at_random(chooser, 23)


@pytest.mark.parametrize(
    ("game", "variant", "start", "best"),
    [
        ("chess", "standard", "6k1/5ppp/8/8/8/8/8/R3K3 w - -", "a1a8"),
        ("chess", "standard", "r3k3/8/8/3N4/8/8/P7/4K3 w - -", "d5c7"),
        ("chess", "standard", "8/k1P5/8/K7/8/8/8/8 w - -", "c7c8r"),
        ("chess", "standard", "k7/8/1Q6/8/8/7K/1pp5/2r5 w - - 0 1", "b6a6 b6c6 b6d8 b6a5"),
        ("draughts", "international", "W:W28,32,33,37-39,43:B4,17,18", "28-22"),
        ("backgammon", "standard", "4HPwATDgc/ABMA 3-1", "8/5 6/5"),
        ("backgammon", "standard", position({2: 1, 1: 1}, {1: 2}, "2-1"), "2/off 1/off"),
    ],
)
def test_the_top_level_finds_the_move(game, variant, start, best):
    assert choice(Sitting(game, variant=variant, position=start)) in (
        best.split() if game == "chess" else [best]
    )


def test_without_the_nets_it_still_makes_the_five_point(monkeypatch):
    monkeypatch.setattr(nets, "installed", lambda: False)
    assert choice(Sitting("backgammon", position="4HPwATDgc/ABMA 3-1")) == "8/5 6/5"


@pytest.mark.parametrize("level", LEVELS)
def test_it_doubles_a_won_race_and_drops_a_lost_one(level):
    sitting = Sitting("backgammon", position=position({6: 14}, {2: 5}, "2-1"), options={"points": 5})
    sitting.play("6/5 6/4")
    assert choice(sitting, level) == "double"
    sitting.play("double")
    assert choice(sitting, level) == "drop"


def test_with_no_time_the_top_level_still_mates_in_two():
    sitting = Sitting("chess", position="4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16")
    assert choice(sitting, seconds=0) == "b3b8"


@pytest.mark.parametrize("game", ["chess", "draughts"])
def test_the_top_level_varies_its_opening_and_the_first_overlooks_things(game, host):
    engine, sitting = host.engine(game), Sitting(game)
    assert len({engine.choose(situation(sitting), MASTER, 0) for _ in range(20)}) > 1
    hanging = {"chess": "4k3/pp6/8/3q4/8/2N5/PP6/4K3 w - -", "draughts": "W:Wa1,c1,c3,e1:Bb8,d8,e5,f6"}
    seen = situation(Sitting(game, position=hanging[game]))
    lines = engine.rank(seen, Effort(20_000), ALL)
    sound = {line.action for line in lines if line.chance > lines[0].chance - 0.15}
    assert 30 < sum(engine.choose(seen, BEGINNER, 1) in sound for _ in range(100)) < 100


@pytest.mark.parametrize("variant", GAMES["draughts"].variants)
def test_the_compiled_search_finds_the_moves_that_the_rules_do(variant, host):
    sitting, chooser, engine = Sitting("draughts", variant=variant), random.Random(3), host.engine("draughts")
    while sitting.match.turn is not None:
        lines = engine.rank(situation_of(sitting.match, ()), Effort(depth=2), ALL)
        assert sorted(line.action for line in lines) == sitting.legal
        sitting.play_at_random(chooser, 1)


def test_the_search_gets_through_the_most_crowded_position(host):
    crowded = "W:WK1,K3,K5,K6,K14,K25,K37,K45,K48,K50:B9-12,19-21,28,31,34,41-44"
    sitting = Sitting("draughts", variant="international", position=crowded)
    assert {host.engine("draughts").choose(situation(sitting), level, 0.1) for level in LEVELS} <= set(
        sitting.legal
    )


@pytest.mark.parametrize(("plies", "wins"), [(0, True), (29, False)])
def test_the_search_knows_how_near_a_draw_by_the_count_is(plies, wins, host):
    sitting = Sitting("draughts", position="W:WKa1,Kc1,Ke1,Kg1,Kb2,Kd2,Kf2:BKh6,Kb8")
    state = sitting.match.state
    state = msgspec.structs.replace(state, counts=(plies, *state.counts[1:]))
    sitting.match = msgspec.structs.replace(sitting.match, state=state)
    (best, *_) = host.engine("draughts").rank(situation(sitting), Effort(depth=6))
    assert (best.chance > 0.9, best.chance == 0.5) == (wins, not wins)


def test_what_it_is_given_does_not_depend_on_the_hidden_tiles():
    one = at("6-6", "6-1 6-2", "5-5 4-4", stock="3-3 2-2")
    other = at("6-6", "6-1 6-2", "3-3 2-2", stock="4-4 5-5")
    assert situation(one) == situation(other)


@pytest.mark.parametrize(
    ("variant", "players"), [("draw", 2), ("draw", 3), ("block", 4), ("kozel", 2), ("kozel", 4)]
)
def test_what_it_rules_out_in_dominoes_is_never_held(variant, players):
    sitting, chooser = (
        Sitting("dominoes", variant=variant, options={"players": players, "points": 100}),
        random.Random(1),
    )
    learned = 0
    while sitting.match.turn is not None:
        for places, hand in zip(ruled_out(situation(sitting)), sitting.match.state.hands, strict=True):
            learned += any(places)
            for number in range(7):
                free = sum(each & BEARING[number] != BEARING[number] for each in places)
                assert (len(places), sum(number in tile for tile in hand) <= free) == (len(hand), True)
        sitting.play_at_random(chooser, 1)
    assert learned
