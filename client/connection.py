"""A connection that comes back by itself, and sends again what is safe to send again."""

import asyncio
import itertools
import random
from collections.abc import Awaitable, Callable, Sequence

from websockets.exceptions import InvalidHandshake

from classique.client.changes import Changes
from classique.client.line import Broken, Line, open_line, websocket_url
from classique.client.values import Frame, Refused

_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.05, 0.8
"""A clock runs again as soon as a node is back, so no pause may be long."""
_HARMLESS_TWICE = frozenset(
    ("hello", "ping", "unseek", "join", "lobby", "unlobby", "watch", "unwatch", "act", "legal")
)
_REFUSED_TWICE = frozenset(("resign", "abort"))
"""A second one gets `conflict`, which then means that the game is over as it should be."""
_NOT_WORTH_A_WAIT = frozenset(("offer", "chat", "register", "login", "create"))
"""Their limits can last a minute, after which the request may no longer be wanted."""


class Connection:
    def __init__(
        self,
        addresses: Sequence[str],
        greet: Callable[[Line], Awaitable[None]],
        hear: Callable[[Frame], None],
    ) -> None:
        self._urls = [websocket_url(address) for address in addresses]
        self._greet, self._hear = greet, hear
        self.line: Line | None = None
        self.changes = Changes()

    async def run(self) -> None:
        """Raises if no address answers at first, or if the server no longer knows the player."""
        failures, was_open = 0, False
        for url in itertools.cycle(self._urls):
            try:
                async with open_line(url, self._hear) as line:
                    await self._greet(line)
                    self.line, failures, was_open = line, 0, True
                    self.changes.notify()
                    try:
                        await line.reader
                    finally:
                        self.line = None
                        self.changes.notify()
            except (OSError, InvalidHandshake) as error:
                failures += 1
                if not was_open and failures == len(self._urls):
                    raise ConnectionError(
                        f"cannot reach Classique at {', '.join(self._urls)}: {error}"
                    ) from None
            await _pause(failures)

    async def request(self, t: str, fields: Callable[[], Frame]) -> Frame:
        """`fields` is called for each attempt, as a `watch` must say what has arrived by then."""
        in_doubt, line = False, None
        while True:
            line = await self.next_line(line)
            try:
                return await ask(line, t, fields, in_doubt)
            except Broken:
                if t not in _HARMLESS_TWICE | _REFUSED_TWICE:
                    raise Refused("unavailable", "the connection was lost before the answer came") from None
                in_doubt = True

    async def next_line(self, broken: Line | None = None) -> Line:
        await self.changes.until(lambda: self.line not in (None, broken))
        assert self.line
        return self.line


async def ask(line: Line, t: str, fields: Callable[[], Frame], in_doubt: bool = False) -> Frame:
    """The `ok`, after waiting out an absent store or a rate limit. Raises Refused or Broken."""
    failures = 0
    while (answer := await line.ask({"t": t, **fields()}))["t"] == "error":
        code = answer["code"]
        if code == "rate_limited" and t not in _NOT_WORTH_A_WAIT:
            await asyncio.sleep(answer["retry_after"] / 1000)
        elif code == "unavailable" and t in _HARMLESS_TWICE | _REFUSED_TWICE | {"seek"}:
            in_doubt, failures = True, failures + 1
            await _pause(failures)
        elif code == "conflict" and in_doubt and t in _REFUSED_TWICE:
            return {"t": "ok"}
        else:
            raise Refused(code, answer["message"], answer.get("retry_after"), answer.get("key"))
    return answer


async def _pause(failures: int) -> None:
    # The jitter keeps the clients of a restarted node from all coming back at once.
    await asyncio.sleep(
        min(_LONGEST_PAUSE, _SHORTEST_PAUSE * 2 ** min(failures, 10)) * random.uniform(0.5, 1)
    )
