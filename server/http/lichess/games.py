"""What a player does in a game. The routes for bots and those for boards are the same."""

import contextlib
import re
from collections.abc import AsyncIterator, Callable
from typing import Literal

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response

from classique.engine.referee.match import Match
from classique.engine.referee.offers import waiting_for
from classique.engine.refusals import (
    BadRequest,
    Conflict,
    Forbidden,
    Illegal,
    NotFound,
    RateLimited,
    Stale,
    quoted,
)
from classique.lobby.players import contacts
from classique.lobby.rooms.room import Room
from classique.protocol import requests
from classique.protocol.values import What
from classique.server.http.lichess import forms
from classique.server.http.lichess.calls import call, caller_of, done
from classique.server.http.routes import json
from classique.server.site import Site
from classique.server.ws.session import Session

_UCI = re.compile(r"([a-h][1-8]){2}[qrbn]?")
_ANSWERS = {"yes": True, "true": True, "no": False, "false": False}


class _MoveForm(Struct, frozen=True, rename="camel"):
    offering_draw: bool = False


class _ChatForm(Struct, frozen=True):
    text: str
    room: Literal["player", "spectator"] = "player"


@contextlib.asynccontextmanager
async def own_game(session: Session, room_id: str) -> AsyncIterator[tuple[Room, int]]:
    """The room as it is now, and the player's seat in it."""
    async with session.node.rooms.use(room_id) as room:
        await room.refresh()
        match, seat = room.match, room.match.seat_of(session.player.id)
        if seat is None or match.table.game != "chess" or match.started is None or match.wooden:
            raise NotFound("lichess.no_game", "you have no game of chess with this id")
        yield room, seat


async def go_on(session: Session, room: Room) -> None:
    """A game against the computer pauses when another begins, and lichess has no request to resume it."""
    if room.match.paused and room.match.gives_way:
        with contextlib.suppress(Conflict):
            await call(session, requests.Resume(room.id))


async def move(site: Site, request: Request) -> Response:
    session, form = await caller_of(site, request), await forms.read(request, _MoveForm)
    if not _UCI.fullmatch(action := request.path_params["move"].lower()):
        raise BadRequest("lichess.not_uci", "{text} is not a move in UCI, such as e2e4", text=quoted(action))
    async with own_game(session, request.path_params["id"]) as (room, seat):
        step = room.match.step
        await go_on(session, room)
        # The offer goes first, so that the opponent has it when they see the move.
        if form.offering_draw and action in room.match.legal(seat):
            with contextlib.suppress(Conflict, RateLimited):
                await call(session, requests.Offer(room.id, "draw"))
                if room.match.result:
                    return done()
        try:
            await call(session, requests.Act(room.id, step, action))
        except (Conflict, Forbidden, Illegal, Stale):
            if not _was_last_move(room, seat, action):
                raise
    return done()


async def plain(kind: Callable[[str], requests.ForRoom], site: Site, request: Request) -> Response:
    session = await caller_of(site, request)
    async with own_game(session, request.path_params["id"]) as (room, _):
        await call(session, kind(room.id))
    return done()


async def answer(what: What, site: Site, request: Request) -> Response:
    """Yes makes the offer or accepts it. No declines it or takes one's own back."""
    session, word = await caller_of(site, request), request.path_params["answer"].lower()
    if word not in _ANSWERS:
        raise BadRequest("lichess.yes_or_no", "say yes or no, and not {text}", text=quoted(word))
    async with own_game(session, request.path_params["id"]) as (room, seat):
        await call(session, _answer(room.match, seat, what, _ANSWERS[word])(room.id, what))
    return done()


async def say(site: Site, request: Request) -> Response:
    session, form = await caller_of(site, request), await forms.read(request, _ChatForm)
    async with own_game(session, request.path_params["id"]) as (room, _):
        await call(session, requests.Chat(room.id, form.text, aside=form.room == "spectator"))
    return done()


async def said(site: Site, request: Request) -> Response:
    session = await caller_of(site, request)
    blocked = await contacts.listed(site.node.redis, session.player.id, "blocks")
    async with own_game(session, request.path_params["id"]) as (room, _):
        lines = await room.chat.heard_by(room.match, session.player.id)
    shown = (line for line in lines if line.seat is not None and line.player.id not in blocked)
    return json([{"text": line.text, "user": line.player.name} for line in shown])


def _answer(match: Match, seat: int, what: What, yes: bool) -> type[requests.ForOffer]:
    if what in waiting_for(match, seat):
        return requests.Accept if yes else requests.Decline
    return requests.Offer if yes else requests.Retract


def _was_last_move(room: Room, seat: int, action: str) -> bool:
    """Such a request has no step. But a piece that has left its square cannot make the same move again."""
    return any(
        entry.act and entry.act[0] == seat and action in (entry.act[1], entry.fields()["action"])
        for entry in room.plays[-2:]
    )
