"""Starts the Chromium on the PATH, or else Playwright's own."""

import asyncio
import os
import shutil
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import Browser, Error, async_playwright

NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
"""The headless shell opens a page for less than half the work."""
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
INSTALL = ("-m", "playwright", "install", "--only-shell", "chromium")
HAS_DEJAVU = Path("/usr/share/fonts/truetype/dejavu").is_dir()
ENV = os.environ | ({"FONTCONFIG_FILE": str(Path(__file__).with_name("fonts.conf"))} if HAS_DEJAVU else {})


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    program = next(filter(None, map(shutil.which, NAMES)), None)
    async with async_playwright() as playwright:
        try:
            browser = await playwright.chromium.launch(executable_path=program, args=QUIET, env=ENV)
        except Error:
            if program:
                raise
            await _install()
            browser = await playwright.chromium.launch(args=QUIET, env=ENV)
        yield browser
        await browser.close()


async def _install() -> None:
    installer = await asyncio.create_subprocess_exec(sys.executable, *INSTALL)
    if await installer.wait():
        raise RuntimeError(
            "the browser tests need Chromium: install your system's package of it, "
            "or run `python -m playwright install --with-deps chromium`"
        )
