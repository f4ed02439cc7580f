"""Writes a match as a Jellyfish `.mat` file, which GNU Backgammon imports."""

import re
from collections.abc import Iterator
from itertools import pairwise, zip_longest
from typing import Any

from classique.engine.record import Record

_COLUMN = 28
Frame = dict[str, Any]


def write(record: Record) -> str:
    # The format has no quoting: a colon ends a name, and brackets and quotes end a comment.
    names = [" ".join(re.sub(r'[:;,"\[\]]', " ", player.name).split()) for player in record.players]
    lines = [
        f'; [Site "Classique, room {record.room}"]',
        f'; [Player 1 "{names[0]}"]',
        f'; [Player 2 "{names[1]}"]',
        f'; [EventDate "{record.date}"]',
        "",
        f" {record.table.options['points']} point match",
    ]
    for number, game in enumerate(_games(record.events), 1):
        score = game[0]["view"]["score"]
        lines += ["", f" Game {number}", f" {f'{names[0]} : {score[0]}':<30} {names[1]} : {score[1]}"]
        lines += _rows(game)
        lines += _ending(record, game)
    return "\n".join(lines) + "\n"


def _games(events: list[Frame]) -> list[list[Frame]]:
    games: list[list[Frame]] = []
    for event in events:
        if event["kind"] in ("start", "deal"):
            games.append([])
        if "view" in event:
            games[-1].append(event)
    return games


def _rows(game: list[Frame]) -> Iterator[str]:
    cells: list[str] = []
    for before, event in pairwise(game):
        if event["kind"] == "move":
            if len(cells) % 2 != event["seat"]:
                cells.append("")
            cells.append(_cell(event["text"], before["view"]))
    for number, (left, right) in enumerate(zip_longest(cells[::2], cells[1::2], fillvalue=""), 1):
        yield f"{number:3}) {left:<{_COLUMN - 1}} {right}".rstrip()


def _cell(text: str, view: dict[str, Any]) -> str:
    if text == "double":
        return f" Doubles => {view['cube']['value'] * 2}"
    if text in ("take", "drop"):
        return f" {text.capitalize()}s"
    steps = "" if text == "pass" else text.replace("bar", "25").replace("off", "0")
    return f"{max(view['dice'])}{min(view['dice'])}: {steps}"


def _ending(record: Record, game: list[Frame]) -> Iterator[str]:
    last, length = game[-1], int(record.table.options["points"])
    if last["kind"] == "round":
        winner, points = last["winners"][0], last["points"]
    elif record.result and record.result.winners:
        # The format knows only the resignation of one game, which is worth at most three cubes.
        winner = record.result.winners[0]
        cube, needed = last["view"]["cube"]["value"], length - last["view"]["score"][winner]
        points = cube * min(3, -(-needed // cube))
    else:
        return
    decided = game[0]["view"]["score"][winner] + points >= length
    words = f"Wins {points} point{'s' if points > 1 else ''}{' and the match' if decided else ''}"
    yield " " * (6 + _COLUMN * winner) + words
