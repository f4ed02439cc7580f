"""The layout that PGN and PDN share: tag pairs, then numbered moves with clock comments."""

import math
import re
import textwrap
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from classique.engine.formats.record import Record
from classique.protocol.values import TimeControl

SCORES = ("1-0", "0-1", "1/2-1/2")
"""A win for seat 0, a win for seat 1, and a draw."""
_TERMINATIONS = {"timeout": "time forfeit"} | dict.fromkeys(
    ("abandonment", "aborted", "forfeit"), "abandoned"
)
_GLYPHS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}
_TAG = re.compile(r'^[; \t]*\[(\w+) +"(.*)"\]', re.MULTILINE)


class Dialect(NamedTuple):
    rating: str
    """What follows White or Black in the name of a rating's tag."""
    no_round: Mapping[str, str]


PGN = Dialect("Elo", {"Round": "-"})
PDN = Dialect("Rating", {})


def score(record: Record, scores: tuple[str, str, str] = SCORES) -> str:
    result = record.result
    if result is None or result.reason in ("aborted", "unfinished"):
        return "*"
    return scores[result.winners[0] if result.winners else 2]


def head(
    record: Record, outcome: str, extra_tags: Mapping[str, str], dialect: Dialect, white: int = 0
) -> str:
    """`white` is White's seat."""
    tags = {
        "Event": record.event or ("Rated game" if record.table.rated else "Casual game"),
        "Site": f"{record.site}, room {record.room}",
        "Date": record.date,
        **({"Round": str(record.round)} if record.round else dialect.no_round),
        "White": record.players[white].name,
        "Black": record.players[1 - white].name,
        "Result": outcome,
        **extra_tags,
    }
    for colour, player in (("White", record.players[white]), ("Black", record.players[1 - white])):
        if player.rating is not None:
            tags[colour + dialect.rating] = str(player.rating)
        if player.computer or player.bot:
            tags[colour + "Type"] = "program"
    if clock := record.table.clock:
        tags |= _clock_tags(clock, white)
    if record.review:
        tags["Annotator"] = record.review.engine
    result = record.result
    tags["Termination"] = _TERMINATIONS.get(result.reason, "normal") if result else "unterminated"
    if record.origin:
        tags |= record.origin.tags
        if tags["Termination"] == "normal":
            del tags["Termination"]
    return "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in (tags | record.proof).items()) + "\n"


def _clock_tags(clock: TimeControl, white: int) -> dict[str, str]:
    """The standard tag takes whole seconds and no delay, so the rest goes into tags of our own."""
    if clock.per_move:
        return {"TimeControl": f"1/{math.ceil(clock.base)}"}
    increment = f"+{math.ceil(clock.increment)}" if clock.increment else ""
    tags = {"TimeControl": f"{math.ceil(clock.base)}{increment}"}
    if clock.bases:
        for colour, seat in (("White", white), ("Black", 1 - white)):
            tags[f"{colour}TimeControl"] = f"{math.ceil(clock.bases[seat])}{increment}"
    if clock.base % 1 or clock.increment % 1:
        tags["ExactTimeControl"] = f"{clock.base:g}+{clock.increment:g}"
    if clock.delay:
        tags["TimeDelay"] = f"{clock.delay:g}"
    return tags


def moves(record: Record, texts: Sequence[str], terminator: str, number: int = 1) -> str:
    """`texts` spell the record's moves, and `number` is that of the first."""
    words: list[str] = []
    marked = {move.step: move for move in record.review.moves if move.mark} if record.review else {}
    for event, text in zip(record.moves, texts, strict=True):
        seat, judged, comments = event["seat"], marked.get(event["step"]), []
        if judged and judged.mark and judged.alternatives:
            text += _GLYPHS[judged.mark]
            comments.append(f"{judged.mark.capitalize()}. Better is {judged.alternatives[0].text}.")
        if seat == 0:
            words.append(f"{number}. {text}")
        else:
            follows_a_move = words and not words[-1].startswith("{")
            words.append(text if follows_a_move else f"{number}... {text}")
            number += 1
        if event["clocks"]:
            minutes, seconds = divmod(event["clocks"][seat] // 1000, 60)
            comments.append(f"[%clk {minutes // 60}:{minutes % 60:02}:{seconds:02}]")
        if comments:
            words.append(f"{{{' '.join(comments)}}}")
    # A no-break space keeps a number with its move, and a comment on one line.
    joined = " ".join(word.replace(" ", "\xa0") for word in (*words, terminator))
    return (
        textwrap.fill(joined, 79, break_long_words=False, break_on_hyphens=False).replace("\xa0", " ") + "\n"
    )


def read_tags(text: str) -> dict[str, str]:
    """Values are left escaped. A `.mat` file has the same tags, behind a semicolon."""
    return dict(_TAG.findall(text))


def _escaped(value: str) -> str:
    return " ".join(value.split()).replace("\\", "\\\\").replace('"', '\\"')
