"""The stream of an account's challenges, and of the starts and ends of its games.

A notice can be lost or come twice, so it is only a reason to look. A line is written when a room has come
to another stage than the one that this stream last told.
"""

import contextlib
import time
from typing import Literal

from starlette.requests import Request

from classique.engine.referee.match import Match
from classique.engine.referee.offers import waiting_for
from classique.engine.refusals import Conflict, Damaged, Forbidden, NotFound, Unavailable
from classique.lobby.rooms.listings import read_match
from classique.lobby.rooms.room import Room
from classique.protocol import requests
from classique.server.http.lichess import shapes
from classique.server.http.lichess.calls import call, site_address
from classique.server.http.lichess.stream import Stream, read_hint
from classique.server.site import Site

Stage = Literal["waiting", "playing", "ended", "rematch"]
_KEPT_ENDED = 50
FIRST_REMINDER_SECONDS, _NEXT_REMINDER_SECONDS = 5.0, 30.0


class EventStream(Stream):
    __slots__ = ("_address", "_hints", "_reminders", "_told")

    def __init__(self, site: Site, request: Request) -> None:
        super().__init__(site, request)
        self._address = site_address(site, request)
        self._told: dict[str, Stage] = {}
        self._hints: dict[str, str] = {}
        """The rooms that notices have named since the last look, each with the kind of its first."""
        self._reminders: dict[str, float] = {}
        """For a bot's games in real time, from when each may be told again."""

    async def begin(self) -> None:
        self.session.wants_changes = True
        await self.session.node.online.until_reachable(self.session.player.id)
        self._look_soon()

    def send(self, message: bytes) -> None:
        hint = read_hint(message)
        if hint.kind in ("invited", "started", "ended", "offered"):
            self._hints.setdefault(hint.room, hint.kind)
        elif hint.t != "changed":
            return
        self._look_soon()

    def keep_alive(self) -> None:
        super().keep_alive()
        if self._reminders:
            self.session.node.tasks.retry(self._remind, lambda: False)

    def _look_soon(self) -> None:
        self.session.node.tasks.retry(self._look, lambda: self.is_open)

    async def _look(self) -> None:
        if not self.is_open:
            return
        listings, me = self.session.node.listings, self.session.player.id
        # An invitation that is accepted between the two reads must be in one of them.
        listed = await listings.invitations(me)
        listed |= await listings.unfinished(me, outline=True)
        unsettled = [room for room, stage in self._told.items() if stage != "ended"]
        for room in dict.fromkeys((*unsettled, *reversed(listed), *self._hints)):
            hint = self._hints.pop(room, "")
            if room in listed and listed[room].status == self._told.get(room) and not hint:
                continue
            try:
                await self._look_at(room, hint)
            except (NotFound, Damaged):
                self._told.pop(room, None)
            except Unavailable:
                self._hints.setdefault(room, hint)
                raise
        over = [room for room, stage in self._told.items() if stage in ("ended", "rematch")]
        for room in over[:-_KEPT_ENDED]:
            del self._told[room]

    async def _look_at(self, room_id: str, hint: str) -> None:
        async with self.session.node.rooms.use(room_id) as room:
            await room.refresh()
            if not self.is_open:
                return
            match, me = room.match, self.session.player
            stage: Stage = "rematch" if is_asked_again(match, me.id) else match.status
            if (before := self._told.pop(room_id, None)) != stage and match.table.game == "chess":
                self._tell(room, before or ("ended" if hint == "offered" and match.result else None), stage)
            self._told[room_id] = stage
        if me.bot and match.table.game != "chess":
            await self._turn_down(room_id, match)

    def _tell(self, room: Room, before: Stage | None, stage: Stage) -> None:
        match, me = room.match, self.session.player
        if match.started is None:
            self._tell_of_table(room, stage)
        elif match.seat_of(me.id) is None:
            return
        elif stage == "playing":
            self._tell_of_game("gameStart", room)
            if me.bot and match.table.is_real_time:
                self._reminders[room.id] = time.monotonic() + FIRST_REMINDER_SECONDS
        elif before == "rematch":
            # Also when it is accepted, since the new game has another id.
            self._tell_of_challenge("challengeCanceled", room, status="canceled")
        else:
            if before != "ended":
                self._tell_of_game("gameFinish", room)
            if stage == "rematch":
                self._tell_of_challenge("challenge", room)

    def _tell_of_table(self, room: Room, stage: Stage) -> None:
        match, me = room.match, self.session.player.id
        if stage == "waiting":
            if is_challenge_of(match, me):
                self._tell_of_challenge("challenge", room)
        elif match.inviter and any(each and each.id == me for each in (*match.players, *match.invited)):
            if match.closed and match.closed.cause == "refused":
                self._tell_of_challenge(
                    "challengeDeclined", room, **shapes.decline(match.table, match.closed.why)
                )
            else:
                self._tell_of_challenge("challengeCanceled", room, status="canceled")

    def _tell_of_challenge(self, kind: str, room: Room, **changes: str) -> None:
        challenge = shapes.challenge(room.id, room.match, self.session.player.id, self._address)
        self.write({"type": kind, "challenge": challenge | changes, "compat": shapes.COMPATIBLE})

    def _tell_of_game(self, kind: str, room: Room) -> None:
        seat = room.match.seat_of(self.session.player.id)
        assert seat is not None
        self.write(
            {"type": kind, "game": shapes.game_in_brief(room, seat, self.session.node.heartbeat.now())}
        )

    async def _turn_down(self, room: str, match: Match) -> None:
        """A bot would never answer what it cannot be told of. A person still can, on the page."""
        if self.is_open and match.seat_kept_for(self.session.player.id) is not None:
            with contextlib.suppress(Conflict, Forbidden):
                await call(self.session, requests.Refuse(room, "game"))

    async def _remind(self) -> None:
        """Tells of a game again if the bot is on turn and does not watch it.

        Bots open a game's stream only on `gameStart`. If that stream's node dies and this one lives, they
        would lose on time.
        """
        node = self.session.node
        for room_id, due in list(self._reminders.items()):
            match = await read_match(node.redis, room_id)
            if not self.is_open:
                return
            if match is None or match.result:
                del self._reminders[room_id]
                continue
            seat = match.seat_of(self.session.player.id)
            if due <= time.monotonic() and match.is_live and seat == match.turn and seat in match.moved:
                async with node.rooms.use(room_id) as room:
                    if seat not in await room.present() and self.is_open and room.match.turn == seat:
                        self._reminders[room_id] = time.monotonic() + _NEXT_REMINDER_SECONDS
                        self._tell_of_game("gameStart", room)


def is_challenge_of(match: Match, me: str) -> bool:
    """Whether a game of chess waits for the player to accept it, or for the one whom they have invited."""
    hosts = match.inviter is not None and match.host == me and match.seat_of(me) is not None
    waits = match.table.game == "chess" and match.status == "waiting"
    return waits and (hosts or match.seat_kept_for(me) is not None)


def is_asked_again(match: Match, me: str) -> bool:
    return "rematch" in waiting_for(match, match.seat_of(me))
