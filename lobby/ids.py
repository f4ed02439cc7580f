"""Ids of rooms, players, seeks and nodes: random enough that a private room cannot be guessed."""

import re
import secrets

_ALPHABET = "23456789abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ"
_LENGTH = 12
_SHAPE = re.compile(f"[{_ALPHABET}]{{{_LENGTH}}}")


def new_id() -> str:
    return id_from(secrets.randbits(128))


def id_from(number: int) -> str:
    letters = []
    for _ in range(_LENGTH):
        number, digit = divmod(number, len(_ALPHABET))
        letters.append(_ALPHABET[digit])
    return "".join(letters)


def is_id(text: str) -> bool:
    """Only what passes may become part of a key."""
    return _SHAPE.fullmatch(text) is not None
