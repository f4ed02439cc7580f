"""Taking a seat, and giving one up before the game is under way."""

import zlib

from classique.engine.facts import Invited, Joined, Left
from classique.engine.referee import play
from classique.engine.referee.commands import Fill, Invite, Join, Refuse, Transfer
from classique.engine.referee.ruling import ABORTED, Ruling
from classique.engine.refusals import BadRequest, Conflict, Forbidden
from classique.protocol.levels import NAMES
from classique.protocol.values import Closed, Player

_MOST_SITTINGS = 10
"""By one player at one table."""
_LONGEST_WAITING_LOG = 500
"""A table at which so many have come and gone is closed."""


def computer_player(level: int, seat: int, computers: int) -> Player:
    """One of several `computers` has its seat's number early in its name, where a phone still shows it."""
    name = f"Computer {seat + 1} ({NAMES[level]})" if computers > 1 else f"Computer ({NAMES[level]})"
    return Player(f"computer-{seat}", name, computer=level)


def join(ruling: Ruling, command: Join) -> None:
    match, player, seat = ruling.match, command.player, command.seat
    if match.seat_of(player.id) is not None:
        return
    if match.invited and not player.computer and not _is_invited(ruling, player.id):
        raise _not_invited()
    _check_waiting(ruling)
    if match.table.rated and not player.account:
        raise Forbidden("table.accounts_only", "a rated game is between players with accounts")
    if seat is None:
        seat = match.seat_kept_for(player.id) if match.invited else match.players.index(None)
    if seat is None or not 0 <= seat < len(match.players) or match.players[seat]:
        raise BadRequest(
            "table.bad_seat", "seat must be a free one from 0 to {last}", last=len(match.players) - 1
        )
    ruling.count("sitting", zlib.crc32(player.id.encode()), _MOST_SITTINGS)
    _seat(ruling, seat, player)
    ruling.log(Joined(seat, player))
    if None not in ruling.match.players:
        play.start(ruling, _awaited(ruling, command))
    elif (match.lapse or command.lapse) and not player.computer:
        ruling.change(lapses=match.lapses | {player.id: ruling.now})


def invite(ruling: Ruling, command: Invite) -> None:
    match = ruling.match
    free = [seat for seat, occupant in enumerate(match.players) if occupant is None]
    kept = dict(zip(free, command.players, strict=False))
    ruling.change(inviter=command.by, invited=tuple(map(kept.get, range(len(match.players)))))
    if match.lapse:
        ruling.change(lapses={command.by.id: ruling.now})
    for seat, player in kept.items():
        ruling.log(Invited(seat, player))


def refuse(ruling: Ruling, command: Refuse) -> None:
    if not _is_invited(ruling, command.player):
        raise _not_invited()
    if ruling.match.result:
        raise Conflict("room.over", "the game is over")
    if (seat := ruling.match.seat_kept_for(command.player)) is None:
        raise Conflict("invitation.accepted", "you have accepted this invitation")
    invited = ruling.match.invited[seat]
    assert invited
    ruling.end(ABORTED, Closed("refused", invited, command.why))


def fill(ruling: Ruling, command: Fill) -> None:
    match = ruling.match
    if command.player != match.host or not match.invited:
        ruling.seat_of(command.player)
    _check_waiting(ruling)
    if match.host != command.player and match.host and match.seat_of(match.host) is not None:
        raise Forbidden("table.host_only", "only the player who made the table can seat the computer")
    if match.table.rated:
        raise Forbidden("table.rated_computer", "a game with the computer is never rated")
    ruling.rules.check_engine_takes(match.opening())
    kept = {seat for seat, invited in enumerate(match.invited) if invited}
    free = [seat for seat, occupant in enumerate(match.players) if occupant is None and seat not in kept]
    if not free:
        raise Conflict("table.seats_kept", "every free seat is kept for somebody who is invited")
    computers = len(free) + sum(bool(each and each.computer) for each in match.players)
    for seat in free:
        join(ruling, Join(computer_player(command.level, seat, computers), seat))


def vacate(ruling: Ruling, player: str) -> None:
    match = ruling.match
    if match.status == "waiting" and (seat := match.seat_of(player)) is not None:
        ruling.log(Left(seat, ruling.occupant(seat)))
        _seat(ruling, seat, None)
        ruling.change(lapses={each: since for each, since in match.lapses.items() if each != player})
        if ruling.seq >= _LONGEST_WAITING_LOG or not (any(ruling.match.players) or match.invited):
            ruling.end(ABORTED)


def abort(ruling: Ruling, player: str) -> None:
    match = ruling.match
    if match.invited and player == match.host and match.seat_of(player) is None:
        _check_waiting(ruling)
    elif match.status == "waiting":
        ruling.seat_of(player)
    else:
        ruling.playing_seat(player)
    ruling.check_no_tournament()
    if match.all_have_moved:
        raise Conflict("room.too_late_to_abort", "everybody has moved, so the game can only be resigned")
    if match.counts:
        raise Conflict(
            "room.luck_seen",
            "a rated game counts once its dice or tiles are shown, so it can only be resigned",
        )
    if match.status == "waiting" and player != match.host:
        vacate(ruling, player)
    else:
        ruling.end(ABORTED)


def lapse(ruling: Ruling, player: str) -> None:
    match, seat = ruling.match, ruling.match.seat_of(player)
    if player == match.host:
        host = match.inviter if seat is None else ruling.occupant(seat)
        assert host
        ruling.end(ABORTED, Closed("lapsed", host))
    else:
        vacate(ruling, player)


def transfer(ruling: Ruling, command: Transfer) -> None:
    """The event is that of the seat being taken, or kept, again."""
    match, guest, account = ruling.match, command.guest, command.account
    if match.result or not match.has_place_for(guest):
        return
    if match.has_place_for(account.id):
        raise Conflict("room.both_seated", "the account has a seat of its own in this room")

    def swapped(players: tuple[Player | None, ...]) -> tuple[Player | None, ...]:
        return tuple(account if each and each.id == guest else each for each in players)

    ruling.change(
        players=swapped(match.players),
        invited=swapped(match.invited),
        inviter=swapped((match.inviter,))[0],
        host=account.id if match.host == guest else match.host,
        lapses={account.id if each == guest else each: since for each, since in match.lapses.items()},
    )
    if (seat := match.seat_of(guest)) is not None:
        ruling.log(Joined(seat, account))
        return
    for seat, invited in enumerate(ruling.match.invited):
        if invited and match.players[seat] is None and (invited == account or guest == match.host):
            ruling.log(Invited(seat, invited))


def _awaited(ruling: Ruling, last: Join) -> tuple[int, ...]:
    """Those who sat down earlier may have looked away since, unless the host has just seated the computer."""
    match, earlier = ruling.match, ruling.before.people
    if match.is_binding:
        return tuple(match.people)
    if not match.table.is_real_time or last.player.computer:
        return ()
    if match.link or match.invited or match.lapse:
        return tuple(earlier)
    return tuple(seat for seat, player in earlier.items() if last.host_absent and player == match.host)


def _is_invited(ruling: Ruling, player: str) -> bool:
    return any(invited and invited.id == player for invited in ruling.match.invited)


def _not_invited() -> Forbidden:
    return Forbidden("table.not_invited", "you are not invited to this table")


def _check_waiting(ruling: Ruling) -> None:
    if ruling.match.result:
        raise Conflict("room.over", "the game is over")
    if ruling.match.started is not None:
        raise Conflict("room.full", "every seat is taken")


def _seat(ruling: Ruling, seat: int, player: Player | None) -> None:
    players = ruling.match.players
    ruling.change(players=(*players[:seat], player, *players[seat + 1 :]))
