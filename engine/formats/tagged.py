"""The layout that PGN and PDN share: tag pairs, then numbered moves with clock comments."""

import functools
import math
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from classique.engine.formats.record import Record
from classique.protocol.values import Result

SCORES = ("1-0", "0-1", "1/2-1/2")
"""A win for seat 0, a win for seat 1, and a draw."""
OF_A_MOVE = ("kind", "seat", "step", "at", "action", "text", "clocks")
"""All the fields that are read of it."""
_TERMINATIONS = {"timeout": "time forfeit"} | dict.fromkeys(
    ("abandonment", "aborted", "forfeit"), "abandoned"
)
_LINE = re.compile(r"(.{1,79}|[^\t]+)\t")
"""As many words as fit, or else one. A tab follows each."""
_GLYPHS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}
_TAG = re.compile(r'^[; \t]*\[(\w+) +"(.*)"\]', re.MULTILINE)


class Dialect(NamedTuple):
    rating: str
    """What follows White or Black in the name of a rating's tag."""
    no_round: Mapping[str, str]


PGN = Dialect("Elo", {"Round": "-"})
PDN = Dialect("Rating", {})


def score(record: Record, scores: tuple[str, str, str] = SCORES) -> str:
    """The one that counts, which an organiser may have set."""
    ruling = record.occasion.ruling if record.occasion else None
    return _score(record.result if ruling is None else Result(ruling, "adjudication"), scores)


def _score(result: Result | None, scores: tuple[str, str, str]) -> str:
    if result is None or result.reason in ("aborted", "unfinished"):
        return "*"
    return scores[result.winners[0] if result.winners else 2]


def head(
    record: Record,
    outcome: str,
    extra_tags: Mapping[str, str],
    dialect: Dialect,
    white: int = 0,
    scores: tuple[str, str, str] = SCORES,
) -> str:
    """`white` is White's seat."""
    tags = {
        "Event": record.kind,
        "Site": f"{record.site}, room {record.room}",
        "Date": record.date,
        **({"Round": "-"} if record.occasion else dialect.no_round),
        "White": record.players[white].name,
        "Black": record.players[1 - white].name,
        "Result": outcome,
        **extra_tags,
        **({} if record.origin else {"UTCDate": record.date, "UTCTime": f"{record.time_of(0):%H:%M:%S}"}),
        **({"Annotator": record.review.engine} if record.review else {}),
    }
    tags |= circumstances(record, {"White": white, "Black": 1 - white}, dialect.rating, scores) | record.proof
    return "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in tags.items()) + "\n"


def circumstances(
    record: Record, seats: Mapping[str, int], rating: str, scores: tuple[str, str, str] = SCORES
) -> dict[str, str]:
    """The tags for all that the moves do not tell. `seats` has what the tags of each seat begin with."""
    tags, result = {}, record.result
    for side, seat in seats.items():
        player = record.players[seat]
        if player.rating is not None:
            tags[side + rating] = str(player.rating)
        if player.computer or player.bot:
            tags[side + "Type"] = "program"
    termination = _TERMINATIONS.get(result.reason, "normal") if result else "unterminated"
    if record.origin:
        return tags | record.origin.tags | ({} if termination == "normal" else {"Termination": termination})
    tags |= _clock_tags(record, seats) | _course_tags(record) | {"Termination": termination}
    if result:
        tags["TerminationDetails"] = result.reason.replace("_", " ")
    return tags | _tournament_tags(record, scores)


def _clock_tags(record: Record, seats: Mapping[str, int]) -> dict[str, str]:
    """The standard tag takes whole seconds and no delay, so the rest goes into tags of our own."""
    if not (clock := record.table.clock):
        return {"TimeControl": "-"}
    if clock.per_move:
        return {"TimeControl": f"1/{math.ceil(clock.base)}"}
    increment = f"+{math.ceil(clock.increment)}" if clock.increment else ""
    tags, berserk = {"TimeControl": f"{math.ceil(clock.base)}{increment}"}, record.berserk
    for side, seat in seats.items() if clock.bases or berserk else ():
        base = clock.bases[seat] if clock.bases else clock.base
        tags[f"{side}TimeControl"] = f"{math.ceil(base)}{increment}"
        if seat in berserk:
            tags |= {f"{side}TimeControl": str(math.ceil(base / 2)), f"{side}Berserk": "true"}
    if clock.base % 1 or clock.increment % 1:
        tags["ExactTimeControl"] = f"{clock.base:g}+{clock.increment:g}"
    if clock.delay:
        tags["TimeDelay"] = f"{clock.delay:g}"
    return tags


def _course_tags(record: Record) -> dict[str, str]:
    kinds = ["gift" if "giver" in event else event["kind"] for event in record.events]
    counted = {"Takebacks": "takeback", "TimeGifts": "gift", "Pauses": "pause"}
    tags = {name: str(count) for name, kind in counted.items() if (count := kinds.count(kind))}
    ended = f"{record.time_of(kinds.index('end') if 'end' in kinds else 0):%Y.%m.%d}"
    return tags if ended == record.date else tags | {"EndDate": ended}


def _tournament_tags(record: Record, scores: tuple[str, str, str]) -> dict[str, str]:
    if not (occasion := record.occasion):
        return {}
    round = f"{occasion.round}.{occasion.game}" if occasion.game > 1 else str(occasion.round)
    tags = {"Event": occasion.name, "Round": round, "Board": str(occasion.board)}
    flags = {"Rated": record.table.rated, "Decider": occasion.decider, "NotCounted": not occasion.counts}
    tags |= {name: "true" for name, holds in flags.items() if holds}
    if occasion.ruling is not None:
        tags |= {"Termination": "adjudication", "BoardResult": _score(record.result, scores)}
    return tags


def moves(record: Record, texts: Sequence[str], terminator: str, number: int = 1) -> str:
    """`texts` spell the record's moves, and `number` is that of the first."""
    words: list[str] = []
    marked = {move.step: move for move in record.review.moves if move.mark} if record.review else {}
    comment = None
    for event, text in zip(record.moves, texts, strict=True):
        seat, clocks, follows_a_move = event["seat"], event["clocks"], words and not comment
        comment = clocks and _clock_comment(clocks[seat] // 1000)
        if marked and (judged := marked.get(event["step"])) and judged.mark and judged.alternatives:
            text += _GLYPHS[judged.mark]
            remark = f"{judged.mark.capitalize()}. Better is {judged.alternatives[0].text}."
            comment = f"{{{remark} {comment[1:]}" if comment else f"{{{remark}}}"
        if seat == 0:
            words.append(f"{number}. {text}")
        else:
            words.append(text if follows_a_move else f"{number}... {text}")
            number += 1
        if comment:
            words.append(comment)
    return _filled([*words, terminator])


@functools.lru_cache(maxsize=4096)
def _clock_comment(seconds: int) -> str:
    return f"{{[%clk {seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}]}}"


def _filled(words: Sequence[str]) -> str:
    """A number stays with its move, and a comment on one line."""
    lines = _LINE.findall("\t".join(words) + "\t")
    return "\n".join(lines).replace("\t", " ") + "\n"


def read_tags(text: str) -> dict[str, str]:
    """Values are left escaped. A `.mat` file has the same tags, behind a semicolon."""
    return dict(_TAG.findall(text))


def _escaped(value: str) -> str:
    return " ".join(value.split()).replace("\\", "\\\\").replace('"', '\\"')
