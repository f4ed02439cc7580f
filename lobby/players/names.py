"""What a player may be called."""

import unicodedata

from classique.engine.refusals import BadRequest, quoted

_SHORTEST, _LONGEST, _MOST_MARKS = 2, 20, 4
# Unicode counts these among its letters, but they show as nothing.
_FILLERS = "\u115f\u1160"


def guest_name(text: str) -> str:
    """The name in NFKC, or BadRequest."""
    name = unicodedata.normalize("NFKC", text).strip()
    length, marks_left = 0, 0
    for char in name:
        category = unicodedata.category(char)
        if category[0] == "M" and marks_left:
            marks_left -= 1
        elif (category[0] == "L" and char not in _FILLERS) or category == "Nd" or char in "_- ":
            length += 1
            marks_left = _MOST_MARKS if category[0] == "L" else 0
        else:
            raise BadRequest(
                "name.bad_character",
                "name may hold letters, digits, _, - and spaces, but not {text}",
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
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).strip().casefold())
