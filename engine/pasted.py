"""Finds the position in what a person pasted."""

import re
import unicodedata

_QUOTES = "\"'`\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb "
_FEN_TAG = re.compile(r"\[ ?FEN ([^\]]*)\]", re.IGNORECASE)


def unwrap(text: str) -> str:
    """Drops invisible marks, quotes and a `[FEN "..."]` wrapper, and makes all white space one space."""
    text = unicodedata.normalize("NFKC", text)
    # Word processors turn hyphens into dashes, and web pages add marks of no width.
    kept = (
        "-" if unicodedata.category(char) == "Pd" or char == "\u2212" else char
        for char in text
        if unicodedata.category(char) != "Cf"
    )
    text = " ".join("".join(kept).split())
    if tag := _FEN_TAG.search(text):
        text = tag[1]
    return text.strip(_QUOTES)
