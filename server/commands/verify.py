"""`classique verify`: fetches or opens a game, and says what the check of its luck found."""

import codecs
import re
import sys
from http.client import HTTPException
from pathlib import Path
from typing import Annotated
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

import typer

from classique.client.address import Address
from classique.engine.audit import Findings, Mismatch, Unreadable, audit

_ROOM = re.compile(r"(\S+?)/(?:room|api/rooms)/(\w+)(?:(/export)|/review)?/?(?:[?#]\S*)?")
_LARGEST = 64 * 1024 * 1024
_TIMEOUT = 30


def verify(
    source: Annotated[
        str, typer.Argument(metavar="URL-OR-FILE", help="A room's address, or its snapshot or export.")
    ],
) -> None:
    """Exits with 1 if one was changed, and with 2 if the game cannot be checked."""
    try:
        typer.echo(_verdict(audit(_decoded(_load(source)))))
    except Mismatch as cause:
        typer.echo(f"FAILED: {cause}", err=True)
        sys.exit(1)
    except Unreadable as cause:
        typer.echo(f"classique: cannot check {_without_login(source)}: {cause}", err=True)
        sys.exit(2)


def _load(source: str) -> bytes:
    address = source.strip().strip("<>\"'")
    is_url = re.match("https?://", address, re.IGNORECASE)
    room = _ROOM.fullmatch(address)
    try:
        if not is_url and (not room or Path(source).exists()):
            with Path(source).open("rb") as file:
                return file.read(_LARGEST)
        if room:
            address = f"{'' if is_url else 'http://'}{room[1]}/api/rooms/{room[2]}{room[3] or ''}"
        request = Request(_without_login(address))
        for name, value in Address(address).headers.items():
            request.add_unredirected_header(name, value)
        with urlopen(request, timeout=_TIMEOUT) as response:
            return bytes(response.read(_LARGEST))
    except HTTPError as error:
        cause = "there is no such room" if error.code == 404 else f"the server answered {error.code}"
        if error.headers.get("WWW-Authenticate") == "Bearer":
            cause = "the server is for its members; download the game from its page, and give me that file"
    except URLError as error:
        cause = f"the server cannot be reached ({error.reason})"
    except (OSError, ValueError, HTTPException) as error:
        cause = getattr(error, "strerror", None) or " ".join(str(error).split())
    raise Unreadable(cause)


def _without_login(address: str) -> str:
    scheme, separator, rest = address.rpartition("://")
    return scheme + separator + rest.rpartition("@")[2] if scheme or _ROOM.fullmatch(address) else address


def _decoded(data: bytes) -> str:
    # A file that went through a Windows editor or shell may have a mark at its start, and be UTF-16.
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return "\n".join(data.decode("utf-16" if wide else "utf-8-sig", errors="replace").splitlines())


def _verdict(found: Findings) -> str:
    if found.commitment is None:
        return f"This game of {found.game} has no dice or shuffles, so there is nothing to check."
    counts = {"roll": found.rolls, "deal": found.deals}
    luck = " and ".join(f"{count} {name}{'s' * (count > 1)}" for name, count in counts.items() if count)
    return (
        f"OK: {luck or 'no rolls'} of {found.game} recomputed from the secret, and all match.\n"
        f"The secret matches the commitment {found.commitment}."
    )
