"""The layout that PGN and PDN share: tag pairs, then numbered moves with clock comments."""

import re
import textwrap
from collections.abc import Mapping, Sequence

from classique.engine.record import Record

SCORES = ("1-0", "0-1", "1/2-1/2")
"""A win for seat 0, a win for seat 1, and a draw."""
_TERMINATIONS = {"timeout": "time forfeit", "abandonment": "abandoned", "aborted": "abandoned"}
_TAG = re.compile(r'^[; \t]*\[(\w+) +"(.*)"\]', re.MULTILINE)


def score(record: Record, scores: tuple[str, str, str] = SCORES) -> str:
    result = record.result
    if result is None or result.reason == "aborted":
        return "*"
    return scores[result.winners[0] if result.winners else 2]


def head(record: Record, outcome: str, extra_tags: Mapping[str, str], white: int = 0) -> str:
    """`white` is White's seat."""
    tags = {
        "Event": "Rated game" if record.table.rated else "Casual game",
        "Site": f"Classique, room {record.room}",
        "Date": record.date,
        "Round": "-",
        "White": record.players[white].name,
        "Black": record.players[1 - white].name,
        "Result": outcome,
        **extra_tags,
    }
    if clock := record.table.clock:
        tags["TimeControl"] = f"{clock.base:g}" + (f"+{clock.increment:g}" if clock.increment else "")
    result = record.result
    tags["Termination"] = _TERMINATIONS.get(result.reason, "normal") if result else "unterminated"
    return "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in (tags | record.proof).items()) + "\n"


def moves(record: Record, texts: Sequence[str], terminator: str, number: int = 1) -> str:
    """`texts` spell the record's moves, and `number` is that of the first."""
    words: list[str] = []
    for event, text in zip(record.moves, texts, strict=True):
        seat = event["seat"]
        if seat == 0:
            words.append(f"{number}. {text}")
        else:
            words.append(text if words else f"{number}... {text}")
            number += 1
        if event["clocks"]:
            minutes, seconds = divmod(event["clocks"][seat] // 1000, 60)
            words.append(f"{{[%clk {minutes // 60}:{minutes % 60:02}:{seconds:02}]}}")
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
