"""How an invitation code is written, so that it survives being read aloud, typed on a phone or pasted."""

import re
import secrets
import unicodedata

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32, which leaves out the letters that look like digits. Twelve of them hold 60 bits."""
_LENGTH, _GROUP = 12, 4
_LOOKALIKES = str.maketrans(
    "OIL\u0410\u0412\u0421\u0415\u041d\u041a\u041c\u0420\u0422\u0425\u0423\u041e\u0406", "011ABCEHKMPTXY01"
)
_IN_LINK = re.compile(r"/JOIN[/#]([\w-]+)")


def new_code() -> str:
    return _grouped("".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH)))


def as_stored(typed: str) -> str | None:
    """None if it cannot be a code."""
    text = unicodedata.normalize("NFKC", typed).upper()
    if redis := _IN_LINK.search(text):
        text = redis[1]
    letters = "".join(filter(str.isalnum, text)).translate(_LOOKALIKES)
    return _grouped(letters) if len(letters) == _LENGTH and set(letters) <= set(_ALPHABET) else None


def _grouped(letters: str) -> str:
    return "-".join(letters[first : first + _GROUP] for first in range(0, _LENGTH, _GROUP))
