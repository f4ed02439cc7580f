"""Reads a list of names as people paste it: from a message, a document or a spreadsheet."""

# ruff: noqa: RUF001

import csv
import re
import unicodedata
from itertools import zip_longest

from classique.engine.plain_text import INVISIBLE
from classique.engine.refusals import BadRequest
from classique.engine.tournaments.settings import MOST_ENTRANTS

Row = list[str]
Column = tuple[str, ...]
_MOST_NAMES, _MOST_ABOVE = MOST_ENTRANTS["swiss"], 10
_REMARK = re.compile(r"|```.*|sep=.|# [^\t|]*|[^\t]*:")
_ORNAMENT = re.compile("[*\u200d\u20e3\u2190-\u2bff\ufe0f\U0001f000-\U0001faff]")
_BEFORE = re.compile(r"^(?:[№#]? ?\d{1,3}(?:[.)] ?| )(?=\D)|[-+•·–—@] ?)+")
_AFTER = re.compile(r"(?: [-–—]? ?(?:\d{4}|\(\d{3,4}\)))?[,;+ ]*$")
"""A rating, and what ends an item of a list."""
_PAIR = re.compile(r" ?[/+&] ?| (?:[-–—]|and|і|й|та) ")
_NO_NAME = re.compile(r"[\W\d_]*|[^\s@]+@\S+|total|разом|[ув]сього|итого", re.IGNORECASE)
_OF_NAME = re.compile(
    r"(?:first|last|full|given|family|sur)?names?|players?|participants?|entrants?|members?|pairs?|partners?"
    r"|прізвищ[еа]|ім.?я|імена|піб?|грав(?:ець|ці|ця)|учасник(?:[иа]|ів)?|пар[аи]|напарник|фамилия|имя|фио"
)
_FILLING = re.compile(r"first|last|full|given|family|list|of|and|s|\d+|список|та|і|по|батькові")
_OF_PART = re.compile(r"first|last|given|family|sur|прізвище|фамилия")


def entrants_in(text: str, team: int) -> list[tuple[str, ...]]:
    """The names of each entrant: one, or for pairs as many as the line has. Raises BadRequest."""
    lines = unicodedata.normalize("NFC", text.translate(INVISIBLE)).splitlines()
    rows = _rows([line for line in lines if not _REMARK.fullmatch(line.strip())])
    if len(rows) > _MOST_NAMES + _MOST_ABOVE or any(len(row) > _MOST_NAMES for row in rows):
        raise _too_long()
    heading = _heading_among(rows)
    columns = _by_looks(rows, team) if heading is None else _by_headings(rows[heading:], team)
    named = filter(None, (tuple(filter(None, names)) for names in zip(*columns, strict=True)))
    found = [tuple(filter(None, _PAIR.split(each[0]))) if len(each) < team else each for each in named]
    if len(columns) > team or any(len(each) > team for each in found):
        raise _unclear()
    if len(found) > _MOST_NAMES:
        raise _too_long()
    return found


def _rows(lines: list[str]) -> list[Row]:
    """A cell without a name is empty. What parts the columns is a tab, or is in most lines."""
    usual = (each for each in "\t;|," if 2 * sum(each in line.strip(", ") for line in lines) > len(lines))
    delimiter, ended = next(usual, "\t"), [f"{line}\n" for line in lines]
    try:
        cells = list(csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        # The quotation marks are a person's, and not a spreadsheet's.
        cells = [line.split(delimiter) for line in lines]
    return [row for each in cells if any(row := list(map(_name_in, each)))]


def _name_in(cell: str) -> str:
    name = _AFTER.sub("", _BEFORE.sub("", " ".join(_ORNAMENT.sub("", cell).split())[:200]))
    return "" if _NO_NAME.fullmatch(name) else name


def _heading_among(rows: list[Row]) -> int | None:
    """A table may have a title above its headings. "Player 1" is a heading only if there is no "Player 3"."""
    found = [index for index, row in enumerate(rows[:_MOST_ABOVE]) if any(map(_is_heading, row))]
    if sum(any(_is_heading(cell) and cell[-1].isdigit() for cell in rows[each]) for each in found) > 1:
        return None
    return max((each for each in found if each == 0 or len(rows[each]) > 1), default=None)


def _is_heading(cell: str) -> bool:
    words = re.findall(r"[\w'’ʼ`]+", cell.casefold().replace("п.і.б", "піб"))
    telling = [word for word in words if not _FILLING.fullmatch(word)]
    return bool(telling) and all(map(_OF_NAME.fullmatch, telling))


def _by_headings(rows: list[Row], team: int) -> list[Column]:
    headings, others = rows[0], [row for row in rows if row != rows[0]]
    if len(headings) == 1:
        return _by_looks(others, team)
    table = zip_longest(headings, *others, fillvalue="")
    named = [column for column in table if _is_heading(column[0])]
    columns = [column[1:] for column in named]
    is_split = len(named) == 2 and any(_OF_PART.match(column[0].casefold()) for column in named)
    return [_joined(columns)] if is_split else columns


def _by_looks(rows: list[Row], team: int) -> list[Column]:
    """Full names have several words, and do not repeat as a club or a town does."""
    columns = [column for column in zip_longest(*rows, fillvalue="") if any(column)]
    full = [column for column in columns if 2 * sum(" " in cell for cell in column) > len(column)]
    if len(rows) == 1 and team == 1 and (len(columns) > 2 or len(full) == 2):
        return [tuple(cell for (cell,) in columns)]
    if len(columns) <= team:
        return columns
    if len(columns) == 2 and (not full or len(rows) == 1):
        return [_joined(columns)]
    distinct = [column for column in full if len(set(column)) == len(column)]
    if not full:
        raise _unclear()
    return distinct or full


def _joined(columns: list[Column]) -> Column:
    return tuple(" ".join(cells).strip() for cells in zip(*columns, strict=True))


def _too_long() -> BadRequest:
    return BadRequest("wooden.long_list", "a list may have {most} names", most=_MOST_NAMES)


def _unclear() -> BadRequest:
    return BadRequest(
        "wooden.unclear_list",
        "it is unclear which column has the names; paste only that one, or with its heading",
    )
