"""Which addresses may be contacted. An endpoint comes from a user, so it is read narrowly."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from classique.engine.refusals import BadRequest, quoted

BROWSER_MAKERS = (
    "fcm.googleapis.com:443",
    "jmt17.google.com:443",
    "*.push.services.mozilla.com:443",
    "*.push.apple.com:443",
    "*.notify.windows.com:443",
)

_NAME = r"[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63})*"
_PORT = r"(?::([1-9]\d{0,4}))?"
_FLAGS = re.ASCII | re.IGNORECASE
_HOST = re.compile(rf"(?:https://)?((?:\*\.)?{_NAME}){_PORT}/?", _FLAGS)
# With no user, backslash, space or escape before the path, no URL parser can see another host in it.
_ENDPOINT = re.compile(rf"https://({_NAME}){_PORT}(?:/[\w.~%!$&'()*+,;=:@/?-]*)?", _FLAGS)
_HTTPS_PORT, _LAST_PORT = 443, 65_535


class Service(NamedTuple):
    host: str
    """The entry of the list that allows it."""
    origin: str


def read_host(text: str) -> str:
    """An entry of the list, in its plain form. Raises ValueError."""
    if not (found := _HOST.fullmatch(text)) or int(found[2] or 0) > _LAST_PORT:
        raise ValueError(f"{quoted(text)} is not of the form HOST, *.DOMAIN or HOST:PORT")
    return found[1].lower() + (f":{found[2]}" if found[2] else "")


def service_of(endpoint: str, hosts: Iterable[str]) -> Service:
    """Raises BadRequest, unless one of the hosts allows the endpoint."""
    if not (found := _ENDPOINT.fullmatch(endpoint)) or (port := int(found[2] or _HTTPS_PORT)) > _LAST_PORT:
        raise BadRequest("push.bad_endpoint", "endpoint: it must be a plain https:// address")
    name = found[1].lower()
    address = name if port == _HTTPS_PORT else f"{name}:{port}"
    for host in hosts:
        pattern, _, only_port = host.partition(":")
        fits = name.endswith(pattern[1:]) if pattern.startswith("*") else name == pattern
        if fits and int(only_port or port) == port:
            return Service(host, f"https://{address}")
    raise BadRequest(
        "push.unlisted_host", "endpoint: this server sends nothing to {host}", host=quoted(address)
    )
