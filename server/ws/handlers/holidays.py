"""The request by which a player stops their clocks in slow games."""

from classique.lobby.players import holidays
from classique.lobby.players.notices import note_change
from classique.protocol import requests
from classique.protocol.answers import OwnHoliday
from classique.server.ws.session import Session


async def holiday(session: Session, request: requests.Holiday) -> OwnHoliday:
    node, player = session.node, session.player.id
    if request.days is None:
        taken = await holidays.read(node.redis, player)
    else:
        taken = await node.holidays.take(player, request.days)
        await note_change(node.redis, player)
    now = node.heartbeat.now()
    return OwnHoliday(until=taken.until if taken.until > now else None, left=taken.left(now))
