"""The streams that keep a seek or a table standing for as long as they are open."""

import contextlib

import msgspec
from starlette.requests import Request

from classique.engine.referee.commands import Abort
from classique.engine.refusals import Conflict, Forbidden
from classique.lobby.rooms.listings import read_match
from classique.protocol import requests
from classique.protocol.notices import UnsoughtNotice
from classique.server.http.lichess import shapes
from classique.server.http.lichess.calls import call, site_address
from classique.server.http.lichess.stream import Stream, read_hint
from classique.server.site import Site


class SeekStream(Stream):
    """It has only empty lines, and ends with the seek."""

    __slots__ = ("_seek", "_wish")

    def __init__(self, site: Site, request: Request, wish: requests.Seek) -> None:
        super().__init__(site, request)
        self._wish, self._seek = wish, ""

    async def begin(self) -> None:
        await self.session.node.online.until_reachable(self.session.player.id)
        self._seek = (await call(self.session, self._wish)).seek

    def send(self, message: bytes) -> None:
        hint = read_hint(message)
        if hint.t == "matched" or (
            hint.kind == "unsought"
            and msgspec.msgpack.decode(message, type=UnsoughtNotice).seek == self._seek
        ):
            self.finish()


class TableStream(Stream):
    """For a challenge, it tells of that and of its answer. For an open table, it has only empty lines."""

    __slots__ = ("_address", "_host", "_room", "_wish")

    def __init__(self, site: Site, request: Request, wish: requests.Create) -> None:
        super().__init__(site, request)
        self._wish, self._address, self._room, self._host = wish, site_address(site, request), "", ""

    async def begin(self) -> None:
        node, self._host = self.session.node, self.session.player.id
        self.session.wants_changes = True
        await node.online.until_reachable(self._host)
        self._room = (await call(self.session, self._wish)).room
        if self._wish.invite and (match := await read_match(node.redis, self._room)):
            self.write(shapes.challenge(self._room, match, self._host, self._address))
        self.send(b"")

    def send(self, message: bytes) -> None:
        if self._room:
            self.session.node.tasks.retry(self._look, lambda: self.is_open)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self._room:
            self.session.node.tasks.retry(self._give_up)

    async def _look(self) -> None:
        match = await read_match(self.session.node.redis, self._room)
        if match and match.status == "waiting":
            return
        if match and self._wish.invite:
            refused = match.closed and match.closed.cause == "refused"
            self.write({"done": "accepted" if match.started else "declined" if refused else "canceled"})
        self.finish()

    async def _give_up(self) -> None:
        async with self.session.node.rooms.use(self._room) as room:
            await room.refresh()
            if room.match.status == "waiting":
                with contextlib.suppress(Conflict, Forbidden):
                    await room.run(Abort(self._host))
