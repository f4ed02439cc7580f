"""What reaches a node through a proxy, and what the Python client sends to one."""

import asyncio
import base64
import tomllib
import traceback
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from classique.client import Client
from classique.client.api import Api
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


async def test_the_metrics_have_no_second_address_with_any_starlette_that_is_allowed(node):
    for path in ("/metrics%0A", "/metrics%0D", "/metrics%00", "/metrics;x", "/metrics/"):
        assert "classique_" not in (await node.get(path)).text
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text())["project"]
    (starlette,) = [each for each in map(Requirement, project["dependencies"]) if each.name == "starlette"]
    assert "1.0.0" not in starlette.specifier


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
