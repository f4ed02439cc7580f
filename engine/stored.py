"""Tells what this release has stored from what a later one has.

Every stored struct forbids unknown fields. Were it to drop one, a node would write the value back without
it, or go on with a game by rules that no longer apply to it.
"""

import contextlib
from collections.abc import Iterator

import msgspec

from classique.engine.refusals import TooNew


def too_new() -> TooNew:
    return TooNew("room.too_new", "this needs a newer version of the server; try again soon")


@contextlib.contextmanager
def known_format() -> Iterator[None]:
    """Raises TooNew if what is decoded inside does not fit its type."""
    try:
        yield
    except msgspec.ValidationError:
        raise too_new() from None
