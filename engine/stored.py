"""Notices what is stored and cannot be read.

Every stored struct forbids unknown fields. Were it to drop one, a node would write the value back without
it, or go on with a game by rules that no longer apply to it.
"""

import msgspec

from classique.engine.refusals import Damaged


def damaged() -> Damaged:
    return Damaged("room.too_new", "what is stored of this is damaged; tell whoever runs the server")


class known_format:
    """Raises Damaged if what is decoded inside does not fit its type. A class costs less than a generator."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, msgspec.ValidationError):
            raise damaged() from None
