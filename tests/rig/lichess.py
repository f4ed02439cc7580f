"""A program that speaks lichess's API over plain HTTP."""

import asyncio
import contextlib
import json

import httpx


class Lines:
    def __init__(self, response):
        self.response, self._lines = response, response.aiter_lines()
        self.log = []

    async def next(self, kind=None):
        """The next line that is not empty, or the next of that `type`. None if the stream has ended whole."""
        async with asyncio.timeout(30):
            async for line in self._lines:
                if line:
                    self.log.append(found := json.loads(line))
                    if kind in (None, found.get("type")):
                        return found
        return None

    async def state_where(self, **fields):
        while not fields.items() <= (state := await self.next("gameState")).items():
            pass
        return state

    async def is_cut(self):
        try:
            await self.next("no such type")
        except httpx.TransportError:
            return True
        return False

    async def close(self):
        await self.response.aclose()


class Program(contextlib.AsyncExitStack):
    def __init__(self, url, token, name=""):
        super().__init__()
        self.token, self.name = token, name
        headers = {"Authorization": f"Bearer {token}"}
        self.http = httpx.AsyncClient(
            base_url=url, headers=headers, trust_env=False, verify=False, timeout=30
        )
        self.push_async_callback(self.http.aclose)

    async def get(self, path, **query):
        return _body(await self.http.get(path, params=query))

    async def post(self, path, **form):
        return _body(await self.http.post(path, data=form))

    async def refusal(self, path, method="POST", **form):
        """Its status and its key."""
        answer = await self.http.request(method, path, data=form)
        assert answer.json().get("error"), answer.text
        return answer.status_code, answer.json()["key"]

    async def stream(self, path, method="GET", **form):
        response = await self.enter_async_context(self.http.stream(method, path, data=form))
        assert response.status_code == 200, await response.aread()
        return Lines(response)

    async def events(self):
        return await self.stream("/api/stream/event")

    async def game(self, room):
        return await self.stream(f"/api/bot/game/stream/{room}")

    async def do(self, room, what, /, **form):
        assert await self.post(f"/api/bot/game/{room}/{what}", **form) == {"ok": True}


def _body(response):
    assert response.is_success, response.text
    return response.json()
