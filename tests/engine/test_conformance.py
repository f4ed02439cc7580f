"""What must hold in every game and variant. A new game is tested here as soon as it is in the registry."""

import base64
import json
import random

import msgspec
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from classique.engine.audit import Replay, audit
from classique.engine.formats.transcript import Transcript
from classique.engine.games import GAMES, set_table
from classique.engine.referee.commands import Resign
from classique.engine.referee.match import Match
from classique.engine.refusals import BadRequest, Illegal
from classique.lobby.history.skimming import skimmed
from classique.lobby.redis.copies import Copy
from classique.lobby.rooms import frames
from classique.lobby.streams import compaction
from classique.protocol import encode
from classique.protocol.values import TimeControl
from tests.engine.hidden import Hidden
from tests.engine.sitting import Sitting

KINDS = [(game, variant) for game, rules in GAMES.items() for variant in rules.variants]
MOST_STEPS = 10_000
every_kind = pytest.mark.parametrize(("game", "variant"), KINDS)
a_few = settings(max_examples=8)


def sit(data, game, variant):
    """A table with drawn options, and a seeded chooser of its actions."""

    def fits(options):
        try:
            return bool(set_table(game, variant, options))
        except BadRequest:
            return False

    # The low end of a range of points keeps a game short.
    values = {
        name: st.sampled_from(option.values[: max(4, len(option.values) // 4)])
        for name, option in GAMES[game].options_of(variant).items()
    }
    options = data.draw(st.fixed_dictionaries(values).filter(fits))
    clock = data.draw(st.sampled_from([None, TimeControl(60, 1)]))
    chooser = random.Random(data.draw(st.integers()))
    return Sitting(game, variant=variant, options=options, clock=clock, secret=chooser.randbytes(32)), chooser


def turns(sitting, chooser, every=1):
    """Plays a random game, and stops at every so many of its turns."""
    while sitting.match.turn is not None:
        yield sitting.match
        sitting.play_at_random(chooser, every)


@every_kind
@a_few
@given(data=st.data())
def test_a_random_game_ends_and_its_events_are_in_order(game, variant, data):
    sitting, chooser = sit(data, game, variant)
    while sitting.match.turn is not None:
        legal = sitting.legal
        assert len(legal) == len(set(legal)) > 0
        named = [event.scene and event.scene.turn for event in sitting.play(chooser.choice(legal))]
        assert named == [None] * (len(named) - 1) + [sitting.match.turn]
        assert sitting.match.step < MOST_STEPS
    assert set(sitting.match.result.winners) < set(range(len(sitting.match.players)))
    assert [event.seq for event in sitting.events] == list(range(1, len(sitting.events) + 1))
    steps = [event.step for event in sitting.events if event.scene]
    assert steps == list(range(1, len(steps) + 1))


@every_kind
@a_few
@given(data=st.data())
def test_every_listed_action_applies_and_is_logged_as_listed(game, variant, data):
    sitting, chooser = sit(data, game, variant)
    for match in turns(sitting, chooser, every=9):
        before = match.dump()
        for action in sitting.legal:
            _, fact = match.rules.apply(match.state, action)
            assert fact is None or (fact.seat, fact.action) == (match.turn, action)
        assert match.dump() == before


@every_kind
@a_few
@given(data=st.data(), noise=st.lists(st.text(max_size=20), max_size=5))
def test_an_unlisted_action_is_refused_unless_it_spells_a_listed_one(game, variant, data, noise):
    sitting, chooser = sit(data, game, variant)
    elsewhere, refused = [], 0
    for match in turns(sitting, chooser, every=5):
        legal = sitting.legal
        damaged = [
            action[:cut] + chooser.choice(action) + action[cut + 1 :]
            for action in legal[:5]
            for cut in range(len(action))
        ]
        for action in {"", *noise, *damaged, *elsewhere[-40:]}.difference(legal):
            try:
                _, fact = match.rules.apply(match.state, action)
            except Illegal as reason:
                assert str(reason).isprintable()
                refused += 1
            else:
                assert fact is None or fact.action in legal
        elsewhere += legal
    assert refused


@every_kind
@a_few
@given(data=st.data())
def test_a_match_that_is_stored_and_loaded_at_every_turn_goes_the_same_way(game, variant, data):
    sitting, chooser = sit(data, game, variant)
    twin = Sitting(game, variant=variant)
    twin.match, twin.events = sitting.match, list(sitting.events)
    while sitting.match.turn is not None:
        twin.match = Match.load(twin.match.dump())
        assert twin.legal == sitting.legal
        action = chooser.choice(sitting.legal)
        assert twin.play(action) == sitting.play(action)
    assert Match.load(twin.match.dump()).view(0) == sitting.match.view(0)


@every_kind
@a_few
@given(data=st.data())
def test_the_log_replays_to_the_same_state_and_passes_the_audit(game, variant, data):
    sitting, chooser = sit(data, game, variant)
    sitting.play_at_random(chooser)
    match, snapshot = sitting.match, json.dumps(sitting.snapshot())
    replay = Replay(match.table, match.secret)
    replay.follow(msgspec.json.decode(snapshot, type=Transcript))
    assert match.rules.dump(replay.state) == match.rules.dump(match.state)
    compacted = compaction.compress(sitting.log)
    assert compaction.expand(compacted) == list(map(encode, sitting.log))
    log = skimmed(Copy("room", 0, {"archive": compacted}, [], []), match.rules.exported_of_a_move)
    assert match.rules.export(frames.record("room", match, log)).text == sitting.export()
    assert audit(snapshot).commitment == match.commitment
    if match.commitment:
        assert audit(sitting.export()).rolls == len(sitting.facts("roll"))


@every_kind
@a_few
@given(data=st.data())
def test_a_seats_view_has_its_own_secrets_and_no_others(game, variant, data):
    sitting, chooser = sit(data, game, variant)
    for match in turns(sitting, chooser, every=7):
        for owner, secrets in enumerate(match.rules.secrets(match.state)):
            hidden = [json.dumps(item) for items in secrets.values() for item in items]
            for seat in (None, *range(len(match.players))):
                shown = json.dumps(match.view(seat))
                assert [item for item in hidden if item in shown] == (hidden if seat == owner else [])


@every_kind
@settings(max_examples=6, phases=[Phase.generate])
@given(data=st.data())
def test_no_event_snapshot_or_export_shows_what_is_hidden_before_the_end(game, variant, data):
    sitting, chooser = sit(data, game, variant)
    seats, secret = (None, *range(len(sitting.match.players))), sitting.match.secret
    spellings = [secret.hex(), secret.hex().upper(), base64.b64encode(secret).decode(), repr(secret)[2:-1]]
    hidden = Hidden(sitting)
    if hidden.has_items:
        assert hidden.shown_in(sitting.match.rules.dealt(sitting.match.state), None), "the search is blind"

    def check(seat, *told):
        needles = (*spellings, *hidden.shuffles())
        for each in told:
            text = str(each)
            assert [needle for needle in needles if needle in text] == []
            assert hidden.shown_in(each, seat) == set()

    # With more than two seats, the game goes on after one has left.
    leaves_at = chooser.randrange(40) if len(sitting.match.players) > 2 else None
    for number, match in enumerate(turns(sitting, chooser)):
        # Each snapshot repeats the whole game. With only the secret to hide, the later turns are sampled.
        if hidden.has_items or chooser.randrange(number + 1) < 8:
            check(None, sitting.export())
            for seat in seats:
                check(seat, sitting.snapshot(seat))
        if number == leaves_at:
            sitting.run(Resign(str(match.turn)))
    for seat in seats:
        check(seat, *(entry.fields(seat) for entry in sitting.log if entry.kind != "end"))
    if sitting.match.commitment:
        assert secret.hex() in sitting.export()


@every_kind
@given(data=st.data())
def test_a_damaged_position_is_played_or_refused_with_a_cause(game, variant, data):
    example = GAMES[game].position_example or "none"
    start = data.draw(st.integers(0, len(example)))
    patch = data.draw(st.text(example + "0123456789", max_size=4) | st.text(max_size=3))
    position = example[:start] + patch + example[start + data.draw(st.integers(0, 4)) :]
    try:
        sitting = Sitting(game, variant=variant, position=position)
    except BadRequest as cause:
        assert str(cause).startswith("position: ")
    else:
        assert sitting.legal
