"""What a room tells its players wherever they are, and not only where they watch it."""

import asyncio
from collections.abc import Awaitable, Iterator, Sequence

from msgspec import UNSET

from classique.engine.referee.match import Match
from classique.engine.referee.offers import waiting_for
from classique.lobby.players.notices import note_change, notify
from classique.lobby.rooms import news
from classique.lobby.rooms.entries import Entry, RoomDelivery, concerned
from classique.lobby.services import Services
from classique.protocol.notices import (
    EndedNotice,
    HurryNotice,
    InvitedNotice,
    Notice,
    OfferedNotice,
    StartedNotice,
    TurnNotice,
)


async def tell_news(services: Services, delivery: RoomDelivery) -> None:
    """A step of the outbox. It must follow the lists, so that `mine` agrees with what was told."""
    redis, match = delivery.redis, delivery.state
    if match.wooden:
        return
    await news.keep(services, delivery)
    sending: list[Awaitable[object]] = []
    for player in concerned(match, delivery.news) if delivery.news else ():
        notices = [_tell(services, player, notice, match) for notice in _notices(delivery, player)]
        sending += notices or [note_change(redis, player, delivery.stream)]
    await asyncio.gather(*sending)


async def tell_turn(
    services: Services, room: str, before: Match, after: Match, added: Sequence[Entry]
) -> None:
    """For a move in an untimed game. It does without the outbox, which would double the move's cost."""
    people, sending = after.people, []
    if after.turn in people and (after.turn != before.turn or _others_moved(after, added)):
        sending.append(_tell(services, people[after.turn], TurnNotice(room=room), after))
    if before.turn in people and after.turn != before.turn:
        sending.append(note_change(services.redis, people[before.turn], room))
    await asyncio.gather(*sending)


async def tell_to_hurry(services: Services, room: str, match: Match, deadline: int) -> None:
    if match.turn in (people := match.people):
        await _tell(services, people[match.turn], HurryNotice(room=room, deadline=deadline), match)


def _tell(services: Services, player: str, notice: Notice, match: Match) -> Awaitable[object]:
    return asyncio.gather(notify(services.redis, player, notice), services.push(player, notice, match))


def _others_moved(match: Match, entries: Sequence[Entry]) -> bool:
    return any(entry.kind == "move" and entry.fields()["seat"] != match.turn for entry in entries)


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
        timed, tournament = match.table.is_real_time, match.board.tournament if match.board else UNSET
        yield StartedNotice(room=room, seat=seat, timed=timed, tournament=tournament)
        if not timed and match.turn == seat:
            yield TurnNotice(room=room)
    elif seat is not None and seat == match.turn:
        if not match.paused and _has_come_on_turn(match, delivery.news):
            yield TurnNotice(room=room)
        elif match.last_call and "clock" in kinds:
            yield HurryNotice(room=room, deadline=match.last_call)
    elif match.inviter and match.seat_kept_for(player) is not None:
        invited = [entry.fields()["player"]["id"] for entry in delivery.news if entry.kind == "invite"]
        if player in invited:
            yield InvitedNotice(room=room, by=match.inviter)
    made = {entry.fields()["what"] for entry in delivery.news if entry.kind == "offer"}
    yield from (OfferedNotice(room=room, what=what) for what in waiting_for(match, seat) if what in made)


def _has_come_on_turn(match: Match, entries: Sequence[Entry]) -> bool:
    kinds = {entry.kind for entry in entries}
    if match.table.is_per_move and (
        not kinds.isdisjoint(("takeback", "round"))
        or _others_moved(match, entries)
        or any(entry.kind == "clock" and "awaited" in entry.fields() for entry in entries)
    ):
        return True
    return "resume" in kinds
