"""Runs a match: a pure function from (match, command, moment) to (match, events)."""

from collections.abc import Callable, Sequence

from classique.engine.clocks import Moment
from classique.engine.facts import Moved
from classique.engine.referee import commands, offers, play, seating, timing
from classique.engine.referee.events import Event
from classique.engine.referee.match import Match
from classique.engine.referee.ruling import ABORTED, Ruling


def is_due(match: Match, moment: Moment) -> bool:
    """Whether a Tick has work to do. If so, it must run before any other command."""
    deadline = match.deadline
    return deadline is not None and (moment.now >= deadline or play.outage(match, moment) > 0)


def run(
    match: Match, command: commands.Command, moment: Moment, past: Callable[[], Sequence[Moved]] = tuple
) -> tuple[Match, list[Event]]:
    """Raises a Refusal. No events mean that the command has nothing left to do.

    `past` gives the moves that stand. A match does not keep them, and only a takeback asks.
    """
    ruling = Ruling(match, moment, past)
    match command:
        case commands.Act():
            play.act(ruling, command)
        case commands.Tick():
            play.tick(ruling)
        case commands.Resign():
            play.forfeit(ruling, ruling.playing_seat(command.player), "resignation")
        case commands.Claim():
            play.claim(ruling, command)
        case commands.Join():
            seating.join(ruling, command)
        case commands.Invite():
            seating.invite(ruling, command)
        case commands.Refuse():
            seating.refuse(ruling, command)
        case commands.Arrive():
            play.arrive(ruling, command.player)
        case commands.Lapse():
            _lapse(ruling, command)
        case commands.Transfer():
            seating.transfer(ruling, command)
        case commands.Fill():
            seating.fill(ruling, command)
        case commands.Vacate():
            seating.vacate(ruling, command.player)
        case commands.Abort():
            seating.abort(ruling, command.player)
        case commands.Offer():
            offers.offer(ruling, command)
        case commands.Retract():
            offers.retract(ruling, command)
        case commands.Accept():
            offers.accept(ruling, command)
        case commands.Decline():
            offers.decline(ruling, command)
        case commands.Resume():
            timing.resume(ruling, command)
        case commands.GiveTime():
            timing.give_time(ruling, command.player)
        case commands.Berserk():
            timing.berserk(ruling, command.player)
        case commands.SetHoliday():
            timing.set_holiday(ruling, command)
        case commands.SetAutoplay():
            play.set_autoplay(ruling, command)
        case commands.Settle():
            _settle(ruling, command.player)
        case commands.CallOff() if not match.result:
            ruling.end(ABORTED)
    if match.autoplay and (match.paused or match.offers):
        play.play_what_is_asked(ruling)
    return ruling.finish()


def run_all(match: Match, wanted: Sequence[commands.Command], moment: Moment) -> tuple[Match, list[Event]]:
    events: list[Event] = []
    for command in wanted:
        match, more = run(match, command, moment)
        events += more
    return match, events


def _lapse(ruling: Ruling, command: commands.Lapse) -> None:
    since = ruling.match.lapses.get(command.player)
    if since is None or since > command.started:
        return
    if ruling.match.result:
        offers.retract(ruling, commands.Retract(command.player, "rematch"))
    else:
        seating.lapse(ruling, command.player)


def _settle(ruling: Ruling, player: str) -> None:
    match, seat = ruling.match, ruling.match.seat_of(player)
    if match.status == "waiting":
        if match.is_unfinished_for(player):
            seating.abort(ruling, player)
        if ruling.match.seat_kept_for(player) is not None:
            seating.refuse(ruling, commands.Refuse(player))
    elif seat is not None and match.is_playing(player):
        play.forfeit(ruling, seat, "abandonment")
    elif match.result and any(offer.seat == seat for offer in match.offers):
        offers.retract(ruling, commands.Retract(player, "rematch"))
