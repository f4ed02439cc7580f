"""Keeps the answers that are dear to make. That for a long match costs as much as hundreds of moves."""

import asyncio
import contextlib
import gzip
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response

from classique.lobby.slices import MANY_EVENTS, aside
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
        self._size, self._making = 0, asyncio.Lock()

    async def answer(
        self, request: Request, version: Hashable, events: int, make: Callable[[], Response]
    ) -> Response:
        """`version` must change whenever the answer for this path would. The rest is as for `aside`."""
        if (key := (request.url.path, version)) not in self._kept:
            # A crowd that asks for one long answer has it made once.
            async with self._making if events >= MANY_EVENTS else contextlib.nullcontext():
                if key not in self._kept:
                    self._kept[key] = made = await aside(events, _packed, make)
                    self._size += made.size
        kept = self._kept[key]
        self._kept.move_to_end(key)
        while self._size > _MOST_BYTES or len(self._kept) > _MOST_ANSWERS:
            self._size -= self._kept.popitem(last=False)[1].size
        if "gzip" not in accepted_encodings(request.headers.get("Accept-Encoding", "")):
            return Response(kept.plain, headers=kept.headers)
        return Response(
            kept.packed, headers=kept.headers | {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
        )


def _packed(make: Callable[[], Response]) -> _Kept:
    made = make()
    headers = {name: value for name, value in made.headers.items() if name != "content-length"}
    return _Kept(headers, bytes(made.body), gzip.compress(made.body, 3))
