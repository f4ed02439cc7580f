"""A match with its players seated, driven without a server or a clock."""

import itertools
import json

import msgspec

from classique.engine import referee
from classique.engine.clocks import Moment
from classique.engine.facts import Moved
from classique.engine.games import set_table
from classique.engine.referee.commands import Act, Arrive, Join, Tick
from classique.engine.referee.match import Match
from classique.lobby.rooms import frames
from classique.lobby.rooms.entries import Entry, standing
from classique.protocol import encode
from classique.protocol.values import Player


class Sitting:
    """Seat n is taken by the player whose id is n."""

    def __init__(
        self,
        game,
        *,
        secret=bytes(32),
        names=("Guest 0", "Guest 1", "Guest 2", "Guest 3"),
        arrive=True,
        **table,
    ):
        self.match = Match.empty(set_table(game, **table), secret, host="0")
        self.now, self.downtime, self.events = 1_000_000, 0, []
        for seat in range(len(self.match.players)):
            self.run(Join(Player(str(seat), names[seat], account=True)))
        for seat in self.match.awaited if arrive else ():
            self.run(Arrive(str(seat)))

    @property
    def legal(self):
        return self.match.legal(self.match.turn)

    @property
    def view(self):
        return self.match.view(None)

    def run(self, command):
        self.match, events = referee.run(self.match, command, Moment(self.now, self.downtime), self.past)
        self.events += events
        return events

    def past(self):
        moves = [entry.fields() for entry in standing(self.log) if entry.kind == "move"]
        return [Moved(move["seat"], move["action"], move["text"]) for move in moves]

    def play(self, *actions):
        """Each action for whichever seat is on turn. Returns the events of the last."""
        events = []
        for action in actions:
            events = self.run(Act(str(self.match.turn), self.match.step, action))
        return events

    def play_at_random(self, chooser, actions=None):
        """To the end, or for so many actions."""
        for _ in itertools.count() if actions is None else range(actions):
            if self.match.turn is None:
                return
            self.play(chooser.choice(self.legal))

    @property
    def log(self):
        return [Entry.of("room", event) for event in self.events]

    def export(self):
        return self.match.rules.export(frames.record("room", self.match, self.log)).text

    def snapshot(self, seat=None):
        """As the HTTP route gives it."""
        packed = encode(frames.snapshot("room", self.match, self.log, seat))
        return json.loads(json.dumps(msgspec.msgpack.decode(packed)))

    def wait(self, ms):
        self.now += ms
        return self.run(Tick())

    def facts(self, kind):
        return [event.fact for event in self.events if event.fact.kind == kind]


def perft(rules, state, depth):
    actions = rules.legal(state)
    if depth == 1:
        return len(actions)
    return sum(perft(rules, rules.apply(state, action)[0], depth - 1) for action in actions)
