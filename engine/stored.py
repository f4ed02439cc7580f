"""Notices what is stored and cannot be read.

Every stored struct forbids unknown fields. Were it to drop one, a node would write the value back without
it, or go on with a game by rules that no longer apply to it.
"""

import contextlib
from collections.abc import Iterator

import msgspec

from classique.engine.refusals import Damaged


def damaged() -> Damaged:
    return Damaged("room.too_new", "what is stored of this is damaged; tell whoever runs the server")


@contextlib.contextmanager
def known_format() -> Iterator[None]:
    """Raises Damaged if what is decoded inside does not fit its type."""
    try:
        yield
    except msgspec.ValidationError:
        raise damaged() from None
