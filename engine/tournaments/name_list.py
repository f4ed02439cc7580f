"""Reads a list of names as people paste it: from a message, a document or a spreadsheet."""

# ruff: noqa: RUF001

import csv
import re
import unicodedata
from itertools import zip_longest

from classique.engine.plain_text import INVISIBLE
from classique.engine.refusals import BadRequest
from classique.engine.tournaments.settings import MOST_ENTRANTS

Column = tuple[str, ...]
_MOST = MOST_ENTRANTS["swiss"]
_BEFORE = re.compile(r"^(?:[№#]? ?\d{1,3}(?:[.)] ?| )(?=\D)|[-*+•·▪◦–—✓✔✅☑\ufe0f@] ?)+")
_RATING = re.compile(r" [-–—]? ?(?:\d{4}|\(\d{3,4}\))$")
_PAIR = re.compile(r" ?[/+&] ?| (?:[-–—]|and|і|й|та) ")
_NO_NAME = re.compile(r"[\W\d_]*|\S+@\S+\.\S+")
_OF_NAME = re.compile(
    r"(?:first|last|full|given|family|sur)?names?|players?|participants?|entrants?|members?|pairs?|partners?"
    r"|прізвищ[еа]|ім.?я|імена|піб?|грав(?:ець|ці|ця)|учасник[иа]?|пар[аи]|напарник|фамилия|имя|фио"
)
_FILLING = re.compile(r"first|last|full|given|family|and|s|\d|та|і|по|батькові")
_OF_PART = re.compile(r"first|last|given|family|sur|прізвище|фамилия")


def entrants_in(text: str, team: int) -> list[tuple[str, ...]]:
    """The names of each entrant: one, or for pairs as many as the line has. Raises BadRequest."""
    lines = unicodedata.normalize("NFC", text.translate(INVISIBLE)).splitlines()
    rows = _rows([line for line in lines if line.strip() and not line.rstrip().endswith(":")])
    if len(rows) > _MOST + 1 or any(len(row) > _MOST for row in rows):
        raise BadRequest("wooden.long_list", "a list may have {most} names", most=_MOST)
    columns = _by_headings(rows) if rows and any(map(_is_heading, rows[0])) else _by_looks(rows, team)
    named = (tuple(filter(None, names)) for names in zip(*columns, strict=True))
    found = [
        tuple(filter(None, _PAIR.split(each[0]))) if len(each) < team else each for each in named if each
    ]
    if len(columns) > team or any(len(each) > 2 for each in found):
        raise _unclear()
    return found


def _rows(lines: list[str]) -> list[list[str]]:
    """Cells without a name are empty. A comma parts columns only if every line has one."""
    delimiter = next((each for each in "\t;" if any(each in line.strip() for line in lines)), "\t")
    if delimiter == "\t" and all("," in line.strip(", ") and "\t" not in line.strip() for line in lines):
        delimiter = ","
    # Each line is read by itself, so that a stray quotation mark does not swallow the next.
    cells = (next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) for line in lines)
    return [row for each in cells if any(row := list(map(_name_in, each)))]


def _name_in(cell: str) -> str:
    name = _RATING.sub("", _BEFORE.sub("", " ".join(cell.split()).strip(",; ")))
    return "" if _NO_NAME.fullmatch(name) else name


def _is_heading(cell: str) -> bool:
    words = re.findall(r"[\w'’ʼ`]+", cell.casefold().replace("п.і.б", "піб"))
    telling = [word for word in words if not _FILLING.fullmatch(word)]
    return bool(telling) and all(map(_OF_NAME.fullmatch, telling)) and not re.search(r"\d", cell)


def _by_headings(rows: list[list[str]]) -> list[Column]:
    named = [column for column in zip_longest(*rows, fillvalue="") if _is_heading(column[0])]
    columns = [column[1:] for column in named]
    is_split = len(named) == 2 and any(_OF_PART.match(column[0].casefold()) for column in named)
    return [_joined(columns)] if is_split else columns


def _by_looks(rows: list[list[str]], team: int) -> list[Column]:
    """Full names have several words, and never repeat as a club or a town does."""
    columns = [column for column in zip_longest(*rows, fillvalue="") if any(column)]
    full = [column for column in columns if _has_several_words(column)]
    if len(rows) == 1 and team == 1 and (len(columns) > 2 or len(full) == 2):
        return [tuple(cell for (cell,) in columns)]
    if len(columns) <= team:
        return columns
    if len(columns) == 2 and (not full or len(rows) == 1):
        return [_joined(columns)]
    distinct = [column for column in full if len(set(filter(None, column))) == len(column)]
    if not (chosen := distinct or full):
        raise _unclear()
    return chosen


def _has_several_words(column: Column) -> bool:
    return 2 * sum(" " in cell for cell in column) > len(column)


def _joined(columns: list[Column]) -> Column:
    return tuple(" ".join(cells).strip() for cells in zip(*columns, strict=True))


def _unclear() -> BadRequest:
    return BadRequest(
        "wooden.unclear_list",
        "it is unclear which column has the names; paste only that one, or with its heading",
    )
