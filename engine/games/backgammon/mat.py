"""Writes a match as a Jellyfish `.mat` file, which GNU Backgammon imports."""

import re
from collections.abc import Iterator
from itertools import pairwise, zip_longest
from typing import Any

from classique.engine.formats import tagged
from classique.engine.formats.record import Frame, Record
from classique.engine.games.backgammon import setups, xgid
from classique.engine.games.backgammon.variants import SHORT, VARIANTS
from classique.engine.table import Table

_COLUMN = 28
_SEATS = {"Player 1 ": 0, "Player 2 ": 1}
UNPLAYED = "???"


def write(record: Record) -> str:
    names = [_plain(player.name.replace(",", " ")) for player in record.players]
    games = _games(record.events)
    tags = {
        "Site": f"{record.site}, room {record.room}",
        "Player 1": names[0],
        "Player 2": names[1],
        "EventDate": record.date,
    }
    if not record.origin:
        tags |= {"EventTime": f"{record.time_of(0):%H.%M}", "Event": record.kind}
    tags |= {"Result": tagged.score(record)} | tagged.circumstances(record, _SEATS, "Elo")
    tags["EventDate"] = tags.pop("Date", record.date)
    tags = {name: _plain(value) for name, value in tags.items()} | _terms(record.table, games)
    lines = [
        *(f'; [{name} "{value}"]' for name, value in (tags | record.proof).items()),
        "",
        f" {record.table.options['points']} point match",
    ]
    for number, game in enumerate(games, 1):
        score = game[0]["view"]["score"]
        lines += ["", f" Game {number}", f" {f'{names[0]} : {score[0]}':<30} {names[1]} : {score[1]}"]
        if number == 1 and record.table.position:
            lines.append(
                f"; Set Pos={xgid.letters(VARIANTS[record.table.variant], *game[0]['view']['board'])}/0"
            )
        lines += _rows(game, _ending(record, game))
    return "\n".join(lines) + "\n"


def _plain(text: str) -> str:
    """The format has no quoting: a colon ends a name, and brackets and quotes end a comment."""
    return " ".join(re.sub(r'[:;"\[\]]', " ", text).split())


def _terms(table: Table, games: list[list[Frame]]) -> dict[str, str]:
    """What the format has no place for, but a check of the dice needs."""
    terms = {} if table.options["cube"] else {"CubeLimit": "1"}
    if (variant := VARIANTS[table.variant]) is not SHORT:
        terms["Variation"] = variant.title
    if not variant.plays_opening_throw:
        throws = ((number, event) for number, game in enumerate(games, 1) for event in game)
        terms["Openings"] = " ".join(
            "{}:{}{}".format(number, *event["dice"])
            for number, event in throws
            if event["kind"] == "roll" and event.get("seat") is None and len(set(event["dice"])) == 2
        )
    if table.position:
        terms["Position"] = setups.written(setups.stored(table.position))
    if conceded := [
        f"{number}:{game[-1]['winners'][0]}:{game[-1]['points']}"
        for number, game in enumerate(games, 1)
        if _is_conceded(game)
    ]:
        terms["Conceded"] = " ".join(conceded)
    return terms


def _is_conceded(game: list[Frame]) -> bool:
    return game[-1].get("reason") == "conceded"


def _games(events: list[Frame]) -> list[list[Frame]]:
    games: list[list[Frame]] = []
    for event in events:
        if event["kind"] in ("start", "deal"):
            games.append([])
        if "view" in event:
            games[-1].append(event)
    return games


def _rows(game: list[Frame], ending: tuple[int, str] | None) -> Iterator[str]:
    cells: list[str] = []
    for before, event in pairwise(game):
        if event["kind"] == "move":
            if len(cells) % 2 != event["seat"]:
                cells.append("")
            cells.append(_cell(event["text"], before["view"]))
    if _is_conceded(game) and (waiting := game[-2]).get("turn") is not None and waiting["view"]["dice"]:
        # A roll that was never played still used up its numbers.
        cells += [""] * (len(cells) % 2 != waiting["turn"]) + [_cell(UNPLAYED, waiting["view"])]
    numbered = len(cells)
    if ending:
        winner, words = ending
        cells += [""] * (len(cells) % 2 != winner) + [words]
    for row, (left, right) in enumerate(zip_longest(cells[::2], cells[1::2], fillvalue="")):
        number = f"{row + 1})" if 2 * row < numbered else ""
        # Where a row has no gap for its second cell, GNU Backgammon 1.07 plays that of the row before again.
        yield f"{number:>4} {left:<{_COLUMN - 1}} {right or ' '}"


def _cell(text: str, view: dict[str, Any]) -> str:
    if text == "double":
        return f" Doubles => {view['cube']['value'] * 2}"
    if text in ("take", "drop"):
        return f" {text.capitalize()}s"
    steps = "" if text == "pass" else text.replace("bar", "25").replace("off", "0")
    return f"{max(view['dice'])}{min(view['dice'])}: {steps}"


def _ending(record: Record, game: list[Frame]) -> tuple[int, str] | None:
    """The winner's seat, and their cell."""
    last, length = game[-1], int(record.table.options["points"])
    if last["kind"] == "round":
        winner, points = last["winners"][0], last["points"]
    elif record.result and record.result.winners:
        # The format knows only the resignation of one game, which is worth at most three cubes.
        winner = record.result.winners[0]
        cube, needed = last["view"]["cube"]["value"], length - last["view"]["score"][winner]
        points = cube * min(VARIANTS[record.table.variant].dearest, -(-needed // cube))
    else:
        return None
    decided = game[0]["view"]["score"][winner] + points >= length
    return winner, f" Wins {points} point{'s' if points > 1 else ''}{' and the match' if decided else ''}"
