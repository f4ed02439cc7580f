"""The requests to the engines about one position. Later requests do not wait for their answers."""

from msgspec import UNSET

from classique.engine.free_board import FreeBoard
from classique.engine.games import set_table
from classique.engine.refusals import BadRequest, RateLimited
from classique.protocol import requests
from classique.protocol.analysis import USUAL_LINES
from classique.protocol.answers import Analysed, Hinted
from classique.server.ws.session import OkLater, Session

_HINT_MS = 300


async def analyse(session: Session, request: requests.Analyse) -> Analysed | OkLater[Analysed]:
    session.end_search()
    analyst, board = session.node.analyst, await _board(session, request)
    played = await analyst.play(board, request.moves or (), session.pay_for_actions)
    answer = Analysed(
        view=board.view,
        turn=board.turn,
        actions=board.actions,
        result=board.result or UNSET,
        lines=[],
        variant=board.table.variant,
        options=board.table.options,
        position=board.position,
        played=UNSET if request.since is None else played[request.since :],
    )
    count = USUAL_LINES if request.lines is None else request.lines
    if not count or not (search := await analyst.search(session.player.id, board, count, bool(request.deep))):
        return answer

    async def with_lines() -> Analysed:
        answer.lines = await search.lines()
        return answer

    session.search = search
    return OkLater(with_lines)


async def hint(session: Session, request: requests.Hint) -> OkLater[Hinted]:
    if session.awaits_hint:
        raise RateLimited("hint.under_way", "a hint is on its way already", _HINT_MS)
    step, search = await session.node.analyst.hint(request.room, session.player.id)

    async def best() -> Hinted:
        try:
            (line,) = await search.lines()
        finally:
            session.awaits_hint = False
        return Hinted(step=step, action=line.action, text=line.text)

    session.awaits_hint = True
    return OkLater(best)


async def _board(session: Session, request: requests.Analyse) -> FreeBoard:
    analyst, table = session.node.analyst, (request.game, request.variant, request.options, request.position)
    if request.room is not None and not any(table):
        return await analyst.board_in(request.room, request.step, session.pay_for_actions)
    if request.game is None or request.room is not None or request.step is not None:
        raise BadRequest("analysis.what", "give either a game with its position, or a room with its step")
    return analyst.board_at(set_table(request.game, request.variant, request.options, None, request.position))
