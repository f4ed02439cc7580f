"""What all games share in reading a pasted position or a typed move."""

import re
import unicodedata
from collections.abc import Iterable
from typing import TypeVar
from urllib.parse import unquote

from msgspec import Struct

from classique.engine.refusals import BadRequest
from classique.protocol.values import OptionValue

T = TypeVar("T")
_QUOTES = "\"'`\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb "
_TAG = re.compile(r"\[ ?([A-Za-z]+) ([^\[\]]*)\]")
_ADDRESS = re.compile(r"(?:https?://|\b[a-z]{2,20}\.(?:org|com|net|cn)/)\S*", re.IGNORECASE)
_MOVE_NUMBER = re.compile(r"^[0-9]{1,4} ?\.[. ]*(?=\w)")
# A printed book has crosses, and a Cyrillic keyboard has letters that look the same.
_LOOKALIKES = str.maketrans("×АВЕІКМНОРСТУХавеікнорсух", "xABEIKMHOPCTYXabeikhopcyx")  # noqa: RUF001


class Setup(Struct, frozen=True):
    """A position as a table stores it, and what the pasted text said about that table."""

    position: str
    variant: str | None = None
    options: dict[str, OptionValue] = {}


def unwrap(text: str) -> str:
    """Drops invisible marks and the quotes around it, and makes all white space one space."""
    if not text.isascii():
        # Word processors turn hyphens into dashes, and web pages add marks of no width.
        text = "".join(
            "-" if unicodedata.category(char) == "Pd" or char == "\u2212" else char
            for char in unicodedata.normalize("NFKC", text)
            if unicodedata.category(char) != "Cf"
        )
    return " ".join(text.split()).strip(_QUOTES)


def in_latin(text: str) -> str:
    """For notation only, as it would spoil a name."""
    return text if text.isascii() else text.translate(_LOOKALIKES)


def typed(action: str) -> str:
    """A move without its number, and without the marks of praise or doubt after it."""
    text = in_latin(unwrap(action))
    return (_MOVE_NUMBER.sub("", text) if "." in text else text).rstrip("!?. ")


def tag(text: str, name: str) -> str | None:
    """The value of a tag of PGN or PDN."""
    return only(value.strip(_QUOTES) for each, value in _TAG.findall(text) if each.lower() == name.lower())


def address(text: str) -> str | None:
    """The web address in the text, with its escapes undone."""
    found = _ADDRESS.search(text)
    return unquote(found[0]) if found else None


def only(found: Iterable[T]) -> T | None:
    """Raises BadRequest rather than choose among several."""
    distinct = set(found)
    if len(distinct) > 1:
        raise BadRequest("position.several", "there are several positions in it: paste only one")
    return next(iter(distinct), None)


def check_not_a_game(text: str) -> None:
    """For a text in which no position was found."""
    if address(text):
        raise BadRequest(
            "position.bare_address", "the address holds no position: copy the position from that page"
        )
    if _TAG.match(text) or _MOVE_NUMBER.match(text):
        raise BadRequest(
            "position.game_record", "this is a game's record, with no FEN: copy the FEN of one position"
        )
