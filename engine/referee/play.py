"""The course of a game: its start, actions, the clocks, and the ways to lose it away from the board."""

from msgspec import UNSET
from msgspec.structs import replace

from classique.engine.clocks import Moment
from classique.engine.facts import AutoplaySet, ClockSet, Declined, Left, Moved, Play, RoundOver, Started
from classique.engine.referee.commands import Act, Claim, SetAutoplay
from classique.engine.referee.match import LAST_CALL_MS, Match
from classique.engine.referee.ruling import ABORTED, Ruling
from classique.engine.refusals import Conflict, Forbidden, Stale
from classique.engine.rules import Chance
from classique.protocol.values import Closed, Result

_STAYS_MS = 10_000
"""For how long one who has come to the board is taken to be still there."""


def start(ruling: Ruling, awaited: tuple[int, ...]) -> None:
    table, control = ruling.match.table, ruling.match.control
    numbers = ruling.draw(ruling.rules.shuffle(table))
    clocks = control and control.initial(ruling.now)
    state = ruling.rules.start(table, numbers)
    ruling.change(started=ruling.now, state=state, clocks=clocks, awaited=awaited, lapses={}, asked={})
    ruling.show(Started(ruling.match.commitment, awaited or UNSET), numbers)
    if not ruling.match.is_binding:
        _go_on(ruling, None)


def arrive(ruling: Ruling, player: str) -> None:
    match = ruling.match
    if (seat := match.seat_of(player)) not in match.awaited:
        return
    if (
        match.withholds_luck
        and match.is_live
        and match.clocks
        and ruling.now > match.clocks.since + _STAYS_MS
    ):
        # Whoever has gone meanwhile would lose a game that they have not seen.
        ruling.change(awaited=tuple(match.people))
    _stop_awaiting(ruling, seat)
    ruling.show(ClockSet(ruling.match.awaited))
    if match.withholds_luck and not ruling.match.awaited:
        _go_on(ruling, None)


def _stop_awaiting(ruling: Ruling, seat: int | None) -> None:
    """The wait for a first move starts afresh, and counts once nobody is awaited."""
    match = ruling.match
    ruling.change(awaited=tuple(each for each in match.awaited if each != seat))
    if match.clocks and (control := match.control):
        ruling.change(clocks=replace(match.clocks, since=ruling.now, free=control.initial(ruling.now).free))


def act(ruling: Ruling, command: Act) -> None:
    seat = ruling.playing_seat(command.player)
    ruling.check_unpaused()
    if command.step != ruling.step:
        raise Stale(
            "room.stale", "the game is at step {current}, not {step}", current=ruling.step, step=command.step
        )
    if seat != ruling.match.turn:
        raise Forbidden("room.not_your_turn", "it is not your turn")
    state, fact = ruling.rules.apply(ruling.match.state, command.action)
    if seat in ruling.match.awaited:
        _stop_awaiting(ruling, seat)
    ruling.charge()
    if command.lag and (clocks := ruling.match.clocks):
        ruling.change(clocks=clocks.compensated(seat, command.lag))
    if ruling.match.offers:
        _withdraw_outdated(ruling, seat)
    answer = len(ruling.events)
    _play(ruling, state, fact)
    _go_on(ruling, seat)
    ruling.events[answer].act = seat, command.action


def set_autoplay(ruling: Ruling, command: SetAutoplay) -> None:
    seat, match = ruling.playing_seat(command.player), ruling.match
    if match.table.is_real_time:
        raise Conflict("autoplay.real_time", "moves are made for you only in an untimed or per-move game")
    wish = AutoplaySet(seat, command.moves, command.rolls)
    wishes = [each for each in match.autoplay if each.seat != seat] + [wish] * (wish.moves or wish.rolls)
    if set(wishes) == set(match.autoplay):
        return
    ruling.count("autoplay", seat)
    ruling.change(autoplay=tuple(wishes))
    ruling.log(wish)
    play_what_is_asked(ruling)


def play_what_is_asked(ruling: Ruling) -> None:
    """For when a wish has been made, or a pause or an offer that held one back is over."""
    seat = ruling.match.turn
    if ruling.events and seat is not None and _automatic(ruling, seat):
        ruling.charge()
        _go_on(ruling, seat)


def _automatic(ruling: Ruling, seat: int) -> str | None:
    """What the seat has asked to have played for it. Not while an offer stands, which a move would end."""
    match = ruling.match
    wish = next((each for each in match.autoplay if each.seat == seat), None)
    if wish is None or match.offers or match.paused:
        return None
    if wish.rolls and (roll := ruling.rules.plain_roll(match.state)):
        return roll
    return ruling.rules.forced(match.state) if wish.moves else None


def _withdraw_outdated(ruling: Ruling, actor: int) -> None:
    """After this action, a takeback would undo another move, and a concession be of another stake or game.

    Clients take an offer to outlast its maker's move, so they are told with a `decline`.
    """
    for offer in ruling.match.offers:
        if offer.what == "concede" or (offer.what == "takeback" and offer.seat == actor):
            ruling.change(offers=tuple(each for each in ruling.match.offers if each != offer))
            ruling.log(Declined(actor, offer.what))


def concede(ruling: Ruling, seat: int, level: int) -> None:
    ruling.charge()
    ruling.change(offers=())
    match = ruling.match
    if match.clocks and (control := match.control):
        ruling.change(clocks=control.next_turn(match.clocks, None, match.all_have_moved))
    _play(ruling, *ruling.rules.concede(match.state, seat, level))
    _go_on(ruling, None)


def outage(match: Match, moment: Moment) -> int:
    """What is owed to the running clock."""
    if (match.clocks or match.last_call) is None or match.turn is None or match.awaited or match.paused:
        return 0
    return moment.downtime - match.downtime


def tick(ruling: Ruling) -> None:
    match = ruling.match
    if (owed := outage(match, ruling.moment)) > 0:
        clocks, last_call = (
            match.clocks and match.clocks.stopped_until(match.holiday_on_turn),
            match.last_call,
        )
        ruling.change(
            clocks=clocks and clocks.refunded(owed, ruling.now), last_call=last_call and last_call + owed
        )
    deadline = ruling.match.deadline
    if deadline is not None and ruling.now >= deadline:
        _time_out(ruling)
    elif ruling.match is not ruling.before:
        ruling.charge()
        ruling.show(ClockSet())


def _time_out(ruling: Ruling) -> None:
    match, turn = ruling.match, ruling.match.turn
    if match.started is None:
        host = next(
            (each for each in (*match.players, match.inviter) if each and each.id == match.host), None
        )
        ruling.end(ABORTED, Closed("expired", host) if host else None)
    elif turn is None or match.paused:
        ruling.end(ABORTED)
    elif not (match.clocks or match.last_call or match.is_disposable):
        ruling.change(last_call=ruling.now + LAST_CALL_MS)
        ruling.show(ClockSet())
    elif match.board or match.counts:
        forfeit(ruling, turn, "timeout")
    else:
        ruling.end(ABORTED)


def claim(ruling: Ruling, command: Claim) -> None:
    seat, match = ruling.playing_seat(command.player), ruling.match
    if match.clocks is None:
        raise Conflict("claim.untimed", "in an untimed game, a player has many days for a turn")
    if match.table.is_per_move:
        raise Conflict("claim.per_move", "in a per-move game, a player has until the end of their turn")
    ruling.check_unpaused()
    if not match.counts:
        raise Conflict("claim.not_begun", "not everybody has moved, so the game can only be aborted")
    if match.turn is None or match.turn in ruling.rules.side(match.state, seat):
        raise Conflict("claim.own_turn", "you can claim only against an opponent who is on turn")
    if match.turn not in command.absent:
        raise Conflict("claim.too_early", "no opponent has been away for long enough")
    forfeit(ruling, match.turn, "abandonment")


def forfeit(ruling: Ruling, seat: int, reason: str) -> None:
    match = ruling.match
    if match.board and not match.all_have_moved:
        side = ruling.rules.side(match.state, seat)
        ruling.end(Result(tuple(each for each in range(len(match.players)) if each not in side), "forfeit"))
        return
    if ruling.abort_if_unplayed():
        return
    state = ruling.rules.forfeit(ruling.match.state, seat, reason)
    if isinstance(state, Result):
        ruling.end(state)
        return
    out = ruling.match.gone.union(ruling.rules.side(ruling.match.state, seat))
    stayed = tuple(each for each in range(len(ruling.match.players)) if each not in out)
    if all(ruling.occupant(each).computer for each in stayed):
        ruling.end(Result(stayed, reason))
        return
    arrive(ruling, ruling.occupant(seat).id)
    ruling.change(state=state, gone=ruling.match.gone | {seat})
    ruling.log(Left(seat, ruling.occupant(seat), reason))
    if ruling.match.turn == seat:
        ruling.charge()
        _go_on(ruling, seat)


def _play(ruling: Ruling, state: object, fact: Play | None, numbers: tuple[int, ...] = ()) -> None:
    match = ruling.match = replace(ruling.match, state=state, turn=None)
    if isinstance(fact, Moved):
        if fact.seat not in match.moved:
            ruling.change(moved=match.moved | {fact.seat})
        if match.offers:
            ruling.change(offers=tuple(offer for offer in match.offers if offer.seat == fact.seat))
    if fact:
        ruling.show(fact, numbers)


def _go_on(ruling: Ruling, actor: int | None) -> None:
    """Lets the game run by itself until it needs a seat, or is over."""
    rules = ruling.rules
    while True:
        state = ruling.match.state
        wanted = rules.wanted(state)
        if isinstance(wanted, Result):
            ruling.end(wanted)
            return
        if isinstance(wanted, Chance):
            numbers = ruling.draw(wanted)
            _play(ruling, *rules.advance(state, numbers), numbers)
        elif wanted.seat in ruling.match.gone:
            _play(ruling, *rules.apply(state, rules.stand_in(state)))
        elif ruling.match.autoplay and (action := _automatic(ruling, wanted.seat)):
            _play(ruling, *rules.apply(state, action))
        else:
            break
    match = ruling.match
    clocks, control = match.clocks, match.control
    if clocks and control and actor is not None and _turn_is_over(ruling, actor, wanted.seat):
        clocks = control.next_turn(clocks, None if actor in match.gone else actor, match.all_have_moved)
    match = ruling.match = replace(match, turn=wanted.seat, clocks=clocks)
    # Only the last event names the turn, so that a client acts on nothing that is already past.
    last = ruling.events[-1]
    if last.scene:
        last.scene = match.scene(last.scene.view)


def _turn_is_over(ruling: Ruling, actor: int, next_seat: int) -> bool:
    """Rolling and then moving, or drawing and then laying a tile, is one turn with one increment."""
    if next_seat != actor or ruling.match.all_have_moved != ruling.before.all_have_moved:
        return True
    return any(
        isinstance(event.fact, RoundOver) or (isinstance(event.fact, Moved) and event.fact.seat != actor)
        for event in ruling.events
    )
