"""Plays a game of chess or draughts from its tags and its main line."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from msgspec.structs import replace

from classique.engine.formats.pasted import typed
from classique.engine.games import GAMES, set_table
from classique.engine.games.draughts.variants import VARIANTS, variant_tagged
from classique.engine.importing.movetext import Written
from classique.engine.importing.retelling import Retelling, Retold, Skipped, origin_of, player_of
from classique.engine.refusals import BadRequest, Refusal, quoted
from classique.engine.table import Table
from classique.protocol.values import Result

_DRAUGHTS_FEN = re.compile(r"\s*[WB] ?:", re.IGNORECASE)
_DRAUGHTS_OPENING = re.compile(r"[1-9][0-9]? ?\W|[aceg](?:3[-:x]?)?[bdfh]4")
_SHORT = re.compile(r"([a-h])[:x]?([a-h][1-8])")
"""As books of draughts-64 write a move: the file that it starts from, and its end."""
_NULL_MOVES = ("--", "Z0", "0000", "@@@@")
_USUAL_START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
_GAMES_THAT_TELL = 50
_GUESSED = [name for name, each in VARIANTS.items() if not each.gives_away]
"""No move tells giveaway from russian, so a game is of giveaway only if somebody says so."""


def retell(written: Written, variant: str | None) -> Retold:
    """`variant` is that of draughts, for a game that names none and fits several. Raises Skipped."""
    if written.unclosed:
        cause = BadRequest("import.bracket", "the bracket {bracket} has no partner", bracket=written.unclosed)
        raise Skipped(cause, written.moves[-1] if written.moves else None)
    game = _draughts(written, variant) if _is_draughts(written) else _played(written, _chess_table(written))
    black_starts = game.table.game == "draughts" and not VARIANTS[game.table.variant].white_starts
    tags = written.tags
    players = (
        player_of(seat, tags.get(colour), tags.get(f"{colour}elo") or tags.get(f"{colour}rating"))
        for seat, colour in enumerate(("black", "white") if black_starts else ("white", "black"))
    )
    return Retold(game, tuple(players), game.result(_stated(written)), origin_of(tags))


def variant_shown(games: Iterable[Written]) -> str | None:
    """Most games of russian draughts would also be brazilian ones, but one that is not tells for its file."""
    unnamed = (each for each in games if "gametype" not in each.tags and _is_draughts(each))
    for written in islice(unnamed, _GAMES_THAT_TELL):
        fitting = [each for each in _attempts(written, _GUESSED) if isinstance(each, Retelling)]
        if len(fitting) == 1:
            return fitting[0].table.variant
    return None


def _is_draughts(written: Written) -> bool:
    if "gametype" in written.tags:
        return written.tags["gametype"].strip() != "0"
    if fen := written.tags.get("fen"):
        return bool(_DRAUGHTS_FEN.match(fen))
    return bool(written.moves and _DRAUGHTS_OPENING.match(typed(written.moves[0])))


def _chess_table(written: Written) -> Table:
    fen, variant = written.tags.get("fen"), written.tags.get("variant")
    if not fen and not variant:
        return set_table("chess")
    return _table("chess", None, f'[Variant "{variant or ""}"] [FEN "{fen or _USUAL_START}"]')


def _draughts(written: Written, preferred: str | None) -> Retelling:
    if named := variant_tagged(written.tags.get("gametype"), written.tags.get("variant")):
        if named not in VARIANTS:
            text = quoted(named)
            raise Skipped(
                BadRequest("position.unknown_variant", "it is of {text}, which is not played here", text=text)
            )
        return _played(written, _table("draughts", named, written.tags.get("fen")))
    attempts = []
    for attempt in _attempts(written, dict.fromkeys([preferred, *_GUESSED] if preferred else _GUESSED)):
        if isinstance(attempt, Retelling) and attempt.table.variant == preferred:
            return attempt
        attempts.append(attempt)
    fitting = [each for each in attempts if isinstance(each, Retelling)]
    if len(fitting) > 1:
        numbers = {VARIANTS[each.table.variant].game_type for each in fitting}
        names = ", ".join(name for name, each in VARIANTS.items() if each.game_type in numbers)
        raise Skipped(
            BadRequest(
                "import.several_variants", "it fits several variants, so choose one: {names}", names=names
            )
        )
    if fitting:
        return fitting[0]
    raise max((each for each in attempts if isinstance(each, Skipped)), key=lambda each: each.played)


def _attempts(written: Written, variants: Iterable[str]) -> Iterator[Retelling | Skipped]:
    for variant in variants:
        try:
            yield _played(written, _table("draughts", variant, written.tags.get("fen")))
        except Skipped as fault:
            yield fault


def _table(game: str, variant: str | None, position: str | None) -> Table:
    """A position that is the usual start is none."""
    try:
        table = set_table(game, variant, position=position or None)
    except Refusal as cause:
        raise Skipped(cause) from None
    rules, plain = GAMES[game], replace(table, position=None)
    if rules.has_chance(plain) or rules.view(rules.start(plain, ())) != rules.view(rules.start(table, ())):
        return table
    return plain


def _played(written: Written, table: Table) -> Retelling:
    game = Retelling(table)
    act: Callable[[str], None] = game.act if table.game == "chess" else lambda word: _draught(game, word)
    for index, word in enumerate(written.moves):
        try:
            act(word)
        except Refusal as cause:
            passes = BadRequest("import.null_move", "it is a null move, and a player cannot pass")
            move = f"{_number(table, index)} {word}"
            raise Skipped(passes if word in _NULL_MOVES else cause, move, played=index + 1) from None
    return game


def _draught(game: Retelling, word: str) -> None:
    if short := _SHORT.fullmatch(typed(word)):
        fitting = {each[:2] for each in game.state.moves if each[0] == short[1] and each.endswith(short[2])}
        word = f"{fitting.pop()} {short[2]}" if len(fitting) == 1 else word
    game.act(word)


def _number(table: Table, index: int) -> str:
    """As the file has it, with three dots for the second player's move."""
    rules = GAMES[table.game]
    start = rules.start(table, ())
    first = start.board.fullmove_number if table.game == "chess" else 1
    later, second = divmod(index + getattr(rules.wanted(start), "seat", 0), 2)
    return f"{first + later}{'...' if second else '.'}"


def _stated(written: Written) -> Result | None:
    """PDN ends each game with an asterisk, and a PGN's tag may have been left as one."""
    reason = "timeout" if "time" in written.tags.get("termination", "").lower() else "recorded"
    for text in (written.tags.get("result", ""), written.ending or ""):
        sides = [each.strip() for each in re.split("[-:\u2010-\u2015\u2212]", text)]
        if sides[0] in ("1/2", "\u00bd", "0.5", "0,5") or sides == ["1", "1"]:
            return Result((), reason)
        if len(sides) == 2 and sorted(sides) in (["0", "1"], ["0", "2"]):
            return Result((int(sides[0] == "0"),), reason)
    return None
