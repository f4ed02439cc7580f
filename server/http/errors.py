"""A refusal as an HTTP answer: in our form, or in lichess's on the routes of its API."""

import math
import re
from http import HTTPStatus

from starlette.responses import Response

from classique.engine.refusals import RateLimited, Refusal
from classique.server.http.routes import json

_STATUS = {
    "unauthorized": HTTPStatus.UNAUTHORIZED,
    "forbidden": HTTPStatus.FORBIDDEN,
    "not_found": HTTPStatus.NOT_FOUND,
    "conflict": HTTPStatus.CONFLICT,
    "rate_limited": HTTPStatus.TOO_MANY_REQUESTS,
    "unavailable": HTTPStatus.SERVICE_UNAVAILABLE,
}
"""Any other is 400."""
_LICHESS = re.compile(r"/(api/(account|board|bot|challenge|games/user|stream|token|users?)|game/export)(/|$)")


def refused(refusal: Refusal, path: str, status: int | None = None) -> Response:
    """`path` is without the root."""
    status, body = status or _STATUS.get(refusal.code, HTTPStatus.BAD_REQUEST), refusal.problem()
    if not _LICHESS.match(path):
        response = json(body, status)
    else:
        is_plain = refusal.code in ("conflict", "forbidden") and refusal.key != "account.banned"
        response = json(
            {"error": body.message, "key": body.key}, HTTPStatus.BAD_REQUEST if is_plain else status
        )
    if status == HTTPStatus.UNAUTHORIZED:
        response.headers["WWW-Authenticate"] = "Bearer"
    elif isinstance(refusal, RateLimited):
        response.headers["Retry-After"] = str(math.ceil(refusal.retry_after / 1000))
    return response
