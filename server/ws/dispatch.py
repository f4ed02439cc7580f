"""Hands each request to its handler, and sends the one answer that it gets."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any

from classique.engine.refusals import Forbidden, Refusal, Unauthorized, Unavailable
from classique.protocol import encode, requests
from classique.protocol.answers import Ok
from classique.server.ws import decoding
from classique.server.ws.handlers import (
    club,
    contacts,
    history,
    players,
    push,
    reviews,
    rooms,
    seeks,
    tables,
    tournaments,
)
from classique.server.ws.session import OkThen, Session

log = logging.getLogger(__name__)


async def answer(session: Session, message: bytes | None) -> bool:
    """False if the connection is asking faster than it may."""
    request, within_limit = None, False
    try:
        session.allowance.spend()
        within_limit = True
        request, ignored = decoding.read(message, session.site.limits.max_nesting)
        if not session.admitted:
            _check_open(session, request)
        result = await _HANDLERS[type(request)](session, request)
    except Exception as error:
        _refuse(session, error, request.id if request else decoding.id_of(message))
        return within_limit
    ok, then = result if isinstance(result, OkThen) else (result, None)
    if request.id is not None:
        ok.id = request.id
        if ignored:
            ok.ignored = list(ignored)
        session.receiver.send(encode(ok))
    if then:
        then()
    return True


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


def _check_open(session: Session, request: requests.Request) -> None:
    """Whatever is not named here is for those who have been admitted."""
    if isinstance(request, requests.Hello | requests.Ping):
        return
    if not session.greeted:
        raise Unauthorized("frame.hello_first", "say hello first")
    if not isinstance(request, requests.Register | requests.Login):
        raise Forbidden(
            "club.members_only", "this server is for its members; log in, or register with a code"
        )


def _refuse(session: Session, error: Exception, request_id: int | None) -> None:
    if not isinstance(error, Refusal):
        log.error("a request failed", exc_info=error)
        error = Unavailable("server.failed", "the server failed to carry out the request")
    session.node.metrics.refused(error.code)
    session.receiver.send(encode(error.frame(request_id)))


_HANDLERS: dict[type[requests.Request], Callable[[Session, Any], Awaitable[Ok | OkThen]]] = {
    requests.Hello: players.hello,
    requests.Register: players.register,
    requests.Login: players.login,
    requests.Logout: players.logout,
    requests.ChangePassword: players.change_password,
    requests.CloseAccount: players.close_account,
    requests.Ping: players.ping,
    requests.Visibility: push.visibility,
    requests.PushKey: push.key,
    requests.Subscribe: push.subscribe,
    requests.Unsubscribe: push.unsubscribe,
    requests.Follow: contacts.follow,
    requests.Unfollow: contacts.unfollow,
    requests.Block: contacts.block,
    requests.Unblock: contacts.unblock,
    requests.Contacts: contacts.lists,
    requests.History: history.history,
    requests.Results: history.results,
    requests.Versus: history.versus,
    requests.Seek: seeks.seek,
    requests.Take: seeks.take,
    requests.Unseek: seeks.unseek,
    requests.Mine: tables.mine,
    requests.Refuse: tables.refuse,
    requests.Create: tables.create,
    requests.Join: tables.join,
    requests.Fill: tables.fill,
    requests.Lobby: tables.lobby,
    requests.Unlobby: tables.unlobby,
    requests.Watch: rooms.watch,
    requests.Unwatch: rooms.unwatch,
    requests.Legal: rooms.legal,
    requests.Act: rooms.act,
    requests.Resign: rooms.resign,
    requests.Abort: rooms.abort,
    requests.Offer: rooms.offer,
    requests.Retract: rooms.retract,
    requests.Accept: rooms.accept,
    requests.Decline: rooms.decline,
    requests.Claim: rooms.claim,
    requests.Resume: rooms.resume,
    requests.GiveTime: rooms.give_time,
    requests.Berserk: rooms.berserk,
    requests.Autoplay: rooms.autoplay,
    requests.Chat: rooms.chat,
    requests.Review: reviews.review,
    requests.Report: club.report,
    requests.Moderate: club.moderate,
    requests.Inspect: club.inspect,
    requests.Desk: club.desk,
    requests.DeskRecord: club.desk_record,
    requests.CloseReport: club.close_report,
    requests.MakeCode: club.make_code,
    requests.RevokeCode: club.revoke_code,
    requests.Organise: tournaments.organise,
    requests.Enter: tournaments.enter,
    requests.Withdraw: tournaments.withdraw,
    requests.Attend: tournaments.attend,
    requests.Unattend: tournaments.unattend,
    requests.Begin: tournaments.begin,
    requests.Cancel: tournaments.cancel,
    requests.Expel: tournaments.expel,
    requests.Overrule: tournaments.overrule,
}
