"""The moderators' queue. A report keeps the chat, which could otherwise be flooded away."""

import asyncio
from collections.abc import Collection

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from classique.engine.refusals import BadRequest, Conflict, Forbidden
from classique.lobby.moderation import keys
from classique.lobby.moderation.codes import SWAP_FIELD
from classique.lobby.moderation.files import files_of, listed
from classique.lobby.moderation.record import Actor
from classique.lobby.players.notices import notify
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.scripts import Script
from classique.protocol import encode
from classique.protocol.club import OpenReport, PlayerFile, ReportedLine
from classique.protocol.notices import DeskNotice
from classique.protocol.values import Player

ADD_REPORT = Script("moderation/add_report")
DROP_REPORT = Script("moderation/drop_report")
MOST_MODERATORS = 200
"""How many are listed, and told of reports."""
_MOST_OWN, _MOST_OPEN, _SHOWN = 10, 500, 20
_LONGEST_IN_ALL, _MOST_LINES = 3000, 150
_KEYS = (keys.REPORTS, keys.REPORT_QUEUE)


class Line(Struct, frozen=True, array_like=True):
    player: str
    text: str
    at: int


class Filed(Struct, frozen=True):
    at: int
    room: str
    by: str
    player: str
    text: str
    chat: list[Line]
    tournament: bool = False


_decode = msgspec.msgpack.Decoder(Filed).decode


async def file(redis: RedisClient, filed: Filed, takes_part: bool) -> None:
    """`takes_part` tells whether the player has a seat in the room, or a part in the tournament."""
    now, by, player = filed.at, filed.by, filed.player
    if player == by:
        raise BadRequest("report.self", "you cannot report yourself")
    if not takes_part and all(line.player != player for line in filed.chat):
        raise BadRequest("report.not_there", "that player has neither played nor spoken here")
    id = f"{filed.room}.{player}.{by}"
    outcome = b"changed"
    while outcome == b"changed":
        earlier = await redis.call("HGET", keys.REPORTS, id)
        whole = encode(_added_to(_decode(earlier), filed) if earlier else filed)
        outcome = await redis.script(
            ADD_REPORT, _KEYS, id, whole, now, f".{by}", _MOST_OWN, _MOST_OPEN, earlier or ""
        )
    if outcome == b"own":
        raise Conflict("report.too_many", "{most} of your reports still wait for a moderator", most=_MOST_OWN)
    if outcome == b"all":
        raise Conflict("report.queue_full", "the moderators' queue is full; tell one of them yourself")
    await _tell_moderators(redis)


def _added_to(earlier: Filed, later: Filed) -> Filed:
    repeated = f"\n{later.text}\n" in f"\n{earlier.text}\n"
    text = earlier.text if repeated else f"{earlier.text}\n{later.text}".strip()
    chat = list(dict.fromkeys((*earlier.chat, *later.chat)))
    if len(text) > _LONGEST_IN_ALL or len(chat) > _MOST_LINES:
        raise Conflict("report.full", "your report of this player is full, and waits for a moderator")
    return replace(earlier, text=text, chat=chat)


async def close(actor: Actor, report: str) -> None:
    """Safe to repeat, and for two moderators at once."""
    if not _waiting_for(actor.moderator, await moderators(actor.redis), [report]):
        raise Forbidden("report.about_you", "a report about you is for another moderator to close")
    if await actor.redis.script(DROP_REPORT, _KEYS, report):
        await actor.note("close_report", _about(report))
        await _tell_moderators(actor.redis)


async def involved(redis: RedisClient) -> set[str]:
    """Everybody by or about whom a report is open."""
    return {player for report in await _queue(redis) for player in report.split(".")[1:]}


async def forget(redis: RedisClient, players: Collection[str]) -> None:
    """A report by or about one of them stays as long as their file. The others lose their lines."""
    gone = {each for each in players if not await redis.call("EXISTS", keys.former(each))}
    for id in await redis.call("HKEYS", keys.REPORTS):
        while stored := await redis.call("HGET", keys.REPORTS, id):
            filed = _decode(stored)
            bystanders = {*players} - {filed.by, filed.player}
            if filed.by in gone or filed.player in gone:
                await redis.script(DROP_REPORT, _KEYS, id)
                await _tell_moderators(redis)
            elif any(line.player in bystanders for line in filed.chat):
                kept = replace(filed, chat=[line for line in filed.chat if line.player not in bystanders])
                await redis.script(SWAP_FIELD, (keys.REPORTS,), id, stored, encode(kept))
            else:
                break


async def oldest(redis: RedisClient, moderator: str | None) -> tuple[list[OpenReport], int]:
    """The first of the moderator's queue, and its length."""
    ids = _waiting_for(moderator, await moderators(redis), await _queue(redis))
    filed = await _read(redis, ids[:_SHOWN])
    named = (
        player
        for each in filed.values()
        for player in (each.by, each.player, *(line.player for line in each.chat))
    )
    files = await files_of(redis, named)
    reports = [
        OpenReport(
            id,
            each.at,
            each.room,
            files[each.by].player,
            files[each.player],
            each.text,
            [ReportedLine(files[line.player].player, line.text, line.at) for line in each.chat],
            each.tournament,
        )
        for id, each in filed.items()
    ]
    return reports, len(ids)


async def moderators(redis: RedisClient) -> list[Player]:
    return [each.player for each in await listed(redis, keys.MODERATORS, MOST_MODERATORS) if each.moderator]


async def tell_of_promotion(redis: RedisClient, file: PlayerFile) -> None:
    """Or of its undoing, so that their open pages show or hide the desk."""
    waiting = (await oldest(redis, file.player.id))[1] if file.moderator else 0
    await notify(redis, file.player.id, DeskNotice(waiting=waiting, moderator=file.moderator))


async def _queue(redis: RedisClient) -> list[str]:
    return [each.decode() for each in await redis.call("ZRANGE", keys.REPORT_QUEUE, 0, -1)]


def _about(report: str) -> str:
    return report.partition(".")[2].partition(".")[0]


def _waiting_for(moderator: str | None, everybody: list[Player], reports: list[str]) -> list[str]:
    """A report about a moderator is hidden from them, if there is another to read it."""
    alone = all(each.id == moderator for each in everybody)
    return [each for each in reports if alone or _about(each) != moderator]


async def _read(redis: RedisClient, ids: list[str]) -> dict[str, Filed]:
    stored = await redis.call("HMGET", keys.REPORTS, *ids) if ids else []
    return {id: _decode(each) for id, each in zip(ids, stored, strict=True) if each}


async def _tell_moderators(redis: RedisClient) -> None:
    everybody, queue = await asyncio.gather(moderators(redis), _queue(redis))
    counts = {each.id: len(_waiting_for(each.id, everybody, queue)) for each in everybody}
    await asyncio.gather(*(notify(redis, each, DeskNotice(waiting=count)) for each, count in counts.items()))
