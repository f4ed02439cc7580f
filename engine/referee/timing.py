"""What the players can do to the clocks besides moving: pause them, give time, go berserk, or go away."""

from classique.engine.controls import RealTime
from classique.engine.facts import ClockSet, Paused, Resumed
from classique.engine.referee.commands import Resume, SetHoliday
from classique.engine.referee.match import PAUSE_HOLDS_MS, Match
from classique.engine.referee.ruling import Ruling
from classique.engine.refusals import Conflict, Forbidden

GIFT_MS = 15_000


def pause(ruling: Ruling) -> None:
    ruling.charge()
    ruling.change(paused=ruling.now, offers=())
    ruling.show(Paused(ruling.now + PAUSE_HOLDS_MS))


def resume(ruling: Ruling, command: Resume) -> None:
    seat = ruling.playing_seat(command.player)
    check_paused(ruling)
    if away := missed(ruling, seat, command.present):
        raise Conflict(
            "resume.away",
            "{name} is not at the board, and the game goes on only when everybody is",
            name=ruling.occupant(min(away)).name,
        )
    unpause(ruling, seat)


def missed(ruling: Ruling, seat: int, present: frozenset[int]) -> set[int]:
    """The seats without which this one cannot end the pause."""
    match = ruling.match
    return set(match.people) - match.gone - present - {seat} if ruling.now < (match.resumable or 0) else set()


def check_paused(ruling: Ruling) -> None:
    if not ruling.match.paused:
        raise Conflict("resume.not_paused", "the game is not paused")


def unpause(ruling: Ruling, seat: int) -> None:
    ruling.charge()
    ruling.change(paused=None, offers=())
    ruling.show(Resumed(seat))


def give_time(ruling: Ruling, player: str) -> None:
    """To every opponent who still plays."""
    seat, match = ruling.playing_seat(player), ruling.match
    ruling.check_no_tournament()
    if not match.table.is_real_time:
        raise Conflict("gift.no_clock", "time can be given only where the clocks run in real time")
    if match.table.rated:
        raise Forbidden("gift.rated", "no time can be given in a rated game")
    ruling.count("gift", seat)
    ruling.charge()
    clocks = ruling.match.clocks
    assert clocks
    for other in set(range(len(match.players))) - match.gone - set(ruling.rules.side(match.state, seat)):
        clocks = clocks.given(other, GIFT_MS)
    ruling.change(clocks=clocks)
    ruling.show(ClockSet(giver=seat))


def misses_holiday(match: Match, player: str, until: int, now: int) -> bool:
    """Whether it is a slow game that has another end to the player's holiday, and one of the two is ahead."""
    seat = match.seat_of(player)
    if seat is None or match.status != "playing" or match.table.is_real_time:
        return False
    known = (match.holidays[seat] or 0) if match.holidays else 0
    return max(known, now) != max(until, now)


def set_holiday(ruling: Ruling, command: SetHoliday) -> None:
    match, seat = ruling.match, ruling.match.seat_of(command.player)
    if seat is None or not misses_holiday(match, command.player, command.until, ruling.now):
        return
    ruling.charge()
    ends = list(match.holidays or [None] * len(match.players))
    ends[seat] = command.until if command.until > ruling.now else None
    # An untimed turn's last call is made again after the holiday.
    ruling.change(holidays=tuple(ends), last_call=None if seat == match.turn else match.last_call)
    ruling.show(ClockSet(holidays=tuple(ends)))


def berserk(ruling: Ruling, player: str) -> None:
    seat, match = ruling.playing_seat(player), ruling.match
    if not (match.board and match.board.berserk and match.table.is_real_time):
        raise Forbidden("berserk.not_here", "only an arena that allows it has berserk")
    if seat in match.berserk:
        return
    if seat in match.moved:
        raise Conflict("berserk.too_late", "you can go berserk only before your first move")
    ruling.charge()
    ruling.change(berserk=(*match.berserk, seat))
    clocks, control = ruling.match.clocks, ruling.match.control
    assert clocks and isinstance(control, RealTime)
    ruling.change(clocks=clocks.given(seat, control.starts[seat] - clocks.left[seat]))
    ruling.show(ClockSet(berserk=seat))
