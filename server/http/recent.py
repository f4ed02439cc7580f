"""Keeps the answers that are dear to make. That for a long match costs as much as hundreds of moves."""

import gzip
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response

from classique.server.http.pages import accepted_encodings

_MOST_BYTES, _MOST_ANSWERS = 16 * 2**20, 1000


class _Kept(NamedTuple):
    headers: dict[str, str]
    plain: bytes
    packed: bytes

    @property
    def size(self) -> int:
        return len(self.plain) + len(self.packed)


class RecentAnswers:
    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, _Kept] = OrderedDict()
        self._size = 0

    def answer(self, request: Request, version: Hashable, make: Callable[[], Response]) -> Response:
        """`version` must change whenever the answer for this path would."""
        key = request.url.path, version
        if (kept := self._kept.get(key)) is None:
            made = make()
            headers = {name: value for name, value in made.headers.items() if name != "content-length"}
            kept = self._kept[key] = _Kept(headers, bytes(made.body), gzip.compress(made.body, 3))
            self._size += kept.size
        self._kept.move_to_end(key)
        while self._size > _MOST_BYTES or len(self._kept) > _MOST_ANSWERS:
            self._size -= self._kept.popitem(last=False)[1].size
        if "gzip" not in accepted_encodings(request.headers.get("Accept-Encoding", "")):
            return Response(kept.plain, headers=kept.headers)
        return Response(
            kept.packed, headers=kept.headers | {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
        )
