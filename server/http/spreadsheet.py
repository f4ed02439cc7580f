"""A tournament's standings and a season's table as CSV, with the figures that the page shows."""

import csv
import io
import re
from collections.abc import Iterable

from starlette.requests import Request

from classique.engine.tournaments.book import Book
from classique.engine.tournaments.sheets import Points, has_result, total
from classique.engine.tournaments.standings import standings
from classique.lobby.tournaments.weeks import local_time
from classique.protocol.seasons import SeasonInfo
from classique.server.http.paging import flag_of

_FORMULA = re.compile(r'(?:^|(?<=[,;]))(?=[\s"]*[=+\-@])')
"""A spreadsheet that expects the other separator would begin a cell in the middle of a name."""
_UKRAINIAN = {
    "rank": "Місце",
    "name": "Гравець",
    "partner": "Напарник",
    "rating": "Рейтинг",
    "points": "Очки",
    "games": "Партії",
    "evenings": "Вечори",
    "buchholz_cut1": "Бухгольц без гіршого",
    "buchholz": "Бухгольц",
    "solkoff_cut1": "Солкофф без гіршого",
    "solkoff": "Солкофф",
    "sonneborn_berger": "Зоннеборн — Бергер",
    "direct": "Особисті зустрічі",
    "performance": "Перформанс",
    "reached": "Етап",
}


def locale_of(request: Request) -> tuple[bool, bool]:
    """Whether the headings are Ukrainian, and whether a comma is the decimal sign."""
    ukrainian = request.query_params.get("language") == "uk"
    return ukrainian, ukrainian or flag_of(request, "decimal_comma")


def write(book: Book, ukrainian: bool = False, decimal_comma: bool = False) -> str:
    lines, settings = standings(book), book.settings
    is_draughts = settings.table.game == "draughts"
    worth = 2 if is_draughts and settings.system != "arena" else 1

    def figure(name: str, value: Points) -> str:
        # Sonneborn-Berger multiplies points by points.
        power = {"performance": 0, "reached": 0, "sonneborn_berger": 2}.get(name, 1)
        return _figure(value * worth**power, decimal_comma)

    def heading(name: str) -> str:
        if not ukrainian:
            return name
        kind, _, time = name.partition("_") if name.startswith("direct") else (name, "", "")
        return f"{_UKRAINIAN[kind.replace('buchholz', 'solkoff') if is_draughts else kind]} {time}".strip()

    names = ("rank", "name", *["partner"] * (settings.team - 1), "rating", "points", "games")
    rows: list[Iterable[object]] = [map(heading, (*names, *(lines[0].tiebreaks if lines else ())))]
    for line in lines:
        players = book.players(line.number)
        rows.append(
            [
                line.rank if line.placed else "",
                *(_FORMULA.sub("'", each.name) for each in players),
                book.rating(line.number) if any(each.rating for each in players) else "",
                figure("points", line.points),
                sum(map(has_result, line.sheet)),
                *(figure(*each) for each in line.tiebreaks.items()),
            ]
        )
    return _csv(rows, decimal_comma)


def of_season(season: SeasonInfo, zone: str, ukrainian: bool, decimal_comma: bool) -> str:
    """With a column of places for each evening that has ended, under its date and its name."""
    ended = {index: each for index, each in enumerate(season.tournaments) if each.status == "ended"}
    headings = [_UKRAINIAN[name] if ukrainian else name for name in ("rank", "name", "points", "evenings")]
    headings += [
        _FORMULA.sub("'", f"{local_time(each.starts or 0, zone)[:10]} {each.name}") for each in ended.values()
    ]
    rows = (
        [
            row.rank,
            _FORMULA.sub("'", row.player.name),
            _figure(row.points, decimal_comma),
            sum(map(bool, row.places)),
            *(row.places[index] for index in ended),
        ]
        for row in season.standings
    )
    return _csv([headings, *rows], decimal_comma)


def _figure(value: Points, decimal_comma: bool) -> str:
    return str(total([value])).replace(".", "," if decimal_comma else ".")


def _csv(rows: Iterable[Iterable[object]], decimal_comma: bool) -> str:
    """Where a comma is the decimal sign, Excel expects semicolons. It knows UTF-8 by a byte order mark."""
    csv.writer(text := io.StringIO(), delimiter=";" if decimal_comma else ",").writerows(rows)
    return "\ufeff" + text.getvalue()
