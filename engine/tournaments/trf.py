"""FIDE's Tournament Report File, for a Swiss or a round robin. Its columns count characters."""

import unicodedata
from datetime import UTC, datetime

from classique.engine.refusals import Conflict
from classique.engine.tournaments import round_robin, sheets
from classique.engine.tournaments.book import Book, Game
from classique.engine.tournaments.standings import standings
from classique.protocol import USUAL_NAME
from classique.protocol.values import TimeControl

_NAME_WIDTH = 33
_NOT_PAIRED = "0000 - Z"
_PLAYED, _FORFEITED = {"won": "1", "drawn": "=", "lost": "0"}, {"won": "+", "lost": "-"}
_NOT_RATED = {"won": "W", "drawn": "D", "lost": "L"}


def report(book: Book, site: str = USUAL_NAME) -> str:
    """With the rounds that are over."""
    state, settings = book.state, book.settings
    if settings.system not in ("swiss", "round_robin"):
        raise Conflict("tournament.no_trf", "only a Swiss or a round robin has a TRF")
    if state.began is None:
        raise Conflict("tournament.not_begun", "the tournament has not begun")
    rounds = state.round
    if not state.ending:
        rounds = min((game.pairing.round - 1 for game in book.in_play()), default=rounds)
    ranks = {line.number: line.rank for line in standings(book)}
    head = [
        f"012 {settings.name}",
        f"022 {site}",
        f"042 {_date(state.began)}",
        *([f"052 {_date(state.ended)}"] if state.ended else []),
        f"062 {len(book.entrants)}",
        *_system(book),
        f"102 {state.people[state.organiser].name}",
        *_clock(settings.table.clock),
        f"{'132':89}" + "".join(f"  {_date(book.round(each + 1)[0].paired)[2:]}" for each in range(rounds)),
        f"XXR {rounds if state.ending else state.rounds}",
        "XXC white1",
        "152 W",
        *(f"### Round {each} had no pairing by FIDE's rules" for each in state.irregular if each <= rounds),
        *(
            f"### Number {each} is struck off: their games are in the points, and not in the ranks"
            for each in book.everybody()
            if each not in ranks
        ),
    ]
    players = (_player(book, each, ranks.get(each, len(ranks) + 1), rounds) for each in book.everybody())
    return "".join(f"{line.rstrip()}\n" for line in (*head, *players))


def _system(book: Book) -> list[str]:
    """In words, as its code, and its tie-breaks."""
    if book.settings.system == "swiss":
        code = "CUSTOM_SWISS" if book.state.irregular else "FIDE_DUTCH"
        return ["092 Individual: Swiss-System", f"192 {code}", "202 BH/C1,BH,SB"]
    double = book.settings.double
    code = f"{'FIDE' if round_robin.swaps_rounds(book) else 'BERGER'}_{'DOUBLE' * double}ROUNDROBIN"
    return [f"092 Individual: {'Double ' * double}Round-Robin", f"192 {code}", "202 DE,SB"]


def _clock(clock: TimeControl | None) -> list[str]:
    if clock is None:
        return []
    if clock.per_move:
        return [f"122 {clock.base / 3600:g} h per move"]
    increment = f" + {clock.increment:g} sec per move" * bool(clock.increment)
    return [f"122 {clock.base / 60:g} min{increment}" + f", {clock.delay:g} sec delay" * bool(clock.delay)]


def _player(book: Book, number: int, rank: int, rounds: int) -> str:
    """The columns for FIDE's rating and id stay empty, as the server knows neither."""
    games = {game.pairing.round: game for game in book.games_of(number) if game.pairing.round <= rounds}
    name = unicodedata.normalize("NFC", " / ".join(each.name for each in book.players(number)))[:_NAME_WIDTH]
    points = sum(sheets.mark(book, game, number).points for game in games.values())
    cells = "".join(f"  {_cell(book, games.get(round), number)}" for round in range(1, rounds + 1))
    return f"001 {number:4}      {name:{_NAME_WIDTH}}{points:37.1f} {rank:4}{cells}"


def _cell(book: Book, game: Game | None, number: int) -> str:
    if game is None or game.outcome is None:
        return _NOT_PAIRED
    mark = sheets.mark(book, game, number)
    if not sheets.has_result(mark):
        return "0000 - U" if mark.points else _NOT_PAIRED
    signs = _FORFEITED if mark.forfeit else _NOT_RATED if game.outcome.unplayed else _PLAYED
    return f"{mark.opponent:4} {'b' if mark.side else 'w'} {signs[mark.kind]}"


def _date(time: int) -> str:
    return f"{datetime.fromtimestamp(time / 1000, UTC):%Y/%m/%d}"
