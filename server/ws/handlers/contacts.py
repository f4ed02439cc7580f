"""The requests about other people: listing, following and blocking."""

import asyncio

from classique.lobby.moderation import members
from classique.lobby.players import contacts, directory
from classique.lobby.players.directory import Known
from classique.protocol import requests
from classique.protocol.answers import ContactLists, MemberPage, Ok
from classique.protocol.values import Player
from classique.server.ws.session import Session


async def follow(session: Session, request: requests.Follow) -> Ok:
    await contacts.follow(session.node.redis, session.player.id, await _id(session, request))
    return Ok()


async def unfollow(session: Session, request: requests.Unfollow) -> Ok:
    await contacts.remove(
        session.node.redis, session.player.id, "follows", await _listed_id(session, request)
    )
    return Ok()


async def block(session: Session, request: requests.Block) -> Ok:
    await contacts.block(session.node.redis, session.player.id, other := await _id(session, request))
    await asyncio.gather(session.recheck(), session.node.invitations.end_between(session.player.id, other))
    return Ok()


async def unblock(session: Session, request: requests.Unblock) -> Ok:
    await contacts.remove(session.node.redis, session.player.id, "blocks", await _listed_id(session, request))
    await session.recheck()
    return Ok()


async def lists(session: Session, request: requests.Contacts) -> ContactLists:
    session.wants_changes = True
    following, blocked = await asyncio.gather(_known(session, "follows"), _known(session, "blocks"))
    return ContactLists(
        following=await session.node.people.describe(following), blocked=[each.player for each in blocked]
    )


async def list_members(session: Session, request: requests.Members) -> MemberPage:
    found, offset = await members.page(session.node.redis, request.offset or 0, await session.moderates())
    session.allowance.spend(len(found))
    return MemberPage(members=found, next=offset)


async def _known(session: Session, relation: contacts.Relation) -> list[Known]:
    """By name. A guest who has expired is listed by their id, so that they can be removed."""
    redis = session.node.redis
    ids = await contacts.listed(redis, session.player.id, relation)
    found = await asyncio.gather(*(directory.look_up(redis, each) for each in ids))
    known = (each or Known(Player(id, id), False, False) for id, each in zip(ids, found, strict=True))
    return sorted(known, key=lambda each: each.player.name.casefold())


async def _id(session: Session, request: requests.ForPlayer) -> str:
    return (await directory.find(session.node.redis, request.player)).player.id


async def _listed_id(session: Session, request: requests.ForPlayer) -> str:
    return await directory.find_id(session.node.redis, request.player)
