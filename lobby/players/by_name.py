"""People without an account, who are known by their name however it is spelled."""

import functools
import hashlib
import re
import unicodedata

from classique.engine.plain_text import INVISIBLE
from classique.engine.refusals import BadRequest, quoted
from classique.lobby.players.lookalikes import looks
from classique.lobby.players.names import folded
from classique.protocol.values import Player

PREFIX = "name-"
_LONGEST = 60


def player_named(text: str) -> Player:
    """Raises BadRequest."""
    name = " ".join(unicodedata.normalize("NFC", text.translate(INVISIBLE)).split())
    if len(name) > _LONGEST or not name.isprintable() or not _words(name):
        raise BadRequest(
            "wooden.bad_name",
            "{text} is not a name: that has up to {most} visible characters, with a letter or a digit",
            text=quoted(name),
            most=_LONGEST,
        )
    return Player(id_by_name(name), name, by_name=True)


@functools.lru_cache(maxsize=4096)
def id_by_name(name: str) -> str:
    """The same whatever the case, accents, punctuation and order of words, and for look-alike letters.

    It is the same in every tournament, and no real player has an id of its shape.
    """
    words = sorted("".join(map(_look, word.upper())) for word in _words(name))
    return PREFIX + hashlib.sha256(" ".join(words).encode()).hexdigest()[:12]


@functools.lru_cache(maxsize=1024)
def _look(capital: str) -> str:
    """As a capital, for it is there that most Cyrillic letters pass for Latin ones."""
    return min(looks(capital))


def _words(name: str) -> list[str]:
    letters = unicodedata.normalize("NFD", folded(name).replace("\u02bc", ""))
    # Accents go. The marks of other scripts are vowels, and stay.
    letters = re.sub("[\u0300-\u036f]", "", letters)
    return "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in letters).split()
