"""Accounts: one's own with its games in play, others' profiles, who is online, and whose a token is."""

import asyncio
import contextlib
from typing import Annotated
from urllib.parse import quote

import msgspec
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response

from classique.engine.refusals import BadRequest, Forbidden, NotFound, Unauthorized
from classique.lobby.players import directory
from classique.protocol import requests
from classique.protocol.values import Player
from classique.server.http.guards import source_of
from classique.server.http.lichess import forms, shapes
from classique.server.http.lichess.calls import account_of, call, caller_of, done, site_address
from classique.server.http.lichess.games import own_game
from classique.server.http.lichess.stream import NDJSON
from classique.server.http.routes import json
from classique.server.site import Site

_SCOPES = "bot:play,board:play,challenge:read,challenge:write"
_MOST_TOKENS, _MOST_IDS = 1000, 100
_LOOKS_TO_A_REQUEST = 10


class _PlayingForm(Struct, frozen=True):
    nb: Annotated[int, Meta(ge=1)] = 9


class _BotsForm(Struct, frozen=True):
    nb: Annotated[int, Meta(ge=1)] = 100


class _StatusForm(Struct, frozen=True, rename="camel"):
    ids: str
    with_game_ids: bool = False


async def account(site: Site, request: Request) -> Response:
    return json(await _profile(site, request, await account_of(site, request)))


async def profile(site: Site, request: Request) -> Response:
    return json(await _profile(site, request, await site.node.accounts.named(request.path_params["name"])))


async def upgrade(site: Site, request: Request) -> Response:
    await call(await caller_of(site, request), requests.BecomeBot())
    return done()


async def playing(site: Site, request: Request) -> Response:
    """The most urgent first: those on turn, and of them those whose flag falls soonest."""
    session, form = await caller_of(site, request), await forms.read(request, _PlayingForm)
    node, me = site.node, session.player.id
    urgency = sorted(
        (match.turn != match.seat_of(me), match.deadline or 0, room)
        for room, match in (await node.listings.unfinished(me, outline=True)).items()
        if match.status == "playing" and match.table.game == "chess"
    )
    games = []
    for *_, room_id in urgency[: min(form.nb, 50)]:
        async with own_game(session, room_id) as (room, seat):
            games.append(shapes.game_in_brief(room, seat, node.heartbeat.now()))
    _pay(site, request, len(games))
    return json({"nowPlaying": games, "nbMyTurn": sum(not waits for waits, *_ in urgency)})


async def bots(site: Site, request: Request) -> Response:
    form = await forms.read(request, _BotsForm)
    online = [each for each in await site.node.people.online() if each.bot][: form.nb]
    _pay(site, request, len(online))
    found = await asyncio.gather(*(_profile(site, request, each) for each in online))
    return Response(msgspec.json.Encoder().encode_lines(found), 200, {"Cache-Control": "no-store"}, NDJSON)


async def status(site: Site, request: Request) -> Response:
    form, known = await forms.read(request, _StatusForm), []
    for who in _listed(site, request, form.ids, _MOST_IDS):
        with contextlib.suppress(NotFound):
            known.append(await directory.find(site.node.redis, who))
    return json(
        [
            shapes.user(each)
            | shapes.present(
                online=each.online, playing=each.playing, playingId=form.with_game_ids and each.room
            )
            for each in await site.node.people.describe(known)
        ]
    )


async def test_tokens(site: Site, request: Request) -> Response:
    found: dict[str, shapes.Json | None] = {}
    for token in _listed(site, request, await forms.text_of(request), _MOST_TOKENS):
        found[token] = None
        with contextlib.suppress(Unauthorized, Forbidden):
            if (owner := await site.node.tokens.owner(token)).account:
                found[token] = {"userId": shapes.user_id(owner), "scopes": _SCOPES, "expires": None}
    return json(found)


async def _profile(site: Site, request: Request, player: Player) -> shapes.Json:
    """Chess has one rating here, which stands for each of lichess's."""
    node, since = site.node, None
    if player.account:
        since = (await node.accounts.find(player.name)).since
    mine = (await node.ratings.of(player.id))["chess"]
    perf = {"games": mine.games, "rating": mine.rating, "rd": mine.deviation, "prog": 0}
    return shapes.present(
        id=shapes.user_id(player),
        username=player.name,
        title=player.bot and "BOT",
        perfs=dict.fromkeys(shapes.PERFS, perf | shapes.present(prov=mine.provisional)),
        createdAt=since,
        url=f"{site_address(site, request)}/player/{quote(player.name if player.account else player.id)}",
    )


def _listed(site: Site, request: Request, text: str, most: int) -> list[str]:
    items = list(dict.fromkeys(filter(None, map(str.strip, text.split(",")))))
    if len(items) > most:
        raise BadRequest("lichess.too_many", "list at most {most} at a time", most=most)
    _pay(site, request, len(items))
    return items


def _pay(site: Site, request: Request, looks: int) -> None:
    source_of(request.scope, site).spend("http", looks // _LOOKS_TO_A_REQUEST)
