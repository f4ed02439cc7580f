"""The export of many games reads less of each log, and writes what the room's own export does."""

import random

import msgspec
import pytest
from msgspec import Raw
from msgspec.structs import replace

from classique.engine.referee.commands import Accept, GiveTime, Offer, Resign
from classique.lobby.history.skimming import skimmed
from classique.lobby.redis.copies import Copy
from classique.lobby.rooms import frames
from classique.lobby.streams import compaction
from classique.protocol import encode
from classique.protocol.values import TimeControl
from tests.engine.sitting import Sitting


@pytest.mark.parametrize("game", ["chess", "draughts"])
@pytest.mark.parametrize("compacted", [0, 12, 100])
@pytest.mark.parametrize("alike", [True, False])
def test_a_game_with_a_takeback_and_a_gift_of_time(game, compacted, alike):
    sitting, chooser = Sitting(game, clock=TimeControl(60, 1)), random.Random(1)
    sitting.play_at_random(chooser, 6)
    for command in Offer("1", "takeback"), Accept("0", "takeback"), GiveTime("0"):
        sitting.run(command)
    sitting.play_at_random(chooser, 6)
    sitting.run(Resign("0"))
    log = sitting.log
    if not alike:
        # A game that was under way at an upgrade.
        log[4] = replace(log[4], public=Raw(encode(msgspec.msgpack.decode(log[4].public) | {"new": 1})))
    fields = {"archive": compaction.compress(log[:compacted])} if compacted else {}
    copy, rules = Copy("room", 0, fields, list(map(encode, log[compacted:])), []), sitting.match.rules
    text = rules.export(frames.record("room", sitting.match, skimmed(copy, rules.exported_of_a_move))).text
    assert text == sitting.export()
    assert '[Takebacks "1"]\n[TimeGifts "1"]' in text
