"""The course of a game: its start, actions, the clocks, and the ways to lose it away from the board."""

from msgspec import UNSET
from msgspec.structs import replace

from classique.engine.clocks import FIRST_MOVE_MS, Clocks, Moment
from classique.engine.commands import Act, Claim
from classique.engine.facts import ClockSet, Declined, Left, Moved, Play, RoundOver, Started
from classique.engine.match import Match
from classique.engine.referee.ruling import ABORTED, Ruling
from classique.engine.refusals import Conflict, Forbidden, Stale
from classique.engine.rules import Chance
from classique.protocol.values import Result


def start(ruling: Ruling, awaited: tuple[int, ...]) -> None:
    table = ruling.match.table
    numbers = ruling.draw(ruling.rules.shuffle(table))
    clocks = Clocks.initial(table.clock, len(ruling.match.players), ruling.now) if table.clock else None
    state = ruling.rules.start(table, numbers)
    ruling.change(started=ruling.now, state=state, clocks=clocks, awaited=awaited, lapses={})
    ruling.show(Started(ruling.match.commitment, awaited or UNSET), numbers)
    _go_on(ruling, None)


def arrive(ruling: Ruling, player: str) -> None:
    if (seat := ruling.match.seat_of(player)) in ruling.match.awaited:
        _stop_awaiting(ruling, seat)
        ruling.show(ClockSet(ruling.match.awaited))


def _stop_awaiting(ruling: Ruling, seat: int | None) -> None:
    """The wait for a first move starts afresh, and counts once nobody is awaited."""
    assert ruling.match.clocks
    clocks = replace(ruling.match.clocks, since=ruling.now, free=FIRST_MOVE_MS)
    ruling.change(awaited=tuple(each for each in ruling.match.awaited if each != seat), clocks=clocks)


def act(ruling: Ruling, command: Act) -> None:
    seat = ruling.playing_seat(command.player)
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
    ruling.events[answer] = replace(ruling.events[answer], act=(seat, command.action))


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
    if match.clocks and match.table.clock:
        ruling.change(clocks=match.clocks.pressed(match.table.clock, None, match.all_have_moved))
    _play(ruling, *ruling.rules.concede(match.state, seat, level))
    _go_on(ruling, None)


def outage(match: Match, moment: Moment) -> int:
    """What is owed to the running clock."""
    if match.clocks is None or match.turn is None or match.awaited:
        return 0
    return moment.downtime - match.downtime


def tick(ruling: Ruling) -> None:
    clocks, turn = ruling.match.clocks, ruling.match.turn
    if clocks and (owed := outage(ruling.match, ruling.moment)) > 0:
        ruling.change(clocks=clocks.refunded(owed, ruling.now))
    deadline = ruling.match.deadline
    if deadline is not None and ruling.now >= deadline:
        if clocks and clocks.running and turn is not None:
            forfeit(ruling, turn, "timeout")
        else:
            ruling.end(ABORTED)
    elif ruling.match is not ruling.before:
        ruling.charge()
        ruling.show(ClockSet())


def claim(ruling: Ruling, command: Claim) -> None:
    seat, match = ruling.playing_seat(command.player), ruling.match
    if match.clocks is None:
        raise Conflict("claim.untimed", "an untimed game waits for its players")
    if not match.all_have_moved:
        raise Conflict("claim.not_begun", "not everybody has moved, so the game can only be aborted")
    absent = command.absent.difference(match.gone, ruling.rules.side(match.state, seat))
    if not absent:
        raise Conflict("claim.too_early", "no opponent has been away for long enough")
    for each in sorted(absent):
        if not ruling.match.result:
            forfeit(ruling, each, "abandonment")


def forfeit(ruling: Ruling, seat: int, reason: str) -> None:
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
        else:
            break
    match = ruling.match
    clocks, control = match.clocks, match.table.clock
    if clocks and control and actor is not None and _turn_is_over(ruling, actor, wanted.seat):
        clocks = clocks.pressed(control, None if actor in match.gone else actor, match.all_have_moved)
    match = ruling.match = replace(match, turn=wanted.seat, clocks=clocks)
    # Only the last event names the turn, so that a client acts on nothing that is already past.
    last = ruling.events[-1]
    if last.scene:
        ruling.events[-1] = replace(last, scene=match.scene(last.scene.view))


def _turn_is_over(ruling: Ruling, actor: int, next_seat: int) -> bool:
    """Rolling and then moving, or drawing and then laying a tile, is one turn with one increment."""
    if next_seat != actor or ruling.match.all_have_moved != ruling.before.all_have_moved:
        return True
    return any(
        isinstance(event.fact, RoundOver) or (isinstance(event.fact, Moved) and event.fact.seat != actor)
        for event in ruling.events
    )
