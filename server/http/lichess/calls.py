"""Who sends an HTTP request, and the way from there to a handler of the websocket."""

from collections.abc import Callable
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from classique.engine.refusals import Unauthorized
from classique.protocol import encode, requests
from classique.protocol.values import Player
from classique.server.http.guards import source_of
from classique.server.http.members import bearer_of, no_token
from classique.server.http.pages import origin_of
from classique.server.http.routes import json
from classique.server.site import Site
from classique.server.ws import decoding, dispatch
from classique.server.ws.session import OkThen, Session


class PlainPeer:
    """The other end of a session over HTTP. It is sent no frames, answers no ping and has no known lag."""

    __slots__ = ()

    def measure_lag(self) -> int:
        return 0

    async def until_drained(self) -> None: ...

    async def prepare(self, message: bytes) -> None: ...

    def ping(self, on_pong: Callable[[], None]) -> None: ...

    def expect_hello(self, expected: bool) -> None: ...

    def close_for_policy(self, reason: str) -> None: ...

    def send(self, message: bytes) -> None: ...

    def send_both(self, first: bytes, second: bytes) -> None:
        self.send(first)
        self.send(second)

    def new_fanout(self) -> Any:
        raise AssertionError("only an account's own game is watched, and an account keeps its seat")


class Caller(Session):
    """It lasts for one request, and so does not count as being online."""

    __slots__ = ()

    def __init__(self, site: Site, request: Request, player: Player) -> None:
        super().__init__(site, source_of(request.scope, site), peer := PlainPeer(), peer)
        self._player, self.token, self.admitted = player, bearer_of(request), True

    def pace_chat(self) -> None:
        self.site.addresses.of_player(self.player.id).spend("chat")


async def account_of(site: Site, request: Request) -> Player:
    """No cookie counts here, so that another site's page cannot play for its visitor."""
    if not (token := bearer_of(request)):
        raise no_token()
    if not (player := await site.node.tokens.owner(token)).account:
        raise Unauthorized("account.none", "a guest has no account")
    return player


async def caller_of(site: Site, request: Request) -> Caller:
    return Caller(site, request, await account_of(site, request))


async def call(session: Session, request: requests.Request) -> Any:
    """Its `ok`. It is encoded and read again, so that its fields are checked as those of any frame are."""
    checked, _ = decoding.read(encode(request), session.site.limits.max_nesting)
    result = await dispatch.handle(session, checked)
    if not isinstance(result, OkThen):
        return result
    result.then()
    return result.ok


def done() -> Response:
    return json({"ok": True})


def site_address(site: Site, request: Request) -> str:
    return origin_of(request) + site.limits.root_path
