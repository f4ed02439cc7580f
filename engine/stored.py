"""Tells what this release has stored from what a later one has.

Every stored struct forbids unknown fields. Were it to drop one, a node would write the value back without
it, or go on with a game by rules that no longer apply to it.
"""

import msgspec

from classique.engine.refusals import TooNew


def too_new() -> TooNew:
    return TooNew("room.too_new", "this needs a newer version of the server; try again soon")


class known_format:
    """Raises TooNew if what is decoded inside does not fit its type. A class costs less than a generator."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, msgspec.ValidationError):
            raise too_new() from None
