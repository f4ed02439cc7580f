"""Ways to get visitors to a board."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

import msgspec
from playwright.async_api import WebSocketRoute, expect

from classique.client import Client, Room
from classique.engine.games.backgammon import position_id
from tests.web.visitor import Visit, Visitor

OPENING = "4HPwATDgc/ABMA"


def backgammon_position(own: dict[int, int], other: dict[int, int], roll: str) -> str:
    sides = (tuple(side.get(point, 0) for point in range(26)) for side in (own, other))
    return f"{position_id.write(*sides)} {roll}"


async def paired(visit: Visit, url: str, game: str, clock: str, **device: Any) -> list[Visitor]:
    """Two new guests who click the same tile, in the order of their seats."""
    first, second = await visit(url, **device), await visit(url, **device)
    for guest in first, second:
        await guest.pick(game, clock)
    return [second, first] if await first.seat() else [first, second]


@asynccontextmanager
async def against_a_client(
    visit: Visit, url: str, game: str, device: dict[str, Any] | None = None, **table: Any
) -> AsyncIterator[tuple[Visitor, Room]]:
    """A visitor at a private table, and the room as their opponent's Python client has it."""
    async with Client(url) as opponent:
        async with Client(url) as host:
            made = await host.create(game, private=True, **table)
        room = await opponent.join(made.id)
        yield await visit(f"{url}/room/{room.id}", host.token, **(device or {})), room


async def reply(room: Room, action: str) -> None:
    await room.until(lambda: room.turn == room.seat)
    await room.act(action)


async def full_table(cleanup: AsyncExitStack, url: str, game: str, **table: Any) -> tuple[str, list[Room]]:
    """The token of seat 0, and each seat's room once the game has started."""
    host = await cleanup.enter_async_context(Client(url))
    rooms = [await host.create(game, seat=0, **table)]
    for _ in rooms[0].players[1:]:
        guest = await cleanup.enter_async_context(Client(url))
        rooms.append(await guest.join(rooms[0].id))
    await in_step(rooms, rooms[-1])
    return host.token, rooms


async def in_step(rooms: list[Room], ahead: Room) -> None:
    """Waits until every room has seen all that the last request set off."""
    await ahead.until(lambda: ahead.turn is not None or ahead.result)
    for room in rooms:
        await room.until(lambda room=room: room.seq >= ahead.seq)


async def play_on(
    rooms: list[Room],
    until: Callable[[], object] = lambda: False,
    by_hand: Callable[[str], Awaitable[None]] | None = None,
) -> None:
    """Every seat plays its first legal action, to the end or `until`. Seat 0's may be made `by_hand`."""
    while not (rooms[0].result or until()):
        mover = rooms[rooms[0].turn or 0]
        action, step = (await mover.legal())[0], mover.step
        await (by_hand(action) if by_hand and mover.seat == 0 else mover.act(action))
        await mover.until(lambda mover=mover, step=step: mover.step > step)
        await in_step(rooms, mover)


async def meddle(visitor: Visitor, alter: Callable[[dict[str, Any]], object]) -> None:
    """Reloads the page. From then on `alter` may change each frame on its way, in either direction."""

    def altered(message: str | bytes) -> bytes:
        frame = msgspec.msgpack.decode(message)
        alter(frame)
        return msgspec.msgpack.encode(frame)

    def relay(page: WebSocketRoute) -> None:
        server = page.connect_to_server()
        page.on_message(lambda message: server.send(altered(message)))
        server.on_message(lambda message: page.send(altered(message)))

    await visitor.page.route_web_socket("**/ws", relay)
    await visitor.page.reload()
    await expect(visitor.status).to_be_visible()
