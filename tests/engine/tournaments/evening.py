"""A tournament without a server: the test is its clock, its rooms and its players."""

import msgspec

from classique.engine.clocks import Moment
from classique.engine.games import set_table
from classique.engine.tournaments import arbiter, commands, swiss, trf
from classique.engine.tournaments.book import Book
from classique.engine.tournaments.facts import Fact, Outcome
from classique.engine.tournaments.settings import settings_of
from classique.engine.tournaments.standings import standings
from classique.engine.tournaments.state import Tournament
from classique.lobby.tournaments import dutch_worker
from classique.lobby.tournaments.entries import room_of
from classique.protocol.requests import Organise
from classique.protocol.values import Player, TimeControl

BOSS = Player("boss", "Organiser", account=True)
BLITZ = TimeControl(180, 2)
WHITE, BLACK, DRAW = 0, 1, None


def player(number):
    """A lower number has a higher rating."""
    return Player(f"p{number}", f"Player {number}", account=True, rating=2500 - number)


class Evening:
    def __init__(self, system, entrants=0, game="chess", clock=BLITZ, options=None, rated=False, **wishes):
        self.now, self.downtime = 1_798_000_000_000, 0
        wish = Organise(**{"name": "Club night", "system": system, "game": game, "rest": 0} | wishes)
        settings = settings_of(wish, set_table(game, None, options, clock, None, rated), self.now)
        state, _ = arbiter.organise(settings, BOSS, b"secret", Moment(self.now))
        self.book, self.log = Book(state), []
        for number in range(1, entrants + 1):
            self.run(commands.Enter(player(number)))

    @property
    def state(self):
        return self.book.state

    def run(self, command):
        """What it stores goes through bytes, as it does on a node. Returns the facts."""
        state, facts = arbiter.run(self.book, command, Moment(self.now, self.downtime), room_of)
        stored = msgspec.msgpack.decode(msgspec.msgpack.encode(facts), type=list[Fact])
        self.log += (added := [(state.at, fact) for fact in stored])
        self.book = self.book.after(Tournament.load(state.dump()), added)
        return facts

    def begin(self):
        self.run(commands.Begin(BOSS.id))
        self.work()
        return self

    def wait(self, seconds):
        self.now += seconds * 1000
        self.run(commands.Tick())

    def outage(self, seconds):
        self.downtime += seconds * 1000
        self.wait(seconds)

    def work(self):
        """Does what a node would: pairs a Swiss round that has been called, and opens the boards."""
        while self.state.called:
            round = self.state.round + 1
            pairs, irregular, fault = dutch_worker.pair(trf.report(self.book), round, swiss.called(self.book))
            assert not fault, fault
            self.run(commands.PairSwiss(round, self.state.rulings, pairs, irregular))
        self.run(commands.Report(dict.fromkeys(self.book.unfinished, ())))

    def pair(self, ready=None):
        """One wave of an arena, after everybody's breather. Returns its pairs."""
        self.now += 10_000
        before = len(self.book.games)
        self.run(commands.PairArena(frozenset(self.book.everybody() if ready is None else ready)))
        self.work()
        return [game.sides for game in self.book.games[before:]]

    def boards(self):
        return [game.sides for game in self.book.in_play()]

    def game_of(self, number):
        return next(game for game in self.book.in_play() if number in game.sides)

    def finish(self, game, winner, plies=40, **how):
        return self.run(commands.Score({game.pairing.room: Outcome(winner, self.now, plies=plies, **how)}))

    def win(self, number, **how):
        game = self.game_of(number)
        self.finish(game, game.sides.index(number), **how)

    def draw(self, number, **how):
        self.finish(self.game_of(number), DRAW, **how)

    def play_round(self, winner=min):
        """`winner` picks from a board's two numbers."""
        for game in list(self.book.in_play()):
            self.win(winner(game.sides))
        self.work()

    def lines(self):
        return {line.number: line for line in standings(self.book)}

    def points(self):
        return {number: line.points for number, line in self.lines().items()}
