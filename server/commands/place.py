"""Reads the flags that say where a site is and what it is called, as an operator may have typed them."""

import re
import unicodedata
from urllib.parse import urlsplit

import typer

from classique.engine.refusals import quoted
from classique.lobby.players.names import is_blank
from classique.server.ws.handshake import plain_origin

_LONGEST_NAME, _LONGEST_PATH = 60, 200
_SEGMENT = re.compile(r"[\w~-][\w.~-]*", re.ASCII)
_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://[\w.:\[\]-]+", re.ASCII)


def site_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if is_blank(name) or len(name) > _LONGEST_NAME:
        raise typer.BadParameter(f"it must have 1 to {_LONGEST_NAME} characters", param_hint="--name")
    if unprintable := [char for char in name if unicodedata.category(char) in ("Cc", "Cs")]:
        raise typer.BadParameter(f"it may not hold {quoted(unprintable[0])}", param_hint="--name")
    return name


def root_path(typed: str) -> str:
    """Empty, or with a slash before it and none after. Of a whole address it takes the path."""
    path = re.sub(r"^\w+://[^/]*", "", typed.strip())
    segments = [each for each in path.split("/") if each]
    if len(path) > _LONGEST_PATH or not all(map(_SEGMENT.fullmatch, segments)):
        raise typer.BadParameter(
            f"{quoted(typed)} is not a path such as /games, of up to {_LONGEST_PATH} Latin letters, digits "
            "and - _ . ~",
            param_hint="--root-path",
        )
    return "".join(f"/{each}" for each in segments)


def origin(typed: str) -> str:
    """As a browser sends it. Of a page's address it takes the site."""
    try:
        parts = urlsplit(typed)
        plain = plain_origin(f"{parts.scheme}://{parts.netloc.encode('idna').decode()}")
    except ValueError:
        plain = ""
    return plain if _ORIGIN.fullmatch(plain) else plain_origin(typed)
