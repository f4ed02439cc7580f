"""One request to a push service (RFC 8030). Its libraries take 20 MB, so it is imported on first use."""

import asyncio
import logging
import time
from collections import defaultdict
from typing import NamedTuple

import httpx

from classique.lobby.push import encryption
from classique.lobby.push.hosts import Service
from classique.lobby.push.messages import Message
from classique.lobby.push.subscriptions import Subscription

AT_ONCE = 16
"""Requests to one service. Each has its own turns, so that a slow one holds up no other."""
_TIMEOUT = 10
_MOST_READ = 4096
_LOG_EVERY = 60
_GONE = (httpx.codes.NOT_FOUND, httpx.codes.GONE)
_BUSY = (httpx.codes.REQUEST_TIMEOUT, httpx.codes.TOO_MANY_REQUESTS)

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
        self._http = httpx.AsyncClient(
            follow_redirects=False, timeout=None, limits=httpx.Limits(max_keepalive_connections=AT_ONCE)
        )
        self.turns: defaultdict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(AT_ONCE))
        self._logged: dict[str, float] = {}

    async def close(self) -> None:
        await self._http.aclose()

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
            async with (
                asyncio.timeout(_TIMEOUT),
                self._http.stream("POST", to.endpoint, content=body, headers=headers) as answer,
            ):
                async for chunk in answer.aiter_raw():
                    if len(said := said + chunk) > _MOST_READ:
                        break
        except (httpx.InvalidURL, UnicodeError):
            return Outcome(is_gone=True)
        except (httpx.HTTPError, TimeoutError) as error:
            self.complain(service, str(error) or type(error).__name__)
            return Outcome(retry_after=0)
        if answer.is_success or answer.status_code in _GONE:
            return Outcome(is_gone=not answer.is_success)
        self.complain(service, f"{answer.status_code} {said[:200].decode(errors='replace')}".strip())
        if answer.is_server_error or answer.status_code in _BUSY:
            asked = answer.headers.get("Retry-After", "")
            return Outcome(retry_after=int(asked[:9]) if asked.isdecimal() else 0)
        return Outcome()

    def complain(self, service: Service, cause: str) -> None:
        if (now := time.monotonic()) >= self._logged.get(service.host, -_LOG_EVERY) + _LOG_EVERY:
            self._logged[service.host] = now
            log.warning("a push message was not taken", extra={"service": service.origin, "cause": cause})
