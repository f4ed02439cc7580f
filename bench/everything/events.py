"""Tournaments with seeded results, and the way that any stream of the club is stored."""

import time

from msgspec.structs import replace

from classique.engine.clocks import Moment
from classique.engine.games import set_table
from classique.engine.tournaments import arbiter, commands, facts
from classique.engine.tournaments.book import Book
from classique.engine.tournaments.facts import Outcome, Pairing
from classique.engine.tournaments.settings import Settings
from classique.lobby.ids import new_id
from classique.lobby.redis.keys import shard_of
from classique.lobby.slices import few_at_a_time
from classique.lobby.streams.log import EMPTY, Change, Log
from classique.lobby.streams.outbox import Outbox
from classique.lobby.tournaments import outbox
from classique.lobby.tournaments.entries import TOURNAMENT, Entry, room_of
from classique.protocol.values import Player, TimeControl
from tests.rig.waiting import eventually

_HOUR_MS = 3_600_000


class Event:
    def __init__(self, club, settings, players, season=None):
        self.now, self.log = round(time.time() * 1000) - _HOUR_MS // 2, []
        secret = club.chooser.randbytes(32)
        state, told = arbiter.organise(settings, club.secretary, secret, Moment(self.now, 0), season)
        self.book = Book(state)
        self.add(*told)
        self.add(*(facts.Entered((each.id,)) for each in players))
        people = state.people | {each.id: each for each in players}
        self.book.state = replace(self.book.state, people=people, entrants=len(players))
        self.run(commands.Begin(club.secretary.id))

    def add(self, *told):
        for fact in told:
            self.log.append(Entry(len(self.log) + 1, self.now, fact))
            self.book.apply(self.now, fact)
        self.book.state = replace(self.book.state, seq=len(self.log), at=self.now)

    def run(self, command):
        state, told = arbiter.run(self.book, command, Moment(self.now, 0), room_of)
        self.add(*told)
        self.book.state = state

    def play(self, chooser, pairs, rooms):
        """One round."""
        first, round = len(self.book.games), self.book.state.round + 1
        boards = enumerate(zip(pairs, rooms, strict=True), 1)
        self.add(
            facts.Paired(tuple(Pairing(round, board, tuple(two), room) for board, (two, room) in boards))
        )
        self.add(facts.Opened(games := tuple(range(first, len(self.book.games)))))
        for game in games:
            outcome = Outcome(chooser.choice((0, 0, 1, 1, None)), self.now, plies=chooser.randrange(8, 120))
            self.add(facts.Scored(game, outcome))
        self.book.state = replace(self.book.state, round=round)


def arena(club, entrants, games):
    """It is under way. `games` is their number, or their rooms."""
    rooms = [new_id() for _ in range(games)] if isinstance(games, int) else games
    table = set_table("chess", clock=TimeControl(60))
    settings = Settings("Арена", "arena", table, duration_ms=12 * _HOUR_MS, streaks=True, berserk=True)
    guests = [Player(new_id(), f"Гість {number}") for number in range(entrants)]
    event = Event(club, settings, (club.members + guests)[:entrants])
    for some in few_at_a_time(rooms, 2):
        event.now += club.chooser.randrange(50)
        pairs = few_at_a_time(club.chooser.sample(event.book.everybody(), 2 * len(some)), 2)
        event.play(club.chooser, pairs, some)
    return event


def wooden(club):
    """A finished evening of the season: five rounds among thirty of the members."""
    settings = Settings("Вечір", "swiss", set_table("draughts"), rounds=5, wooden=True)
    event = Event(club, settings, club.chooser.sample(club.members, 30), club.season)
    for _ in range(5):
        pairs = list(few_at_a_time(club.chooser.sample(event.book.everybody(), 30), 2))
        event.play(club.chooser, pairs, [new_id() for _ in pairs])
    event.book.state = replace(event.book.state, called=(), vouched=True, recorded=True)
    return ended(event)


def ended(event):
    event.run(commands.Cancel(event.book.state.organiser))
    return event


async def store(club, event):
    """As a new tournament, which no node has in memory, or looks at before it is asked to."""
    state = replace(event.book.state, has_work=False, downtime=None)
    steps = outbox.STEPS if state.ending else ()
    return await commit(club.link, TOURNAMENT, steps, new_id(), state, event.log)


async def twin(club, id):
    """Of a finished tournament, and not in the node's memory."""
    await club.link.call("COPY", TOURNAMENT.keys.state(id), TOURNAMENT.keys.state(new := new_id()))
    await club.link.call("ZADD", TOURNAMENT.keys.finished(shard_of(new)), "inf", new)
    return new


async def commit(link, kind, steps, id, state, log):
    head = EMPTY
    for some in few_at_a_time(log, 2000):
        reached = replace(state, seq=some[-1].seq, at=some[-1].at)
        assert await Log(link, kind, id).commit(head, Change(reached, some))
        head = reached.seq, reached.at
    await Outbox(link, kind, steps).deliver(id, state, log)
    return id


async def archive(club, kind, *ids):
    """Has the node move them now."""
    for id in ids:
        await club.link.call("ZADD", kind.keys.finished(shard_of(id)), "XX", 0, id)
    for id in ids:

        async def has_left(id=id):
            return not await club.link.call("EXISTS", kind.keys.state(id))

        await eventually(has_left, 60)
