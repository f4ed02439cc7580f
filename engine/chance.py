"""A room's random numbers. They follow from its secret, so anyone can check them after the game."""

import hashlib
import hmac
from collections.abc import Sequence

SECRET_BYTES = 32


def commitment(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def draw(secret: bytes, drawn: int, bounds: Sequence[int]) -> tuple[int, ...]:
    """The next number below each bound, in a room that has used `drawn` numbers so far."""
    return tuple(
        int.from_bytes(hmac.digest(secret, n.to_bytes(8, "big"), "sha256"), "big") % bound
        for n, bound in enumerate(bounds, drawn)
    )
