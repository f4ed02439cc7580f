"""Between a tournament and its rooms: opening a board, and reading its result."""

import asyncio
import contextlib

from msgspec.structs import replace

from classique.engine.facts import Ended
from classique.engine.referee.commands import Join
from classique.engine.referee.events import Event
from classique.engine.referee.match import Board, Match
from classique.engine.refusals import NotFound
from classique.engine.tournaments.book import Book, Game
from classique.engine.tournaments.facts import Outcome
from classique.lobby.rooms import keys as room_keys
from classique.lobby.rooms.bookings import Bookings, Obstacle, Terms
from classique.lobby.rooms.cache import Rooms
from classique.lobby.rooms.entries import change_of, new_match
from classique.lobby.rooms.listings import Listings, find_match, read_match
from classique.lobby.rooms.ratings import Ratings
from classique.lobby.services import Services
from classique.protocol.values import Result


class Boards:
    def __init__(self, services: Services, rooms: Rooms, listings: Listings) -> None:
        self._redis, self._rooms, self._listings = services.redis, rooms, listings
        self._bookings, self._ratings = Bookings(services), Ratings(services.redis)

    async def open(self, tournament: str, book: Book, game: Game) -> tuple[str, ...]:
        """Safe to repeat. If some players have left or are in a timed game, it only gives their ids."""
        settings, room, players = book.settings, game.pairing.room, book.seated(game)
        if await self.find(room):
            return ()
        # A room that Redis has lost is opened again whoever has left, so that it comes to a result.
        gone = tuple(each.id for each in players if not book.is_present(book.numbers[each.id]))
        if gone and not game.opened:
            return gone
        if settings.table.is_real_time and (busy := await self._claim(room, [each.id for each in players])):
            return busy
        rated = await asyncio.gather(*(self._ratings.with_rating(each, settings.table) for each in players))
        board = Board(tournament, game.pairing.round, settings.berserk)
        empty = replace(new_match(settings.table, None, settings.private), board=board)
        await self._rooms.open(room, empty, [Join(player, seat) for seat, player in enumerate(rated)])
        return ()

    async def record(self, tournament: str, book: Book, game: Game) -> None:
        """Makes a finished room of a wooden board, whose outbox lists and rates it. Safe to repeat."""
        assert game.outcome
        settings, room, at, winner = book.settings, game.pairing.room, game.outcome.at, game.outcome.winner
        if await self.find(room):
            return
        # Somebody who has been erased must get no list again.
        seated = [replace(each, by_name=True) if each.erased else each for each in book.seated(game)]
        players = await asyncio.gather(*(self._ratings.with_rating(each, settings.table) for each in seated))
        table = replace(settings.table, rated=settings.table.rated and all(each.account for each in players))
        result = Result(() if winner is None else tuple(range(winner, len(players), 2)), "wooden")
        match = replace(
            empty := Match.empty(table, b"", private=settings.private),
            players=tuple(players),
            seq=1,
            at=at,
            started=game.paired,
            state=empty.opening(),
            moved=frozenset(range(len(players))),
            result=result,
            board=Board(tournament, game.pairing.round),
            wooden=True,
        )
        async with self._rooms.use(room) as stored:
            await stored.open(lambda _: change_of(room, match, [Event(1, 0, at, Ended(result, None, None))]))

    async def find(self, room: str) -> Match | None:
        """Wherever it is kept."""
        if match := await find_match(self._redis, room):
            return match
        with contextlib.suppress(NotFound):
            async with self._rooms.use(room) as stored:
                await stored.catch_up()
                return stored.match
        return None

    async def is_busy(self, player: str) -> bool:
        return (await self._terms(player, "")) is None

    async def outcome(self, room: str, match: Match) -> Outcome:
        """Of a game that is over."""
        assert match.result
        winner = match.result.winners[0] % 2 if match.result.winners else None
        berserk, plies = tuple(sorted({seat % 2 for seat in match.berserk})), 0
        if berserk or winner is None:
            async with self._rooms.use(room) as played:
                await played.catch_up()
                plies = sum(entry.kind == "move" for entry in played.plays)
        return Outcome(winner, match.at, not match.was_played, plies, berserk)

    async def _claim(self, room: str, players: list[str]) -> tuple[str, ...]:
        """Unless some are busy. The claim fails if a game has begun since they were looked at."""
        while True:
            found = await asyncio.gather(*(self._terms(player, room) for player in players))
            terms = {player: each for player, each in zip(players, found, strict=True) if each}
            if len(terms) < len(players):
                return tuple(player for player in players if player not in terms)
            if not isinstance(claim := await self._bookings.claim(room, terms), Obstacle):
                return ()
            await self._bookings.settle(claim.player)

    async def _terms(self, player: str, own_room: str) -> Terms | None:
        """None if the player is in a timed game that cannot wait. The newest may be only booked so far."""
        booked, at = await self._redis.call("HMGET", room_keys.booking(player), "room", "at")
        matches = await self._listings.unfinished(player)
        if (
            booked
            and (room := booked.decode()) not in matches
            and (match := await read_match(self._redis, room))
        ):
            matches[room] = match
        live = (
            room
            for room, each in matches.items()
            if each.is_live and not (each.awaited or each.gives_way) and each.is_playing(player)
        )
        return None if any(room != own_room for room in live) else Terms.standing(int(at or 0) + 1)
