"""Reads and writes backgammon plays, and says in a player's words what is wrong with one."""

import re
from collections.abc import Sequence
from itertools import pairwise

from classique.engine.formats.pasted import typed
from classique.engine.games.backgammon.board import BAR, HOME, OFF, Side, Step, played, shifted
from classique.engine.games.backgammon.plays import Dice, Play, in_order, unused
from classique.engine.games.backgammon.variants import Variant
from classique.engine.refusals import Illegal, quoted

_NAMES = ["off", *map(str, range(1, BAR)), "bar"]
_POINTS = {name: point for point, name in enumerate(_NAMES)} | {"0": OFF, "o": OFF, "25": BAR, "b": BAR}
_WRITTEN = {
    (start, end): f"{_NAMES[start]}/{_NAMES[end]}" for start in range(BAR + 1) for end in range(start)
}
_WORD = re.compile(r"(\w+(?:/\w+\*?)+)(?:\(([1-4])\))?\*?")
_ROLL = re.compile(r"([1-6])-?([1-6]): ?")
_JOINT = re.compile(r" ?(?:->|[-/\\>\u2192]) ?")
_BEFORE_A_MARK = re.compile(r" (?=[(*])")


def write(play: Sequence[Step], hits: Sequence[bool] = ()) -> str:
    words = [_WRITTEN[step] for step in play]
    for index, hit in enumerate(hits):
        words[index] += "*" * hit
    return " ".join(words)


def read(variant: Variant, own: Side, other: Side, dice: Dice, action: str) -> Play:
    """The legal play that `action` stands for, or Illegal."""
    try:
        legs = _legs(action)
    except Illegal:
        legs = _legs(_respelled(action, dice))
    if variant.is_plainly_legal(own, other, dice, legs):
        return legs
    legal = variant.legal_plays(own, other, dice)
    if legs in legal:
        return legs
    fitting = [play for play in legal if unused(play, legs) == ()]
    short = variant.as_short(other)
    if not fitting:
        fault = _fault(own, short, legs) or variant.broken_rule(own, other, dice, legs)
        raise fault or _roll_fault(legal, dice, legs)
    fitting = _hitting_as_marked(own, short, fitting, legs, action.count("*")) or fitting
    if len({played(own, short, play)[:2] for play in fitting}) > 1:
        ways = " | ".join(write(play) for play in fitting)
        raise Illegal(
            "backgammon.ambiguous", "the way makes a difference, so give each step: {ways}", ways=ways
        )
    return fitting[0]


def _respelled(action: str, dice: Dice) -> str:
    """Without the roll that a match file puts before a play, and with slashes for dashes and arrows."""
    text = typed(action).replace(";", " ")
    if (roll := _ROLL.match(text)) and sorted(map(int, roll.groups())) == sorted(dice):
        text = text[roll.end() :]
    return _BEFORE_A_MARK.sub("", _JOINT.sub("/", text))


def _hitting_as_marked(own: Side, other: Side, plays: list[Play], legs: Play, stars: int) -> list[Play]:
    """A joined step hits on its way only if there is a star that the points named do not account for."""
    hits = max(stars, sum(played(own, other, legs)[2]))
    return [play for play in plays if sum(played(own, other, play)[2]) == hits]


def _legs(action: str) -> Play:
    """A leg is one checker's way between two named points, by one die or by several."""
    legs: list[Step] = []
    for word in action.lower().replace(",", " ").split():
        parts = _WORD.fullmatch(word)
        names = parts[1].replace("*", "").split("/") if parts else []
        if not parts or not all(name in _POINTS for name in names):
            raise Illegal(
                "backgammon.unreadable",
                "{text} is not a move: write it like 24/18 13/11, bar/22 or 6/off",
                text=quoted(word),
            )
        legs += list(pairwise(_POINTS[name] for name in names)) * int(parts[2] or 1)
    if not 1 <= len(legs) <= 4:
        raise Illegal("backgammon.step_count", "a play has one to four steps, like 24/18 13/11")
    if any(start <= end for start, end in legs):
        raise Illegal(
            "backgammon.direction", "checkers move from higher points to lower ones, in your own numbering"
        )
    return in_order(legs)


def _fault(own: Sequence[int], other: Side, legs: Play) -> Illegal | None:
    """What is wrong whatever the dice say."""
    for start, end in legs:
        if start == BAR and not own[BAR]:
            return Illegal("backgammon.empty_bar", "you have no checker on the bar to move")
        if not own[start]:
            return Illegal("backgammon.empty_point", "you have no checker on {point} to move", point=start)
        if own[BAR] and start != BAR:
            return Illegal("backgammon.enter_first", "a checker on the bar must enter first")
        if end != OFF and other[BAR - end] > 1:
            return Illegal("backgammon.point_held", "your opponent holds the {point} point", point=end)
        own = shifted(own, (start, end))
        if end == OFF and any(own[HOME + 1 :]):
            return Illegal("backgammon.not_home", "you may bear off only when all your checkers are home")
    return None


def _roll_fault(legal: Sequence[Play], dice: Dice, legs: Play) -> Illegal:
    high, low = max(dice), min(dice)
    needed = len(legal[0])
    too_few = len(legs) < needed and all(start - end in dice for start, end in legs)
    if too_few or any(unused(play, legs) for play in legal):
        if high == low:
            return Illegal("backgammon.play_all", "you must play {count} {die}s", count=needed, die=high)
        return Illegal("backgammon.play_both", "you must play both dice")
    if high != low and len(legs) == 1 and legs[0][0] - legs[0][1] == low:
        return Illegal("backgammon.play_higher", "you must play the {die}", die=high)
    return Illegal(
        "backgammon.wrong_dice",
        "{play} cannot be played with {die}-{other}",
        play=write(legs),
        die=high,
        other=low,
    )
