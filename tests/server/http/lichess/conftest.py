import pytest

from tests.rig.lichess import Program


@pytest.fixture
def program(cleanup, member):
    """A new account, and a program with a token of it. `owner` is the account's Python client."""

    async def start(node, bot=True, owner=None):
        owner = owner or await member(node)
        made = Program(node.url, await owner.make_token("test"), owner.player.name)
        made.owner = owner
        await cleanup.enter_async_context(made)
        if bot:
            await made.post("/api/bot/account/upgrade")
        return made

    return start


@pytest.fixture
def game_with(member):
    """A person, who has White, challenges the program, which accepts. Gives the person's room."""

    async def start(program, node, **table):
        room = await (await member(node)).create("chess", invite=[program.name], **table)
        await program.post(f"/api/challenge/{room.id}/accept")
        await room.until(lambda: room.status == "playing")
        return room

    return start
