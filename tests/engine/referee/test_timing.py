"""Per-move clocks, pauses, odds, moves made for a player, and the boards of a tournament."""

import random

import pytest
from msgspec.structs import replace

from classique.engine.games import GAMES, set_table
from classique.engine.referee import commands
from classique.engine.referee.commands import Accept, Berserk, GiveTime, Offer, Resume, SetAutoplay, Settle
from classique.engine.referee.match import Board, Match
from classique.engine.refusals import Refusal
from classique.protocol.values import Result, TimeControl
from tests.engine.sitting import Sitting

HOUR = 3_600_000
DAY = 24 * HOUR
DAILY = TimeControl(86_400, per_move=True)
BOTH = frozenset((0, 1))


def refusal(sitting, command):
    with pytest.raises(Refusal) as refused:
        sitting.run(command)
    return refused.value.code, refused.value.key


def agree(sitting, what):
    for seat in range(len(sitting.match.players)):
        events = sitting.run(Offer(str(seat), what, paced=False))
    return events


def on_a_board(game="chess", berserk=False, **table):
    sitting = Sitting(game, **{"clock": TimeControl(60, 2)} | table)
    sitting.match = replace(sitting.match, board=Board("cup", 1, berserk))
    return sitting


@pytest.mark.parametrize("game", GAMES)
def test_every_turn_of_a_per_move_game_is_a_whole_one(game):
    sitting, chooser = Sitting(game, clock=DAILY), random.Random(1)
    for _ in range(12):
        seat = sitting.match.turn
        sitting.now += HOUR
        sitting.play_at_random(chooser, 1)
        if sitting.match.turn != seat:
            assert sitting.match.flag_falls == sitting.now + DAY
    late = sitting.match.turn
    assert sitting.wait(sitting.match.flag_falls - sitting.now - 1) == []
    sitting.wait(1)
    assert sitting.match.result == Result((1 - late,), "timeout")


def test_a_first_move_has_a_whole_turn_too_and_a_missed_one_aborts():
    sitting = Sitting("chess", clock=DAILY)
    assert sitting.wait(DAY - 1) == []
    sitting.play("e4")
    assert sitting.wait(DAY - 1) == []
    sitting.wait(1)
    assert sitting.match.result == Result((), "aborted")


@pytest.mark.parametrize("moves", [1, 2, 3, 4])
def test_a_takeback_gives_a_whole_turn(moves):
    sitting = Sitting("chess", clock=DAILY)
    sitting.play(*["e4", "e5", "Nf3", "Nc6"][:moves])
    sitting.now += DAY - 5
    agree(sitting, "takeback")
    assert (sitting.match.turn, sitting.match.flag_falls) == (0, sitting.now + DAY)
    sitting.play(sitting.legal[0])
    assert sitting.match.flag_falls == sitting.now + DAY


@pytest.mark.parametrize("clock", [DAILY, TimeControl(60, 2, 3)])
@pytest.mark.parametrize("actions", [0, 6])
@pytest.mark.parametrize("game", GAMES)
def test_a_pause_costs_nothing_and_gives_nothing_even_over_an_outage(game, actions, clock):
    sitting = Sitting(game, clock=clock)
    sitting.play_at_random(random.Random(2), actions)
    sitting.now += 1500
    step, left, action = sitting.match.step, sitting.match.flag_falls - sitting.now, sitting.legal[0]
    (paused,) = agree(sitting, "pause")
    assert (paused.fact.kind, paused.scene.deadline, paused.scene.running) == ("pause", None, False)

    sitting.downtime += HOUR
    assert (sitting.wait(3 * DAY), sitting.legal) == ([], [])
    assert refusal(sitting, commands.Act(str(sitting.match.turn), step, action)) == (
        "conflict",
        "room.paused",
    )
    (resumed,) = sitting.run(Resume("1", BOTH))
    assert (resumed.step, resumed.scene.clocks) == (step, paused.scene.clocks)
    assert resumed.scene.deadline == sitting.now + left
    assert sitting.wait(0) == []
    sitting.play(action)


def test_one_player_alone_can_resume_only_after_a_fortnight():
    sitting = Sitting("chess", clock=TimeControl(60))
    assert refusal(sitting, Resume("0", BOTH)) == ("conflict", "resume.not_paused")
    sitting.play("e4", "e5")
    agree(sitting, "pause")
    assert refusal(sitting, commands.Claim("0", BOTH)) == ("conflict", "room.paused")
    assert refusal(sitting, Offer("0", "takeback")) == ("conflict", "room.paused")
    for caller in "010":
        sitting.run(Offer(caller, "resume", paced=False))
    sitting.run(Accept("1", "resume"))
    assert (bool(sitting.match.paused), [offer.seat for offer in sitting.match.offers]) == (True, [1])
    sitting.now += 14 * DAY - 1
    assert refusal(sitting, Resume("0", frozenset())) == ("conflict", "resume.away")
    sitting.now += 1
    sitting.run(Resume("0", frozenset()))
    assert sitting.match.is_live


def test_players_who_are_never_there_together_resume_by_an_offer():
    sitting = Sitting("draughts", clock=DAILY)
    agree(sitting, "pause")
    sitting.run(Offer("0", "resume"))
    sitting.now += 2 * DAY
    sitting.run(Accept("1", "resume"))
    assert sitting.match.flag_falls == sitting.now + DAY


def test_a_pause_needs_all_who_still_play_and_a_paused_game_can_be_resigned():
    sitting = Sitting("dominoes", options={"players": 4}, clock=TimeControl(60))
    sitting.run(commands.Resign("3"))
    for seat in "012":
        assert not sitting.match.paused
        sitting.run(Offer(seat, "pause"))
    assert sitting.snapshot()["paused"] is True
    for seat in "01":
        sitting.run(commands.Resign(seat))
    assert (sitting.match.result.winners, sitting.snapshot().get("paused")) == ((2,), None)


def test_each_seat_has_its_own_time_and_a_gift_goes_to_the_other():
    sitting = Sitting("chess", clock=TimeControl(300, 1, bases=(60, 300)))
    sitting.play("e4", "e5")
    sitting.now += 4000
    (gift,) = sitting.run(GiveTime("1"))
    assert (gift.fact.giver, gift.scene.clocks) == (1, (71_000, 300_000))
    assert gift.scene.deadline == sitting.now + 71_000
    assert '[WhiteTimeControl "60+1"]\n[BlackTimeControl "300+1"]' in sitting.export()
    for _ in range(239):
        sitting.run(GiveTime("1"))
    assert refusal(sitting, GiveTime("1")) == ("conflict", "room.too_often")


def test_a_gift_goes_to_both_opponents_and_not_to_a_partner():
    sitting = Sitting("dominoes", options={"players": 4, "teams": True}, clock=TimeControl(60))
    assert sitting.run(GiveTime("0"))[0].scene.clocks == (60_000, 75_000, 60_000, 75_000)


@pytest.mark.parametrize(
    ("game", "variant"),
    [(game, variant) for game, rules in GAMES.items() for variant in rules.variants if rules.odds(variant)],
)
def test_material_odds_weaken_only_the_seat_that_gives_them(game, variant):
    def men(position):
        """Of the side that moves first, and of the other."""
        fen = Sitting(game, variant=variant, position=position).view["fen"]
        if game == "chess":
            return [sum(map(test, fen.split()[0])) for test in (str.isupper, str.islower)]
        turn, *sides = fen.split(":")
        return [side.count(",") + 1 for side in sorted(sides, key=lambda side: side[0] != turn)]

    full = men(None)[0]
    for first_gives, second_gives in GAMES[game].odds(variant).values():
        assert men(first_gives) == men(second_gives)[::-1]
        assert men(first_gives)[0] < men(first_gives)[1] == full


def test_a_forced_move_is_made_at_once_but_not_over_an_offer():
    def checked(offer):
        sitting = Sitting("chess", clock=DAILY)
        sitting.run(SetAutoplay("1", moves=True, rolls=False))
        sitting.play("e4", "f5")
        if offer:
            sitting.run(Offer("0", "draw"))
        sitting.now += HOUR
        return sitting, [event.fact.text for event in sitting.play("Qh5+")]

    sitting, moves = checked(offer=False)
    assert (moves, sitting.match.turn, sitting.match.flag_falls) == (["Qh5+", "g6"], 0, sitting.now + DAY)
    assert checked(offer=True)[1] == ["Qh5+"]


def test_asking_on_turn_makes_the_forced_move_and_asking_again_changes_nothing():
    sitting = Sitting("chess")
    sitting.play("e4", "f5", "Qh5+")
    wish = SetAutoplay("1", moves=True, rolls=False)
    assert [event.fact.kind for event in sitting.run(wish)] == ["autoplay", "move"]
    assert sitting.run(wish) == []
    sitting.run(SetAutoplay("1", moves=False, rolls=False))
    assert "autoplay" not in sitting.snapshot()


def test_a_forced_move_that_an_offer_or_a_pause_has_held_back_is_made_afterwards():
    for held, freed in (
        ([Offer("0", "draw")], commands.Decline("1", "draw")),
        ([Offer("0", "pause"), commands.Accept("1", "pause")], commands.Resume("0", BOTH)),
    ):
        sitting = Sitting("chess")
        sitting.play("e4", "f5", "Qh5+")
        for command in (*held, SetAutoplay("1", moves=True, rolls=False)):
            sitting.run(command)
        assert sitting.match.turn == 1
        assert (sitting.run(freed)[-1].fact.text, sitting.match.turn) == ("g6", 0)


def test_no_rematch_is_offered_to_somebody_who_has_closed_their_account():
    sitting = Sitting("chess")
    sitting.run(commands.Resign("1"))
    one, two = sitting.match.players
    sitting.match = replace(sitting.match, players=(one, replace(two, erased=True)))
    assert refusal(sitting, Offer("0", "rematch", "next")) == ("conflict", "offer.account_closed")


@pytest.mark.parametrize(("game", "options"), [("backgammon", {"points": 3}), ("dominoes", {"points": 60})])
def test_with_everything_made_for_them_players_are_asked_only_to_choose(game, options):
    sitting, chooser = Sitting(game, options=options, clock=DAILY), random.Random(3)
    for seat in "01":
        sitting.run(SetAutoplay(seat, moves=True, rolls=True))
    while sitting.match.turn is not None:
        assert (len(sitting.legal) > 1 or game == "dominoes") and {"roll", "draw"}.isdisjoint(sitting.legal)
        sitting.now += HOUR
        sitting.play_at_random(chooser, 1)
        assert sitting.match.flag_falls in (None, sitting.now + DAY)
    assert sitting.match.result.reason == "points"


@pytest.mark.parametrize(
    ("table", "command", "refused"),
    [
        ({"clock": DAILY}, commands.Claim("0", BOTH), ("conflict", "claim.per_move")),
        ({"clock": DAILY}, GiveTime("0"), ("conflict", "gift.no_clock")),
        ({}, GiveTime("0"), ("conflict", "gift.no_clock")),
        ({"clock": TimeControl(60), "rated": True}, GiveTime("0"), ("forbidden", "gift.rated")),
        ({"clock": TimeControl(60)}, Berserk("0"), ("forbidden", "berserk.not_here")),
        ({"clock": TimeControl(60)}, SetAutoplay("0", True, True), ("conflict", "autoplay.real_time")),
    ],
)
def test_what_a_clock_does_not_allow(table, command, refused):
    assert refusal(Sitting("chess", **table), command) == refused


@pytest.mark.parametrize(
    "command",
    [commands.Abort("0"), GiveTime("0"), *(Offer("0", what) for what in ("takeback", "pause", "rematch"))],
)
def test_what_a_tournament_does_not_allow(command):
    assert refusal(on_a_board(), command) == ("forbidden", "room.tournament")


@pytest.mark.parametrize("rated", [False, True])
@pytest.mark.parametrize("leave", [None, commands.Resign("1"), Settle("1")])
def test_whoever_does_not_begin_on_a_board_forfeits_unrated(leave, rated):
    sitting = on_a_board(rated=rated)
    sitting.play("e4")
    assert refusal(sitting, Offer("0", "draw")) == ("conflict", "offer.before_play")
    sitting.run(leave) if leave else sitting.wait(30_000)
    assert (sitting.match.result, sitting.match.was_played) == (Result((0,), "forfeit"), False)


def test_berserk_halves_the_time_and_drops_the_increment_once():
    sitting = on_a_board(berserk=True)
    sitting.play("e4")
    assert refusal(sitting, Berserk("0")) == ("conflict", "berserk.too_late")
    sitting.run(Berserk("1"))
    assert sitting.run(Berserk("1")) == []
    sitting.play("e5", "Nf3", "Nc6")
    assert Match.load(sitting.match.dump()).clocks.left == (62_000, 30_000)


def test_a_player_who_is_settled_loses_even_a_paused_game():
    sitting = Sitting("chess", clock=DAILY)
    sitting.play("e4", "e5")
    agree(sitting, "pause")
    sitting.run(Settle("0"))
    assert (sitting.match.result, sitting.run(Settle("0"))) == (Result((1,), "abandonment"), [])


def test_a_room_without_the_new_clocks_is_stored_without_their_fields():
    stored = Match.empty(set_table("chess", clock=TimeControl(60)), bytes(32)).dump()
    assert not any(name in stored for name in (b"per_move", b"bases", b"paused", b"autoplay", b"board"))
