"""Invitation codes: counted exactly, read as people type them, and not to be guessed."""

import asyncio
import re
import subprocess
import time

import pytest

from classique.client import Refused
from classique.lobby.ids import new_id
from classique.lobby.moderation import codes
from classique.lobby.moderation.spelling import as_stored
from classique.lobby.redis.check import open_redis
from tests.rig.clubs import invite, join, promote
from tests.rig.play import PASSWORD
from tests.rig.processes import CLASSIQUE, CLEAN_ENVIRONMENT, command


async def register(guest, code, name=None, password=PASSWORD):
    answer = await guest.ask("register", name=name or new_id(), password=password, code=code)
    return answer.get("key", "ok")


async def test_twelve_at_once_on_two_nodes_make_as_many_accounts_as_the_code_allows(doors, redis, wire):
    printed = await asyncio.to_thread(
        subprocess.run,
        [CLASSIQUE, "invite", "--uses", "5", "--redis", redis.url],
        capture_output=True,
        text=True,
        env=CLEAN_ENVIRONMENT,
    )
    assert re.fullmatch(r"\w{4}-\w{4}-\w{4}\n", printed.stdout)
    guests = [await wire(doors[number % 2]) for number in range(12)]
    answers = await asyncio.gather(*(register(each, printed.stdout) for each in guests))
    assert sorted(answers) == ["code.used"] * 7 + ["ok"] * 5


async def test_a_registration_that_fails_costs_no_use(doors, redis, wire, client):
    taken, code = (await join(await client(doors[0]), redis)).player.name, await invite(redis)
    clumsy, careful = await wire(doors[0]), await wire(doors[1])
    assert await register(clumsy, code, password="short") == "account.password_length"
    first = asyncio.create_task(register(clumsy, code, taken))
    await careful.ask("ping")
    assert await register(careful, code) == "ok"
    assert await first in ("name.taken", "code.used")
    assert await register(clumsy, code) == "code.used"


async def test_a_use_is_counted_however_the_name_was_typed(doors, redis, wire):
    # U+1FEF becomes an apostrophe only once it is normalised.
    code, name, second = await invite(redis), f" O\u1fef{new_id()}", await wire(doors[0])
    assert await register(await wire(doors[0]), code, name) == "ok"
    assert await register(second, code) == "code.used"
    await second.ok("login", name=name, password=PASSWORD)


async def test_one_guest_in_two_tabs_takes_one_use(doors, redis, wire):
    code, one = await invite(redis, 2), await wire(doors[0])
    two, name = await wire(doors[1], token=one.token), new_id()
    assert "ok" in await asyncio.gather(register(one, code, name), register(two, code, name))
    assert [await register(await wire(doors[0]), code) for _ in range(2)] == ["ok", "code.used"]


@pytest.mark.parametrize(("account_made", "next_one"), [(False, "ok"), (True, "code.used")])
async def test_a_use_that_a_dead_node_held_counts_only_if_the_account_was_made(
    node, doors, redis, wire, account_made, next_one
):
    code, first, name = await invite(redis), await wire(node), new_id()
    async with open_redis(redis.url) as link:
        long_ago = int(time.time() * 1000) - codes.HOLD_MS - 5000
        with pytest.raises(SystemError):
            async with codes.spending(link, long_ago, code, first.player["id"], name):
                if account_made:
                    await first.ok("register", name=name, password=PASSWORD)
                raise SystemError("the node dies here")
    assert await register(await wire(doors[0]), code) == next_one


async def test_a_code_that_does_not_work_says_why(doors, redis, wire, client):
    moderator, guest = await join(await client(doors[0]), redis), await wire(doors[1])
    await promote(redis, moderator.player.name)
    await moderator.desk.revoke_code(withdrawn := await moderator.desk.make_code(3))
    assert withdrawn not in str((await moderator.desk.read())["codes"])
    tried = [None, " ", "AAAA-AAAA-AAAA", "hello", withdrawn, await invite(redis, days_ago=2)]
    assert [await register(guest, code) for code in tried] == [
        *["code.needed"] * 2,
        *["code.wrong"] * 2,
        "code.revoked",
        "code.expired",
    ]


async def test_wrong_guesses_are_throttled_and_a_whole_club_with_the_right_code_is_not(
    start_node, redis, wire
):
    door, code = await start_node(redis, flags=("--members-only",)), await invite(redis, 25)
    guests = [await wire(door) for _ in range(25)]
    assert {await register(each, code) for each in guests} == {"ok"}
    guessing = await wire(door)
    answers = [await register(guessing, "AAAA-AAAA-AAAA") for _ in range(30)]
    assert (answers[:20], answers[-5:].count("limit.too_fast") >= 4) == (["code.wrong"] * 20, True)


@pytest.mark.parametrize(
    "typed",
    [
        "7kq0-m1xd-4hpa",
        " 7KQ0 M1XD 4HPA\r\n",
        "7KQOMlXD4HPA",
        "«7KQ0\u2013M1XD\u20114HPA».",
        "7КQ0-М1ХD-4НРА",
        "\ufeff７KQ0-M1XD-4HPA\u200b",
        "Come in: https://club.example/games/join#7KQ0-M1XD-4HPA, and say hello",
    ],
)
def test_a_code_is_read_as_it_was_typed_or_pasted(typed):
    assert as_stored(typed) == "7KQ0-M1XD-4HPA"


async def test_moderators_see_who_joined_by_which_code_and_a_ban_offers_to_withdraw_it(doors, redis, client):
    keeper, group = await join(await client(doors[0]), redis), await invite(redis, uses=5)
    await promote(redis, keeper.player.name)
    names = ["Grouped-Z", "Grouped-A"]
    for name in names:
        await (await client(doors[1])).register(name, PASSWORD, code=group)

    async def joined(among):
        return {
            each["code"]: [p["name"] for p in each["joined"]] for each in (await keeper.desk.read())[among]
        }

    assert (await joined("codes"))[group] == names
    assert (await keeper.request("inspect", player=names[0]))["code"] == group
    _, told = await command("ban", names[0], "--redis", redis.url)
    assert f"lets 3 more in. To withdraw it: classique invite --revoke {group}" in told
    assert (await command("invite", "--revoke", group, "--redis", redis.url))[0] == 0
    assert (await joined("spent"))[group] == names
    with pytest.raises(Refused, match="withdrawn"):
        await (await client(doors[1])).register("Grouped-Z2", PASSWORD, code=group)
