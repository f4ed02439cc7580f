"""The layout that PGN and PDN share: tag pairs, then numbered moves with clock comments."""

import textwrap
from collections.abc import Mapping

from classique.engine.record import Record

_TERMINATIONS = {"timeout": "time forfeit", "abandonment": "abandoned", "aborted": "abandoned"}


def document(
    record: Record,
    white: int,
    scores: tuple[str, str, str],
    extra_tags: Mapping[str, str],
    first_number: int = 1,
) -> str:
    """`white` is White's seat, and `scores` spell a win for White, a win for Black and a draw."""
    result = record.result
    if result is None or result.reason == "aborted":
        score = "*"
    else:
        score = scores[int(result.winners[0] != white)] if result.winners else scores[2]
    tags = {
        "Event": "Rated game" if record.table.rated else "Casual game",
        "Site": f"Classique, room {record.room}",
        "Date": record.date,
        "Round": "-",
        "White": record.players[white].name,
        "Black": record.players[1 - white].name,
        "Result": score,
        **extra_tags,
    }
    if clock := record.table.clock:
        tags["TimeControl"] = f"{clock.base:g}" + (f"+{clock.increment:g}" if clock.increment else "")
    tags["Termination"] = _TERMINATIONS.get(result.reason, "normal") if result else "unterminated"
    head = "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in tags.items())
    # A no-break space keeps a number with its move, and a comment on one line.
    words = " ".join(word.replace(" ", "\xa0") for word in (*_moves(record, first_number), score))
    lines = textwrap.fill(words, 79, break_long_words=False, break_on_hyphens=False)
    return head + "\n" + lines.replace("\xa0", " ") + "\n"


def _moves(record: Record, number: int) -> list[str]:
    words: list[str] = []
    for event in record.events:
        if event["kind"] != "move":
            continue
        seat, text = event["seat"], event["text"]
        if seat == 0:
            words.append(f"{number}. {text}")
        else:
            words.append(text if words else f"{number}... {text}")
            number += 1
        if event["clocks"]:
            minutes, seconds = divmod(event["clocks"][seat] // 1000, 60)
            words.append(f"{{[%clk {minutes // 60}:{minutes % 60:02}:{seconds:02}]}}")
    return words


def _escaped(value: str) -> str:
    return " ".join(value.split()).replace("\\", "\\\\").replace('"', '\\"')
