"""What a room tells its players wherever they are, and not only where they watch it."""

import asyncio
from collections.abc import Awaitable, Iterator, Sequence

from msgspec import UNSET

from classique.engine.match import Match
from classique.lobby.players.notices import note_change, notify
from classique.lobby.rooms.entries import Entry, RoomDelivery, concerned
from classique.lobby.store.link import Link
from classique.protocol.notices import EndedNotice, InvitedNotice, Notice, StartedNotice, TurnNotice


async def tell_news(delivery: RoomDelivery) -> None:
    """A step of the outbox. It must follow the lists, so that `mine` agrees with what was told."""
    link, match = delivery.link, delivery.state
    sending: list[Awaitable[object]] = []
    for player in concerned(match, delivery.news) if delivery.news else ():
        notices = [notify(link, player, notice) for notice in _notices(delivery, player)]
        sending += notices or [note_change(link, player)]
    await asyncio.gather(*sending)


async def tell_turn(link: Link, room: str, before: Match, after: Match, added: Sequence[Entry]) -> None:
    """For a move in an untimed game. It does without the outbox, which would double the move's cost."""
    people, sending = after.people, []
    others_moved = (entry.kind == "move" and entry.fields()["seat"] != after.turn for entry in added)
    if after.turn in people and (after.turn != before.turn or any(others_moved)):
        sending.append(notify(link, people[after.turn], TurnNotice(room=room)))
    if before.turn in people and after.turn != before.turn:
        sending.append(note_change(link, people[before.turn]))
    await asyncio.gather(*sending)


def _notices(delivery: RoomDelivery, player: str) -> Iterator[Notice]:
    room, match, seat = delivery.stream, delivery.state, delivery.state.seat_of(player)
    kinds = {entry.kind for entry in delivery.news}
    if match.result:
        if "end" in kinds and (closed := match.closed):
            reason, why = match.result.reason, closed.why or UNSET
            yield EndedNotice(room=room, reason=reason, cause=closed.cause, by=closed.by, why=why)
        elif "end" in kinds:
            yield EndedNotice(room=room, reason=match.result.reason)
    elif "start" in kinds and seat is not None and seat not in match.moved:
        yield StartedNotice(room=room, seat=seat, timed=match.clocks is not None)
        if match.clocks is None and match.turn == seat:
            yield TurnNotice(room=room)
    elif match.inviter and match.seat_kept_for(player) is not None:
        invited = [entry.fields()["player"]["id"] for entry in delivery.news if entry.kind == "invite"]
        if player in invited:
            yield InvitedNotice(room=room, by=match.inviter)
