"""The page comes back by itself after its server or its network has gone."""

import re
import time

import pytest
from playwright.async_api import expect

from classique.client import Client, Clock
from tests.rig.play import play, sit_down
from tests.rig.processes import Node
from tests.rig.relay import Relay
from tests.web.tables import against_a_client, full_table, meddle, paired, reply
from tests.web.visitor import Visit


async def test_a_move_and_a_seek_made_before_the_server_is_back_count_once(start_node, visit: Visit) -> None:
    node = await start_node()
    white, black = await paired(visit, node.url, "Chess", "10+0")
    await white.click_squares("e2", "e4")
    await black.click_squares("c7", "c5")
    seeker = await visit(node.url)
    await seeker.pick("Chess", "Untimed")
    await white.sees("black pawn", "c5")

    white.expects_outage = black.expects_outage = seeker.expects_outage = True
    await node.kill()
    await expect(white.page.locator(".banner")).to_have_text("Connection lost. Reconnecting…")
    await white.click_squares("g1", "f3")
    await white.sees("white knight", "f3")
    await node.start()

    await black.click_squares("d7", "d6")
    for player in white, black:
        await expect(player.moves).to_have_text(["e4", "c5", "Nf3", "d6"])
        await expect(player.page.locator(".banner, .problem")).to_have_count(0)
    async with Client(node.url) as opponent:
        room = await opponent.seek("chess")
        await expect(seeker.page).to_have_url(f"{node.url}/room/{room.id}")


async def test_answers_lost_with_the_connection_repeat_nothing(visit: Visit, node: Node) -> None:
    async with Relay(node.port) as relay, Client(node.url) as opponent:
        url = f"http://127.0.0.1:{relay.port}"
        guest = await visit(url)
        await expect(guest.page.locator(".online")).to_be_visible()
        relay.deaf = True
        await guest.pick("Chess", "3+2")
        room = await opponent.seek("chess", clock=Clock(180, increment=2))
        relay.cut()
        await expect(guest.page).to_have_url(f"{url}/room/{room.id}")

        if room.seat == 0:
            await room.act("Nf3")
        await guest.click_squares("e7" if room.seat == 0 else "e2")
        relay.deaf = True
        await guest.click_squares("e5" if room.seat == 0 else "e4")
        await reply(room, "h3" if room.seat == 0 else "h6")
        relay.cut()

        await expect(guest.moves).to_have_text([move["text"] for move in room.moves])
        await expect(guest.status).to_have_text("Your turn")
        await expect(guest.page.locator(".problem")).to_have_count(0)
        await guest.page.close()


async def test_a_move_made_while_the_network_is_cut_is_played_once(cleanup, visit: Visit, node: Node) -> None:
    token, rooms = await full_table(cleanup, node.url, "chess", private=True)
    await play(rooms, ["e4", "e5"])
    async with Relay(node.port) as relay:
        link = f"http://127.0.0.1:{relay.port}/room/{rooms[0].id}"
        white, watcher = await visit(link, token), await visit(link)
        await expect(watcher.moves).to_have_count(2)
        await white.click_squares("g1")
        relay.down = white.expects_outage = watcher.expects_outage = True
        relay.cut()
        await white.click_squares("f3")
        await white.sees("white knight", "f3")
        await expect(white.page.locator(".banner")).to_be_visible()
        assert len(rooms[1].moves) == 2
        relay.down = False

        await reply(rooms[1], "Nc6")
        for each in white, watcher:
            await expect(each.moves).to_have_text(["e4", "e5", "Nf3", "Nc6"])
            await each.sees("black knight", "c6")
            await expect(each.page.locator(".banner, .problem")).to_have_count(0)
            await each.page.close()


async def test_no_connection_is_said_only_until_it_is_back(cleanup, visit: Visit, node: Node) -> None:
    token, rooms = await full_table(cleanup, node.url, "chess", private=True)
    async with Relay(node.port) as relay:
        player = await visit(f"http://127.0.0.1:{relay.port}/room/{rooms[0].id}", token)
        seeker = await visit(f"http://127.0.0.1:{relay.port}")
        said = [each.page.get_by_text("There is no connection") for each in (player, seeker)]
        await expect(player.status).to_be_visible()
        relay.down = player.expects_outage = seeker.expects_outage = True
        relay.cut()
        for each in player, seeker:
            await expect(each.page.locator(".banner")).to_be_visible()
        await player.say("Hello")
        await player.button("Abort").click()
        await seeker.pick("Chess", "Easy")
        await expect(said[0]).to_have_count(2)
        await expect(said[1]).to_have_count(1)

        relay.down = False
        for each, words in zip((player, seeker), said, strict=True):
            await expect(words).to_have_count(0)
            await each.page.close()


async def test_a_move_made_offline_slides_back_if_the_game_ended_meanwhile(visit: Visit, node: Node) -> None:
    async with Relay(node.port) as relay, Client(node.url) as host, Client(node.url) as opponent:
        _, black = await sit_down(host, opponent, private=True)
        white = await visit(f"http://127.0.0.1:{relay.port}/room/{black.id}", host.token)
        await white.click_squares("e2")
        relay.down = white.expects_outage = True
        relay.cut()
        await white.click_squares("e4")
        await white.sees("white pawn", "e4")
        await black.abort()
        relay.down = False

        await expect(white.status).to_have_text("Game aborted")
        await white.sees("white pawn", "e2")
        await white.page.close()


@pytest.mark.parametrize(("woken", "milliseconds"), [(False, 9_000), (True, 2_000)])
async def test_a_socket_that_dies_in_silence_is_replaced(
    visit: Visit, node: Node, woken: bool, milliseconds: int
) -> None:
    async with Relay(node.port) as relay, Client(node.url) as first, Client(node.url) as second:
        white, _ = await sit_down(first, second, private=True)
        watcher = await visit(f"http://127.0.0.1:{relay.port}/room/{white.id}")
        await watcher.page.clock.install(time=0)
        await watcher.page.clock.pause_at(3600)
        await watcher.page.reload()
        await expect(watcher.status).to_be_visible()
        relay.deaf = watcher.expects_outage = True
        await white.act("e4")

        if woken:
            await watcher.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        await watcher.page.clock.run_for(milliseconds)
        await expect(watcher.page.locator(".banner")).to_be_visible()
        await watcher.page.clock.resume()
        relay.cut()

        await expect(watcher.moves).to_have_text(["e4"])
        await watcher.page.close()


async def test_a_move_and_a_reload_wait_for_redis(start_redis, start_node, visit: Visit) -> None:
    redis = await start_redis()
    node = await start_node(redis)
    white, black = await paired(visit, node.url, "Chess", "Untimed")
    name = await black.name()
    await white.click_squares("e2")

    await redis.kill()
    await white.click_squares("e4")
    await black.page.reload()
    await expect(black.page.locator(".banner")).to_be_visible()
    await redis.start()

    await black.click_squares("e7", "e6")
    await expect(white.moves).to_have_text(["e4", "e6"])
    assert await black.name() == name


async def test_clocks_are_true_on_a_device_that_is_an_hour_fast(visit: Visit, node: Node) -> None:
    async with against_a_client(visit, node.url, "chess", clock=Clock(300)) as (white, black):
        await white.page.clock.set_system_time(time.time() + 3600)
        await white.page.reload()
        await white.click_squares("e2", "e4")
        await reply(black, "e5")

        await expect(white.page.locator(".near .clock")).to_have_text(re.compile(r"^4:5\d$"))
        await expect(white.page.locator(".far .clock")).to_have_text("5:00")

        await white.page.clock.set_system_time(time.time() - 3600)
        await white.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        await expect(white.page.locator(".near .clock")).to_have_text(re.compile(r"^4:[345]\d$"))


async def test_a_low_clock_warns_and_shows_tenths(visit: Visit, node: Node) -> None:
    async with against_a_client(visit, node.url, "chess", clock=Clock(9)) as (white, _):
        await expect(white.page.locator(".clock.low")).to_have_text(["0:09.0", "0:09.0"])


async def test_a_move_that_the_stream_skipped_is_fetched(visit: Visit, node: Node, client) -> None:
    rooms = await sit_down(await client(node), await client(node))
    watcher, skipped = await visit(f"{node.url}/room/{rooms[0].id}"), []

    def skip_once(frame: dict[str, object]) -> None:
        if frame.get("text") == "e5" and not skipped:
            frame["room"] = "elsewhere"
            skipped.append(frame)

    await meddle(watcher, skip_once)
    await play(rooms, ["e4", "e5", "Nf3"])
    await expect(watcher.moves).to_have_text(["e4", "e5", "Nf3"])
    assert skipped
