"""The requests about one room."""

from classique.engine.referee import commands
from classique.lobby.players.contacts import check_unblocked
from classique.lobby.players.notices import note_change
from classique.lobby.rooms import frames, news
from classique.lobby.rooms.audience import can_resume
from classique.lobby.rooms.rematch import neighbour
from classique.protocol import encode, requests
from classique.protocol.answers import Actions, Ok, Seated
from classique.server.ws.session import OkThen, Session

_LONG_LOG = 1000
"""Its snapshot takes some milliseconds to compress."""


async def watch(session: Session, request: requests.Watch) -> OkThen[Seated]:
    # A few long snapshots in a row would otherwise put a steady reader over the limit of what is unsent.
    await session.peer.until_drained()
    async with session.node.rooms.use(request.room) as room:
        await room.follow()
        if not request.hidden and room.match.seat_of(session.player.id) in room.match.awaited:
            await room.run(commands.Arrive(session.player.id))
        if len(room.log) >= _LONG_LOG and not can_resume(room.log, request.after, request.at):
            seat = room.match.seat_of(session.player.id)
            opening = frames.snapshot(room.id, room.match, room.log, seat, request.last)
            await session.peer.prepare(encode(opening))
            await room.follow()
    session.make_room_for(room.id)
    if (seat := room.match.seat_of(session.player.id)) is not None and room.match.table.is_real_time:
        session.peer.measure_lag()
    return OkThen(Seated(seat=seat), lambda: session.watch(room, request))


async def unwatch(session: Session, request: requests.Unwatch) -> Ok:
    session.unwatch(request.room)
    return Ok()


async def seen(session: Session, request: requests.Seen) -> Ok:
    if await news.mark_seen(session.node.redis, session.player.id, request.room):
        await note_change(session.node.redis, session.player.id, request.room)
    return Ok()


async def legal(session: Session, request: requests.Legal) -> Actions:
    async with session.node.rooms.use(request.room) as room:
        await room.refresh()
        match = room.match
    return Actions(step=match.step, actions=match.legal(match.seat_of(session.player.id)))


async def act(session: Session, request: requests.Act) -> Ok:
    return await _run(session, request, act_command(session, request))


def act_command(session: Session, request: requests.Act) -> commands.Act:
    return commands.Act(session.player.id, request.step, request.action, session.peer.measure_lag())


async def resign(session: Session, request: requests.Resign) -> Ok:
    return await _run(session, request, commands.Resign(session.player.id))


async def abort(session: Session, request: requests.Abort) -> Ok:
    return await _run(session, request, commands.Abort(session.player.id))


async def offer(session: Session, request: requests.Offer) -> Ok:
    node, next_room = session.node, await _rematch_room(session, request)
    lapse = bool(request.lapse and next_room)
    command = commands.Offer(
        session.player.id, request.what, next_room, node.policy.paced, lapse, request.level
    )
    return await _run(session, request, command)


async def retract(session: Session, request: requests.Retract) -> Ok:
    return await _run(session, request, commands.Retract(session.player.id, request.what))


async def accept(session: Session, request: requests.Accept) -> Ok:
    next_room = await _rematch_room(session, request)
    async with session.node.rooms.use(request.room) as room:
        present = await room.present() if request.what == "resume" else frozenset()
        await room.run(commands.Accept(session.player.id, request.what, next_room, present))
    return Ok()


async def decline(session: Session, request: requests.Decline) -> Ok:
    return await _run(session, request, commands.Decline(session.player.id, request.what))


async def claim(session: Session, request: requests.Claim) -> Ok:
    async with session.node.rooms.use(request.room) as room:
        await room.claim(session.player.id)
    return Ok()


async def resume(session: Session, request: requests.Resume) -> Ok:
    async with session.node.rooms.use(request.room) as room:
        await room.run(commands.Resume(session.player.id, await room.present()))
    return Ok()


async def give_time(session: Session, request: requests.GiveTime) -> Ok:
    return await _run(session, request, commands.GiveTime(session.player.id))


async def berserk(session: Session, request: requests.Berserk) -> Ok:
    return await _run(session, request, commands.Berserk(session.player.id))


async def autoplay(session: Session, request: requests.Autoplay) -> Ok:
    command = commands.SetAutoplay(session.player.id, bool(request.moves), bool(request.rolls))
    return await _run(session, request, command)


async def _rematch_room(session: Session, request: requests.ForOffer) -> str:
    if request.what != "rematch":
        return ""
    await session.check_open_tables()
    async with session.node.rooms.use(request.room) as room:
        if room.state is None:
            await room.refresh()
        if room.match.seat_of(session.player.id) is not None:
            await check_unblocked(session.node.redis, session.player.id, room.match.people.values())
            await session.check_new_game([room.match.table])
    return neighbour(request.room)


async def _run(session: Session, request: requests.ForRoom, command: commands.Command) -> Ok:
    await session.node.rooms.run(request.room, command)
    return Ok()
