"""Ways to get visitors to a board."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from playwright.async_api import expect

from classique.client import Client, Room
from tests.web.visitor import Visit, Visitor


async def paired(visit: Visit, url: str, game: str, clock: str, **device: Any) -> list[Visitor]:
    """Two new guests who click the same tile, in the order of their seats."""
    first, second = await visit(url, **device), await visit(url, **device)
    for guest in first, second:
        await guest.press(guest.tile(game, clock))
    return [second, first] if await first.seat() else [first, second]


async def spectator_of(visit: Visit, url: str, player: Visitor, **device: Any) -> Visitor:
    """A new guest who opens the player's game from the lobby."""
    guest = await visit(url, **device)
    live = guest.page.get_by_role("region", name="Live games")
    card = live.locator(f'a[href$="/{await player.room()}"]')
    await expect(card).to_contain_text(await player.name())
    await card.click()
    return guest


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
