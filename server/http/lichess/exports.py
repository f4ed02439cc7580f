"""One game or a player's games, as PGN or as lichess's JSON."""

from collections.abc import AsyncIterator
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response

from classique.engine.formats.record import Export, Record
from classique.engine.refusals import NotFound
from classique.lobby.archive.played import Filter
from classique.lobby.history import filters
from classique.lobby.rooms import frames
from classique.protocol import requests
from classique.protocol.values import Player
from classique.server.http.downloads import Downloads, joined
from classique.server.http.lichess import forms, shapes
from classique.server.http.lichess.calls import account_of
from classique.server.http.lichess.stream import NDJSON
from classique.server.http.members import bearer_of
from classique.server.http.routes import json
from classique.server.site import Site

_PGN, _LINES = Export("pgn", "application/x-chess-pgn", ""), Export("ndjson", NDJSON, "")


class _GameForm(Struct, frozen=True, rename="camel"):
    moves: bool = True
    pgn_in_json: bool = False


class _GamesForm(_GameForm, frozen=True):
    since: requests.Count | None = None
    until: requests.Count | None = None
    max: Annotated[int, Meta(ge=1)] | None = None
    vs: str | None = None
    rated: bool | None = None
    color: Literal["white", "black"] | None = None
    perf_type: str | None = None


async def game(site: Site, request: Request) -> Response:
    node, form = site.node, await forms.read(request, _GameForm)
    async with node.rooms.use(request.path_params["id"]) as room:
        await room.refresh()
        if room.match.table.game != "chess" or room.match.started is None:
            raise NotFound("lichess.unknown_game", "there is no game of chess with this id")
        occasion = await node.tournaments.occasion(room.id, room.match)
        record = replace(frames.record(room.id, room.match, room.log, node.policy.name), occasion=occasion)
        file = room.match.rules.export(record)
    if _wants_json(request):
        return json(_as_json(record, file, form))
    return Response(file.text, 200, {"Cache-Control": "no-store"}, file.media_type)


async def games(downloads: Downloads, site: Site, request: Request) -> Response:
    """With the player's own token, it has their private games too."""
    node, form = site.node, await forms.read(request, _GamesForm)
    player = await node.accounts.named(request.path_params["name"])
    own = bool(bearer_of(request)) and (await account_of(site, request)).id == player.id
    given = requests.Filtered("chess", form.vs, rated=form.rated, since=form.since, until=form.until)
    wanted = await filters.checked(node.redis, player.id, given, public=not own)
    as_json = _wants_json(request)
    return downloads.answer(
        "chess", _LINES if as_json else _PGN, joined(_chosen(downloads, wanted, form, as_json))
    )


async def _chosen(
    downloads: Downloads, wanted: Filter, form: _GamesForm, as_json: bool
) -> AsyncIterator[Export]:
    count, perfs = 0, form.perf_type.split(",") if form.perf_type else shapes.PERFS
    async for played, file, record in downloads.exports.of(wanted):
        if form.color in (None, shapes.COLOURS[played.seat]) and shapes.perf(record.table) in perfs:
            # Clients split a PGN where two lines are empty.
            text = msgspec.json.encode(_as_json(record, file, form)).decode() if as_json else f"{file.text}\n"
            yield replace(file, text=text)
            if (count := count + 1) == form.max:
                return


def _wants_json(request: Request) -> bool:
    return "json" in request.headers.get("Accept", "")


def _as_json(record: Record, file: Export, form: _GameForm) -> shapes.Json:
    table, start, moves, clock = record.table, record.events[0], record.moves, None
    if table.clock and table.is_real_time:
        initial, increment = int(table.clock.base), int(table.clock.increment)
        clock = {"initial": initial, "increment": increment, "totalTime": initial + 40 * increment}
    variant = shapes.variant_key(table)
    return {
        "id": record.room,
        "rated": table.rated,
        "variant": variant,
        "speed": shapes.speed(table),
        "perf": shapes.perf(table),
        "createdAt": start["at"],
        "lastMoveAt": (moves[-1] if moves else start)["at"],
        **shapes.outcome(record.result),
        "players": dict(zip(shapes.COLOURS, map(_side, record.players), strict=True)),
        **shapes.present(
            initialFen=variant != "standard" and start["view"]["fen"],
            moves=form.moves and " ".join(each["text"] for each in moves),
            pgn=form.pgn_in_json and file.text,
            clock=clock,
            daysPerTurn=shapes.days_per_turn(table),
        ),
    }


def _side(player: Player) -> shapes.Json:
    user = shapes.user(player)
    side: shapes.Json = {
        name: user.pop(name) for name in ("rating", "provisional", "aiLevel") if name in user
    }
    return side if player.computer else side | {"user": user}
