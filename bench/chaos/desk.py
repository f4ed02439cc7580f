"""A moderator who makes accounts and announces each. An account is listed once, and its password works."""

import contextlib
import random
from collections import Counter
from functools import partial

from bench.chaos.bots import Bots, Findings, Stored, insisting
from classique.client import Client, Refused
from classique.lobby.pairing import announcement


async def serve(bots: Bots, chooser: random.Random, token: str) -> None:
    passwords: dict[str, str] = {}
    announced: list[str] = []

    async def audit_accounts(stored: Stored) -> Findings:
        async with Client(stored.url, token=token) as moderator:
            listed = Counter([each["player"]["name"] async for each in moderator.members()])
        for name, password in passwords.items():
            async with Client(stored.url) as owner:
                with contextlib.suppress(Refused):
                    await owner.login(name, password)
                yield f"the listings of {name}, and who logs in", (listed[name], owner.player.name), (1, name)

    async def audit_announcement(stored: Stored) -> Findings:
        pinned = await announcement.read(stored.redis)
        for last in announced[-1:]:
            yield "the announcement", pinned and pinned.text, last

    bots.witness.audits |= {"made accounts": audit_accounts, "last announcements": audit_announcement}
    async with bots.visitor(chooser, token) as moderator:
        desk = moderator.desk
        async for number in bots.rounds(chooser, 6):
            name = f"Newcomer {number}"
            made = await insisting(partial(desk.make_account, name), done_if="conflict")
            # A lost answer takes the password with it.
            passwords[name] = (
                made["password"] if made else await insisting(partial(desk.reset_password, name))
            )
            await desk.announce(text := f"Welcome, {name}")
            announced.append(text)
