"""Push messages on the page: from the offer, through the service worker, to the logout."""

import json
from pathlib import Path

from playwright.async_api import expect

from classique.client import Client
from tests.rig.play import PASSWORD
from tests.rig.push import PushService, decoded
from tests.rig.waiting import eventually
from tests.web.tables import reply
from tests.web.visitor import Visit

STAND_IN = Path(__file__).with_name("push_browser.js").read_text().strip().removesuffix(";")
# The headless shell shows no notifications.
KEEP_SHOWN = """() => {
    self.shown = [];
    registration.showNotification = async (title, options) => shown.push({ title, ...options });
    registration.getNotifications = async ({ tag }) => shown
        .filter((each) => each.tag === tag)
        .map((each) => ({ close: () => shown.splice(shown.indexOf(each), 1) }));
}"""
TAP_ON_AN_IPHONE = """(tag) => new Promise((waitUntil) => {
    clients.matchAll = async () => [];
    clients.openWindow = async () => null;
    const notification = { tag, close() {} };
    dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil }));
})"""


async def test_a_player_is_asked_when_it_helps_and_notified_until_they_log_out(
    cleanup, tmp_path, start_node, client, visit: Visit
):
    service = await cleanup.enter_async_context(PushService(tmp_path))
    club, device = await start_node(**service.node_options), service.device()
    rival = await client(club, name="Оля")
    async with Client(club.url) as member:
        await member.register("Pushed", PASSWORD)
    me = await visit(club.url, member.token)
    page, offer = me.page, me.page.locator(".push-offer")
    await page.add_init_script(f"({STAND_IN})({json.dumps(device.subscription)})")
    await page.reload()
    inspector, workers = await page.context.new_cdp_session(page), []
    inspector.on("ServiceWorker.workerRegistrationUpdated", lambda got: workers.extend(got["registrations"]))
    await inspector.send("ServiceWorker.enable")

    await page.locator(".bell").click()
    await expect(switch := page.get_by_role("switch")).not_to_be_checked()
    await page.keyboard.press("Escape")
    await expect(offer).to_have_count(0)
    room = await rival.create("chess", seat=0, invite=[member.player.id])
    await me.dock.get_by_role("button", name="Accept").click()
    await me.room()
    await expect(offer).to_be_visible()
    await reply(room, "d2d4")
    await expect(offer).to_have_count(0)
    await me.click_squares("a7", "a6")
    await expect(offer).to_be_visible()
    assert await page.evaluate("Notification.permission") == "default"
    await me.button("Notify me").click()
    await expect(offer).to_have_count(0)
    key = await page.evaluate("localStorage['stand-in.key']")
    assert bytes(map(int, key.split(","))) == decoded(await rival.push_key())

    await me.set_hidden(True)
    await page.locator(".bell").click()
    await expect(switch).to_be_checked()
    await page.keyboard.press("Escape")
    await reply(room, "e2e4")
    turn = await device.next()
    [worker] = page.context.service_workers
    await worker.evaluate(KEEP_SHOWN)

    async def show(message, title):
        to = {"origin": club.url, "registrationId": workers[0]["registrationId"]}
        await inspector.send("ServiceWorker.deliverPushMessage", to | {"data": json.dumps(message)})
        await eventually(lambda: worker.evaluate("(title) => shown.some((n) => n.title === title)", title))
        return [(each["tag"], each["body"]) for each in await worker.evaluate("shown")]

    assert await show(turn, "Your turn") == [(room.id, "Chess · Оля")]
    assert await show(turn | {"kind": "hurry"}, "Your time is running low") == [(room.id, "Chess · Оля")]

    seeking = turn | {"kind": "seeking", "room": None}
    assert ("lobby", "Chess · Оля") in await show(seeking, "Somebody wants to play")

    # An iPhone starts the closed app at its lobby, and tells a waking page nothing.
    await page.goto("about:blank")
    await worker.evaluate(TAP_ON_AN_IPHONE, room.id)
    await page.goto(club.url)
    assert await me.room() == room.id
    await me.turn_to("/")
    await worker.evaluate(TAP_ON_AN_IPHONE, room.id)
    await me.set_hidden(False)
    assert await me.room() == room.id
    await worker.evaluate(TAP_ON_AN_IPHONE, "lobby")
    await page.reload()
    await expect(me.tile("Chess", "10+0")).to_be_visible()
    await page.goto(club.url)
    await expect(me.tile("Chess", "10+0")).to_be_visible()

    await page.locator(".my-name").click()
    await me.button("Log out").click()
    await page.wait_for_function("() => localStorage['stand-in.key'] === ''")
    await page.locator(".bell").click()
    await expect(switch).not_to_be_checked()
    assert await page.evaluate("caches.match('push-note').then(Boolean)") is False
