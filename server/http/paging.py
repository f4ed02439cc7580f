"""The query parameters that the routes of lists share."""

from starlette.requests import Request

from classique.engine.games import rules_of
from classique.engine.refusals import BadRequest

_DEFAULT_LIMIT, _MAX_LIMIT = 50, 200


def game_of(request: Request) -> str | None:
    return rules_of(game).name if (game := request.query_params.get("game")) else None


def limit_of(request: Request) -> int:
    limit = _number(request.query_params.get("limit") or str(_DEFAULT_LIMIT))
    if limit is None or not 1 <= limit <= _MAX_LIMIT:
        raise BadRequest("list.bad_limit", "limit must be a whole number from 1 to {most}", most=_MAX_LIMIT)
    return limit


def cursor_of(request: Request) -> str | None:
    return request.query_params.get("cursor") or None


def offset_of(request: Request) -> int:
    if (offset := _number(cursor_of(request) or "0")) is None:
        raise BadRequest("list.bad_cursor", "cursor must be one that an earlier page gave")
    return offset


def count_of(request: Request, name: str) -> int | None:
    if not (text := request.query_params.get(name)):
        return None
    if (count := _number(text)) is None:
        raise BadRequest("list.bad_number", "{field} must be a whole number", field=name)
    return count


def flag_of(request: Request, name: str) -> bool:
    if (word := request.query_params.get(name, "0").lower()) not in ("0", "false", "1", "true"):
        raise BadRequest("query.bad_flag", "{name} must be 1 or 0", name=name)
    return word in ("1", "true")


def _number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 10 else None
