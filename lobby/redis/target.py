"""What `--redis` names: where to connect first, and how to log in there."""

import re
import ssl
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from redis.connection import parse_url

Address = tuple[str, int] | str
"""A host and a port, or the path of a Unix socket."""

_SENTINEL = re.compile(r"(rediss?)\+sentinel://([^/]*@)?([^/?]+)/([^/?]+)(.*)", re.IGNORECASE)
_PARAMETERS = {"db", "username", "password", "sentinel_username", "sentinel_password"}
_TLS_PARAMETERS = {"ssl_ca_certs", "ssl_certfile", "ssl_keyfile", "ssl_cert_reqs", "ssl_check_hostname"}
# A password may hold anything, so it ends at the first @ after which the rest makes sense.
_URL = re.compile(
    rf"""([\w+]+://)
    (?:([^/?#]*?|[^/?#:]*:.*?)@)??                   # the user and password
    ([^@/?#]*(?:/[^@?#]*)?|(?<=unix://)/[^?#]*)      # the server and path
    ([?#][^@]*|\?(?:[^@]*&)?(?:{"|".join(_PARAMETERS | _TLS_PARAMETERS)})=.*)?
    """,
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)


@dataclass(frozen=True)
class Login:
    username: str | None = None
    password: str | None = field(default=None, repr=False)
    db: int = 0
    tls: ssl.SSLContext | None = None
    other_names: tuple[str, ...] = ()
    """What the server's certificate may be for, if not for its address."""


@dataclass(frozen=True)
class Target:
    seeds: tuple[Address, ...]
    login: Login
    sentinel_login: Login
    service: str | None = None
    """The master's name, if the seeds are Sentinels."""


def read_url(url: str) -> Target:
    """Raises ValueError."""
    url = escaped(url)
    seeds: tuple[Address, ...] = ()
    if sentinel := _SENTINEL.fullmatch(url):
        scheme, user, hosts, service, rest = sentinel.groups("")
        seeds = tuple(
            ((at := urlsplit(f"//{host}")).hostname or "", at.port or 26379) for host in hosts.split(",")
        )
        url = f"{scheme}://{user}sentinel{rest}"
    try:
        parts: dict[str, Any] = parse_url(url)  # type: ignore[no-untyped-call]
    except ValueError as error:
        # What stands in the port's place may be a password whose host was left out.
        raise ValueError("its port is not a number up to 65535" if "Port" in str(error) else error) from None
    database = "" if "path" in parts else unquote(urlsplit(url).path).strip("/")
    if not re.fullmatch("[0-9]*", database) or parts.get("db", 0) < 0:
        raise ValueError("its database must be a number, as in redis://HOST/1; without one it is 0")
    secure = url.lower().startswith("rediss:")
    if (
        unknown := set(dict(parse_qsl(urlsplit(url).query)))
        - _PARAMETERS
        - (_TLS_PARAMETERS if secure else set())
    ):
        if f"{min(unknown)}=" in url.partition("password=")[2]:
            raise ValueError("an unknown parameter follows its password; write an & in a password as %26")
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
    """For any text, be it a valid URL or not."""
    if found := _URL.fullmatch(url):
        scheme, user, server, rest = found.groups("")
        server = re.sub(r"^([^:/\[]*:)(?!\d*(?:[,/]|$)).*", r"\1***", server)
        url = f"{scheme}{'***@' if user else ''}{server}{rest}"
    else:
        url = re.sub(r"(?s)^([\w+]+://)?.*@", r"\1***@", url)
    return re.sub(r"(?is)(?<=password=).*", "***", url)


def escaped(url: str) -> str:
    """The URL with each character of a password escaped that would otherwise end it."""
    if not (found := _URL.fullmatch(url)):
        return url
    scheme, user, server, rest = found.groups("")
    rest = re.sub(r"(?<=password=)[^&]*", lambda password: password[0].replace("#", "%23"), rest)
    return f"{scheme}{quote(user, safe=':%', errors='surrogateescape')}{'@' if user else ''}{server}{rest}"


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
