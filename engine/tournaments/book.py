"""A tournament with its entrants and games, as its log leaves them. Points are never kept here."""

import copy
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from classique.engine.rating import Rating
from classique.engine.tournaments import facts
from classique.engine.tournaments.facts import Fact, Outcome, Pairing, Standing
from classique.engine.tournaments.settings import Settings
from classique.engine.tournaments.state import Tournament
from classique.protocol.values import Player

_UNRATED = round(Rating().rating)


class Entrant(Struct, frozen=True, gc=False):
    players: tuple[str, ...]
    standing: Standing = "present"
    games: tuple[int, ...] = ()


class Game(Struct, frozen=True, gc=False):
    index: int
    pairing: Pairing
    paired: int
    """The time."""
    opened: bool = False
    held_by: tuple[str, ...] = ()
    outcome: Outcome | None = None
    dropped: bool = False

    @property
    def sides(self) -> tuple[int, ...]:
        return self.pairing.sides

    @property
    def is_new(self) -> bool:
        """No node has tried to open it yet."""
        return not (self.opened or self.held_by or self.outcome or self.dropped)


class Book:
    """One that has been handed out never changes: `after` makes the next."""

    def __init__(self, state: Tournament) -> None:
        self.state = state
        self.entrants: list[Entrant] = []
        self.numbers: dict[str, int] = {}
        """By player."""
        self.games: list[Game] = []
        self.unfinished: dict[str, int] = {}
        """The indexes of games, by room."""
        self.asks: dict[str, str | None] = {}
        """Whom each player without a pair has asked."""
        self.barred: frozenset[str] = frozenset()
        self.attempts: dict[str, int] = {}
        """How often each player has entered, come back or asked for a partner."""
        self.memo: dict[int, Any] = {}
        """What has been worked out from one entrant's games. It goes when one of them changes."""

    @property
    def settings(self) -> Settings:
        return self.state.settings

    def entrant(self, number: int) -> Entrant:
        return self.entrants[number - 1]

    def everybody(self) -> range:
        return range(1, len(self.entrants) + 1)

    def is_present(self, number: int) -> bool:
        return self.entrant(number).standing == "present"

    def present(self) -> list[int]:
        return [number for number, each in enumerate(self.entrants, 1) if each.standing == "present"]

    def players(self, number: int) -> list[Player]:
        return [self.state.people[each] for each in self.entrant(number).players]

    def seated(self, game: Game) -> list[Player]:
        """In seat order, so that partners face each other."""
        return [each for seats in zip(*map(self.players, game.sides), strict=True) for each in seats]

    def rating(self, number: int) -> int:
        ratings = [each.rating or _UNRATED for each in self.players(number)]
        return sum(ratings) // len(ratings)

    def games_of(self, number: int) -> list[Game]:
        return [self.games[index] for index in self.entrant(number).games]

    def in_play(self) -> Iterator[Game]:
        """The games that have no result, whether or not they are open yet."""
        return (self.games[index] for index in self.unfinished.values())

    def room_of(self, game: Game) -> str | None:
        """Where it can be watched."""
        return game.pairing.room if game.opened and not self.settings.wooden else None

    def game_in(self, room: str) -> Game | None:
        return next((game for game in reversed(self.games) if room and game.pairing.room == room), None)

    def round(self, round: int) -> list[Game]:
        return [game for game in self.games if game.pairing.round == round and not game.dropped]

    def after(self, state: Tournament, log: Iterable[tuple[int, Fact]] = ()) -> "Book":
        """`log` has each fact with its time."""
        book = Book(state)
        vars(book).update({name: copy.copy(value) for name, value in vars(self).items() if name != "state"})
        for at, fact in log:
            book.apply(at, fact)
        return book

    def apply(self, at: int, fact: Fact) -> None:
        match fact:
            case facts.Scored(index, outcome):
                self._close(index, outcome=outcome, held_by=())
            case facts.Unscored(index):
                self.unfinished[self._change_game(index, outcome=None).pairing.room] = index
            case facts.Paired(pairings):
                for pairing in pairings:
                    self._add(Game(len(self.games), pairing, at))
            case facts.Opened(indexes):
                for index in indexes:
                    self._change_game(index, opened=True, held_by=())
            case facts.Held(index, players):
                self._change_game(index, held_by=players)
            case facts.Dropped(index):
                for number in self._close(index, dropped=True).sides:
                    games = self.entrant(number).games
                    self._change(number, games=tuple(each for each in games if each != index))
            case facts.Marked(number, standing):
                self._change(number, standing=standing)
                self._count(self.entrant(number).players if standing == "present" else ())
            case facts.Entered(players):
                self.entrants.append(Entrant(players))
                self.numbers |= dict.fromkeys(players, len(self.entrants))
                self._count(players)
            case facts.Left(number):
                self._renumber(each for each in self.everybody() if each != number)
            case facts.Begun(order):
                self._renumber(order)
            case facts.Asked(player, partner):
                self.asks[player] = partner
                self._count([player])
            case facts.Unasked(player):
                del self.asks[player]
            case facts.Noted("ended"):
                # A game in play becomes a void one.
                for game in self.in_play():
                    self._change_game(game.index)
            case facts.Barred(player):
                self.barred |= {player}
            case facts.Replaced(guest, account):
                number = self.numbers[account] = self.numbers.pop(guest)
                players = self.entrant(number).players
                self._change(number, players=tuple(account if each == guest else each for each in players))

    def _add(self, game: Game) -> None:
        self.games.append(game)
        if game.pairing.room:
            self.unfinished[game.pairing.room] = game.index
        for number in game.sides:
            self._change(number, games=(*self.entrant(number).games, game.index))

    def _close(self, index: int, **changes: Any) -> Game:
        self.unfinished.pop(self.games[index].pairing.room, None)
        return self._change_game(index, **changes)

    def _change_game(self, index: int, **changes: Any) -> Game:
        game = self.games[index] = replace(self.games[index], **changes)
        for number in game.sides:
            self.memo.pop(number, None)
        return game

    def _change(self, number: int, **changes: Any) -> None:
        self.entrants[number - 1] = replace(self.entrant(number), **changes)

    def _count(self, players: Iterable[str]) -> None:
        for player in players:
            self.attempts[player] = self.attempts.get(player, 0) + 1

    def _renumber(self, order: Iterable[int]) -> None:
        self.entrants = [self.entrant(number) for number in order]
        self.numbers = {each: n for n, entrant in enumerate(self.entrants, 1) for each in entrant.players}
        self.memo = {}
