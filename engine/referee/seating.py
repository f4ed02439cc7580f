"""Taking a seat, and giving one up before the game is under way."""

from classique.engine.commands import Fill, Join
from classique.engine.facts import Joined, Left
from classique.engine.referee import play
from classique.engine.referee.ruling import ABORTED, Ruling
from classique.engine.refusals import BadRequest, Conflict, Forbidden
from classique.protocol.values import Player


def computer_player(level: int, seat: int) -> Player:
    return Player(f"computer-{seat}", f"Computer level {level}", computer=level)


def join(ruling: Ruling, command: Join) -> None:
    match, player, seat = ruling.match, command.player, command.seat
    if match.seat_of(player.id) is not None:
        return
    _check_waiting(ruling)
    if match.table.rated and not player.account:
        raise Forbidden("table.accounts_only", "a rated game is between players with accounts")
    if seat is None:
        seat = match.players.index(None)
    elif not 0 <= seat < len(match.players) or match.players[seat]:
        raise BadRequest(
            "table.bad_seat", "seat must be a free one from 0 to {last}", last=len(match.players) - 1
        )
    _seat(ruling, seat, player)
    ruling.log(Joined(seat, player))
    if None not in ruling.match.players:
        play.start(ruling)


def fill(ruling: Ruling, command: Fill) -> None:
    match = ruling.match
    ruling.seat_of(command.player)
    _check_waiting(ruling)
    if match.host != command.player and match.host and match.seat_of(match.host) is not None:
        raise Forbidden("table.host_only", "only the player who made the table can seat the computer")
    if match.table.rated:
        raise Forbidden("table.rated_computer", "a game with the computer is never rated")
    for seat, occupant in enumerate(match.players):
        if occupant is None:
            join(ruling, Join(computer_player(command.level, seat), seat))


def vacate(ruling: Ruling, player: str) -> None:
    if ruling.match.status == "waiting" and (seat := ruling.match.seat_of(player)) is not None:
        ruling.log(Left(seat, ruling.occupant(seat)))
        _seat(ruling, seat, None)
        if not any(ruling.match.players):
            ruling.end(ABORTED)


def abort(ruling: Ruling, player: str) -> None:
    match = ruling.match
    ruling.seat_of(player)
    if match.status != "waiting":
        ruling.playing_seat(player)
    if match.all_have_moved:
        raise Conflict("room.too_late_to_abort", "everybody has moved, so the game can only be resigned")
    if match.status == "waiting" and player != match.host:
        vacate(ruling, player)
    else:
        ruling.end(ABORTED)


def _check_waiting(ruling: Ruling) -> None:
    if ruling.match.result:
        raise Conflict("room.over", "the game is over")
    if ruling.match.started is not None:
        raise Conflict("room.full", "every seat is taken")


def _seat(ruling: Ruling, seat: int, player: Player | None) -> None:
    players = ruling.match.players
    ruling.change(players=(*players[:seat], player, *players[seat + 1 :]))
