"""What `--redis` names: where to connect first, and how to log in there."""

import re
import ssl
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from redis.connection import parse_url

Address = tuple[str, int] | str
"""A host and a port, or the path of a Unix socket."""

_SENTINEL = re.compile(r"(rediss?)\+sentinel://([^/]*@)?([^/?]+)/([^/?]+)(.*)", re.IGNORECASE)
_PARAMETERS = {"db", "username", "password", "sentinel_username", "sentinel_password"}
_TLS_PARAMETERS = {"ssl_ca_certs", "ssl_certfile", "ssl_keyfile", "ssl_cert_reqs", "ssl_check_hostname"}


@dataclass(frozen=True)
class Login:
    username: str | None = None
    password: str | None = field(default=None, repr=False)
    db: int = 0
    tls: ssl.SSLContext | None = None


@dataclass(frozen=True)
class Target:
    seeds: tuple[Address, ...]
    login: Login
    sentinel_login: Login
    service: str | None = None
    """The master's name, if the seeds are Sentinels."""


def read_url(url: str) -> Target:
    """Raises ValueError."""
    seeds: tuple[Address, ...] = ()
    if sentinel := _SENTINEL.fullmatch(url):
        scheme, user, hosts, service, rest = sentinel.groups("")
        seeds = tuple(
            ((at := urlsplit(f"//{host}")).hostname or "", at.port or 26379) for host in hosts.split(",")
        )
        url = f"{scheme}://{user}sentinel{rest}"
    parts: dict[str, Any] = parse_url(url)  # type: ignore[no-untyped-call]
    secure = url.lower().startswith("rediss:")
    if (
        unknown := set(dict(parse_qsl(urlsplit(url).query)))
        - _PARAMETERS
        - (_TLS_PARAMETERS if secure else set())
    ):
        raise ValueError(f"it has no parameter {min(unknown)!r}")
    login = Login(
        parts.get("username"), parts.get("password"), parts.get("db", 0), _tls(parts) if secure else None
    )
    return Target(
        seeds or (parts.get("path") or (parts.get("host", "localhost"), parts.get("port", 6379)),),
        login,
        replace(
            login, username=parts.get("sentinel_username"), password=parts.get("sentinel_password"), db=0
        ),
        unquote(service) if sentinel else None,
    )


def without_password(url: str) -> str:
    return re.sub(r"(?<=password=)[^&]*", "***", re.sub(r"(?<=://).*@", "***@", url))


def _tls(parts: dict[str, Any]) -> ssl.SSLContext:
    try:
        context = ssl.create_default_context(cafile=parts.get("ssl_ca_certs"))
        if "ssl_certfile" in parts:
            context.load_cert_chain(parts["ssl_certfile"], parts.get("ssl_keyfile"))
    except OSError as error:
        raise ValueError(f"a certificate cannot be read ({error.strerror})") from None
    trusting = parts.get("ssl_cert_reqs") == "none"
    context.check_hostname = not trusting and parts.get("ssl_check_hostname", True)
    if trusting:
        context.verify_mode = ssl.CERT_NONE
    return context
