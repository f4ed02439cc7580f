"""The JavaScript client goes on through broken connections, and says why when it cannot."""

import asyncio

from tests.rig.relay import Relay
from tests.web.modules import run_module

FOOLS_MATE = """
// The first seek and the first move each reach the server, and then the socket breaks.
const breaking = new Set(["\\xa4seek", "\\xa3act"]), { send } = WebSocket.prototype;
WebSocket.prototype.send = function (bytes) {
  send.call(this, bytes);
  for (const name of breaking)
    if (Buffer.from(bytes).includes(name, "latin1") && breaking.delete(name)) this.close();
};
const me = await exported.Client.connect(given);
const room = await me.seek({ game: "chess", clock: { base: 613 } });
const moves = { 1: "f2f3", 2: "e7e5", 3: "g2g4", 4: "d8h4" }, asked = [];
const result = await me.play(room, ({ step }) => (asked.push(step), moves[step]));
me.close();
return { result, asked, unbroken: breaking.size };
"""
FAILURES = """
const codeOf = (promise) => promise.catch((error) => error.refusal.code);
const me = await exported.Client.connect(given.up);
const { room } = await me.request({ t: "create", game: "chess", computer: 1 });
const codes = [
  await codeOf(exported.Client.connect(given.down)),
  await codeOf(exported.Client.connect(given.up, { token: "never-given" })),
  await codeOf(me.seek({ game: "go" })),
  await codeOf(me.play("nowhere", () => "e2e4")),
  await codeOf(me.play(room, () => "e2e5")),
];
const waiting = codeOf(me.seek({ game: "chess", clock: { base: 617 } }));
me.close();
return [...codes, await waiting];
"""


def run(script, given):
    return asyncio.to_thread(run_module, "net/client/index.ts", script, given)


async def test_it_plays_on_when_the_answers_to_a_seek_and_a_move_are_lost(node):
    one, two = await asyncio.gather(run(FOOLS_MATE, node.url), run(FOOLS_MATE, node.url))

    assert one["unbroken"] == two["unbroken"] == 0
    assert one["result"] == two["result"] == {"winners": [1], "reason": "checkmate"}
    assert sorted(one["asked"] + two["asked"]) == [1, 2, 3, 4]


async def test_each_failure_is_thrown_with_its_code(node):
    async with Relay(node.port) as relay:
        relay.down = True
        codes = await run(FAILURES, {"up": node.url, "down": f"http://127.0.0.1:{relay.port}"})

    assert codes == ["disconnected", "unauthorized", "bad_request", "not_found", "illegal", "disconnected"]
