"""Backgammon against GNU Backgammon."""

import json
import random
import re
import tempfile
from pathlib import Path

from classique.engine.games.backgammon import position_id
from classique.engine.games.backgammon.board import BAR, OFF, Side, played
from classique.engine.games.backgammon.plays import legal_plays
from classique.engine.refusals import BadRequest
from scripts.compare.programs import NAMES, Report, run
from tests.engine.sitting import Sitting


def ask(questions: list[tuple]) -> list:
    script = str(Path(__file__).with_name("inside_gnubg.py"))
    done = run("gnubg", "--tty", "--quiet", "--no-rc", "--python", script, given=json.dumps(questions))
    return [json.loads(answer) for answer in re.findall(r"^ANSWER (.*)", done.stderr, re.MULTILINE)]


def scattered(chooser: random.Random) -> str:
    """Few or many checkers, from all over the board to all at home, with the bar and closed points."""
    sides = [[0] * 26, [0] * 26]
    for own, other in (sides, sides[::-1]):
        free = [
            point
            for point in range(1, chooser.choice((7, 9, 25, 26, 26)))
            if point == BAR or not other[BAR - point]
        ]
        points = chooser.sample(free, min(len(free), chooser.randint(1, 10))) or [BAR]
        for _ in range(chooser.choice((15, 15, chooser.randint(1, 15)))):
            own[chooser.choice(points)] += 1
    text = f"{position_id.write(*map(tuple, sides))} {chooser.randint(1, 6)}-{chooser.randint(1, 6)}"
    try:
        position_id.read(text)
    except BadRequest:
        return scattered(chooser)
    return text


def outcomes(own: Side, other: Side, plays: list) -> set:
    """GNU Backgammon lists one play for each position that can be reached, so those are compared."""
    return {played(own, other, [(start, max(end, OFF)) for start, end in play])[:2] for play in plays}


def moves(chooser: random.Random, count: int) -> Report:
    texts = [scattered(chooser) for _ in range(count)]
    positions = list(map(position_id.read, texts))
    answers = ask([("plays", position_id.write(own, other), dice) for own, other, dice in positions])
    yield (
        "Backgammon plays, against GNU Backgammon",
        [
            f"{text}: it has {theirs}"
            for text, (own, other, dice), theirs in zip(texts, positions, answers, strict=True)
            if outcomes(own, other, legal_plays(own, other, dice)) != outcomes(own, other, theirs)
        ],
    )


def exports(chooser: random.Random, count: int) -> Report:
    with tempfile.TemporaryDirectory() as folder:
        questions, expected = [], []
        for number in range(count):
            options = {"points": chooser.choice((1, 3, 7, 25)), "cube": chooser.random() < 0.7}
            position = scattered(chooser) if number % 3 == 0 else None
            sitting = Sitting(
                "backgammon", secret=chooser.randbytes(32), names=NAMES, options=options, position=position
            )
            sitting.play_at_random(chooser)
            (path := Path(folder, f"{number}.mat")).write_text(sitting.export(), encoding="utf-8")
            questions.append(("imported", str(path)))
            games = [["XO"[game.winners[0]], game.points] for game in sitting.facts("round")]
            names = ["Zoë Z x", "Ім'я \\ two lines"]
            expected.append({"names": names, "moves": len(sitting.facts("move")), "games": games})
        pairs = zip(expected, ask(questions), strict=True)
        differences = [f"{ours} became {theirs}" for ours, theirs in pairs if ours != theirs]
    yield "Matches, imported by GNU Backgammon", differences
