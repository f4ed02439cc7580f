"""FIDE's Tournament Report File, for a Swiss or a round robin. Its columns count characters."""

import unicodedata
from collections.abc import Sequence
from datetime import UTC, datetime

from classique.engine.refusals import Conflict
from classique.engine.tournaments import sheets
from classique.engine.tournaments.book import Book
from classique.engine.tournaments.standings import standings
from classique.protocol import USUAL_NAME
from classique.protocol.tournaments import Mark

_NAME_WIDTH = 33
_NOT_PAIRED = "0000 - Z"
_PLAYED, _FORFEITED = {"won": "1", "drawn": "=", "lost": "0"}, {"won": "+", "lost": "-"}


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
    kind = "Swiss-System" if settings.system == "swiss" else "Double " * settings.double + "Round-Robin"
    head = [
        f"012 {settings.name}",
        f"022 {site}",
        f"042 {_date(state.began)}",
        f"052 {_date(state.ended or state.at)}",
        f"062 {len(book.entrants)}",
        f"092 Individual: {kind}",
        f"102 {state.people[state.organiser].name}",
        f"XXR {rounds if state.ending else state.rounds}",
        "XXC white1",
        "152 W",
    ]
    lines = {line.number: line for line in standings(book)}
    # The format has no way to strike somebody off, so their games are left out as their opponents' are.
    players = (
        _player(book, number, lines[number].rank, lines[number].sheet, rounds)
        if number in lines
        else _player(book, number, len(lines) + 1, [], rounds)
        for number in book.everybody()
    )
    return "".join(f"{line}\n" for line in (*head, *players))


def _player(book: Book, number: int, rank: int, sheet: Sequence[Mark], rounds: int) -> str:
    marks = {mark.round: mark for mark in sheet if mark.round <= rounds}
    players = book.players(number)
    name = unicodedata.normalize("NFC", " / ".join(each.name for each in players))[:_NAME_WIDTH]
    rating = min(max(book.rating(number), 0), 9999) if any(each.rating for each in players) else ""
    points = sheets.total(mark.points for mark in marks.values())
    cells = "".join(f"  {_cell(marks.get(round))}" for round in range(1, rounds + 1))
    return f"001 {number:4}      {name:{_NAME_WIDTH}} {rating:>4}{points:32.1f} {rank:4}{cells}"


def _cell(mark: Mark | None) -> str:
    if mark and sheets.has_result(mark):
        result = (_FORFEITED if mark.forfeit else _PLAYED)[mark.kind]
        return f"{mark.opponent:4} {'b' if mark.side else 'w'} {result}"
    return "0000 - U" if mark and mark.points else _NOT_PAIRED


def _date(time: int) -> str:
    return f"{datetime.fromtimestamp(time / 1000, UTC):%Y/%m/%d}"
