"""Challenges and seeks. A challenge is a table with an invitation, and has the id of its game."""

import contextlib
from collections.abc import AsyncIterator
from http import HTTPStatus

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response

from classique.engine.referee.match import Match
from classique.engine.refusals import BadRequest, Conflict, NotFound
from classique.protocol import requests
from classique.protocol.values import Why
from classique.server.http.lichess import forms, shapes
from classique.server.http.lichess.calls import account_of, call, caller_of, done, site_address
from classique.server.http.lichess.event_stream import is_asked_again, is_challenge_of
from classique.server.http.lichess.games import own_game
from classique.server.http.lichess.stream import Stream
from classique.server.http.lichess.waiting import SeekStream, TableStream
from classique.server.http.routes import json
from classique.server.site import Site
from classique.server.ws.session import Session

_WHY: dict[str, Why] = {
    "later": "later",
    "toofast": "clock",
    "tooslow": "clock",
    "timecontrol": "clock",
    "rated": "rated",
    "casual": "rated",
    "standard": "game",
    "variant": "game",
}


class _DeclineForm(Struct, frozen=True):
    reason: str = "generic"


async def listed(site: Site, request: Request) -> Response:
    me, listings, address = (
        (await account_of(site, request)).id,
        site.node.listings,
        site_address(site, request),
    )
    tables = await listings.invitations(me) | await listings.unfinished(me, outline=True)
    found = [
        shapes.challenge(room, each, me, address)
        for room, each in tables.items()
        if is_challenge_of(each, me)
    ]
    return json({way: [each for each in found if each["direction"] == way] for way in ("in", "out")})


async def make(site: Site, request: Request) -> Response | Stream:
    session, form = await caller_of(site, request), await forms.read(request, forms.ChallengeForm)
    # A person cannot play two games in real time, and a bot can.
    lapse = form.limit is not None and not form.days and not session.player.bot
    table, invite = form.table(form.limit, form.increment), [request.path_params["name"]]
    wish = requests.Create(**table, position=form.fen, seat=form.seat(), invite=invite, lapse=lapse)
    if form.keep_alive_stream:
        return await TableStream(site, request, wish).opened(request)
    async with _room(session, room := (await call(session, wish)).room) as match:
        return json(shapes.challenge(room, match, session.player.id, site_address(site, request)))


async def against_computer(site: Site, request: Request) -> Response:
    session, form = await caller_of(site, request), await forms.read(request, forms.ComputerForm)
    level = sum(each <= form.level for each in shapes.AI_LEVELS)
    table = form.table(form.limit, form.increment)
    wish = requests.Create(**table, position=form.fen, seat=form.seat(), computer=level)
    async with own_game(session, (await call(session, wish)).room) as (room, seat):
        game, match = shapes.game_in_brief(room, seat, site.node.heartbeat.now()), room.match
        game |= {"player": shapes.COLOURS[match.turn or 0], "turns": len(room.plays) - 1}
        return json(game | {"createdAt": match.started}, HTTPStatus.CREATED)


async def accept(site: Site, request: Request) -> Response:
    session, room = await caller_of(site, request), request.path_params["id"]
    me = session.player.id
    async with _room(session, room) as match:
        if is_asked_again(match, me):
            await call(session, requests.Accept(room, "rematch"))
        elif match.invited and match.host != me and match.has_place_for(me) and not match.result:
            # Accepting twice is accepting once.
            await call(session, requests.Join(room))
        else:
            raise _no_challenge()
    return done()


async def decline(site: Site, request: Request) -> Response:
    session, room = await caller_of(site, request), request.path_params["id"]
    reason = (await forms.read(request, _DeclineForm)).reason
    async with _room(session, room) as match:
        if is_asked_again(match, session.player.id):
            await call(session, requests.Decline(room, "rematch"))
        elif match.seat_kept_for(session.player.id) is not None:
            await call(session, requests.Refuse(room, _WHY.get(reason.lower())))
        else:
            raise _no_challenge()
    return done()


async def cancel(site: Site, request: Request) -> Response:
    session, room = await caller_of(site, request), request.path_params["id"]
    async with _room(session, room) as match:
        if match.host != session.player.id or match.result:
            raise _no_challenge()
        await call(session, requests.Abort(room))
    return done()


async def seek(site: Site, request: Request) -> Response | Stream:
    session, form = await caller_of(site, request), await forms.read(request, forms.SeekForm)
    if form.time is None and not form.days:
        raise BadRequest("frame.missing_field", "{field} is missing", field="time")
    table, any_seat = form.table(form.time and form.time * 60, form.increment), form.color == "random"
    if form.days:
        made = await call(session, requests.Create(**table, seat=form.seat(), reuse=any_seat))
        return json({"id": made.room})
    if any_seat:
        return await SeekStream(site, request, requests.Seek(**table)).opened(request)
    # A seek cannot choose its seat, but an open table can, and others' seeks sit down at it.
    wish = requests.Create(**table, seat=form.seat(), lapse=True)
    return await TableStream(site, request, wish).opened(request)


@contextlib.asynccontextmanager
async def _room(session: Session, room_id: str) -> AsyncIterator[Match]:
    async with session.node.rooms.use(room_id) as room:
        await room.refresh()
        if room.match.table.game != "chess":
            raise _no_challenge()
        try:
            yield room.match
        except Conflict as refusal:
            # It has ended just now.
            raise _no_challenge() if refusal.key == "room.over" else refusal from None


def _no_challenge() -> NotFound:
    return NotFound("lichess.no_challenge", "you have no such challenge")
