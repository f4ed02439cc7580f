"""Keeps a page's token in a cookie, which outlives the storage that Safari empties. No route accepts it."""

import re
from functools import partial

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from classique.server.http.members import OpenRoute
from classique.server.http.paging import flag_of

_PATH, _COOKIE = "/spare-token", "classique_spare"
_TOKEN = re.compile(r"[\w.-]{1,100}", re.ASCII)
_KEPT_SECONDS = 400 * 24 * 3600
"""The most that browsers allow. Each visit begins it again."""


def spare_token_route(root: str) -> Route:
    return OpenRoute(_PATH, partial(_spare_token, root))


async def _spare_token(root: str, request: Request) -> Response:
    """Another site can neither send that header nor read the answer."""
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    response = PlainTextResponse(request.cookies.get(_COOKIE, ""), headers=headers)
    if _TOKEN.fullmatch(token := request.headers.get("Classique-Token", "")):
        # Behind a proxy, only the page knows whether it is on HTTPS.
        secure = flag_of(request, "secure")
        response.set_cookie(
            _COOKIE, token, _KEPT_SECONDS, path=root + _PATH, secure=secure, httponly=True, samesite="strict"
        )
    return response
