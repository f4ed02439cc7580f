"""Each limit is a setting, and holds for the one who exceeds it alone."""

import asyncio

import httpx
import msgpack
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from classique.server.addresses import Addresses
from classique.server.limits import Limits
from tests.rig.play import PASSWORD
from tests.rig.processes import Node
from tests.rig.waiting import eventually

SMALL = {
    "MAX_FRAME": 2048,
    "MAX_NESTING": 3,
    "HELLO_TIMEOUT": 2,
    "CONNECTIONS_PER_ADDRESS": 3,
    "GUESTS_PER_MINUTE": 1,
    "LOGINS_PER_MINUTE": 2,
    "HTTP_PER_SECOND": 1,
    "OPEN_TABLES": 2,
    "WATCHED_ROOMS": 2,
    "ORIGINS": "https://Club.example/",
}


@pytest.fixture(scope="module")
async def strict(redis, tmp_path_factory):
    env = {f"CLASSIQUE_{name}": str(value) for name, value in SMALL.items()}
    started = await Node(tmp_path_factory.mktemp("strict"), redis, flags=(), env=env).start()
    yield started
    await started.close()


def behind_proxy(number):
    """Loopback is a trusted proxy, so each test can be an address of its own."""
    return {"additional_headers": {"X-Forwarded-For": f"192.0.2.{number}"}}


async def test_a_long_line_to_analyse_counts_as_many_requests(strict, wire):
    greedy, line = await wire(strict, **behind_proxy(77)), ["x"] * 600
    while (await greedy.refusal("analyse", game="chess", moves=line))[0] != "rate_limited":
        assert len(greedy.log) < 1000


async def close_code(connection):
    with pytest.raises(ConnectionClosed):
        await connection.next("never")
    return connection.socket.close_code


async def test_the_size_and_the_nesting_of_a_frame(strict, wire):
    me = await wire(strict, **behind_proxy(1))
    await me.ok("ping", extra=[[1]], wide=[[]] * 50, text="\u0440" * 100)
    assert await me.refusal("ping", extra=[{"a": []}]) == ("bad_request", "the frame is nested too deeply")
    await me.socket.send(msgpack.packb({"t": "ping", "extra": "x" * 2048}))
    assert await close_code(me) == 1009


async def test_hello_and_a_request_must_come_in_time(strict, wire):
    polite, silent = await wire(strict, **behind_proxy(2)), await wire(strict, hello=False, **behind_proxy(2))
    reader, writer = await asyncio.open_connection("127.0.0.1", strict.port)
    writer.write(b"GET / HTTP/1.1\r\n")
    assert await close_code(silent) == 1008
    assert await reader.read() == b""
    writer.close()
    await polite.ok("ping")


@pytest.mark.parametrize(("body", "then"), [(0, b"\r\n"), (1, b"x"), (9, b"x")])
async def test_an_answered_request_does_not_hold_its_connection_open(strict, body, then):
    reader, writer = await asyncio.open_connection("127.0.0.1", strict.port)
    writer.write(b"GET /healthz HTTP/1.1\r\nContent-Length: %d\r\n\r\n" % body)
    assert b" 200 " in await reader.readline()
    writer.write(then)
    await reader.read()
    assert reader.at_eof()
    writer.close()


async def test_endless_headers_are_refused(strict):
    reader, writer = await asyncio.open_connection("127.0.0.1", strict.port)
    writer.write(b"GET / HTTP/1.1\r\nCookie: ".ljust(64 * 1024 + 1, b"x"))
    assert (await reader.read()).endswith(b"The request is too large.")
    writer.close()


async def test_connections_and_guests_are_counted_by_address(strict, wire):
    class_mates = [await wire(strict, **behind_proxy(3)) for _ in range(3)]
    with pytest.raises(InvalidStatus, match="429"):
        await wire(strict, **behind_proxy(3))
    assert (await class_mates[0].refusal("hello"))[0] == "rate_limited"
    await class_mates[0].hello(token=class_mates[1].token)
    await wire(strict, **behind_proxy(4))

    await class_mates[2].socket.close()

    async def has_room():
        try:
            return await wire(strict, token=class_mates[2].token, **behind_proxy(3))
        except InvalidStatus:
            return None

    await eventually(has_room)


async def test_logins_and_http_are_counted_by_address(strict, wire):
    tabs = [await wire(strict, **behind_proxy(5)) for _ in range(3)]
    codes = [
        (await tab.refusal("login", name=f"nobody-{n}", password=PASSWORD))[0] for n, tab in enumerate(tabs)
    ]
    assert codes == ["unauthorized", "unauthorized", "rate_limited"]
    async with httpx.AsyncClient(trust_env=False, headers={"X-Forwarded-For": "192.0.2.6"}) as http:
        answers = await asyncio.gather(*(http.get(f"{strict.url}/api/games") for _ in range(30)))
    refused = next(answer for answer in answers if answer.status_code == 429)
    assert (refused.json()["code"], refused.headers["Retry-After"]) == ("rate_limited", "1")


async def test_open_tables_and_watched_rooms_are_counted_by_player(strict, wire):
    me = await wire(strict, **behind_proxy(7))
    tab = await wire(strict, token=me.token, **behind_proxy(7))
    rooms = [
        (await me.ok("create", game="chess", private=True, computer=level))["room"] for level in (None, 1)
    ]
    assert (await tab.refusal("create", game="chess"))[0] == "rate_limited"
    await me.ok("abort", room=rooms[0])
    rooms.append((await tab.ok("create", game="chess", private=True))["room"])
    assert (await tab.refusal("offer", room=rooms[0], what="rematch"))[0] == "rate_limited"

    for room in rooms[1:]:
        await me.ok("watch", room=room)
    assert (await tab.refusal("watch", room=rooms[0]))[0] == "rate_limited"


async def test_another_site_may_connect_only_if_it_is_named(strict, wire):
    await wire(strict, origin="https://club.example", **behind_proxy(8))
    with pytest.raises(InvalidStatus, match="403"):
        await wire(strict, origin="http://club.example", **behind_proxy(8))


@pytest.mark.parametrize(
    ("peer", "forwarded", "same_as"),
    [
        ("203.0.113.9", ["192.0.2.1"], "203.0.113.9"),
        ("127.0.0.1", ["198.51.100.7, 192.0.2.1"], "192.0.2.1"),
        ("::ffff:127.0.0.1", ["192.0.2.1:5000", "127.0.0.2"], "192.0.2.1"),
        ("::1", ["[2001:db8::1]:443"], "2001:db8::ffff"),
        ("127.0.0.1", ["192.0.2.1, unknown"], "127.0.0.1"),
    ],
)
def test_only_a_trusted_proxy_can_name_another_address(peer, forwarded, same_as):
    addresses = Addresses(Limits())
    assert addresses.source(peer, forwarded) is addresses.source(same_as, [])
    assert addresses.source(peer, forwarded) is not addresses.source("198.51.100.7", [])
