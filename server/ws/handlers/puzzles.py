"""The requests for puzzles, and the tries at them."""

import contextlib
from collections.abc import Sequence

from msgspec import UNSET

from classique.engine.free_board import FreeBoard
from classique.engine.games import rating_of, stored_table
from classique.engine.judging.puzzle import VARIANTS, Puzzle, seat_on_turn, tried
from classique.engine.refusals import BadRequest, NotFound, Unavailable
from classique.lobby.archive.played import Filter
from classique.lobby.puzzles import stock, stored
from classique.lobby.puzzles.stored import Found
from classique.protocol import requests
from classique.protocol.analysis import FreePlay
from classique.protocol.answers import Posed, RoomPuzzles, Solved
from classique.server.ws.session import Session

_REQUESTS_TO_CHOOSE, _REQUESTS_TO_READ = 20, 4
"""To choose a puzzle costs as much as so many requests, and to read one."""
_EARLIER_GAMES = 20


async def puzzle(session: Session, request: requests.Puzzle) -> Posed:
    found, me, trainer = await _chosen(session, request), session.player.id, session.node.trainer
    board = FreeBoard.at_start(found.puzzle.table)
    mine = await trainer.rating(me, board.table.game, board.table.variant)
    return Posed(
        puzzle=found.id,
        game=board.table.game,
        variant=board.table.variant,
        options=board.table.options,
        position=found.puzzle.position,
        view=board.view,
        turn=seat_on_turn(board.rules, board.state),
        actions=board.actions,
        last=found.puzzle.last,
        source="own" if found.is_of(me) else "game" if found.source else "stock",
        tried=await trainer.has_tried(me, found),
        rating=round(mine.rating),
        provisional=mine.provisional,
    )


async def solve(session: Session, request: requests.Solve) -> Solved:
    found = await _named(session, request.puzzle)
    right, done, played = tried(found.puzzle, request.moves)
    right &= done or not request.give_up
    board, plays = _after(found.puzzle, played)
    answer = Solved(
        right=right, done=done, view=board.view, actions=[] if done else board.actions, plays=plays
    )
    if right and not done:
        answer.reply = played[-1] if played else UNSET
        return answer
    before, after = await session.node.trainer.settle(session.player, found, done)
    answer.solution = list(found.puzzle.solution)
    answer.solution_plays = _after(found.puzzle, found.puzzle.solution)[1]
    answer.rating, answer.change = round(after.rating), round(after.rating) - round(before.rating)
    if found.source and found.draft:
        answer.room, answer.step = found.source.room, found.draft.step
        answer.players = [each for each in found.source.match.players if each]
    return answer


async def puzzles(session: Session, request: requests.Puzzles) -> RoomPuzzles:
    session.allowance.spend(_REQUESTS_TO_READ)
    node, me = session.node, session.player.id
    if not (source := await stored.read(node.redis, request.room)):
        raise NotFound("room.unknown", "there is no such room")
    if not source.is_open_to(me) or source.match.table.game not in VARIANTS:
        return RoomPuzzles(puzzles=[], pending=False)
    pending = await node.puzzle_maker.is_pending(source)
    return RoomPuzzles(puzzles=list(source.made or ()), pending=pending)


async def _chosen(session: Session, request: requests.Puzzle) -> Found:
    node, me, game = session.node, session.player, request.game
    if request.puzzle is not None:
        return await _named(session, request.puzzle)
    if game is not None and stored_table(game, request.variant, None).game not in VARIANTS:
        raise BadRequest("puzzle.no_such_game", "game: {game} has no puzzles", game=game)
    if request.daily:
        return await _named(session, stock.of_the_day(node.heartbeat.now(), game))
    if game is None:
        raise BadRequest("puzzle.what", "give a game, a puzzle or daily")
    session.allowance.spend(_REQUESTS_TO_CHOOSE)
    variants = (
        [request.variant]
        if request.variant
        else [each for each in VARIANTS[game] if rating_of(game, each) == game]
    )
    found = await node.trainer.next(me.id, game, variants, bool(request.own))
    if me.account and not me.bot and not (await node.trainer.rating(me.id, game, variants[0])).games:
        await _review_earlier_games(session, game)
    if not found:
        raise NotFound("puzzle.none", "there is no puzzle from your own mistakes just now")
    return found


async def _review_earlier_games(session: Session, game: str) -> None:
    """A newcomer to puzzles may have played before the server reviewed games by itself."""
    with contextlib.suppress(Unavailable):
        page = await session.node.history.page(
            Filter(player=session.player.id, game=game), _EARLIER_GAMES, None
        )
        await session.node.puzzle_maker.review_when_idle({each.room: each.ended for each in page.games})


async def _named(session: Session, name: str) -> Found:
    session.allowance.spend(_REQUESTS_TO_READ)
    if not (found := await stored.find(session.node.redis, name, session.player.id)):
        raise NotFound("puzzle.unknown", "there is no such puzzle")
    return found


def _after(posed: Puzzle, actions: Sequence[str]) -> tuple[FreeBoard, list[FreePlay]]:
    board = FreeBoard.at_start(posed.table)
    return board, [play for action in actions for play in board.play(action).plays]
