"""What a player may be called."""

import unicodedata
from itertools import pairwise

from classique.engine.refusals import BadRequest, quoted

_SHORTEST, _LONGEST, _MOST_MARKS = 2, 20, 4
# Unicode counts these among its letters, but they show as nothing.
_FILLERS = "\u115f\u1160"
_BLANKS = _FILLERS + "\u3164\uffa0\u2800"
_APOSTROPHES = "'\u2019\u2018`\u00b4\u2032\uff07"
_SHOWN = str.maketrans(dict.fromkeys(_APOSTROPHES[2:], "'"))
# Unicode counts U+02BC as a letter, so older accounts are stored under it, and the others must lead there.
_FOLDED = str.maketrans(
    dict.fromkeys(_APOSTROPHES, "\u02bc")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff", "")
)


def guest_name(text: str) -> str:
    """The name in NFKC, or BadRequest."""
    name = unicodedata.normalize("NFKC", text.translate(_SHOWN)).strip()
    length, marks_left = 0, 0
    for previous, char in pairwise(" " + name):
        category = unicodedata.category(char)
        if category[0] == "M" and marks_left:
            marks_left -= 1
        elif char in _APOSTROPHES and previous.isalpha():
            length, marks_left = length + 1, 0
        elif (category[0] == "L" and char not in _FILLERS) or category == "Nd" or char in "_- ":
            length += 1
            marks_left = _MOST_MARKS if category[0] == "L" else 0
        else:
            raise BadRequest(
                "name.bad_character",
                "name may hold letters, digits, _, -, spaces and ' after a letter, but not {text}",
                text=quoted(char),
            )
    if not _SHORTEST <= length <= _LONGEST:
        raise BadRequest(
            "name.length", "name must have {least} to {most} characters", least=_SHORTEST, most=_LONGEST
        )
    if "  " in name:
        raise BadRequest("name.double_space", "name may not hold two spaces in a row")
    return name


def account_name(text: str) -> str:
    if " " in (name := guest_name(text)):
        raise BadRequest("name.space", "name: that of an account may not hold a space")
    return name


def folded(name: str) -> str:
    """The same for all names that count as one."""
    # Normalising takes some apostrophes apart, and makes others.
    name = unicodedata.normalize("NFKC", name.translate(_FOLDED)).translate(_FOLDED)
    return unicodedata.normalize("NFKC", name.strip().casefold())


def is_blank(text: str) -> bool:
    """Whether nothing of it would show."""
    return all(
        char in _BLANKS or unicodedata.category(char) in ("Zs", "Zl", "Zp", "Cc", "Cf", "Mn") for char in text
    )
