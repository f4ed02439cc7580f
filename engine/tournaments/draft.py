"""The next version of a tournament, while one command works on it."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from classique.engine.refusals import Conflict
from classique.engine.tournaments import facts
from classique.engine.tournaments.book import Book, Game
from classique.engine.tournaments.facts import Fact, Outcome, Pairing
from classique.engine.tournaments.state import Tournament
from classique.protocol.values import Player

RoomNamer = Callable[[Tournament, Pairing], str]
LONGEST_LOG = 100_000
"""Past this, only what brings a tournament to its end is recorded."""


class Draft:
    def __init__(self, book: Book, now: int, room_of: RoomNamer) -> None:
        self.book, self.now, self._room_of = book.after(book.state), max(now, book.state.at), room_of
        self.facts: list[Fact] = []
        self.first_game = len(book.games)
        """The index of the first game that this command pairs."""

    @property
    def state(self) -> Tournament:
        return self.book.state

    def log(self, fact: Fact) -> None:
        self.facts.append(fact)
        self.book.apply(self.now, fact)

    def change(self, **fields: Any) -> None:
        self.book.state = replace(self.state, **fields)

    def mention(self, player: Player) -> None:
        self.change(people=self.state.people | {player.id: player})

    def pair(self, pairings: Iterable[Pairing], bye_wins: bool = True) -> None:
        named = tuple(
            replace(each, room=self._room_of(self.state, each)) if len(each.sides) == 2 else each
            for each in pairings
        )
        self.log(facts.Paired(named))
        for game in self.book.games[-len(named) :]:
            if len(game.sides) == 1:
                self.log(facts.Scored(game.index, Outcome(0 if bye_wins else None, self.now)))
        if self.book.settings.wooden:
            self.log(facts.Opened(tuple(game.index for game in self.book.in_play() if game.is_new)))

    def forfeit(self, game: Game, losers: Iterable[int]) -> None:
        """`losers` are one of its entrants, or both."""
        winner = next((side for side, number in enumerate(game.sides) if number not in set(losers)), None)
        self.score(game, Outcome(winner, self.now, forfeit=True))

    def score(self, game: Game, outcome: Outcome) -> None:
        self.log(facts.Scored(game.index, outcome))
        for side, number in enumerate(game.sides):
            if outcome.forfeit and side != outcome.winner and self.book.is_present(number):
                self.log(facts.Marked(number, "absent"))

    def check_not_over(self) -> None:
        closes = self.state.closes
        if self.state.ending or (closes is not None and self.now >= closes):
            raise Conflict("tournament.over", "the tournament is over")

    def check_room_in_log(self) -> None:
        if self.state.seq >= LONGEST_LOG:
            raise Conflict("tournament.too_long", "the tournament has had too many changes to take another")
