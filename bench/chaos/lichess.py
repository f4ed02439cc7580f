"""A bot that plays through lichess's API with a program's token, and the check of what its streams said."""

import asyncio
import contextlib
import json
import random
from collections.abc import AsyncIterator
from http import HTTPStatus

import chess
import httpx

from bench.chaos.bots import Bots, Findings, Stored, insisting
from tests.rig.lichess import Program
from tests.rig.play import PASSWORD


async def play(bots: Bots, chooser: random.Random) -> None:
    """Its moves are checked with all other confirmed actions."""
    streams: dict[str, list[list[str]]] = {}

    async def audit(stored: Stored) -> Findings:
        for room, lines in streams.items():
            moves = [each.fields()["action"] for each in stored.rooms[room][1] if each.kind == "move"]
            due = [moves[:length] for length in sorted(map(len, lines[:-1]))]
            yield f"the moves in the stream of {room}", lines, [*due, moves]

    bots.witness.audits["games through lichess's API"] = audit
    async with contextlib.AsyncExitStack() as stack:
        owner, human = [await stack.enter_async_context(bots.visitor(chooser)) for _ in range(2)]
        await insisting(lambda: owner.register("Engine", PASSWORD, bot=True), done_if="conflict")
        token = await insisting(lambda: owner.make_token("chaos"))
        bots.witness.tokens[owner.player.id] = owner.token
        nodes = [(await stack.enter_async_context(Program(each, token))).http for each in bots.addresses]
        async for number in bots.rounds(chooser, 0):
            room = await insisting(lambda: human.create("chess", invite=owner.player.id))
            await _post(nodes, chooser, f"/api/challenge/{room.id}/accept")
            lines = []
            await asyncio.gather(
                bots.play(room, number, 4), _answer(bots, nodes, chooser, room.id, 1 - room.seat, lines)
            )
            streams[room.id] = lines


async def _answer(
    bots: Bots, nodes: list[httpx.AsyncClient], chooser: random.Random, room: str, seat: int, lines: list
) -> None:
    answered = -1
    async for state in _states(nodes, chooser, room):
        lines.append(moves := state["moves"].split())
        if state["status"] == "started" and len(moves) % 2 == seat and len(moves) > answered:
            board, answered = chess.Board(), len(moves)
            for each in moves:
                board.push_uci(each)
            move = chooser.choice(list(board.legal_moves)).uci()
            await _post(nodes, chooser, f"/api/bot/game/{room}/move/{move}")
            bots.witness.confirmed.append((room, seat, answered + 1, move))


async def _states(nodes: list[httpx.AsyncClient], chooser: random.Random, room: str) -> AsyncIterator[dict]:
    """A stream that is cut is opened again. One that ends whole says that the game is over."""
    while True:
        with contextlib.suppress(httpx.TransportError):
            async with chooser.choice(nodes).stream("GET", f"/api/bot/game/stream/{room}") as answer:
                if answer.status_code != HTTPStatus.SERVICE_UNAVAILABLE:
                    async for text in answer.raise_for_status().aiter_lines():
                        if "moves" in (state := (line := json.loads(text or "{}")).get("state", line)):
                            yield state
                    return
        await asyncio.sleep(0.2)


async def _post(nodes: list[httpx.AsyncClient], chooser: random.Random, path: str) -> None:
    """It is sent again after a lost answer, and must not be refused then."""
    while True:
        with contextlib.suppress(httpx.TransportError):
            if (answer := await chooser.choice(nodes).post(path)).is_success:
                return
            assert answer.status_code == HTTPStatus.SERVICE_UNAVAILABLE, f"{path}: {answer.text}"
        await asyncio.sleep(0.2)
