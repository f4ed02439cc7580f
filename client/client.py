"""One player's connection to Classique."""

import asyncio
import contextlib
import weakref
from collections import deque
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import Any, Self, cast

from classique.client.analysis import Analysis
from classique.client.api import Api
from classique.client.connection import Connection, ask
from classique.client.desk import Desk
from classique.client.generated.answers import Ok, Welcome
from classique.client.generated.frames import LobbyFeed
from classique.client.generated.notices import AnyNotice
from classique.client.past import Past
from classique.client.puzzles import Puzzles
from classique.client.room import Room
from classique.client.seasons import Seasons
from classique.client.seeking import Seeking
from classique.client.socket import ConnectionLost, Outgoing, Pushed, RawRequest, Socket
from classique.client.tournaments import Tournaments
from classique.client.values import Clock, Frame, Player, Refused, Table, Why, plain, wire_clock
from classique.protocol import requests
from classique.protocol.levels import LevelName

Options = Mapping[str, bool | int | str]
_KEPT_NOTICES = 1000
_REVIEW_POLL = 0.1


class Client:
    """Use it as `async with Client("http://127.0.0.1:8000") as me`.

    Given several addresses, it moves on to the next whenever it loses one. Given the `token` of an
    earlier client, it is that player again.
    """

    player: Player
    token: str

    def __init__(
        self, address: str | Sequence[str], *, name: str | None = None, token: str | None = None
    ) -> None:
        addresses = [address] if isinstance(address, str) else address
        if not addresses:
            raise ValueError("a client needs at least one address")
        self._connection = Connection(addresses, self._say_hello, self._receive)
        self._request = self._connection.request
        self.api = Api(*addresses)
        self._changes = self._connection.changes
        self._hello = requests.Hello(token=token, name=name)
        self._hidden = True
        """A program is not a page in sight, so it must not keep notifications from its player's phone."""
        self._rooms: weakref.WeakValueDictionary[str, Room] = weakref.WeakValueDictionary()
        self._rooms_with_gaps: set[str] = set()
        self._seeking = Seeking(self._connection, self.watch)
        self.analyse = Analysis(self._connection.request)
        self.desk = Desk(self._connection.request)
        self.past = Past(self._connection.request, self.api)
        self.puzzles = Puzzles(self._connection.request)
        self.tournaments = Tournaments(self._connection, self.watch)
        self.seasons = Seasons(self._connection)
        self._notices: deque[AnyNotice] = deque(maxlen=_KEPT_NOTICES)
        self._own_changes = 0
        """Counts the reasons to ask for `mine` again."""
        self._lobby: LobbyFeed | None = None
        self._lobby_game: str | None = None
        self._lobby_readers = 0
        self.unfinished: list[str] = []
        """The ids of my unfinished rooms, as of the last connecting."""

    async def __aenter__(self) -> Self:
        self._running = asyncio.create_task(self._run())
        try:
            await self._connection.next_socket()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._running.cancel()
        await asyncio.wait([self._running])

    async def request(self, t: str, **fields: Any) -> Frame:
        """Any request of the protocol. Returns its `ok`, or raises Refused."""
        answer = await self._connection.send(lambda: RawRequest(t, fields))
        if t == "visibility":
            self._hidden = fields["hidden"]
        return plain(answer)

    async def register(self, name: str, password: str, *, bot: bool = False, code: str | None = None) -> None:
        """Turns this guest into an account, which keeps the guest's games."""
        self._set_player(await self._request(requests.Register(name, password, bot, code)))

    async def login(self, name: str, password: str, *, warn: bool = False, new: str | None = None) -> None:
        """A guest's unfinished games go to the account. With `warn`, it is refused if one of them cannot."""
        await self._change_player(await self._request(requests.Login(name, password, warn, new)))

    async def logout(self) -> None:
        """The token stops working, and the client goes on as a new guest."""
        await self._leave(requests.Logout())

    async def close_account(self, password: str) -> None:
        """Erases the account for good. The client goes on as a new guest."""
        await self._leave(requests.CloseAccount(password))

    async def change_password(self, old: str, new: str) -> None:
        """The account's other tokens stop working. This client's goes on."""
        await self._request(requests.ChangePassword(old, new))

    async def make_token(self, name: str) -> str:
        """For a program. It plays and reads as this account, and can do nothing that needs more trust."""
        return (await self._request(requests.MakeToken(name)))["token"]

    async def tokens(self) -> list[Frame]:
        """Each has `id`, `name`, `made` and `used`."""
        return [plain(each) for each in (await self._request(requests.Tokens()))["tokens"]]

    async def revoke_token(self, token_id: str) -> None:
        await self._request(requests.RevokeToken(token_id))

    async def become_bot(self) -> None:
        """For good, and only before the account's first game."""
        await self._request(requests.BecomeBot())
        self._set_player(await self._request(requests.Hello(self.token)))

    async def ping(self) -> int:
        """The server's time, in milliseconds."""
        return (await self._request(requests.Ping()))["time"]

    async def seek(
        self,
        game: str,
        *,
        variant: str | None = None,
        options: Options | None = None,
        clock: Clock | None = None,
        rated: bool = False,
    ) -> Room:
        """Waits for an opponent. Cancelling it withdraws the seek."""
        return await self.seek_any([Table(game, variant, options, clock, rated)])

    async def seek_any(self, tables: Sequence[Table]) -> Room:
        """Waits for an opponent at whichever of the tables is paired first."""
        return await self._seeking.wait(
            [
                requests.TableWish(
                    each.game, each.variant, dict(each.options or {}), wire_clock(each.clock), each.rated
                )
                for each in tables
            ]
        )

    async def take(self, seek: str) -> Room:
        """`seek` is the `id` of a row in the lobby's `seeks`."""
        return await self._seeking.wait(take=seek)

    async def create(
        self,
        game: str,
        *,
        variant: str | None = None,
        options: Options | None = None,
        clock: Clock | None = None,
        seat: int | None = None,
        position: str | None = None,
        private: bool = False,
        rated: bool = False,
        computer: int | LevelName | None = None,
        invite: Sequence[str] | str | None = None,
        play: bool = True,
        link: bool = False,
        lapse: bool = False,
        rotate: bool = True,
        reuse: bool = False,
    ) -> Room:
        create = requests.Create(
            game=game,
            variant=variant,
            options=dict(options or {}),
            clock=wire_clock(clock),
            rated=rated,
            seat=seat,
            position=position,
            private=private,
            computer=computer,
            invite=None if invite is None else [invite] if isinstance(invite, str) else list(invite),
            play=play,
            link=link,
            lapse=lapse,
            rotate=rotate,
            reuse=reuse or None,
        )
        return await self.watch((await self._request(create))["room"])

    async def join(self, room: str) -> Room:
        await self._request(requests.Join(room))
        joined = await self.watch(room)
        await joined.until(lambda: joined.seat is not None)
        return joined

    async def refuse(self, room: str, why: Why | None = None) -> None:
        await self._request(requests.Refuse(room, why))

    async def mine(self) -> Frame:
        """My unfinished `rooms`, my `invitations`, my `seek` and my `news`."""
        return plain(await self._request(requests.Mine()))

    async def wish(self, games: Sequence[str]) -> None:
        """Asks for the notice `seeking` in these games, and in no others."""
        await self._request(requests.Wish(list(games)))

    async def seen(self, room: str) -> None:
        """Drops the room's `news` from `mine`."""
        await self._request(requests.Seen(room))

    async def invitations(self) -> AsyncGenerator[Frame]:
        """Each invitation once: those that stand now, and then as they come, over any break."""
        given: set[str] = set()
        while True:
            changes = self._own_changes
            standing = (await self._request(requests.Mine()))["invitations"]
            for invitation in reversed(standing):
                if invitation["room"] not in given:
                    yield plain(invitation)
            given = {invitation["room"] for invitation in standing}
            await self._changes.until(partial(self._has_changed_since, changes))

    async def notices(self) -> AsyncGenerator[Frame]:
        """The last notices that no call has yielded, and then each as it comes. A break loses some."""
        while True:
            await self._changes.until(lambda: self._notices)
            yield plain(self._notices.popleft())

    async def push_key(self) -> str | None:
        """What a browser takes as its `applicationServerKey`. None if the server sends no push messages."""
        return (await self._request(requests.PushKey()))["key"]

    async def subscribe(self, endpoint: str, keys: Mapping[str, str], *, site: str | None = None) -> None:
        """`keys` has `p256dh` and `auth`. The subscription lasts as long as this client's token."""
        await self.request("subscribe", endpoint=endpoint, keys=dict(keys), site=site)

    async def unsubscribe(self, endpoint: str) -> None:
        await self._request(requests.Unsubscribe(endpoint))

    async def follow(self, player: str) -> None:
        await self._request(requests.Follow(player))

    async def unfollow(self, player: str) -> None:
        await self._request(requests.Unfollow(player))

    async def block(self, player: str) -> None:
        await self._request(requests.Block(player))

    async def unblock(self, player: str) -> None:
        await self._request(requests.Unblock(player))

    async def contacts(self) -> Frame:
        """Those whom I am `following`, and those whom I have `blocked`."""
        return plain(await self._request(requests.Contacts()))

    async def holiday(self, days: int | None = None) -> Frame:
        """Begins one, or with 0 ends it. Gives its `until` or None, and the days that are `left`."""
        answer = await self._request(requests.Holiday(days))
        return {"until": answer["until"], "left": answer["left"]}

    async def members(self) -> AsyncIterator[Frame]:
        """Every account."""
        offset: int | None = 0
        while offset is not None:
            page = await self._request(requests.Members(offset))
            offset = page["next"]
            for member in page["members"]:
                yield plain(member)

    async def watch(self, room: str) -> Room:
        """The room is followed for as long as something refers to it."""
        watched = self._rooms.get(room)
        if watched is None or watched._changes.failure:
            watched = self._rooms[room] = Room(self._connection, room, lambda: self.player)
            try:
                await self._connection.send(watched._watch_request)
            except BaseException:
                self._rooms.pop(room, None)
                raise
        await watched.until(lambda: watched.frames)
        return watched

    async def review(self, room: str) -> Frame:
        """Asks for a finished game's review, and waits until its `status` is `done` or `failed`."""
        await self._request(requests.Review(room))
        while (found := await self.api.review(room))["status"] == "waiting":  # noqa: ASYNC110
            await asyncio.sleep(_REVIEW_POLL)
        return found

    async def lobby(self, game: str | None = None) -> AsyncGenerator[Frame]:
        """The `lobby` frame: now, and whenever it changes. A client follows one game's, or that of all."""
        given: LobbyFeed | None = None

        def has_news() -> bool:
            return self._lobby is not None and self._lobby is not given

        self._lobby_readers += 1
        try:
            self._lobby, self._lobby_game = None, game
            await self._request(requests.Lobby(game))
            while True:
                await self._changes.until(has_news)
                assert self._lobby
                yield plain(given := self._lobby)
        finally:
            self._lobby_readers -= 1

    async def tv(self, game: str | None = None) -> AsyncIterator[Room]:
        """The best live game, and whenever that is over the best one then."""
        while True:
            yield (room := await self._best(game))
            await room.until(partial(getattr, room, "result"))

    async def _best(self, game: str | None) -> Room:
        async with contextlib.aclosing(self.lobby(game)) as frames:
            async for frame in frames:
                for summary in cast(LobbyFeed, frame)["games"]:
                    if not summary.get("awaited") and not (room := await self.watch(summary["room"])).result:
                        return room
        raise AssertionError("the lobby's frames never end")

    def _has_changed_since(self, changes: int) -> bool:
        return self._own_changes != changes

    async def _run(self) -> None:
        failure: Exception = ConnectionError("the client is closed")
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._connection.run())
                tasks.create_task(self._fill_gaps())
                tasks.create_task(self._seeking.run())
        except ExceptionGroup as errors:
            failure = errors.exceptions[0]
        finally:
            self._changes.fail(failure)
            self.tournaments._fail(failure)
            for room in self._rooms.values():
                room._changes.fail(failure)

    async def _fill_gaps(self) -> None:
        """Watches each room again whose stream has skipped an event, which brings what was missed."""
        while True:
            await self._changes.until(lambda: self._rooms_with_gaps)
            await self._watch_again(self._rooms_with_gaps.pop(), self._connection.send)

    async def _watch_again(self, room: str, send: Callable[[Callable[[], Outgoing]], Awaitable[Ok]]) -> None:
        watched = self._rooms.get(room)
        if watched and not watched._changes.failure:
            try:
                await send(watched._watch_request)
            except Refused as refusal:
                watched._changes.fail(refusal)

    async def _say_hello(self, socket: Socket) -> None:
        self._set_player(cast(Welcome, await ask(socket, lambda: self._hello)))
        await self._resume(socket)

    def _set_player(self, welcome: Welcome) -> None:
        self.player = Player.of(welcome["player"])
        self.token, self.unfinished = welcome["token"], welcome["rooms"]
        self._hello, self.api.token = requests.Hello(token=self.token), self.token
        self._own_changes += 1
        self._seeking.note_unfinished(self.unfinished)

    async def _leave(self, request: requests.Logout | requests.CloseAccount) -> None:
        await self._request(request)
        self._hello = requests.Hello()
        await self._change_player(await self._request(requests.Hello()))

    async def _change_player(self, welcome: Welcome) -> None:
        """Watches every room from a new snapshot, since another player may see other things in it."""
        if welcome["player"]["id"] != self.player.id:
            self._seeking.start_over()
        self._set_player(welcome)
        for room in self._rooms.values():
            room._at = None
        with contextlib.suppress(ConnectionLost):
            await self._resume(await self._connection.next_socket())

    async def _resume(self, socket: Socket) -> None:
        # A server for members refuses it to a stranger, and it is sent again after the login.
        with contextlib.suppress(Refused):
            await ask(socket, lambda: requests.Visibility(hidden=self._hidden))
        for room in list(self._rooms):
            await self._watch_again(room, partial(ask, socket))
        await self.tournaments._resume(socket)
        if self._lobby_readers:
            await ask(socket, lambda: requests.Lobby(self._lobby_game))

    def _receive(self, frame: Pushed) -> None:
        if frame["t"] == "matched":
            self._seeking.receive(frame)
        elif frame["t"] == "notice" or frame["t"] == "changed":
            self._own_changes += 1
            self.tournaments._note_hint()
            if frame["t"] == "notice":
                self._notices.append(frame)
                if frame["kind"] == "unsought":
                    self._seeking.receive(frame)
            self._changes.notify()
        elif frame["t"] == "tournament":
            self.tournaments._receive(frame)
        elif frame["t"] == "said":
            self.tournaments._hear(frame)
        elif frame["t"] == "lobby":
            self._lobby = frame
            self._changes.notify()
        elif room := self._rooms.get(frame.get("room", "")):
            if room._is_after_gap(frame):
                self._rooms_with_gaps.add(room.id)
                self._changes.notify()
            else:
                room._receive(frame)
