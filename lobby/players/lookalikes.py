"""What a name looks like, by Unicode's table of characters that are mistaken for each other (UTS 39)."""

import functools
import re
import unicodedata
from importlib import resources

import msgspec
from msgspec import Struct

from classique.lobby.players.names import folded

# Marks that a name may hold, but that do not show: selectors, joiners, and a second dot on an i or a j.
_UNSEEN = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]|(?<=[ij])\u0307")


class _Twin(Struct, gc=False):
    c: str


def looks(name: str) -> set[str]:
    """Two names can pass for each other if they share one of these.

    Case does not tell names apart, but it changes the look: a capital I passes for an l, and an i does not.
    A space is easily overlooked, and in an underlined name it passes for an underscore.
    """
    shapes = _skeleton(folded(name)), _skeleton(_skeleton(name).casefold())
    return {shape.replace(" ", gap) for shape in shapes for gap in ("", "_")}


def _skeleton(text: str) -> str:
    plain = unicodedata.normalize("NFD", text).translate(_prototypes())
    return _UNSEEN.sub("", unicodedata.normalize("NFD", plain)).casefold()


@functools.cache
def _prototypes() -> dict[int, str]:
    """The library lists each pair both ways. A group's prototype is the one that all the others name."""
    data = resources.files("confusable_homoglyphs").joinpath("confusables.json").read_bytes()
    twins = msgspec.json.decode(data, type=dict[str, list[_Twin]])

    def bare(text: str) -> str:
        # Right-to-left letters are listed between marks of direction.
        return text.replace("\u200e", "")

    def rank(text: str) -> tuple[int, int, str]:
        return -len(twins[text]), -len(bare(text)), bare(text)

    return {
        ord(bare(char)): bare(others[0].c)
        for char, others in twins.items()
        if len(bare(char)) == 1 and rank(others[0].c) < rank(char)
    }
