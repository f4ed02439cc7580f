"""What Safari and iPhones do differently, acted out in Chromium."""

from playwright.async_api import expect

from tests.web.visitor import Visit

# It runs only when a gesture's own handler resumes it.
STRICT_AUDIO = """window.AudioContext = class extends AudioContext {
    constructor() { super(); window.speaker = this; this.allowed = false; }
    get state() { return this.allowed ? "running" : "interrupted"; }
    async resume() { this.allowed ||= ["pointerup", "click", "keydown"].includes(window.event?.type); }
}"""


async def test_a_guest_outlives_the_emptying_of_storage_and_sound_an_interruption(node, visit: Visit):
    page = (me := await visit(node.url)).page
    token = await page.evaluate("localStorage['classique.token']")
    assert await page.context.cookies() == []
    await page.add_init_script(f"window.GestureEvent = class {{}}; {STRICT_AUDIO}")
    async with page.expect_response("**/spare-token*"):
        await page.reload()
    name = await me.name()
    [cookie] = await page.context.cookies()
    assert (cookie["path"], cookie["httpOnly"], cookie["sameSite"]) == ("/spare-token", True, "Strict")

    await page.evaluate("localStorage.clear()")
    await page.route("**/spare-token*", lambda route: route.fulfill(status=502), times=1)
    await page.reload()
    await expect(page.locator(".my-name")).to_have_text(name)
    assert await page.evaluate("localStorage['classique.token']") == token
    assert "502" in me.errors.pop()

    for gesture in (page.locator(".bell").click, lambda: page.keyboard.press("Escape")) * 2:
        await gesture()
        await page.wait_for_function("() => window.speaker?.allowed")
        await page.evaluate("speaker.allowed = false")
