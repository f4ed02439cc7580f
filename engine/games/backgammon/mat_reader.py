"""Reads the rolls and moves back from a `.mat` file, so that its dice can be checked."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from classique.engine.chance import Luck
from classique.engine.formats import tagged
from classique.engine.formats.record import Frame
from classique.engine.formats.transcript import Transcript
from classique.engine.games.backgammon import setups
from classique.engine.games.backgammon.mat import UNPLAYED
from classique.engine.games.backgammon.standing import Standing

_LENGTH = re.compile(r"^[ \t]*([0-9]{1,3}) point match", re.MULTILINE)
_GAME = re.compile(r"^[ \t]*Game [0-9]+[ \t\r]*$", re.MULTILINE)
_ROW = re.compile(r"^[ \t]*[0-9]+\)(.*)", re.MULTILINE)
_CELL = re.compile(r"(?<!\S)([0-9])([0-9]):( \?\?\?|(?:\s+\w+/\S+)*)|(Double|Take|Drop)s")
_CONCEDED = re.compile(r"([0-9]{1,3}):([01]):([0-9]{1,6})")
_SECRET = re.compile(r"(?:[0-9a-fA-F]{2})+")


class Turn(NamedTuple):
    dice: tuple[int, int] | None
    """None for a cube action."""
    action: str


def games(text: str) -> list[list[Turn]]:
    return [
        [
            Turn(None, cube.lower()) if cube else Turn((int(first), int(second)), steps.strip() or "pass")
            for row in _ROW.findall(game)
            for first, second, steps, cube in _CELL.findall(row)
        ]
        for game in _GAME.split(text)[1:]
    ]


def transcript(game: str, text: str) -> Transcript | None:
    if not (length := _LENGTH.search(text)):
        return None
    tags = tagged.read_tags(text)
    secret, position = tags.get("Secret", ""), tags.get("Position")
    luck = Luck(bytes.fromhex(secret) if _SECRET.fullmatch(secret) else b"")
    conceded = {
        int(number): {"kind": "round", "reason": "conceded", "winners": [int(winner)], "points": int(points)}
        for number, winner, points in _CONCEDED.findall(tags.get("Conceded", ""))
    }
    return Transcript(
        game,
        options={"points": int(length[1]), "cube": tags.get("CubeLimit") != "1"},
        position=position,
        commitment=tags.get("Commitment"),
        secret=secret,
        moves=list(_events(games(text), luck, setups.stored(position) if position else None, conceded)),
    )


def _events(
    played: list[list[Turn]], luck: Luck, start: Standing | None, conceded: dict[int, Frame]
) -> Iterator[Frame]:
    """The format drops the ties of an opening roll and the order of two dice, so those come from `luck`."""
    for number, turns in enumerate(played, 1):
        given = start if number == 1 else None
        opens = given is None or given.is_opening
        for index, (written, action) in enumerate(turns):
            if written and not (given and given.dice and index == 0):
                dice = _throw(luck)
                while opens and index == 0 and dice[0] == dice[1]:
                    yield {"kind": "roll", "dice": dice}
                    dice = _throw(luck)
                yield {"kind": "roll", "dice": dice if sorted(dice) == sorted(written) else written}
            if action != UNPLAYED:
                yield {"kind": "move", "action": action}
        if number in conceded:
            yield conceded[number]


def _throw(luck: Luck) -> list[int]:
    return [number + 1 for number in luck.draw((6, 6))]
