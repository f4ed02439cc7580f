"""One tournament on one node: its stream, the book that its log adds up to, and those who attend it."""

import asyncio
from collections.abc import Iterable, Sequence

from classique.engine.clocks import Moment
from classique.engine.refusals import NotFound
from classique.engine.tournaments import arbiter, arena
from classique.engine.tournaments.book import Book
from classique.engine.tournaments.commands import Command, Tick
from classique.engine.tournaments.facts import Asked, Entered, Fact, Unasked
from classique.engine.tournaments.state import Tournament
from classique.lobby.rooms.chat_log import NEWS, ChatLog
from classique.lobby.services import Services
from classique.lobby.slices import MANY_EVENTS, aside, let_go
from classique.lobby.streams.log import Change
from classique.lobby.streams.stream import Committed, Stream
from classique.lobby.tournaments.audience import Audience
from classique.lobby.tournaments.entries import TOURNAMENT, Entry, change_of, room_of
from classique.lobby.tournaments.views import View
from classique.protocol.frames import TournamentLine

_LOOK_EVERY, _MOST_LOOKS = 0.05, 40


class Competition(Stream[Tournament, Entry, Command]):
    def __init__(self, services: Services, id: str, committed: Committed) -> None:
        super().__init__(services, TOURNAMENT, id, Tick(), committed)
        self.audience = Audience(services, id, lambda: self.view)
        self.chat = ChatLog(
            services, TOURNAMENT, id, lambda player, _, text, at: TournamentLine(id, player, text, at)
        )
        self._book: Book | None = None
        self._view: View | None = None

    @property
    def book(self) -> Book:
        if self._book is None:
            raise TOURNAMENT.missing()
        return self._book

    @property
    def view(self) -> View:
        if self._view is None:
            self._view = View(self.id, self.book)
        return self._view

    @property
    def is_watched(self) -> bool:
        return bool(self.audience)

    async def refresh_with_boards(self) -> None:
        """Also waits a moment for the boards that are being opened, whose players may have been told."""
        await self.refresh()
        opening = [game.index for game in self.book.in_play() if game.is_new]
        for _ in range(_MOST_LOOKS):
            games = self.book.games
            if self.book.state.ending or not any(games[each].is_new for each in opening if each < len(games)):
                return
            await asyncio.sleep(_LOOK_EVERY)
            await self.refresh()

    async def follow(self) -> None:
        await super().follow()
        await self.read_chat()

    async def read_chat(self) -> None:
        if lines := await self.chat.catch_up():
            self.audience.tell(lines)

    def on_resubscribed(self) -> None:
        super().on_resubscribed()
        self._retry(self.read_chat)

    def _on_news(self, news: str) -> None:
        if news == NEWS:
            self._retry(self.read_chat)

    def close(self) -> None:
        if self._book and len(self.log) >= MANY_EVENTS:
            self._services.tasks.spawn(let_go([*self.log, *self._book.games]))
            self._services.tasks.spawn(let_go([*self._book.memo.values()], 1))
        super().close()
        self._book = self._view = None

    def _is_due(self, state: Tournament, moment: Moment) -> bool:
        return state.owed(moment) > 0 or (state.deadline is not None and moment.now >= state.deadline)

    def _decide(
        self, state: Tournament, command: Command, moment: Moment
    ) -> Change[Tournament, Entry] | None:
        after, facts = arbiter.run(self.book, command, moment, room_of)
        return change_of(after, facts, _concerned(self.book, after, facts)) if facts else None

    async def _add_first(self, state: Tournament, log: list[Entry]) -> None:
        self._book, self.log = await aside(len(log), _book_of, state, log), log
        self._add(state, ())

    def _show(self, state: Tournament, added: Sequence[Entry]) -> None:
        self._book = (self._book or Book(state)).after(state, ((each.at, each.fact) for each in added))
        self._view = None
        self.audience.note_change()

    def _show_afresh(self, state: Tournament) -> None:
        self._book = None
        self._show(state, self.log)

    def _show_gone(self, refusal: NotFound) -> None:
        self._book = self._view = None
        self.audience.remove_all()


def _book_of(state: Tournament, log: Sequence[Entry]) -> Book:
    book = Book(state).after(state, ((each.at, each.fact) for each in log))
    if state.settings.system == "arena":
        # The book remembers them, and they cost as much again.
        arena.scores(book)
    return book


def _concerned(before: Book, after: Tournament, facts: Iterable[Fact]) -> tuple[str, ...]:
    people = before.state.people
    players: set[str | None] = set() if after.people is people else {*(people.keys() ^ after.people.keys())}
    for fact in facts:
        if isinstance(fact, Asked | Unasked):
            players |= {fact.player, before.asks.get(fact.player), getattr(fact, "partner", None)}
        elif isinstance(fact, Entered):
            players.update(fact.players)
    return tuple(sorted(filter(None, players)))
