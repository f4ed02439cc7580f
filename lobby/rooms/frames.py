"""What is told about a room besides its events: snapshots, summaries and its record."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec import UNSET, UnsetType
from msgspec.structs import asdict, replace

from classique.engine.formats.record import Frame, Record
from classique.engine.referee.match import Match
from classique.lobby.rooms.entries import Entry, standing
from classique.protocol import USUAL_NAME
from classique.protocol.frames import OwnRoom, RoomInfo, Snapshot, Summary
from classique.protocol.values import RatingChange

_MOVES, _ROUNDS = ("move", "roll"), ("round", "deal")
_PLAYS = _MOVES + _ROUNDS


def summary(
    room: str, match: Match, spectators: int, ratings: list[RatingChange] | UnsetType | None = UNSET
) -> Summary:
    return Summary(**asdict(_info(room, match, None)), spectators=spectators, ratings=ratings)


def own(room: str, match: Match, spectators: int, player: str) -> OwnRoom:
    seat = match.seat_of(player)
    return OwnRoom(
        **asdict(summary(room, match, spectators)),
        seat=match.seat_kept_for(player) if seat is None else seat,
        private=match.private,
        host=match.host,
        preview=match.preview(),
        offers=match.offers,
    )


def snapshot(
    room: str, match: Match, log: Sequence[Entry], seat: int | None, last: int | None = None
) -> Snapshot:
    start = next((entry for entry in log if entry.kind == "start"), None)
    plays = [entry for entry in standing(log) if entry.kind in _PLAYS]
    skipped = 0 if last is None else max(0, len(plays) - last)
    return Snapshot(
        **asdict(_info(room, match, seat)),
        seq=match.seq,
        step=match.step,
        seat=seat,
        private=match.private,
        host=match.host,
        initial=start.fields(match.shown_as(seat))["view"] if start else None,
        moves=_as_sent(plays[skipped:], _MOVES, seat),
        rounds=_as_sent(plays[skipped:], _ROUNDS, seat),
        skipped=skipped or UNSET,
        gone=sorted(match.gone),
        offers=match.offers,
        next=match.next,
        commitment=match.commitment,
        secret=match.revealed_secret,
        preview=match.preview(),
        closed=match.closed,
        autoplay=match.autoplay,
    )


def record(room: str, match: Match, log: Sequence[Entry], site: str = USUAL_NAME) -> Record:
    return replace(record_without_events(room, match, log), events=list(events_in(log)), site=site)


def events_in(log: Sequence[Entry]) -> Iterator[Frame]:
    """A record's. Each is decoded only when it is taken, as thousands together slow the collector."""
    return (entry.fields() for entry in standing(log) if entry.step > 0)


def record_without_events(room: str, match: Match, log: Sequence[Entry]) -> Record:
    match.check_has_record()
    players = tuple(player for player in match.players if player)
    told = Record(room, match.table, players, [], match.result, match.commitment, match.revealed_secret)
    if not match.imported:
        return told
    return replace(told, origin=match.imported.origin, numbers=tuple(n for each in log for n in each.numbers))


def _info(room: str, match: Match, seat: int | None) -> RoomInfo:
    table, scene, origin = match.table, match.scene(None), match.imported and match.imported.origin
    return RoomInfo(
        room=room,
        game=table.game,
        variant=table.variant,
        options=table.options,
        clock=table.clock,
        rated=table.rated,
        status=match.status,
        players=match.players,
        turn=match.turn,
        view=match.view(seat),
        result=match.result,
        at=match.at,
        clocks=scene.clocks,
        deadline=scene.deadline,
        running=scene.running,
        paused=match.paused is not None,
        resumable=match.resumable,
        tournament=match.board.tournament if match.board else None,
        berserk=match.berserk,
        holidays=match.holidays,
        position=table.position,
        link=match.link,
        invited=match.invited,
        by=match.inviter,
        rotate=match.rotate,
        awaited=match.awaited,
        wooden=match.wooden,
        imported=origin is not None,
        event=origin.event if origin else None,
        date=origin.date if origin else None,
        binding=match.is_binding,
    )


def _as_sent(log: Iterable[Entry], kinds: tuple[str, ...], seat: int | None) -> list[Any]:
    """The stored bytes of these events, which the encoder copies into a frame as they are."""
    return [entry.frame(seat) for entry in log if entry.kind in kinds]
