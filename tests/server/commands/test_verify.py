"""`classique verify`, as a player runs it."""

import asyncio
import json

import pytest

from tests.rig.play import play_at_random, sit_down
from tests.rig.processes import command, free_port


def verify(source):
    return command("verify", source)


@pytest.mark.parametrize("game", ["backgammon", "dominoes"])
async def test_a_finished_game_holds_by_its_address_and_as_a_file(node, client, tmp_path, game):
    rooms = await sit_down(await client(node), await client(node), game)
    page, route = f"{node.url}/room/{rooms[0].id}", f"/api/rooms/{rooms[0].id}"
    status, told = await verify(page)
    assert (status, "the game is not over" in told) == (2, True)

    await play_at_random(rooms)
    saved = tmp_path / "saved by Notepad"
    saved.write_text((await node.get(f"{route}/export")).text, encoding="utf-16", newline="\r\n")

    verdicts = set(await asyncio.gather(*map(verify, (page, page.removeprefix("http://"), saved))))
    ((status, told),) = verdicts
    assert (status, told[:3]) == (0, "OK:")
    assert rooms[0].frames[-1]["secret"] not in told
    assert (await node.get(route)).json()["commitment"] in told


async def test_a_changed_roll_fails_loudly(node, client, tmp_path):
    rooms = await sit_down(await client(node), await client(node), "backgammon")
    await rooms[0].resign()
    snapshot = (await node.get(f"/api/rooms/{rooms[0].id}")).json()
    snapshot["moves"][0]["dice"][0] = snapshot["moves"][0]["dice"][0] % 6 + 1
    (changed := tmp_path / "changed.json").write_text(json.dumps(snapshot))

    status, told = await verify(changed)
    assert (status, told.partition(" as ")[0]) == (1, "FAILED: roll 1 shows 'dice'")


async def test_what_cannot_be_opened_gets_one_line(node, tmp_path):
    causes = {
        f"{node.url}/room/nowhere": "there is no such room",
        f"http://127.0.0.1:{free_port()}/room/nowhere": "cannot be reached",
        f"{node.url}/": "neither a room's snapshot nor an export",
        tmp_path / "missing.mat": "No such file",
        tmp_path: "Is a directory",
    }
    for cause, (status, told) in zip(
        causes.values(), await asyncio.gather(*map(verify, causes)), strict=True
    ):
        assert (status, told.count("\n"), cause in told) == (2, 1, True), told


async def test_a_password_in_the_address_is_used_and_never_printed(node):
    status, told = await command("verify", f"http://club:se/cret@127.0.0.1:{node.port}/room/23456789abcd")
    assert (status, "cret" in told, "no such room" in told) == (2, False, True)
