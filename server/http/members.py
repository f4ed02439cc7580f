"""The door of a server for members: a route wants a member's token, unless it is marked as open."""

from starlette.requests import Request
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from classique.engine.refusals import Unauthorized
from classique.lobby.players.tokens import Tokens
from classique.protocol import TOKEN_COOKIE
from classique.protocol.values import Player


class OpenRoute(Route):
    """Anybody may ask for it, so on a server for members its answer must not depend on any member or game."""


def for_members(routes: list[Route], tokens: Tokens) -> None:
    for route in routes:
        if not isinstance(route, OpenRoute):
            route.app = _guarded(route.app, tokens)


def bearer_of(request: Request) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def token_of(request: Request) -> str:
    """A link that a browser follows has no header of ours, and a proxy's password takes that header too."""
    return bearer_of(request) or request.cookies.get(TOKEN_COOKIE, "")


def no_token() -> Unauthorized:
    return Unauthorized("history.no_token", "send your token as Authorization: Bearer TOKEN")


async def owner_of(request: Request, tokens: Tokens) -> Player:
    if not (token := token_of(request)):
        raise no_token()
    return await tokens.owner(token)


def _guarded(app: ASGIApp, tokens: Tokens) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        if not await tokens.is_of_member(token_of(Request(scope))):
            raise Unauthorized(
                "club.token_needed", "this server is for its members; send Authorization: Bearer TOKEN"
            )
        await app(scope, receive, send)

    return guard
