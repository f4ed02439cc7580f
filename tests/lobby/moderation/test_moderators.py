"""Reports, and what moderators may do about them."""

import asyncio

import pytest

from classique.client import Refused
from classique.lobby.moderation.keys import REPORT_QUEUE
from classique.protocol import requests
from classique.server.ws.handler_table import HANDLERS
from tests.rig.clubs import promote
from tests.rig.play import PASSWORD, sit_down
from tests.rig.processes import command


@pytest.fixture
async def moderator(other_node, redis, member):
    made = await member(other_node)
    await promote(redis, made.player.name)
    return made


async def reports_in(moderator, room):
    return [each for each in (await moderator.desk.read())["reports"] if each["room"] == room.id]


async def key_of(request):
    with pytest.raises(Refused) as refusal:
        await request
    return refusal.value.key


async def test_a_rude_guest_is_reported_with_the_chat_and_muted(node, client, moderator, wire):
    polite, rude, spectator = [await client(node) for _ in range(3)]
    at_the_desk = await wire(node, hello=False)
    assert (await at_the_desk.hello(token=moderator.token))["moderator"] is True
    rooms = await sit_down(polite, rude)
    await rooms[1].chat("<b>you fool</b>")
    await (await spectator.watch(rooms[0].id)).chat("play e4")
    for text in ("very rude", " very rude ", "", "rude"):
        await polite.desk.report(rooms[0].id, rude.player.id, text)
    assert (await at_the_desk.next("notice", kind="desk"))["waiting"] >= 1
    for number in range(50):
        await rooms[1].chat(f"filler {number}")

    (report,) = await reports_in(moderator, rooms[0])
    assert (report["by"]["id"], report["text"]) == (polite.player.id, "very rude\nrude")
    assert [(line["player"]["name"], line["text"]) for line in report["chat"]] == [
        (rude.player.name, "<b>you fool</b>")
    ]
    for _ in range(2):
        await moderator.desk.mute(report["about"]["player"]["id"])
    assert await key_of(rooms[1].chat("hey")) == "chat.muted"
    assert (await moderator.desk.read())["marked"][0]["player"]["id"] == rude.player.id
    for _ in range(2):
        await moderator.desk.close_report(report["id"])
    assert await reports_in(moderator, rooms[0]) == []
    await moderator.desk.mute(rude.player.id, undo=True)
    await rooms[1].chat("sorry")

    mine = [
        each
        async for each in moderator.desk.record()
        if each["by"] and each["by"]["id"] == moderator.player.id
    ]
    assert [(each["what"], each["undo"], each["player"]["id"]) for each in mine] == [
        ("mute", True, rude.player.id),
        ("close_report", False, rude.player.id),
        ("mute", False, rude.player.id),
    ]


async def test_a_report_that_makes_no_sense_says_why(node, client, moderator):
    one, two, elsewhere = [await client(node) for _ in range(3)]
    rooms = [(await sit_down(one, two))[0] for _ in range(11)]
    report = one.desk.report
    assert await key_of(report(rooms[0].id, one.player.id)) == "report.self"
    assert await key_of(report(rooms[0].id, elsewhere.player.id)) == "report.not_there"
    assert await key_of(report(rooms[0].id, "nobody at all")) == "player.unknown"
    for room in rooms[:10]:
        await report(room.id, two.player.id)
    assert await key_of(report(rooms[10].id, two.player.id)) == "report.too_many"
    for each in (await moderator.desk.read())["reports"]:
        await moderator.desk.close_report(each["id"])


async def test_a_second_report_keeps_what_has_left_the_chat_until_it_is_full(node, client, moderator):
    polite, rude = [await client(node) for _ in range(2)]
    rooms = await sit_down(polite, rude)
    for letter in "ab":
        for number in range(50):
            await rooms[1].chat(f"{letter} {number}")
        await polite.desk.report(rooms[0].id, rude.player.id, letter * 1000)
    assert await key_of(polite.desk.report(rooms[0].id, rude.player.id, "c" * 1000)) == "report.full"
    (report,) = await reports_in(moderator, rooms[0])
    assert [line["text"] for line in report["chat"]] == [f"{each} {n}" for each in "ab" for n in range(50)]
    await moderator.desk.close_report(report["id"])


async def test_reports_from_several_tabs_at_once_all_keep_their_text(node, other_node, client, moderator):
    polite, rude = [await client(node) for _ in range(2)]
    room = (await sit_down(polite, rude))[0]
    tabs = {str(n): await client(each, token=polite.token) for n, each in enumerate([node, other_node] * 4)}
    await asyncio.gather(*(tab.desk.report(room.id, rude.player.id, text) for text, tab in tabs.items()))
    (report,) = await reports_in(moderator, room)
    assert sorted(report["text"].split()) == list(tabs)
    await moderator.desk.close_report(report["id"])


async def test_reports_keep_their_order_whatever_the_clock_says(node, redis, client, moderator):
    one, two = [await client(node) for _ in range(2)]
    room = (await sit_down(one, two))[0]
    await one.desk.report(room.id, two.player.id, "first")
    (report,) = await reports_in(moderator, room)
    await redis.call("ZINCRBY", REPORT_QUEUE, 60_000, report["id"])
    await two.desk.report(room.id, one.player.id, "second")
    reports = await reports_in(moderator, room)
    assert [each["text"] for each in reports] == ["first", "second"]
    await asyncio.gather(*(moderator.desk.close_report(each["id"]) for each in reports))


async def test_a_report_about_a_moderator_is_for_another_to_close(start_redis, start_node, client, member):
    node = await start_node(redis := await start_redis())
    accused, fellow, guest = await member(node), await member(node), await client(node)
    rooms = await sit_down(guest, accused)
    await guest.desk.report(rooms[0].id, accused.player.id)
    for each in (accused, fellow):
        await promote(redis, each.player.name)
    (report,), own_desk = await reports_in(fellow, rooms[0]), await accused.desk.read()
    assert (own_desk["reports"], own_desk["waiting"]) == ([], 0)
    assert await key_of(accused.desk.close_report(report["id"])) == "report.about_you"
    await promote(redis, fellow.player.name, undo=True)
    assert await reports_in(accused, rooms[0]) == [report]
    await accused.desk.close_report(report["id"])
    assert await reports_in(accused, rooms[0]) == []


async def test_a_password_is_reset_for_an_account_and_not_for_a_guest(node, client, member, moderator):
    forgetful, guest = await member(node), await client(node)
    password = await moderator.desk.reset_password(f" @{forgetful.player.name.lower()} ")
    assert await key_of(guest.login(forgetful.player.name, PASSWORD)) == "account.wrong_password"
    assert await key_of(moderator.desk.reset_password(guest.player.id)) == "club.guest"
    await guest.login(forgetful.player.name, password)
    assert password not in str([each async for each in moderator.desk.record()])


async def test_a_moderator_cannot_act_on_another_but_the_operator_can(node, redis, member, moderator):
    fellow = await member(node)
    name = fellow.player.name
    assert await command("promote", name, "--redis", redis.url) == (0, f"{name} is a moderator\n")
    for act in (moderator.desk.mute, moderator.desk.ban, moderator.desk.reset_password):
        assert await key_of(act(name)) == await key_of(act(moderator.player.id)) == "club.fellow_moderator"
    entry = await anext(fellow.desk.record())
    assert (entry["by"], entry["what"], entry["player"]["name"]) == (None, "promote", name)

    await promote(redis, name, undo=True)
    assert await key_of(fellow.desk.read()) == "club.not_moderator"
    await moderator.desk.mute(name)
    assert (await moderator.desk.inspect(name))["muted"]


async def test_each_of_the_moderators_requests_is_refused_to_others(node, wire):
    player = await wire(node)
    fields = {
        "player": player.player["id"],
        "what": "ban",
        "report": "any",
        "code": "any",
        "name": "Any",
        "text": "",
    }
    for request, handler in HANDLERS.items():
        if handler.__module__.endswith(".moderation") and request is not requests.Report:
            assert (await player.ask(request.__struct_config__.tag, **fields))["key"] == "club.not_moderator"
    assert HANDLERS[requests.Moderate].__module__.endswith(".moderation")


async def test_a_muted_account_cannot_speak_through_the_name_of_a_tournament(node, member, moderator):
    rude, night = await member(node), {"name": "You fools", "system": "swiss", "game": "chess"}
    await moderator.desk.mute(rude.player.id)
    assert await key_of(rude.request("organise", **night)) == "chat.muted"
    await moderator.desk.mute(rude.player.id, undo=True)
    await rude.request("organise", **night, private=True)
