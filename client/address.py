"""A server's address. A user and password in it are for a proxy, and go into a header and no message."""

import re
from base64 import b64encode
from urllib.parse import unquote_to_bytes

from classique.protocol import TOKEN_COOKIE

_PARTS = re.compile(r"(?:(\w+)://)?(?:(.*)@)?(.*)", re.DOTALL)


class Address:
    def __init__(self, given: str) -> None:
        """Takes the address that the server prints, or that of its websocket."""
        parts = _PARTS.fullmatch(given)
        assert parts
        scheme, login, server = parts.groups("")
        secure = "s" if scheme.lower() in ("https", "wss") else ""
        server = server.rstrip("/").removesuffix("/ws")
        self.websocket, self.api = f"ws{secure}://{server}/ws", f"http{secure}://{server}/api"
        self.headers: dict[str, str] = {}
        if login:
            secret = unquote_to_bytes(login if ":" in login else f"{login}:")
            self.headers["Authorization"] = f"Basic {b64encode(secret).decode()}"

    def headers_with(self, token: str | None) -> dict[str, str]:
        if token is None:
            return self.headers
        if self.headers:
            return self.headers | {"Cookie": f"{TOKEN_COOKIE}={token}"}
        return {"Authorization": f"Bearer {token}"}
