"""The list of all accounts. A moderator also sees how each came to be."""

import asyncio
import contextlib

from msgspec.structs import replace

from classique.engine.refusals import NotFound
from classique.lobby.moderation import codes, reports
from classique.lobby.moderation.files import file_of
from classique.lobby.players import directory
from classique.lobby.players.accounts import find_account
from classique.lobby.redis.client import RedisClient
from classique.protocol.club import Member

_PAGE = 200


async def page(redis: RedisClient, offset: int, for_moderator: bool) -> tuple[list[Member], int | None]:
    """The members, and the offset of the next page if there is one."""
    ids = await directory.accounts(redis, offset, _PAGE + 1)
    found = await asyncio.gather(*(directory.look_up(redis, each) for each in ids[:_PAGE]))
    moderators = {each.id for each in await reports.moderators(redis)}
    members = [
        Member(each.player, each.online, each.player.id in moderators, banned=each.banned)
        for each in found
        if each and (for_moderator or not each.banned)
    ]
    if for_moderator:
        joined = await codes.by_player(redis)
        members = await asyncio.gather(
            *(_with_origin(redis, each, joined.get(each.player.id)) for each in members)
        )
    return members, offset + _PAGE if len(ids) > _PAGE else None


async def _with_origin(redis: RedisClient, member: Member, code: str | None) -> Member:
    # It may have been closed meanwhile.
    with contextlib.suppress(NotFound):
        account = await find_account(redis, member.player.name)
        maker = (await file_of(redis, account.maker)).player if account.maker else None
        return replace(member, since=account.since, code=code, maker=maker, unclaimed=account.unclaimed)
    return member
