"""The points that a season gives for each place, from a list or as a person types them."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

from classique.engine.refusals import BadRequest, quoted
from classique.engine.tournaments.sheets import Points, total

USUAL_POINTS = (10, 8, 6, 5, 4, 3, 2, 1)
MOST_PLACES, MOST_POINTS = 100, 10_000
_DASH = re.compile(r"(?<=\d)[-\u2010-\u2015\u2212](?=\d)|\s[-\u2010-\u2015\u2212]\s")
_BETWEEN = re.compile(r'[\s;/|"]+')
_NUMBER = re.compile(r"-?(\d*[.,])?\d+", re.ASCII)


def checked_points(wish: Sequence[float] | str) -> list[Points]:
    """Raises BadRequest."""
    points = _typed(wish) if isinstance(wish, str) else wish
    if not 1 <= len(points) <= MOST_PLACES:
        raise BadRequest("season.points_count", "points: give them for 1 to {most} places", most=MOST_PLACES)
    for each in points:
        if not 0 <= each <= MOST_POINTS or round(each, 2) != each:
            raise BadRequest(
                "season.points_range",
                "points must be from 0 to {most}, with at most two decimals, and {text} is not",
                most=MOST_POINTS,
                text=f"{each:g}",
            )
    for place, (higher, lower) in enumerate(pairwise(points), 2):
        if lower > higher:
            raise BadRequest(
                "season.points_rise",
                "points: place {place} would get more than the one above it",
                place=place,
            )
    return [total([each]) for each in points]


def _typed(text: str) -> list[float]:
    """A comma is a decimal sign only where something else parts the numbers."""
    visible = "".join(char for char in text if unicodedata.category(char) != "Cf").replace("\u00bd", ".5")
    plain = _DASH.sub(" ", unicodedata.normalize("NFKC", visible).strip().rstrip(".").strip("[](){}"))
    words = [word for word in _BETWEEN.split(plain.strip().removesuffix(",")) if word]
    commas_part = len(words) == 1 or any("," in (word[0], word[-1]) for word in words)
    numbers: list[str] = []
    for word in words:
        is_decimal = word.strip(",").count(",") == 1 and "." not in word
        if is_decimal and commas_part:
            raise BadRequest(
                "season.points_comma",
                "points: {text} may be one number or two; use spaces, or a decimal point",
                text=quoted(word),
            )
        numbers += [word] if is_decimal else filter(None, word.split(","))
    for each in numbers:
        if not _NUMBER.fullmatch(each):
            raise BadRequest("season.points_word", "points: {text} is not a number", text=quoted(each))
    return [float(each.replace(",", ".")) for each in numbers]
