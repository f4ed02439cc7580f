"""A player's report, and the moderators' requests."""

from classique.engine.refusals import BadRequest, Forbidden
from classique.lobby.moderation import codes, files, keys, measures, record, reports
from classique.lobby.moderation.record import Actor
from classique.lobby.pairing import announcement
from classique.lobby.players import directory
from classique.protocol import requests
from classique.protocol.answers import DeskView, Inspected, MadeAccount, MadeCode, Moderated, Ok, RecordPage
from classique.protocol.club import USUAL_DAYS
from classique.server.ws.session import Session

_MARKED_SHOWN = 200


async def report(session: Session, request: requests.Report) -> Ok:
    session.source.spend("reports")
    node, me, text = session.node, session.player.id, (request.text or "").strip()
    if (request.room is None) == (request.tournament is None):
        raise BadRequest("report.where", "room: a report names either a room or a tournament")
    player = (await directory.find(node.redis, request.player)).player.id
    if request.tournament is None:
        async with node.rooms.use(place := request.room or "") as room:
            await room.refresh()
            takes_part = room.match.seat_of(player) is not None
            heard = await room.chat.heard_by(room.match, me)
            chat = [reports.Line(line.player.id, line.text, line.at) for line in heard]
    else:
        async with node.tournaments.use(place := request.tournament) as competition:
            await competition.refresh()
            await competition.read_chat()
            takes_part = player in competition.book.state.people
            chat = [reports.Line(line.speaker, line.text, line.at) for line in competition.chat.lines]
    filed = reports.Filed(node.heartbeat.now(), place, me, player, text, chat, request.tournament is not None)
    await reports.file(node.redis, filed, takes_part)
    return Ok()


async def moderate(session: Session, request: requests.Moderate) -> Moderated:
    actor = await _actor(session)
    if request.what != "reset_password":
        file = await measures.mark(actor, request.player, request.what, bool(request.undo))
        return Moderated(file=file, code=await codes.joined_by(actor.redis, file.player.id))
    if request.undo:
        raise BadRequest("club.reset_stands", "undo: a password that has been reset cannot be brought back")
    file, password = await measures.reset_password(actor, request.player)
    return Moderated(file=file, code=await codes.joined_by(actor.redis, file.player.id), password=password)


async def inspect(session: Session, request: requests.Inspect) -> Inspected:
    redis = (await _actor(session)).redis
    file = await files.find_file(redis, request.player)
    return Inspected(file=file, code=await codes.joined_by(redis, file.player.id))


async def desk(session: Session, request: requests.Desk) -> DeskView:
    redis, now, me = await _actor(session)
    oldest, waiting = await reports.oldest(redis, me)
    marked = [
        each for key in (keys.FORMER, keys.MARKED) for each in await files.listed(redis, key, _MARKED_SHOWN)
    ]
    usable, spent = await codes.listed(redis, now)
    return DeskView(
        reports=oldest,
        waiting=waiting,
        codes=usable,
        spent=spent,
        marked=[each for each in dict.fromkeys(marked) if each.muted or each.banned],
        moderators=await reports.moderators(redis),
    )


async def desk_record(session: Session, request: requests.DeskRecord) -> RecordPage:
    entries, more = await record.page((await _actor(session)).redis, request.offset or 0)
    return RecordPage(entries=entries, more=more)


async def close_report(session: Session, request: requests.CloseReport) -> Ok:
    await reports.close(await _actor(session), request.report)
    return Ok()


async def make_code(session: Session, request: requests.MakeCode) -> MadeCode:
    return MadeCode(
        code=await codes.make(await _actor(session), request.uses or 1, request.days or USUAL_DAYS)
    )


async def revoke_code(session: Session, request: requests.RevokeCode) -> Ok:
    await codes.revoke(await _actor(session), request.code)
    return Ok()


async def make_account(session: Session, request: requests.MakeAccount) -> MadeAccount:
    actor = await _actor(session)
    session.source.spend("logins")
    player, password = await measures.make_account(actor, session.node.accounts, request.name)
    return MadeAccount(player=player, password=password)


async def announce(session: Session, request: requests.Announce) -> Ok:
    actor = await _actor(session)
    if (text := await announcement.pin(actor.redis, actor.at, session.player.id, request.text)) is not None:
        await actor.note("announce", undo=not text)
    return Ok()


async def _actor(session: Session) -> Actor:
    if not await session.moderates():
        raise Forbidden("club.not_moderator", "only a moderator may do that")
    return Actor(session.node.redis, session.node.heartbeat.now(), session.player.id)
