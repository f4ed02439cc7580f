"""One request to a push service (RFC 8030). Its libraries take 20 MB, so it is imported on first use."""

import asyncio
import contextlib
import logging
import time
from collections import defaultdict
from email.utils import mktime_tz, parsedate_tz
from typing import NamedTuple

import httpx

from classique.lobby.push import encryption, network
from classique.lobby.push.hosts import Service
from classique.lobby.push.messages import Message
from classique.lobby.push.subscriptions import Subscription

AT_ONCE = 16
"""Requests to one service. Each has its own turns, so that a slow one holds up no other."""
_TIMEOUT = 10
_MOST_READ = 4096
_LOG_EVERY = 60
_GONE = (httpx.codes.NOT_FOUND, httpx.codes.GONE)
_BUSY = (httpx.codes.NOT_ACCEPTABLE, httpx.codes.REQUEST_TIMEOUT, httpx.codes.TOO_MANY_REQUESTS)
"""The first is how Microsoft's service says the last."""

log = logging.getLogger(__name__)
# It would log each endpoint, which is a secret.
logging.getLogger("httpx").setLevel(logging.WARNING)


class Outcome(NamedTuple):
    is_gone: bool = False
    retry_after: int | None = None
    """The seconds that the service has asked for, or 0. None if another try would not help."""


class Sender:
    check_keys = staticmethod(encryption.check_keys)
    public_key = staticmethod(encryption.public_key)

    def __init__(self) -> None:
        self._trusted = network.trusted()
        self._clients: dict[str | None, httpx.AsyncClient] = {}
        """By their proxy."""
        self.turns: defaultdict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(AT_ONCE))
        self._logged: dict[str, float] = {}

    async def close(self) -> None:
        for each in self._clients.values():
            await each.aclose()

    async def send(self, service: Service, to: Subscription, message: Message, secret: bytes) -> Outcome:
        headers = {
            "authorization": encryption.authorization(secret, service.origin, to.site),
            "content-encoding": "aes128gcm",
            "content-type": "application/octet-stream",
            "ttl": str(message.seconds),
            "topic": encryption.topic(message.room, to.auth),
            # At a lower urgency, a sleeping phone is not woken.
            "urgency": "high",
        }
        body, said = encryption.encrypted(message.text, to.p256dh, to.auth), b""
        try:
            http = self._client(network.proxy_for(service.origin))
        except (ValueError, httpx.InvalidURL):
            self.complain(service, "HTTPS_PROXY or ALL_PROXY is not an http, https or socks5 URL")
            return Outcome(retry_after=0)
        try:
            async with (
                asyncio.timeout(_TIMEOUT),
                http.stream("POST", to.endpoint, content=body, headers=headers) as answer,
            ):
                async for chunk in answer.aiter_raw():
                    if len(said := said + chunk) > _MOST_READ:
                        break
        except (httpx.InvalidURL, UnicodeError):
            return Outcome(is_gone=True)
        except Exception as error:
            # httpx passes on some errors of TLS and SOCKS as they are.
            self.complain(service, str(error) or type(error).__name__)
            return Outcome(retry_after=0)
        if answer.is_success or answer.status_code in _GONE:
            return Outcome(is_gone=not answer.is_success)
        self.complain(service, f"{answer.status_code} {said[:200].decode(errors='replace')}".strip())
        if answer.is_server_error or answer.status_code in _BUSY:
            return Outcome(retry_after=_seconds(answer.headers.get("Retry-After", "")))
        return Outcome()

    def complain(self, service: Service, cause: str) -> None:
        if (now := time.monotonic()) >= self._logged.get(service.host, -_LOG_EVERY) + _LOG_EVERY:
            self._logged[service.host] = now
            log.warning("a push message was not taken", extra={"service": service.origin, "cause": cause})

    def _client(self, proxy: str | None) -> httpx.AsyncClient:
        if proxy not in self._clients:
            self._clients[proxy] = httpx.AsyncClient(
                verify=self._trusted,
                proxy=proxy,
                trust_env=False,
                follow_redirects=False,
                timeout=None,
                limits=httpx.Limits(max_keepalive_connections=AT_ONCE),
            )
        return self._clients[proxy]


def _seconds(retry_after: str) -> int:
    """It is a number or a date."""
    with contextlib.suppress(ValueError, OverflowError):
        date = parsedate_tz(retry_after)
        return max(0, mktime_tz(date) - int(time.time()) if date else int(retry_after))
    return 0
