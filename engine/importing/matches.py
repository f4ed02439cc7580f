"""Plays a match of backgammon from a `.mat` file."""

import re
from collections.abc import Iterator

from msgspec import Struct

from classique.engine.games import set_table
from classique.engine.games.backgammon import mat_reader, setups
from classique.engine.games.backgammon.mat import UNPLAYED
from classique.engine.games.backgammon.mat_reader import Game, Turn
from classique.engine.games.backgammon.standing import Standing
from classique.engine.games.backgammon.state import LONGEST_MATCH
from classique.engine.importing.retelling import Retelling, Retold, Skipped, origin_of, player_of
from classique.engine.refusals import BadRequest, Refusal
from classique.engine.table import Table
from classique.protocol.values import CONCESSIONS

_TAG = re.compile(r'^[; \t]*\[([\w ]{1,40}?) *["\u201c](.{0,2000})["\u201d]\]', re.MULTILINE)


class WrittenMatch(Struct, frozen=True, tag=True):
    tags: dict[str, str]
    length: int
    text: str


def matches_in(text: str) -> Iterator[WrittenMatch]:
    """The tags of each stand before its length."""
    parts = mat_reader.LENGTH.split(text)
    for before, length, after in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
        yield WrittenMatch({name.lower(): value for name, value in _TAG.findall(before)}, int(length), after)


def retell(written: WrittenMatch) -> Retold:
    """Raises Skipped."""
    games, tags = mat_reader.games(written.text), written.tags
    openings = mat_reader.openings_of(tags.get("openings", ""))
    try:
        match = Retelling(_table(written, games))
    except Refusal as cause:
        raise Skipped(cause) from None
    for number, (game, following) in enumerate(zip(games, [*games[1:], None], strict=False), 1):
        move = None
        try:
            _begin(match, game, openings.get(number, (2, 1)))
            for turn in game.turns:
                move = f"{turn.row}) {turn.text}"
                _play(match, game, turn)
            move = None
            _end(match, game, following)
        except Refusal as cause:
            raise Skipped(cause, move, number) from None
    names = games[0].names if games else ("", "")
    players = (player_of(seat, names[seat] or tags.get(f"player {seat + 1}")) for seat in (0, 1))
    return Retold(match, tuple(players), match.result(None), origin_of(tags))


def _table(written: WrittenMatch, games: list[Game]) -> Table:
    length, tags = written.length, written.tags
    variant = mat_reader.variant_of(tags.get("variation"))
    if not 1 <= length <= LONGEST_MATCH:
        raise BadRequest(
            "import.match_length",
            "only matches to 1 to {most} points are played here, and no sessions for money",
            most=LONGEST_MATCH,
        )
    position = tags.get("position")
    if not position and "Set Pos=" in written.text:
        raise BadRequest("import.set_position", "it has a position that was set up in mid-match")
    if not position and games and (score := games[0].score) and any(score):
        crawford = length - 1 in score and not any(turn.action == "double" for turn in games[0].turns)
        board = variant.start, variant.start
        position = setups.written(
            Standing(board, score=score, crawford=crawford, length=length, variant=variant)
        )
    options = {"points": length, "cube": tags.get("cubelimit") != "1"}
    return set_table("backgammon", variant.name, options, position=position)


def _begin(match: Retelling, game: Game, opening: tuple[int, int]) -> None:
    """`opening` is the throw for the first turn, where that is not also played."""
    if match.state.phase == "scored" and max(match.state.score) < match.state.points:
        match.advance()
    if game.score not in (None, match.state.score):
        raise BadRequest(
            "import.other_score",
            "the games before it give the score {score}",
            score="{}-{}".format(*match.state.score),
        )
    if match.state.phase == "opening" and not match.state.laws.plays_opening_throw and game.turns:
        match.advance([die - 1 for die in sorted(opening, reverse=game.first == 0)])


def _play(match: Retelling, game: Game, turn: Turn) -> None:
    if turn.dice and match.state.dice is None:
        _roll(match, game, turn.dice)
    if turn.action == UNPLAYED or (
        turn.action == "pass" and turn is game.turns[-1] and match.state.phase == "move"
    ):
        return
    if match.state.phase != "pass":
        match.act(turn.action)
    elif turn.action == "pass":
        match.advance()
    else:
        raise BadRequest("import.blocked", "no checker can move with that roll")


def _roll(match: Retelling, game: Game, dice: tuple[int, int]) -> None:
    if match.state.phase in ("cube", "doubled", "won", "scored"):
        match.act("roll")
    if not all(1 <= die <= 6 for die in dice) or (match.state.phase == "opening" and dice[0] == dice[1]):
        raise BadRequest("import.bad_roll", "the dice cannot show that here")
    # Of an opening roll, the side that begins has thrown the higher die.
    ordered = sorted(dice, reverse=match.state.phase != "opening" or game.first == 0)
    match.advance([die - 1 for die in ordered])


def _end(match: Retelling, game: Game, following: Game | None) -> None:
    """A game that is not played out was given up, for the points that the next one's score shows."""
    state, won = match.state, game.won
    if state.phase == "won":
        match.advance()
        return
    if following and following.score:
        won = max(
            enumerate(after - now for after, now in zip(following.score, state.score, strict=True)),
            key=lambda gain: gain[1],
        )
    if won and won[1] > 0 and state.phase != "scored":
        match.concede(1 - won[0], min(CONCESSIONS[-1], -(-won[1] // state.cube)))
    elif following:
        raise BadRequest("import.no_winner", "it has no end, and another game follows")
