"""A room's random numbers. They follow from its secret, so anyone can check them after the game."""

import hashlib
import hmac
from collections.abc import Sequence
from itertools import islice

SECRET_BYTES = 32


def commitment(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def draw(secret: bytes, drawn: int, bounds: Sequence[int]) -> tuple[int, ...]:
    """The next number below each bound, in a room that has used `drawn` numbers so far."""
    return tuple(
        int.from_bytes(hmac.digest(secret, n.to_bytes(8, "big"), "sha256"), "big") % bound
        for n, bound in enumerate(bounds, drawn)
    )


class Luck:
    """A room's numbers, from the first on."""

    def __init__(self, secret: bytes) -> None:
        self._secret, self._drawn = secret, 0

    def draw(self, bounds: Sequence[int]) -> tuple[int, ...]:
        numbers = draw(self._secret, self._drawn, bounds)
        self._drawn += len(numbers)
        return numbers


class Recorded:
    """The numbers of a game that was played elsewhere."""

    def __init__(self, numbers: Sequence[int]) -> None:
        self._numbers = iter(numbers)

    def draw(self, bounds: Sequence[int]) -> tuple[int, ...]:
        return tuple(islice(self._numbers, len(bounds)))
