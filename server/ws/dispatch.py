"""Hands each request to its handler, and sends the one answer that it gets."""

import logging
from collections.abc import Awaitable, Callable, Sequence

from classique.engine.refusals import Refusal, Unavailable
from classique.protocol import encode, requests
from classique.protocol.answers import Ok
from classique.server.ws import decoding, rights
from classique.server.ws.handler_table import HANDLERS
from classique.server.ws.handlers import rooms
from classique.server.ws.session import OkLater, OkThen, Session

log = logging.getLogger(__name__)


async def answer(session: Session, message: bytes | None) -> bool:
    """False if the connection is asking faster than it may."""
    request, within_limit = None, False
    try:
        session.allowance.spend()
        within_limit = True
        request, ignored = decoding.read(message, session.site.limits.max_nesting)
        result = await handle(session, request)
    except Exception as error:
        _refuse(session, error, request.id if request else decoding.id_of(message))
        return within_limit
    if isinstance(result, OkLater):
        session.node.tasks.spawn(_answer_later(session, request, result, ignored))
        return True
    ok, then = result if isinstance(result, OkThen) else (result, None)
    _send(session, request, ok, ignored)
    if then:
        then()
    return True


def handle(session: Session, request: requests.Request) -> Awaitable[Ok | OkThen[Ok] | OkLater[Ok]]:
    rights.check(session, request)
    return HANDLERS[type(request)](session, request)


async def _answer_later(
    session: Session, request: requests.Request, later: OkLater[Ok], ignored: Sequence[str]
) -> None:
    try:
        _send(session, request, await later.ok(), ignored)
    except Exception as error:
        _refuse(session, error, request.id)


def _send(session: Session, request: requests.Request, ok: Ok, ignored: Sequence[str]) -> None:
    if request.id is not None:
        ok.id = request.id
        if ignored:
            ok.ignored = list(ignored)
        session.receiver.send(encode(ok))


def answer_at_once(session: Session, message: bytes | None, then: Callable[[bytes | None], None]) -> bool:
    """A short cut for the usual move. If it returns False, the message must go to `answer`.

    Otherwise `then` is called later: with None once it has been answered, or with the message if it must go
    to `answer` after all.
    """

    def finish(outcome: bool | Exception) -> None:
        if isinstance(outcome, Exception):
            _refuse(session, outcome, request.id)
        elif outcome and request.id is not None:
            session.receiver.send(encode(Ok(id=request.id)))
        then(message if outcome is False else None)

    try:
        request, ignored = decoding.read(message, session.site.limits.max_nesting)
        if type(request) is not requests.Act or ignored or not session.admitted:
            return False
        session.allowance.spend()
        if session.node.rooms.run_at_once(request.room, rooms.act_command(session, request), finish):
            return True
        session.allowance.give_back()
    except Exception:
        # Nothing has been sent to Redis. `answer` meets the same failure, and reports it.
        return False
    return False


def _refuse(session: Session, error: Exception, request_id: int | None) -> None:
    if not isinstance(error, Refusal):
        log.error("a request failed", exc_info=error)
        error = Unavailable("server.failed", "the server failed to carry out the request")
    session.node.metrics.refused(error.code)
    session.receiver.send(encode(error.frame(request_id)))
