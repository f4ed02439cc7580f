"""Finds the position, and its variant, in what draughts programs hand out."""

import re
from urllib.parse import unquote

from classique.engine.formats.pasted import Setup, address, check_not_a_game, only, tag
from classique.engine.games.draughts.variants import variant_tagged

_START = re.compile(r"(?<![0-9a-z:])(?<!: )[WB] ?: ?[WB]|(?<=FEN:) ?[WB] ?: ?[WB]", re.IGNORECASE)
_HUB = re.compile(r"\b([WB])([wbWBe]{50})\b")
"""The side to move and a letter for each square, as engines of the Hub protocol take it."""
_IN_ADDRESS = re.compile(r"(?:/(?:analysis|editor)/|[?&]variant=)([A-Za-z]{6,})(?=[/&?]|$)")
_SMALL_BOARD = 32


def pasted(text: str) -> Setup:
    named, source = _variant_named(text), unquote(tag(text, "FEN") or text)
    if hub := only(_HUB.findall(source)):
        return Setup(_from_hub(*hub), named or "international")
    starts = [each.start() for each in _START.finditer(source)]
    if not starts and not tag(text, "FEN"):
        check_not_a_game(text)
    # Whatever follows the start is read too, so that a slip is refused and not taken for the end.
    fen = source[only(starts) or 0 :].strip().replace(";", ",")
    if address(source):
        fen = re.split("[?&# ]", fen)[0]
    return Setup(fen, named or ("international" if _needs_large_board(fen) else None))


def _variant_named(text: str) -> str | None:
    if tagged := variant_tagged(tag(text, "GameType"), tag(text, "Variant")):
        return tagged
    link = address(text) or ""
    name = found[1].lower() if (found := _IN_ADDRESS.search(link)) else None
    # Lidraughts names every variant but its first, and a game from a position is of that one.
    if name in (None, "standard", "fromposition"):
        return "international" if "lidraughts." in link.lower() else None
    return name


def _needs_large_board(fen: str) -> bool:
    numbers = re.findall(r"(?<![0-9a-jl-vx-z])[0-9]{2}(?![0-9])", re.sub(r": ?[wb]", ":", fen.lower()))
    return any(_SMALL_BOARD < int(number) <= 50 for number in numbers)


def _from_hub(turn: str, squares: str) -> str:
    def pieces(colour: str) -> str:
        return ",".join(
            f"{'K' * letter.isupper()}{number}"
            for number, letter in enumerate(squares, 1)
            if letter.lower() == colour
        )

    return f"{turn}:W{pieces('w')}:B{pieces('b')}"
