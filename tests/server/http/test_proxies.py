"""What reaches a node through a proxy, and what the Python client sends to one."""

import asyncio
import base64
import traceback

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from classique.client import Client
from classique.client.api import Api
from tests.rig.nginx import Nginx, printed
from tests.rig.processes import free_port
from tests.rig.relay import Relay


@pytest.mark.parametrize(
    ("origin", "headers", "status"),
    [
        ("https://club.example", "Host: club.example:443", 101),
        ("http://club.example", "Host: Club.example:80", 101),
        ("https://[::1]", "Host: [::1]:443", 101),
        ("https://club.example", "Host: inner\r\nX-Forwarded-Host: club.example, edge.example", 101),
        ("https://club.example", "Host: inner\r\nX-Forwarded-Host: edge.example,club.example:443", 101),
        ("https://club.example:8443", "Host: club.example:8443", 101),
        ("https://club.example:8443", "Host: club.example:443", 403),
        ("https://club.example", "Host: club.example:8443", 403),
        ("null", "Host: club.example\r\nX-Forwarded-Host: ,", 403),
    ],
)
async def test_the_origin_is_held_against_the_host_as_proxies_write_it(node, origin, headers, status):
    reader, writer = await asyncio.open_connection("127.0.0.1", node.port)
    writer.write(
        f"GET /ws HTTP/1.1\r\n{headers}\r\nOrigin: {origin}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
    )
    assert int((await reader.readline()).split()[1]) == status
    writer.close()


def text_in_parts(*parts):
    return b"".join(
        Frame(Opcode.CONT if index else Opcode.TEXT, part, fin=index == len(parts) - 1).serialize(mask=True)
        for index, part in enumerate(parts)
    )


@pytest.mark.parametrize("parts", [[b"\xff"], [b"ok", b"\xc3"], [b"\xc3", b"("], [b"\xed\xa0\x80"]])
async def test_text_that_is_not_utf_8_closes_with_1007(node, wire, parts):
    me = await wire(node)
    me.socket.transport.write(text_in_parts(b"\xc3", b"\xa9"))
    assert (await me.next("error"))["code"] == "bad_request"
    me.socket.transport.write(text_in_parts(*parts))
    with pytest.raises(ConnectionClosed):
        await me.next("error")
    assert me.socket.close_code == 1007


async def test_the_metrics_are_for_the_machine_itself_and_for_named_addresses(
    redis, start_node, cleanup, tmp_path
):
    node = await start_node(redis, flags=("--metrics-from", "192.0.2.0/24, 2001:db8::1"))

    async def status(url, headers):
        async with httpx.AsyncClient(trust_env=False, verify=False) as http:
            return (await http.get(f"{url}/metrics", headers=headers)).status_code

    for headers, expected in (
        ({}, 200),
        ({"Host": "localhost:8000"}, 200),
        ({"Host": "[::1]:8000"}, 200),
        ({"X-Forwarded-For": "192.0.2.7"}, 200),
        ({"X-Forwarded-For": "[2001:db8::1]:4711, 127.0.0.1"}, 200),
        ({"X-Forwarded-For": "192.0.2.7, 198.51.100.1"}, 403),
        ({"X-Forwarded-For": "198.51.100.1, 192.0.2.7"}, 403),
        ({"X-Forwarded-For": "127.0.0.1"}, 403),
        ({"X-Real-IP": "198.51.100.1"}, 403),
        ({"Forwarded": "for=198.51.100.1"}, 403),
        ({"Host": "club.example"}, 403),
    ):
        assert await status(node.url, headers) == expected, headers

    cleanup.push_async_callback((nginx := Nginx(tmp_path / "nginx")).close)
    await nginx.start(printed("/", node), f"location /bare/ {{ proxy_pass {node.url}/; }}")
    assert [await status(nginx.url + path, {}) for path in ("", "/bare")] == [403, 403]


@pytest.mark.parametrize(
    ("written", "meant"), [("sesame", "sesame"), ("se%2Fs", "se/s"), ("s/e@s#?", "s/e@s#?")]
)
async def test_the_client_sends_a_password_to_the_proxy_and_never_prints_it(node, written, meant):
    header = b"Authorization: Basic " + base64.b64encode(f"me:{meant}".encode())
    async with Relay(node.port) as proxy:
        address = f"http://me:{written}@127.0.0.1:{proxy.port}"
        proxy.hang_up_at = header
        with pytest.raises(ConnectionError):
            await Api(address).games()
        assert (proxy.hang_up_at, len(await Api(address).games())) == (None, 4)
        proxy.hang_up_at = header
        async with Client([address, address]):
            assert proxy.hang_up_at is None

    nowhere = Client(f"http://me:{written}@127.0.0.1:{free_port()}")
    for attempt in (nowhere.__aenter__, nowhere.api.games):
        with pytest.raises(ConnectionError) as error:
            await attempt()
        assert written not in "".join(traceback.format_exception(error.value))
