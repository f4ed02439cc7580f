"""One Chromium for the whole run, and visitors whose pages must stay free of errors."""

from collections.abc import AsyncIterator
from typing import Any

import pytest
from playwright.async_api import Browser

from tests.rig.processes import Node
from tests.web.chromium import chromium
from tests.web.visitor import Visit, Visitor


@pytest.fixture(scope="session")
async def browser() -> AsyncIterator[Browser]:
    async with chromium() as started:
        yield started


@pytest.fixture
async def visit(browser: Browser) -> AsyncIterator[Visit]:
    """Name it after `start_node` in a test's arguments, so that the pages close before their server does."""
    visitors: list[Visitor] = []

    async def arrive(url: str, token: str | None = None, **device: Any) -> Visitor:
        visitors.append(await Visitor.arrive(browser, url, token, **device))
        return visitors[-1]

    yield arrive
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        await visitor.page.context.close()
    assert errors == []


@pytest.fixture
async def club(start_node) -> Node:
    """A server of the test's own, where nobody else is online or seeking."""
    return await start_node()
