"""A tournament's description and chat, and the lobby's announcement."""

import contextlib

import pytest

from classique.client import Clock, Refused
from classique.lobby.tournaments.keys import TOURNAMENTS
from tests.rig.clubs import promote
from tests.rig.play import PASSWORD, sit_down
from tests.rig.processes import command

PASTED = "\ufeff  Початок о\u00a018:00 \r\n\r\n\r\n<b>Чай</b>\tє\u202e\x00\r\n"
CLEAN = "Початок о 18:00\n\n<b>Чай</b> є"


async def key_of(request):
    with pytest.raises(Refused) as refusal:
        await request
    return refusal.value.key


def evening(organiser, **more):
    return organiser.tournaments.organise("Evening", "swiss", "chess", clock=Clock(60), private=True, **more)


async def announced(reader, text):
    async with contextlib.aclosing(reader.lobby()) as frames:
        async for frame in frames:
            if (frame.get("announcement") or {}).get("text") == text:
                return


async def test_the_chat_has_mutes_blocks_and_reports(node, other_node, redis, member, client):
    organiser, rude, shy = await member(node), await client(other_node), await client(node)
    await promote(redis, organiser.player.name)
    cup = await evening(organiser)
    await shy.block(rude.player.id)
    theirs, quiet = await rude.tournaments.attend(cup.id), await shy.tournaments.attend(cup.id)
    await theirs.say("fools")
    await cup.say("welcome")
    for each, texts in (cup, ["fools", "welcome"]), (quiet, ["welcome"]):
        await each.until(lambda each=each: each.lines and each.lines[-1].text == "welcome")
        assert [line.text for line in each.lines] == texts

    assert await key_of(cup.report(shy.player.id)) == "report.not_there"
    await quiet.report(rude.player.id)
    (report,) = [each for each in (await organiser.desk.read())["reports"] if each["room"] == cup.id]
    assert (report["tournament"], [line["text"] for line in report["chat"]]) == (True, ["fools", "welcome"])
    await organiser.desk.close_report(report["id"])
    await organiser.desk.mute(rude.player.id)
    assert await key_of(theirs.say("hey")) == "chat.muted"
    assert await key_of(cup.say(" \u200b")) == "chat.blank"
    assert await key_of(shy.request("say", tournament="23456789abcd", text="hi")) == "tournament.unknown"


async def test_a_description_is_the_organisers_and_a_moderator_can_empty_it(node, redis, member):
    organiser, other = await member(node), await member(node)
    cup = await evening(organiser, description=PASTED)
    assert cup.frame["description"] == CLEAN
    assert await key_of(cup.describe("я" * 2001)) == await key_of(cup.describe("a\n" * 41)) == "text.too_long"
    for number in range(99):
        await cup.describe(f"draft {number}")
    await cup.describe("я" * 2000)
    assert await key_of(cup.describe("one more")) == "tournament.described_often"
    theirs = await other.tournaments.attend(cup.id)
    assert theirs.frame["description"] == "я" * 2000
    refusal = await key_of(theirs.describe(""))
    await promote(redis, other.player.name)
    assert await key_of(theirs.describe("mine")) == refusal
    await theirs.describe("")
    await cup.until(lambda: cup.frame["description"] == "")


async def test_all_of_it_and_a_holiday_are_in_a_backup_and_leave_with_their_player(
    start_redis, start_node, member, client, tmp_path
):
    old = await start_node(first := await start_redis())
    boss, rival = await member(old), await member(old)
    await promote(first, boss.player.name)
    await boss.desk.announce("The old one")
    await boss.desk.announce(PASTED)
    await boss.desk.make_account("Іван Петренко")
    await (cup := await evening(boss, description=PASTED)).say("welcome")
    rooms, holiday = await sit_down(boss, rival, clock=Clock(86_400, per_move=True)), await boss.holiday(5)

    second, file = await start_redis(), tmp_path / "backup"
    assert (await command("backup", file, "--redis", first.url))[0] == 0
    assert (await command("restore", file, "--redis", second.url))[0] == 0
    new = await start_node(second)
    back, reader = await client(new, token=boss.token), await client(new)
    await announced(reader, CLEAN)
    restored = await reader.tournaments.attend(cup.id)
    await restored.until(lambda: restored.lines)
    assert (restored.frame["description"], restored.lines[0].text) == (CLEAN, "welcome")
    assert await back.holiday() == holiday
    assert (await reader.api.snapshot(rooms[0].id))["deadline"] > holiday["until"]
    assert [each["name"] for each in await reader.api.search("петр")] == ["Іван Петренко"]
    assert [each.get("unclaimed") async for each in back.members()] == [None, None, True]

    await back.close_account(PASSWORD)
    await announced(reader, None)
    await restored.until(lambda: restored.frame["description"] == "")
    assert not await second.call("EXISTS", *TOURNAMENTS.sets(cup.id))
