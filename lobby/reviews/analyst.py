"""Finds the position that somebody asks about, and says whether an engine may help them with it."""

from collections.abc import Callable, Sequence

from classique.engine.audit import Mismatch
from classique.engine.free_board import FreeBoard, Stop, stops_of
from classique.engine.judging.situation import Situation
from classique.engine.referee.match import Match
from classique.engine.refusals import BadRequest, Conflict, Forbidden, Illegal
from classique.engine.table import Table
from classique.lobby.reviews.search import Search
from classique.lobby.rooms import frames
from classique.lobby.rooms.cache import Rooms
from classique.lobby.rooms.computer import situation_of
from classique.lobby.rooms.listings import Listings
from classique.lobby.slices import Slices
from classique.lobby.tasks import Tasks
from classique.lobby.thinking.engines import Engines
from classique.lobby.thinking.jobs import Analyse
from classique.protocol.analysis import FreeMove

_KEPT_STOPS = 10_000
"""Of the finished games that were analysed last. Each takes about a kilobyte."""

Charge = Callable[[int], None]
"""Is told how many actions are about to be played, and raises RateLimited if the asker may not."""


class Analyst:
    def __init__(self, tasks: Tasks, rooms: Rooms, listings: Listings, engines: Engines) -> None:
        self._tasks, self._rooms, self._listings, self._engines = tasks, rooms, listings, engines
        self._games: dict[tuple[str, int], list[Stop]] = {}

    def board_at(self, table: Table) -> FreeBoard:
        if (board := FreeBoard.at_start(table)).rules.secrets(board.state):
            raise BadRequest(
                "analysis.needs_room", "{game} can be analysed only in a finished room", game=table.game
            )
        return board

    async def board_in(self, room_id: str, step: int | None, charge: Charge) -> FreeBoard:
        async with self._rooms.use(room_id) as room:
            await room.refresh()
            match, log = room.match, room.log
        if match.result is None:
            raise Conflict("analysis.not_over", "a game can be analysed only once it is over")
        if step is not None and step > match.step:
            raise BadRequest("analysis.no_step", "step: the game's last is {last}", last=match.step)
        if not (stops := self._games.pop(key := (room_id, match.seq), [])):
            charge(len(log))
            record, slices = frames.record_without_events(room_id, match, log), Slices()
            try:
                for stop in stops_of(record, frames.events_in(log)):
                    stops.append(stop)
                    await slices.give_way()
            except Mismatch:
                raise Conflict("analysis.unreadable", "the game does not follow today's rules") from None
            while self._games and sum(map(len, self._games.values())) > _KEPT_STOPS:
                del self._games[next(iter(self._games))]
        self._games[key] = stops
        return FreeBoard.in_game(match.table, stops, match.step if step is None else step)

    async def play(self, board: FreeBoard, moves: Sequence[str], charge: Charge) -> list[FreeMove]:
        charge(len(moves))
        played, slices = list[FreeMove](), Slices()
        for action in moves:
            try:
                played.append(board.play(action))
            except Illegal as cause:
                raise cause.about(f"moves[{len(played)}]") from None
            await slices.give_way()
        return played

    async def search(self, player: str, board: FreeBoard, lines: int, deep: bool) -> Search | None:
        """None where there is nothing to choose."""
        if not (situation := board.situation()):
            return None
        board.rules.check_engine_takes(board.state)
        for match in (await self._listings.unfinished(player)).values():
            if _is_at_stake(match, board):
                raise Forbidden("analysis.own_game", "no engine helps with a game that you are playing")
        return self._start(player, situation, board.rules.dump(board.state), lines, deep)

    async def hint(self, room_id: str, player: str) -> tuple[int, Search]:
        """With the step that it is for."""
        async with self._rooms.use(room_id) as room:
            await room.refresh()
            match, seat = room.match, room.match.seat_of(player)
            others = (each for index, each in enumerate(match.players) if index != seat)
            if seat is None or match.table.rated or not all(each and each.computer for each in others):
                raise Forbidden("hint.not_here", "a hint is for your own casual game against the computer")
            if match.result or match.paused:
                raise Conflict("hint.not_in_play", "the game is over or paused")
            if match.turn != seat:
                raise Forbidden("hint.not_on_turn", "a hint is for your own turn")
            situation = situation_of(match, room.plays)
        return match.step, self._start(player, situation, match.rules.dump(match.state), 1, deep=False)

    def _start(self, player: str, situation: Situation, state: bytes, lines: int, deep: bool) -> Search:
        return Search(self._tasks, self._engines, player, Analyse(situation, state, lines, 0), deep)


def _is_at_stake(match: Match, board: FreeBoard) -> bool:
    """Whether a running game between people has the board's position, or did before the board's moves."""
    between_people = match.status == "playing" and len(match.people) > 1 and match.all_have_moved
    return between_people and match.table.game == board.table.game and board.has_passed(match.state)
