"""What a player may be called."""

import re
import unicodedata
from itertools import pairwise

from classique.engine.refusals import BadRequest, quoted

_SHORTEST, _LONGEST_OF_GUEST, _LONGEST, _MOST_MARKS = 2, 20, 40, 4
# Unicode counts these among its letters, but they show as nothing.
_FILLERS = "\u115f\u1160"
_BLANKS = _FILLERS + "\u3164\uffa0\u2800"
_APOSTROPHES = "'\u2019\u2018`\u00b4\u2032\uff07"
_AS_TYPED = dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-") | dict.fromkeys(
    "\u00ad\u200b\u200e\u200f\u2060\ufeff", ""
)
_SHOWN = str.maketrans(dict.fromkeys(_APOSTROPHES[2:], "'") | _AS_TYPED)
# Unicode counts U+02BC as a letter, so older accounts are stored under it, and the others must lead there.
_FOLDED = str.maketrans(dict.fromkeys(_APOSTROPHES, "\u02bc") | _AS_TYPED)
_SPACES = re.compile("[ \t]+")


def guest_name(text: str) -> str:
    return _checked(text, _LONGEST_OF_GUEST)


def account_name(text: str) -> str:
    return _checked(text, _LONGEST)


def _checked(text: str, longest: int) -> str:
    """The name in NFKC and with single spaces, or BadRequest."""
    name = _SPACES.sub(" ", unicodedata.normalize("NFKC", text.translate(_SHOWN)).strip())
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
    if not _SHORTEST <= length <= longest:
        raise BadRequest(
            "name.length", "name must have {least} to {most} characters", least=_SHORTEST, most=longest
        )
    return name


def folded(name: str) -> str:
    """The same for all names that count as one."""
    # Normalising takes some apostrophes apart, and makes others.
    name = unicodedata.normalize("NFKC", name.translate(_FOLDED)).translate(_FOLDED)
    return unicodedata.normalize("NFKC", _SPACES.sub(" ", name.strip()).casefold())


def is_blank(text: str) -> bool:
    """Whether nothing of it would show."""
    return all(
        char in _BLANKS or unicodedata.category(char) in ("Zs", "Zl", "Zp", "Cc", "Cf", "Mn") for char in text
    )
