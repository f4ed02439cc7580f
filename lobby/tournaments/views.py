"""What is shown of a tournament: in a list, on its route and in its frame."""

from collections.abc import Collection
from functools import cached_property
from itertools import islice
from typing import Any

from msgspec import Raw
from msgspec.structs import asdict, replace

from classique.engine.tournaments import arena, entering, knockout, sheets
from classique.engine.tournaments.book import Book, Game
from classique.engine.tournaments.settings import MOST_ENTRANTS
from classique.engine.tournaments.standings import Line, standings
from classique.engine.tournaments.state import Tournament
from classique.lobby.pairing.feed import table_info
from classique.protocol import encode
from classique.protocol.frames import ListedTournament
from classique.protocol.tournaments import (
    Attendance,
    Awaited,
    BoardRow,
    Caution,
    OwnEntry,
    Row,
    TournamentFrame,
    TournamentInfo,
    Unpaired,
)

_WHOLE_UP_TO, _MANY_ROWS = 40, 256
_FEW, _FEW_MARKS, _ARENA_MARKS, _WINNERS, _MOST_UNPAIRED = 12, 10, 30, 256, 100
_NOBODY = OwnEntry(row=None, room=None, unpaired=None, asked_by=[])


def listed(id: str, state: Tournament) -> ListedTournament:
    settings = state.settings
    firsts = (player for player, (rank, _) in state.awarded.items() if rank == 1)
    return ListedTournament(
        **asdict(table_info(settings.table)),
        id=id,
        name=settings.name,
        system=settings.system,
        status=state.status,
        organiser=state.people[state.organiser],
        private=settings.private,
        pairs=settings.team == 2,
        wooden=settings.wooden,
        entrants=state.entrants,
        round=state.round,
        rounds=state.rounds,
        duration=_seconds(settings.duration_ms) or None,
        starts=state.starts,
        ends=state.ended or state.closes,
        winners=[state.people[player] for player in islice(firsts, _WINNERS)],
    )


class View:
    """Of one version of a tournament. A board is shown only once some node has tried to open its room."""

    def __init__(self, id: str, book: Book) -> None:
        self.id, self.book, self._state = id, book, book.state
        self._is_arena = book.settings.system == "arena"

    @cached_property
    def lines(self) -> dict[int, Line]:
        """By number, best first."""
        return {line.number: line for line in standings(self.book)}

    @cached_property
    def round(self) -> int:
        games = () if self._is_arena or self._state.ending else self.book.in_play()
        unseen = (game.pairing.round - 1 for game in games if game.is_new and game.pairing.leg == 1)
        return min(unseen, default=self._state.round)

    def info(
        self, lines: Collection[Line], rounds: range | None = None, all_marks: bool = False
    ) -> TournamentInfo:
        marks = _ARENA_MARKS if self._is_arena and not all_marks else 0
        marks = _FEW_MARKS if len(lines) > _MANY_ROWS else marks
        rows = [self._row(line, marks) for line in lines]
        return TournamentInfo(
            **self._head, standings=rows, boards=list(map(self._board, self._games(rounds)))
        )

    def of_room(self, room: str) -> TournamentInfo:
        """With that board alone, and no standings."""
        game = self.book.game_in(room)
        return TournamentInfo(**self._head, standings=[], boards=[self._board(game)] if game else [])

    def frame(self, player: str) -> bytes:
        return encode(replace(self._frame, me=self._own(player)))

    @cached_property
    def _frame(self) -> TournamentFrame:
        """Its long parts are encoded once for all who attend."""
        most = None if self._is_whole else _FEW
        shared: dict[str, Any] = {
            "standings": [self._row(line, self._marks) for line in islice(self.lines.values(), most)],
            "boards": list(map(self._board, self._games(None)[:most])),
            "unpaired": self._head["unpaired"][:_MOST_UNPAIRED],
        }
        encoded: dict[str, Any] = {name: Raw(encode(value)) for name, value in shared.items()}
        return TournamentFrame(**self._head | encoded, whole=self._is_whole, me=_NOBODY)

    @property
    def _is_whole(self) -> bool:
        return len(self.book.entrants) <= _WHOLE_UP_TO and len(self.book.asks) <= _MOST_UNPAIRED

    @property
    def _marks(self) -> int:
        return _ARENA_MARKS * self._is_arena if self._is_whole else _FEW_MARKS

    @cached_property
    def _head(self) -> dict[str, Any]:
        book, state, settings = self.book, self._state, self.book.settings
        playing = [game for game in book.in_play() if not game.is_new and not state.ending]
        holding = dict.fromkeys(each for game in playing for each in game.held_by if each in state.people)
        most, ranks = MOST_ENTRANTS[settings.system], [rank for rank, _ in state.awarded.values()]
        return asdict(listed(self.id, state)) | {
            "round": self.round,
            "seq": state.seq,
            "season": state.season,
            "weekly": state.is_weekly,
            "description": settings.description,
            "rest": None if settings.rest_ms is None else _seconds(settings.rest_ms),
            "streaks": settings.streaks,
            "berserk": settings.berserk,
            "short_draws": settings.short_draws,
            "double": settings.double,
            "on_profiles": state.is_on_profiles,
            "max_entrants": most,
            "open": entering.takes_entries(book) and state.entrants < most,
            "awaited": self._awaited(),
            "next_round": state.next_round,
            "pairing_ends": arena.pairing_ends(state),
            "unfinished": len(playing),
            "held_up_by": [state.people[each] for each in islice(holding, _FEW)],
            "ending": state.ending,
            "podium": [ranks.count(rank) // settings.team for rank in (1, 2, 3)] if ranks else [],
            "irregular": list(state.irregular),
            "warnings": self._warnings(),
            "unpaired": list(map(self._unpaired, book.asks)),
        }

    def _awaited(self) -> Awaited | None:
        state = self._state
        if state.status == "waiting":
            return "start" if state.settings.starts_itself else "organiser"
        if state.resting and state.round == state.rounds:
            return "finish"
        if state.resting:
            return "rest" if state.next_round else "organiser"
        return None if state.ending else "pairing" if state.called or self.round < state.round else "games"

    def _warnings(self) -> list[Caution]:
        state, present = self._state, len(self.book.present())
        holds: dict[Caution, bool] = {
            "many_rounds": state.settings.system == "swiss" and (state.rounds or 0) > state.entrants - 2,
            "few_entrants": present < 2 and (state.settings.system != "knockout" or not state.began),
        }
        return [warning for warning, applies in holds.items() if applies and not state.ending]

    def _games(self, rounds: range | None) -> list[Game]:
        book = self.book
        if rounds is None and self._is_arena:
            playing = [game for game in book.in_play() if game.opened]
            return sorted(playing, key=lambda game: min(self.lines[number].rank for number in game.sides))
        wanted = rounds or range(self.round, self.round + 1)
        games = (
            each for each in book.games if each.pairing.round in wanted and not (each.is_new or each.dropped)
        )
        shown = (game for game in games if game.pairing.round <= self.round)
        return sorted(shown, key=lambda game: (game.pairing.round, game.pairing.board))

    def _board(self, game: Game) -> BoardRow:
        pairing, outcome, players = game.pairing, game.outcome, self.book.seated(game)
        void = outcome is None and self._state.ending is not None
        winners: list[int] | None = [] if outcome or void else None
        if outcome and outcome.winner is not None:
            winners = list(range(outcome.winner, len(players), len(game.sides)))
        return BoardRow(
            round=pairing.round,
            board=pairing.board,
            game=pairing.leg,
            room=pairing.room if game.held_by and not void else self.book.room_of(game),
            players=players,
            entrants=list(game.sides),
            winners=winners,
            forfeit=outcome is not None and outcome.forfeit,
            overruled=outcome is not None and outcome.overruled,
            void=void,
            held=bool(game.held_by) and not void,
            decider=pairing.leg == knockout.DECIDER,
        )

    def _row(self, line: Line, marks: int) -> Row:
        """With the last `marks`, or with all if that is 0."""
        book = self.book
        player, *partners = book.players(line.number)
        return Row(
            rank=line.rank,
            number=line.number,
            player=player,
            partner=partners[0] if partners else None,
            points=line.points,
            tiebreaks=line.tiebreaks,
            attendance=self._attendance(line.number),
            played=sum(map(sheets.has_result, line.sheet)),
            sheet=line.sheet[-marks:],
            unplaced=not line.placed,
            streak=arena.is_on_streak(book, line.sheet),
        )

    def _attendance(self, number: int) -> Attendance:
        standing = self.book.entrant(number).standing
        knocked_out = self.book.settings.system == "knockout" and knockout.is_out(self.book, number)
        return "out" if knocked_out and standing != "expelled" else standing

    def _unpaired(self, player: str) -> Unpaired:
        people, asked = self._state.people, self.book.asks[player]
        return Unpaired(people[player], people[asked] if asked else None)

    def _own(self, player: str) -> OwnEntry:
        book, row, room = self.book, None, None
        if number := book.numbers.get(player):
            line = self.lines.get(number) or Line(len(self.lines) + 1, number, 0, {}, [], placed=False)
            row = self._row(line, self._marks)
            room = next((mark.room for mark in line.sheet if mark.kind == "playing" and mark.room), None)
        return OwnEntry(
            row=row,
            room=room,
            unpaired=self._unpaired(player) if player in book.asks else None,
            asked_by=[book.state.people[asker] for asker, asked in book.asks.items() if asked == player],
        )


def _seconds(milliseconds: int) -> int | float:
    return sheets.total([milliseconds / 1000])
