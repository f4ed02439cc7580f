"""Cuts a text into games, whatever its format, and makes the match and the events of each."""

import re
from collections.abc import Iterator
from itertools import chain

from msgspec.structs import replace

from classique.engine.facts import Ended
from classique.engine.importing import boards, matches, movetext, scoresheets
from classique.engine.importing.retelling import Retold
from classique.engine.referee.events import Event
from classique.engine.referee.match import Imported, Match

Piece = movetext.Written | matches.WrittenMatch | scoresheets.WrittenSheet
_LINE_END = re.compile("\r+\n|[\r\x85\u2028\u2029]")
_UNSEEN = re.compile("[\x00\x1a\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f]")


def pieces_of(text: str) -> Iterator[Piece]:
    text = _SPACE.sub(" ", _UNSEEN.sub("", _LINE_END.sub("\n", text)))
    if sheets := scoresheets.sheets_in(text):
        return iter(sheets)
    found = matches.matches_in(text)
    return chain([first], found) if (first := next(found, None)) else movetext.games_in(text)


def retell(piece: Piece, variant: str | None) -> Retold:
    """Raises Skipped."""
    match piece:
        case movetext.Written():
            return boards.retell(piece, variant)
        case matches.WrittenMatch():
            return matches.retell(piece)
    return scoresheets.retell(piece)


def as_match(told: Retold, owner: str, at: int) -> tuple[Match, list[Event]]:
    game = told.game
    match = Match(
        game.table,
        told.secret,
        told.players,
        private=True,
        at=at,
        started=at,
        state=game.state,
        moved=frozenset(range(len(told.players))),
        result=told.result,
        imported=Imported(owner, told.origin),
    )
    events = game.events(at, Ended(told.result, match.revealed_secret, None))
    return replace(match, seq=events[-1].seq, step=events[-1].step), events
