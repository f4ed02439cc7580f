"""Finds the position in what backgammon programs hand out, and sets a match up from it."""

import re
from urllib.parse import unquote

from msgspec.structs import replace

from classique.engine.formats.pasted import Setup, address, check_not_a_game, only
from classique.engine.games.backgammon import match_id, position_id, xgid
from classique.engine.games.backgammon.plays import Dice
from classique.engine.games.backgammon.standing import Standing
from classique.engine.games.backgammon.state import LONGEST_MATCH, State
from classique.engine.games.backgammon.variants import LONG, SHORT, Variant
from classique.engine.refusals import BadRequest
from classique.protocol.values import OptionValue

_LONG = f"{LONG.name}:"
"""No program's code says that a position is of long nardy, so this word stands before it."""
_SAYS_LONG = re.compile(rf"{LONG.name}(?: nardy)?[ :,]+", re.IGNORECASE)
_XGID = re.compile(r"(?:(?:XGID ?[=:] ?){1,2}|(?<![-\w])(?=[-a-z]{26}:))([-\w]+(?::[-\w]*)*)", re.IGNORECASE)
_CODE = "[A-Za-z0-9+/]"
_POSITION_ID = re.compile(rf"(?<!{_CODE})({_CODE}{{14}})(?!{_CODE})")
_LABELLED = re.compile(rf"(?i:position|gnubg)[ _]?(?i:id) ?[:=] ?({_CODE}{{14}})(?!{_CODE})")
_MATCH_LABEL = re.compile(rf"(?i:match[ _]?id) ?[:=] ?({_CODE}*)")
_MATCH_ID = re.compile(rf"=*(?: ?[:,] ?| )({_CODE}{{12}})(?!{_CODE})|=*:({_CODE}{{3,}})")
_LONE_MATCH_ID = re.compile(rf"(?:^|(?<=[0-9] ))({_CODE}{{12}})(?:$|(?=[: ]{_CODE}{{14}}))")
"""One that stands before the position ID, or after the roll."""
_ROLL = re.compile(r"=*[,:]? ?(?i:(?:roll|dice):? )?\(?([1-6]) ?[-,:/]? ?([1-6])\)?(?![-\w])")
_OTHER_CODES = re.compile(r"board:|OGID|[0-9a-p]{1,15}:[0-9a-p]{1,15}:[NWBD][0-9][NOTP]|(?:-?[0-9]+;){5}")


def pasted(text: str, variant: Variant) -> Setup:
    """`variant` is the table's, which holds unless the text names one."""
    source = unquote(text)
    if says_long := _SAYS_LONG.match(source):
        source, variant = source[says_long.end() :], LONG
    if code := only(_XGID.findall(source)):
        standing = xgid.read(code, variant)
        standing = replace(standing, dice=_roll_at(source, source.index(code) + len(code)) or standing.dice)
    else:
        standing = replace(_from_ids(source, variant), variant=variant)
    standing = _settled(standing)
    options: dict[str, OptionValue] = {"points": standing.length} if standing.length else {}
    if standing.doubled or standing.cube > 1 or standing.owner is not None:
        options["cube"] = True
    return Setup(written(standing), variant.name, options)


def written(standing: Standing) -> str:
    """As a table stores it: a position ID and a roll where they say all, and else an XGID."""
    named = _LONG if standing.variant is LONG else ""
    if standing.dice and replace(standing, length=0, variant=SHORT) == Standing(
        standing.board, standing.dice
    ):
        return f"{named}{position_id.write(*standing.board)} {standing.dice[0]}-{standing.dice[1]}"
    return named + xgid.write(standing)


def stored(position: str) -> Standing:
    variant, code = LONG if position.startswith(_LONG) else SHORT, position.removeprefix(_LONG)
    if code.startswith(xgid.LABEL):
        return xgid.read(code, variant)
    own, other, dice = position_id.read(code, variant)
    return Standing((own, other), dice, variant=variant)


def standing_of(state: State) -> Standing:
    doubled = state.phase == "doubled"
    standing = Standing(
        state.board,
        state.dice,
        doubled,
        state.cube,
        state.owner,
        state.score,
        state.crawford,
        state.points,
        state.laws,
    )
    return standing.turned() if state.on_roll else standing


def placed(empty: State, standing: Standing) -> State:
    """A roll that the position has is in `dice`, and is left for the caller to play."""
    at_match_point = empty.points > 1 and empty.points - 1 in standing.score
    state = replace(
        empty,
        board=standing.board,
        dice=standing.dice,
        cube=standing.cube,
        owner=standing.owner,
        score=standing.score,
        crawford=at_match_point and standing.crawford and empty.with_cube,
        crawford_played=at_match_point and not standing.crawford,
    )
    if standing.doubled:
        if standing.dice or state.crawford or state.owner == 1:
            raise BadRequest("backgammon.impossible_double", "it has a double by a side that may not double")
        return replace(state, phase="doubled")
    return state if standing.is_opening else replace(state, phase="cube" if state.may_double(0) else "roll")


def _from_ids(text: str, variant: Variant) -> Standing:
    """GNU Backgammon's two IDs: side by side, or each behind its label in a diagram."""
    pattern = _LABELLED if _LABELLED.search(text) else _POSITION_ID
    if pattern is _POSITION_ID and _OTHER_CODES.match(text):
        raise BadRequest(
            "backgammon.other_code", "this code is not read here: copy the XGID or the GNU Backgammon ID"
        )
    # An address has slashes of its own, so only its last parameter can be told to be an ID.
    if pattern is _POSITION_ID and (link := address(text)):
        if not pattern.match(last := link.rpartition("=")[2]):
            check_not_a_game(text)
        text = last
    if not only(pattern.findall(text)) or not (found := pattern.search(text)):
        raise position_id.unreadable()
    own, other = position_id.sides(found[1], variant)
    standing, end = Standing((own, other)), found.end()
    if match := _MATCH_LABEL.search(text) or _MATCH_ID.match(text, end) or _LONE_MATCH_ID.search(text):
        if len(code := match[match.lastindex or 1]) != 12:
            raise BadRequest("backgammon.match_id_length", "a match ID has 12 characters")
        standing, end = match_id.read(code, own, other), max(end, match.end())
    if dice := _roll_at(text, found.end()) or _roll_at(text, end):
        return replace(standing, dice=dice)
    if not match or re.match(r",? [0-9]", text[end:]):
        raise position_id.no_roll()
    return standing


def _roll_at(text: str, start: int) -> Dice | None:
    """A roll that is typed after a code replaces the code's own."""
    roll = _ROLL.match(text, start)
    return (int(roll[1]), int(roll[2])) if roll else None


def _settled(standing: Standing) -> Standing:
    if standing.length > LONGEST_MATCH:
        raise BadRequest(
            "backgammon.long_match",
            "it is from a match to {points} points, and the longest here is {most}",
            points=standing.length,
            most=LONGEST_MATCH,
        )
    if not standing.length:
        # The score of a session for money has no bearing on a game, and its flags mean other rules.
        return replace(standing, score=(0, 0), crawford=False)
    if max(standing.score) >= standing.length:
        raise BadRequest("position.over", "the game is already over")
    return standing
