"""The computer's choices. `bench.computer` measures how strong it is."""

import random

import msgspec
import pytest

from classique.engine.games import GAMES
from classique.engine.games.backgammon import nets
from classique.lobby.rooms.computer.turns import situation_of
from classique.lobby.rooms.computer.worker import Thinker
from classique.protocol.levels import LEVELS
from tests.engine.games.test_backgammon import position
from tests.engine.games.test_dominoes import at
from tests.engine.sitting import Sitting
from tests.engine.test_conformance import KINDS


class Counting(Thinker):
    """Runs out of time after so many looks at the clock, so that a test does not depend on the machine."""

    def __init__(self, looks):
        super().__init__(programs=False, seed=1)
        self._looks = looks

    def seconds_left(self):
        self._looks -= 1
        return self._looks


def choice(sitting, level=3, looks=3000):
    # As a worker gets it.
    situation = situation_of(sitting.match, sitting.log, level)
    situation = msgspec.json.decode(msgspec.json.encode(situation), type=type(situation))
    return Counting(looks).choose(situation, 0)


@pytest.mark.parametrize(("game", "variant"), KINDS)
def test_every_level_plays_a_listed_action_even_with_no_time(game, variant):
    chooser = random.Random(1)
    sitting = Sitting(
        game, variant=variant, options={"points": 3} if "points" in GAMES[game].options else None
    )
    while sitting.match.turn is not None:
        if len(sitting.legal) > 1:
            assert {choice(sitting, level, looks) for level in LEVELS for looks in (0, 20)} <= set(
                sitting.legal
            )
        sitting.play_at_random(chooser, 23)


@pytest.mark.parametrize(
    ("game", "variant", "start", "best"),
    [
        ("chess", "standard", "6k1/5ppp/8/8/8/8/8/R3K3 w - -", "a1a8"),
        ("chess", "standard", "r3k3/8/8/3N4/8/8/P7/4K3 w - -", "d5c7"),
        ("chess", "standard", "8/k1P5/8/K7/8/8/8/8 w - -", "c7c8r"),
        ("draughts", "international", "W:W28,32,33,37-39,43:B4,17,18", "28-22"),
        ("backgammon", "standard", "4HPwATDgc/ABMA 3-1", "8/5 6/5"),
        ("backgammon", "standard", position({2: 1, 1: 1}, {1: 2}, "2-1"), "2/off 1/off"),
    ],
)
def test_the_top_level_finds_the_move(game, variant, start, best):
    assert choice(Sitting(game, variant=variant, position=start)) == best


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


def test_what_it_is_given_does_not_depend_on_the_hidden_tiles():
    one = at("6-6", "6-1 6-2", "5-5 4-4", stock="3-3 2-2")
    other = at("6-6", "6-1 6-2", "3-3 2-2", stock="4-4 5-5")
    assert situation_of(one.match, one.log, 3) == situation_of(other.match, other.log, 3)
