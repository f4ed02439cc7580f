"""A connection that comes back by itself, and sends again what is safe to send again."""

import asyncio
import itertools
import random
import warnings
from collections.abc import Awaitable, Callable, Sequence
from typing import cast

from websockets.exceptions import InvalidHandshake

from classique.client.address import Address
from classique.client.changes import Changes
from classique.client.generated import answers
from classique.client.socket import (
    ConnectionLost,
    Outgoing,
    Pushed,
    Socket,
    open_socket,
    type_of,
)
from classique.client.values import Refused
from classique.protocol import requests

_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.05, 0.8
"""Seconds between attempts. A game's clock runs again as soon as a node is back, so they stay short."""


class Connection:
    def __init__(
        self,
        addresses: Sequence[str],
        on_open: Callable[[Socket], Awaitable[None]],
        on_frame: Callable[[Pushed], None],
    ) -> None:
        self._addresses = [Address(each) for each in addresses]
        self._on_open, self._on_frame = on_open, on_frame
        self.socket: Socket | None = None
        self.changes = Changes()
        self.request = cast(answers.Sender, self._request)
        """Sends a request, and returns the `ok` of its type or raises Refused."""

    async def run(self) -> None:
        """Raises if no address answers at first, or if the server no longer knows the player."""
        failures, was_open = 0, False
        for address in itertools.cycle(self._addresses):
            try:
                async with open_socket(address, self._on_frame) as socket:
                    await self._on_open(socket)
                    self.socket, failures, was_open = socket, 0, True
                    self.changes.notify()
                    try:
                        await socket.reader
                    finally:
                        self.socket = None
                        self.changes.notify()
            except (OSError, InvalidHandshake) as error:
                failures += 1
                if not was_open and failures == len(self._addresses):
                    tried = ", ".join(each.websocket for each in self._addresses)
                    raise ConnectionError(f"cannot reach Classique at {tried}: {error}") from None
            await _pause(failures)

    async def send(self, build: Callable[[], Outgoing]) -> answers.Ok:
        """`build` is called for each attempt, as a `watch` must say what has arrived by then."""
        in_doubt, socket = False, None
        while True:
            socket = await self.next_socket(socket)
            try:
                return await ask(socket, build, in_doubt)
            except ConnectionLost:
                if _kind_of(build()).resend == "never":
                    raise Refused("unavailable", "the connection was lost before the answer came") from None
                in_doubt = True

    async def next_socket(self, lost: Socket | None = None) -> Socket:
        """Waits for an open socket other than `lost`."""
        await self.changes.until(lambda: self.socket not in (None, lost))
        assert self.socket
        return self.socket

    async def _request(self, request: requests.Request) -> answers.Ok:
        return await self.send(lambda: request)


async def ask(socket: Socket, build: Callable[[], Outgoing], in_doubt: bool = False) -> answers.Ok:
    """The `ok`, after waiting out an outage of Redis or a rate limit. Raises Refused or ConnectionLost.

    `in_doubt` says that an earlier attempt may have taken effect.
    """
    failures = 0
    while True:
        request = build()
        answer = await socket.ask(request)
        if answer["t"] == "ok":
            if ignored := answer.get("ignored"):
                warnings.warn(
                    f"the server ignored these fields of {type_of(request)!r}: {', '.join(ignored)}",
                    stacklevel=1,
                )
            return answer
        kind, code = _kind_of(request), answer["code"]
        if code == "rate_limited" and not kind.long_limit:
            await asyncio.sleep(answer["retry_after"] / 1000)
        elif code == "unavailable" and (kind.resend != "never" or kind is requests.Seek):
            in_doubt, failures = True, failures + 1
            await _pause(failures)
        elif code == "conflict" and in_doubt and kind.resend == "conflicts":
            return answers.Ok(t="ok", id=answer["id"] or 0)
        else:
            raise Refused.of(answer)


def _kind_of(request: Outgoing) -> type[requests.Request]:
    return requests.BY_TAG.get(type_of(request), requests.Request)


async def _pause(failures: int) -> None:
    # The jitter keeps the clients of a restarted node from all coming back at once.
    await asyncio.sleep(
        min(_LONGEST_PAUSE, _SHORTEST_PAUSE * 2 ** min(failures, 10)) * random.uniform(0.5, 1)
    )
