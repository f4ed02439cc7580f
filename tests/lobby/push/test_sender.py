"""One request to a service on loopback, under the proxies and certificates that machines really have."""

import contextlib
import os
import time
from email.utils import formatdate

import pytest

from classique.lobby.push import network
from classique.lobby.push.hosts import service_of
from classique.lobby.push.messages import Message
from classique.lobby.push.sender import Outcome, Sender
from classique.lobby.push.subscriptions import Subscription
from tests.rig.push import PushService
from tests.rig.relay import Relay


class Proxy(Relay):
    """It speaks SOCKS5 and HTTP, and leads to its one target whatever is asked for."""

    used = False

    async def _serve(self, reader, writer):
        self.used = True
        if (await reader.read(4096))[0] == 5:
            writer.write(b"\5\0")
            await reader.read(4096)
            writer.write(b"\5\0\0\1" + bytes(6))
        else:
            writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        await super()._serve(reader, writer)


@pytest.fixture
async def service(tmp_path, monkeypatch):
    for name in [each for each in os.environ if each.lower().endswith("_proxy") or each == "SSL_CERT_DIR"]:
        monkeypatch.delenv(name)
    async with PushService(tmp_path) as started:
        monkeypatch.setenv("SSL_CERT_FILE", started.node_options["env"]["SSL_CERT_FILE"])
        yield started


async def send(service, *answers):
    device = service.device()
    device.answers, endpoint = list(answers), device.subscription["endpoint"]
    to = Subscription(endpoint, "", **device.subscription["keys"], site="club.test")
    message, sender = Message("room", 1, "turn", b"{}", 60), Sender()
    async with contextlib.AsyncExitStack() as stack:
        stack.push_async_callback(sender.close)
        return await sender.send(service_of(endpoint, service.hosts), to, message, bytes(32))


@pytest.mark.parametrize(
    ("settings", "by_proxy"),
    [
        ({"NO_PROXY": "localhost,fd00::/8,[::1],10.0.0.0/8"}, False),
        ({"HTTPS_PROXY": "http://PROXY", "NO_PROXY": "fd00::/8, .example.org"}, True),
        ({"https_proxy": "PROXY"}, True),
        ({"HTTPS_PROXY": "socks4://PROXY", "no_proxy": "fd00::/8, 127.0.0.1"}, False),
        ({"HTTP_PROXY": "socks4://PROXY"}, False),
        ({"HTTPS_PROXY": "socks5h://PROXY"}, True),
        ({"ALL_PROXY": "socks://PROXY/"}, True),
    ],
)
async def test_the_machines_proxy_is_heeded(service, monkeypatch, settings, by_proxy):
    async with Proxy(int(service.hosts[0].partition(":")[2])) as proxy:
        for name, value in settings.items():
            monkeypatch.setenv(name, value.replace("PROXY", f"127.0.0.1:{proxy.port}"))
        assert (await send(service), proxy.used) == (Outcome(), by_proxy)


@pytest.mark.parametrize("wrong", ["socks4://club:s3cret@127.0.0.1:1", "http://club:s3cret@127.0.0.1:port"])
async def test_a_proxy_that_cannot_be_used_is_named_and_ends_no_subscription(
    service, monkeypatch, caplog, wrong
):
    monkeypatch.setenv("HTTPS_PROXY", wrong)
    assert await send(service) == Outcome(retry_after=0)
    assert [each.cause for each in caplog.records] == [
        "HTTPS_PROXY or ALL_PROXY is not an http, https or socks5 URL"
    ]


def test_no_file_of_certificates_takes_away_the_usual_ones(service, monkeypatch, tmp_path):
    with_the_clubs = network.trusted().cert_store_stats()["x509_ca"]
    (tmp_path / "empty").touch()
    for value in (tmp_path / "missing", tmp_path / "empty", tmp_path):
        monkeypatch.setenv("SSL_CERT_FILE", str(value))
        assert network.trusted().cert_store_stats()["x509_ca"] == with_the_clubs - 1 > 50


async def test_a_throttle_is_heeded_however_it_is_put(service):
    asked = {"120": 120, formatdate(time.time() + 300, usegmt=True): 300, formatdate(0): 0, "soon": 0}
    for text, seconds in asked.items():
        outcome = await send(service, f"406 Not Acceptable\r\nRetry-After: {text}")
        assert outcome.retry_after == pytest.approx(seconds, rel=0.2)
