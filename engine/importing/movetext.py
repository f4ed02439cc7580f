"""Finds the games in PGN or PDN, each as its tags and the words of its main line.

python-chess has a reader, but it passes over what it does not know, so a mistyped move would go unnoticed.
"""

import re
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

_QUOTE, _DASH = '["\u201c\u201d\u201e]', "[-\u2010-\u2015\u2212]"
_OPENS = rf"\[[ \t]*\w{{1,40}}\s*{_QUOTE}"
_VALUE = rf'(?:\\["\\]|\\(?!["\\])|(?!{_OPENS})[^\n\\]){{0,2000}}?'
_TAG = rf"\[[ \t]*(?P<name>\w{{1,40}})\s*{_QUOTE}(?P<value>{_VALUE}){_QUOTE}[ \t]*\]"
_HALF = "(?:1/2|\u00bd|0[.,]5)"
_TO = f"[ ]?{_DASH}[ ]?"
_RESULT = rf"(?:[12]{_TO}0|0{_TO}[12]|1{_DASH}1|{_HALF}(?:{_TO}{_HALF})?|\*)(?![\w/-])"
_FIRST_MOVE = r"1[ ]?\.\s*(?:[NKa-h][a-h1-8]|\u0441[1-8]|[0-9]{1,2} ?-)"
_SEAM = re.compile(rf"^(?=[^\S\n]*\[\w{{1,40}} +{_QUOTE})", re.MULTILINE)
"""A line that begins with a tag. No comment goes on past it, so one that is left open costs a single game."""
_START = re.compile(rf"{_TAG}|^[ \t]*{_FIRST_MOVE}", re.MULTILINE)
_LOOSE_START = re.compile(rf"(?<![\w.]){_FIRST_MOVE}|\A\s*(?:1\s+)?(?:[a-h][2-4]|N[acfh]3)")
_NUMBERED = re.compile(
    rf"\b([0-9]{{1,3}}) ?\.+\s*(?:[NBRQKOa-h\u0441][-xa-h1-8]|[0-9]{{1,2}} ?[-x:])|{_OPENS}"
)
_TOKEN = re.compile(
    rf"""(?P<gap>\s*+)(?:
        (?P<result>{_RESULT})
      | (?P<squares>[0-9]{{1,2}}(?:[ ]?(?:{_DASH}|[x:\u00d7\u0445])[ ]?[0-9]{{1,2}})+)
      | (?P<number>[0-9]++)(?:\s?[.\u2026]++|(?=\s))
      | (?P<idle>\{{[^}}]*+\}}|;.*|(?<![^\n])%.*|\$[0-9]+|e\.p\.|\Z)
      | (?P<tag>{_TAG})
      | (?P<bracket>[()\{{])
      | (?P<word>[^\s(){{;$][^\s(){{;$\[]*+|\$)
    )""",
    re.VERBOSE,
)
_IS_MOVE = re.compile(rf"[0-9]|^[Oo\u041e]{_DASH}?[Oo\u041e]\b|^--$|^@@@@$").search
_HAS_LETTERS = re.compile(r"\w").search
_ESCAPE = re.compile(r'\\(["\\])')


class Written(Struct, tag=True):
    tags: dict[str, str] = {}
    """By their names in small letters."""
    moves: list[str] = []
    ending: str | None = None
    unclosed: Literal["{", "(", ")"] | None = None
    """A bracket that has no partner."""


def games_in(text: str) -> Iterator[Written]:
    found = False
    for game in _games(_blocks(text), _START):
        found = True
        yield game
    if not found:
        yield from _games([text], _LOOSE_START)


def _blocks(text: str) -> Iterator[str]:
    """Each has the lines of tags that follow each other, and what comes after them."""
    lines: list[str] = []
    for part in _SEAM.split(text):
        lines.append(part)
        if not part.rstrip().endswith("]") or "{" in part.rpartition("]")[2] or "\n" in part.strip():
            yield "".join(lines)
            lines = []
    yield "".join(lines)


def _games(blocks: Iterator[str] | list[str], start: re.Pattern[str]) -> Iterator[Written]:
    for block in blocks:
        at = 0
        while found := start.search(block, at):
            game, at = _read(block, found.start())
            yield game


def _read(block: str, at: int) -> tuple[Written, int]:
    """One game, and where it ends. Words after its last move are taken for the text around it."""
    game, depth, stray, may_end = Written(), 0, None, True
    for token in _TOKEN.finditer(block, at):
        kind = token.lastgroup
        assert kind
        text = token[kind]
        if kind == "tag":
            if game.moves or (name := token["name"].lower()) in game.tags:
                return game, token.start()
            game.tags[name] = _ESCAPE.sub(r"\1", token["value"])
        elif kind == "bracket" and not stray:
            depth += 1 if text == "(" else -1
            if text == "{" or depth < 0:
                game.unclosed = "{" if text == "{" else ")"
                return game, len(block)
        elif depth:
            continue
        elif kind == "result":
            game.ending = text
            return game, token.end()
        elif kind == "number":
            if text == "1" and len(game.moves) > 1 and "\n" in token["gap"]:
                return game, token.start()
        elif kind == "squares" or (kind == "word" and _IS_MOVE(text)):
            game.moves += [stray, text] if stray else [text]
            stray = None
        elif kind == "word" and not stray and _HAS_LETTERS(text):
            if may_end and game.moves and token["gap"].count("\n") > 1:
                if _is_prose(block, token.end()):
                    return game, token.start()
                may_end = False
            stray = text
    game.unclosed = "(" if depth else None
    return game, len(block)


def _is_prose(block: str, at: int) -> bool:
    """Whether no numbered move follows, other than the first of another game."""
    following = _NUMBERED.search(block, at)
    return following is None or following[1] in (None, "1")
