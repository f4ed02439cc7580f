"""Text that people write for others to read, as it is kept whatever it was pasted from."""

import re
import unicodedata

from classique.engine.refusals import BadRequest

_DIRECTION_MARKS = dict.fromkeys((0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)))
INVISIBLE = _DIRECTION_MARKS | dict.fromkeys((0xAD, 0x200B, 0x2060, 0xFEFF))
"""For `str.translate`."""
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_MOST_LINES = 40


def paragraphs(text: str, most: int) -> str:
    """With single spaces, and at most one empty line in a row. Raises BadRequest past `most` characters."""
    lines = unicodedata.normalize("NFC", text.translate(INVISIBLE)).splitlines()
    kept = "\n".join(" ".join(_CONTROLS.sub("", line).split()) for line in lines)
    kept = re.sub(r"\n{3,}", "\n\n", kept).strip()
    if len(kept) > most or kept.count("\n") >= _MOST_LINES:
        raise BadRequest(
            "text.too_long",
            "the text may have {most} characters, in {lines} lines",
            most=most,
            lines=_MOST_LINES,
        )
    return kept
