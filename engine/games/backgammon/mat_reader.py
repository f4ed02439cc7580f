"""Reads the games of a `.mat` file: to import them, and to check their dice."""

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
from classique.engine.games.backgammon.variants import SHORT, VARIANTS, Variant
from classique.engine.refusals import BadRequest, quoted

LENGTH = re.compile(r"^[ \t]*+([0-9]{1,3}) point match", re.MULTILINE | re.IGNORECASE)
_GAME = re.compile(r"^[ \t]*+Game [0-9]+[ \t\r]*$", re.MULTILINE | re.IGNORECASE)
_SCORES = re.compile(
    r"\s*+(.{0,200}?) ?: ?([0-9]{1,4})[ \t]++(.{0,200}?) ?: ?([0-9]{1,4})[ \t\r]*$", re.MULTILINE
)
_ROW = re.compile(r"^[ \t]*+(?:([0-9]{1,4})\)|(?=Wins |Losses )).*", re.MULTILINE)
_CELL = re.compile(r"(?<![^\s)])(?:([0-9])([0-9]):|(Double|Take|Drop|Win|Losse|Beaver|Raccoon)s\b)")
_NO_PLAY = re.compile(r"(?:can(?:no|')t move|no move)?", re.IGNORECASE)
_POINTS = re.compile(r"[0-9]{1,6}")
_SECOND_COLUMN = 20
_CONCEDED = re.compile(r"([0-9]{1,3}):([01]):([0-9]{1,6})")
_OPENING = re.compile(r"([0-9]{1,3}):([1-6])([1-6])")
_SECRET = re.compile(r"(?:[0-9a-fA-F]{2})+")


class Turn(NamedTuple):
    dice: tuple[int, int] | None
    """None for a cube action."""
    action: str
    row: int
    text: str


class Game(NamedTuple):
    names: tuple[str, str]
    score: tuple[int, int] | None
    turns: list[Turn]
    first: int
    """The seat of the first turn."""
    won: tuple[int, int] | None
    """A seat and its points."""


def games(text: str) -> list[Game]:
    return list(map(_game, _GAME.split(text)[1:]))


def _game(text: str) -> Game:
    turns: list[Turn] = []
    seat, won = 0, None
    for row in _ROW.finditer(text):
        line = row[0].expandtabs()
        cells = list(_CELL.finditer(line))
        if not cells and (words := line.partition(")")[2].strip()):
            turns.append(Turn(None, words, int(row[1] or 0), words))
        for index, cell in enumerate(cells):
            written = line[
                cell.start() : cells[index + 1].start() if index + 1 < len(cells) else None
            ].strip()
            column, rest = int(index > 0 or cell.start() > _SECOND_COLUMN), written[len(cell[0]) :].strip()
            if cell[3] == "Win" and (points := _POINTS.match(rest)):
                won = column, int(points[0])
            elif cell[3] != "Losse":
                seat = seat if turns else column
                dice = None if cell[3] else (int(cell[1]), int(cell[2]))
                action = cell[3].lower() if cell[3] else "pass" if _NO_PLAY.fullmatch(rest) else rest
                turns.append(Turn(dice, action, int(row[1] or 0), written))
    # A web page or a messenger shrinks the gaps between the columns, but the rows still tell who began.
    first = int(turns[0].row != turns[1].row) if len(turns) > 1 else seat
    if not (head := _SCORES.match(text)):
        return Game(("", ""), None, turns, first, won)
    return Game((head[1], head[3]), (int(head[2]), int(head[4])), turns, first, won)


def variant_of(variation: str | None) -> Variant:
    """By the tag `Variation`."""
    for variant in VARIANTS.values():
        if (variation or SHORT.title).lower() == variant.title.lower():
            return variant
    raise BadRequest(
        "position.unknown_variant", "it is of {text}, which is not played here", text=quoted(variation or "")
    )


def openings_of(tag: str) -> dict[int, tuple[int, int]]:
    """By the tag `Openings`: each game's throw for the first turn, where that is not also played."""
    return {int(number): (int(one), int(other)) for number, one, other in _OPENING.findall(tag)}


def transcript(game: str, text: str) -> Transcript | None:
    if not (length := LENGTH.search(text)):
        return None
    tags = tagged.read_tags(text)
    secret, position = tags.get("Secret", ""), tags.get("Position")
    luck = Luck(bytes.fromhex(secret) if _SECRET.fullmatch(secret) else b"")
    conceded = {
        int(number): {"kind": "round", "reason": "conceded", "winners": [int(winner)], "points": int(points)}
        for number, winner, points in _CONCEDED.findall(tags.get("Conceded", ""))
    }
    variant, start = variant_of(tags.get("Variation")), setups.stored(position) if position else None
    openings = None if variant.plays_opening_throw else openings_of(tags.get("Openings", ""))
    return Transcript(
        game,
        variant.name,
        options={"points": int(length[1]), "cube": tags.get("CubeLimit") != "1"},
        position=position,
        commitment=tags.get("Commitment"),
        secret=secret,
        moves=list(_events(games(text), luck, start, conceded, openings)),
    )


def _events(
    played: list[Game],
    luck: Luck,
    start: Standing | None,
    conceded: dict[int, Frame],
    openings: dict[int, tuple[int, int]] | None,
) -> Iterator[Frame]:
    """The format drops the ties of an opening roll and the order of two dice, so those come from `luck`."""
    for number, game in enumerate(played, 1):
        given = start if number == 1 else None
        opens = given is None or given.is_opening
        for index, (written, action, _, _) in enumerate(game.turns):
            if written and not (given and given.dice and index == 0):
                dice = _throw(luck)
                while opens and index == 0 and dice[0] == dice[1]:
                    yield {"kind": "roll", "dice": dice}
                    dice = _throw(luck)
                if opens and index == 0 and openings is not None:
                    yield {"kind": "roll", "dice": openings.get(number, dice)}
                    dice = _throw(luck)
                yield {"kind": "roll", "dice": dice if sorted(dice) == sorted(written) else written}
            if action != UNPLAYED:
                yield {"kind": "move", "action": action}
        if number in conceded:
            yield conceded[number]


def _throw(luck: Luck) -> list[int]:
    return [number + 1 for number in luck.draw((6, 6))]
