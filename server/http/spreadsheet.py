"""A tournament's standings as CSV, with the figures that the page shows."""

import csv
import io
import re

from classique.engine.tournaments.book import Book
from classique.engine.tournaments.sheets import Points, has_result, total
from classique.engine.tournaments.standings import standings

_FORMULA = re.compile(r'(?:^|(?<=[,;]))(?=[\s"]*[=+\-@])')
"""A spreadsheet that expects the other separator would begin a cell in the middle of a name."""
_UKRAINIAN = {
    "rank": "Місце",
    "name": "Гравець",
    "partner": "Напарник",
    "rating": "Рейтинг",
    "points": "Очки",
    "games": "Партії",
    "buchholz_cut1": "Бухгольц без гіршого",
    "buchholz": "Бухгольц",
    "solkoff_cut1": "Солкофф без гіршого",
    "solkoff": "Солкофф",
    "sonneborn_berger": "Зоннеборн — Бергер",
    "direct": "Особисті зустрічі",
    "performance": "Перформанс",
    "reached": "Етап",
}


def write(book: Book, ukrainian: bool = False, decimal_comma: bool = False) -> str:
    """Where a comma is the decimal sign, Excel expects semicolons. It knows UTF-8 by a byte order mark."""
    text, lines, settings = io.StringIO(), standings(book), book.settings
    is_draughts = settings.table.game == "draughts"
    worth = 2 if is_draughts and settings.system != "arena" else 1

    def figure(name: str, value: Points) -> str:
        # Sonneborn-Berger multiplies points by points.
        power = {"performance": 0, "reached": 0, "sonneborn_berger": 2}.get(name, 1)
        return str(total([value * worth**power])).replace(".", "," if decimal_comma else ".")

    def heading(name: str) -> str:
        if not ukrainian:
            return name
        kind, _, time = name.partition("_") if name.startswith("direct") else (name, "", "")
        return f"{_UKRAINIAN[kind.replace('buchholz', 'solkoff') if is_draughts else kind]} {time}".strip()

    writer = csv.writer(text, delimiter=";" if decimal_comma else ",")
    names = ("rank", "name", *["partner"] * (settings.team - 1), "rating", "points", "games")
    writer.writerow(map(heading, (*names, *(lines[0].tiebreaks if lines else ()))))
    for line in lines:
        players = book.players(line.number)
        writer.writerow(
            [
                line.rank if line.placed else "",
                *(_FORMULA.sub("'", each.name) for each in players),
                book.rating(line.number) if any(each.rating for each in players) else "",
                figure("points", line.points),
                sum(map(has_result, line.sheet)),
                *(figure(*each) for each in line.tiebreaks.items()),
            ]
        )
    return "\ufeff" + text.getvalue()
