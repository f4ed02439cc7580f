"""The process that reads files, and makes each game's room as it is stored."""

import gc
import hmac
import os
import signal
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import msgspec
from msgspec import Raw

from classique.engine.importing import boards, pieces
from classique.engine.importing.movetext import Written
from classique.engine.importing.retelling import Retold, Skipped
from classique.engine.refusals import BadRequest
from classique.lobby import workers
from classique.lobby.archive.played import Sealed
from classique.lobby.ids import id_from
from classique.lobby.imports import files, jobs
from classique.lobby.redis.copies import Copy
from classique.lobby.rooms import played
from classique.lobby.rooms.entries import change_of
from classique.lobby.streams import compaction
from classique.protocol import encode
from classique.protocol.imports import SkippedGame

_TURN_SECONDS, _YIELD_EVERY = 0.2, 0.0003
_JOBS = msgspec.json.Decoder[jobs.Cut | jobs.Read](jobs.Cut | jobs.Read)
_PIECES = msgspec.json.Decoder[pieces.Piece](pieces.Piece)


def answer(question: bytes) -> bytes:
    job = _JOBS.decode(question)
    if isinstance(job, jobs.Read):
        return msgspec.json.encode(list(read(job)))
    try:
        return msgspec.json.encode(cut(Path(job.path).read_bytes(), job.variant))
    except BadRequest as refusal:
        return msgspec.json.encode(jobs.Pieces(problem=refusal.problem()))


def cut(data: bytes, variant: str | None) -> jobs.Pieces:
    every = (piece for text in files.texts_in(data) for piece in pieces.pieces_of(text))
    found = list(islice(every, files.MOST_GAMES + 1))
    if len(found) > files.MOST_GAMES:
        raise files.too_many()
    if not found:
        raise BadRequest("import.no_games", "no game was found: it takes PGN, PDN, .mat, dominoes or a zip")
    variant = variant or boards.variant_shown(each for each in found if isinstance(each, Written))
    return jobs.Pieces([Raw(msgspec.json.encode(each)) for each in found], variant)


def read(job: jobs.Read) -> Iterator[jobs.Made]:
    until = time.monotonic() + _TURN_SECONDS
    for index, piece in enumerate(job.pieces, job.first):
        try:
            # Each is a moment older than the one before, so that a list has them in the file's order.
            yield _sealed(pieces.retell(_PIECES.decode(piece), job.variant), job, job.at - index)
        except Skipped as fault:
            yield SkippedGame(
                index + 1, fault.cause.key, str(fault), fault.cause.details, fault.move, fault.part
            )
        if time.monotonic() > until:
            return


def _sealed(told: Retold, job: jobs.Read, at: int) -> Sealed:
    game, origin = told.game, told.origin
    names = [each.name for each in told.players]
    same = (
        game.table,
        game.moves,
        game.numbers,
        names,
        told.result.winners,
        origin.event,
        origin.day,
        origin.round,
    )
    room = id_from(int.from_bytes(hmac.digest(job.salt.encode(), encode(same), "sha256")))
    change = change_of(room, *pieces.as_match(told, job.owner, at))
    fields = {
        **dict.fromkeys(("seq", "delivered", "archived"), b"%d" % change.state.seq),
        "at": b"%d" % at,
        "match": change.state.dump(),
        "archive": compaction.compress(change.added),
    }
    return Sealed(Copy(room, job.at, fields, [], []), set(), [played.imported(room, change.state)])


def _answer_politely(question: bytes) -> bytes:
    """However nice this process is, a move that wakes on its core would wait some ms for its turn to end."""
    signal.setitimer(signal.ITIMER_REAL, _YIELD_EVERY, _YIELD_EVERY)
    try:
        return answer(question)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


if __name__ == "__main__":
    signal.signal(signal.SIGALRM, lambda *_: os.sched_yield())
    # A game's positions all live until its end, so frequent collections would find nothing.
    gc.set_threshold(50_000)
    workers.serve(_answer_politely)
