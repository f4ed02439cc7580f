"""Finds the FEN in what chess programs hand out: a tag, an address, an EPD line or an engine's command."""

import re
from urllib.parse import unquote

import chess

from classique.engine.formats.pasted import Setup, address, check_not_a_game, only, tag
from classique.engine.games.chess.fen import read_fen
from classique.engine.games.chess.notation import read_move
from classique.engine.refusals import BadRequest, Illegal, quoted

_RANK = "[1-8pnbrqkPNBRQK~]{1,16}"
# Any number of ranks is taken, so that eight are never picked out of nine.
_FEN = re.compile(
    rf"(?<![0-9A-Za-z~])(?P<pieces>(?:{_RANK}/){{5,12}}{_RANK})/?"
    r"(?P<fields>(?: (?:[0-9+]+\b|-+|[A-Ha-hKQkqWw1-8]{1,4}\b)){0,6})(?![\w/\[])"
)
_SEQUEL = re.compile(r" moves | [a-z][a-z0-9_]{1,14}(?: [^;]*)?;| (?:bm|am|id) ")
"""An engine's moves, or the operations of EPD."""
_MOVES = re.compile(r" moves (.*)")
_EPD_COUNTER = re.compile(r"\b(hmvc|fmvn) ([0-9]+)")
_CHECKS = re.compile(r"\+[0-3]\+[0-3]|[0-3]\+[0-3]")
_IN_ADDRESS = re.compile(r"(?:/(?:analysis|editor)/|[?&]variant=)([A-Za-z]{5,}(?:960)?)(?=[/&]|$)")
_VARIANTS = {
    **dict.fromkeys(("standard", "chess", "normal", "fromposition"), None),
    **dict.fromkeys(("chess960", "fischerandom", "fischerrandom"), "chess960"),
}
_MOST_MOVES = 400


def pasted(text: str, variant: str) -> Setup:
    """`variant` is the table's, which holds unless the text shows another."""
    named = _variant_named(text)
    if named not in (None, "chess960"):
        return Setup(text, named)
    source = _spaced(tag(text, "FEN") or text)
    if not only(each[0] for each in _FEN.finditer(source)) or not (found := _FEN.search(source)):
        if not tag(text, "FEN") and text.count("/") < 7:
            check_not_a_game(text)
        # Reading it as it stands says what is wrong with it.
        return Setup(source.removeprefix("FEN: "), named)
    fields, rest = [found["pieces"], *found["fields"].split()], source[found.end() :]
    if _CHECKS.search(found["fields"]):
        return Setup(text, "three-check")
    if len(fields) == 1:
        return Setup(source[found.start() :], named)
    if len(fields) < 6 or source.startswith("position "):
        _check_ending(source, found.end())
    fields = _completed(fields, rest)
    named = named or ("chess960" if _is_shuffled(fields) else None)
    chess960 = (named or variant) == "chess960"
    if len(fields) == 2:
        fields += [_rights_in_sight(read_fen(" ".join(fields), chess960)), "-"]
    fen = " ".join(fields)
    return Setup(_after(fen, moves[1], chess960) if (moves := _MOVES.match(rest)) else fen, named)


def _variant_named(text: str) -> str | None:
    found = _IN_ADDRESS.search(address(text) or "")
    # The first rank of a FEN stands where an address would name its variant.
    in_address = found[1] if found and found[1].lower().strip("pnbrqk") else None
    name = tag(text, "Variant") or in_address or "standard"
    return _VARIANTS.get(name.lower().replace(" ", ""), name)


def _spaced(text: str) -> str:
    """An address has underscores, pluses or escapes for the spaces."""
    text = unquote(text)
    return (
        re.sub(r"[+_]" if re.search(r"\+[wb]\b", text) else "_", " ", text)
        .replace(" /", "/")
        .replace("/ ", "/")
    )


def _check_ending(source: str, end: int) -> None:
    """A FEN may leave out its last fields, but one that is mistyped must not pass for left out."""
    rest = source[end:]
    ends_in_address = rest.startswith(("?", "&", "#")) and address(source)
    if rest.strip(".,;)]>\"' ") and not ends_in_address and not _SEQUEL.match(rest):
        word = source[source.rfind(" ", 0, end + 1) + 1 :].partition(" ")[0]
        raise BadRequest("chess.fen_field", "{text} is not a field of a FEN", text=quoted(word))


def _completed(fields: list[str], rest: str) -> list[str]:
    pieces, turn, *more = fields
    # A word processor joins the two hyphens of a FEN with no rights and no en passant square.
    more = [word for each in more for word in (["-", "-"] if each == "--" else [each])]
    if len(more) == 2 and (counters := dict(_EPD_COUNTER.findall(rest))):
        more += [counters.get("hmvc", "0"), counters.get("fmvn", "1")]
    return [pieces, turn.lower(), *more]


def _is_shuffled(fields: list[str]) -> bool:
    """Whether it can castle only by the rules of chess960, and plainly means to."""
    try:
        usual, shuffled = (chess.Board(" ".join(fields), chess960=each) for each in (False, True))
    except ValueError:
        return False
    if usual.clean_castling_rights() == usual.castling_rights or not shuffled.is_valid():
        return False
    return bool(fields[2].strip("KQkq")) or shuffled.chess960_pos(ignore_turn=True) is not None


def _rights_in_sight(board: chess.Board) -> str:
    """For a FEN that says nothing of castling: a king and a rook on their first squares have not moved."""
    board.set_castling_fen("KQkq")
    rights = board.castling_xfen()
    if board.chess960 and rights != "-" and board.chess960_pos(ignore_turn=True) is None:
        raise BadRequest(
            "chess.fen_no_castling", "add the castling rights after the side to move, or - for none"
        )
    return rights


def _after(fen: str, moves: str, chess960: bool) -> str:
    board = read_fen(fen, chess960)
    if len(words := moves.split()) > _MOST_MOVES:
        raise BadRequest(
            "chess.fen_too_many_moves", "more than {most} moves follow the FEN", most=_MOST_MOVES
        )
    for word in words:
        try:
            board.push(read_move(board, word))
        except Illegal:
            raise BadRequest(
                "chess.fen_bad_move", "the move {text} after the FEN cannot be played", text=quoted(word)
            ) from None
    return board.fen()
