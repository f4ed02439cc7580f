"""Offers, such as of a draw, a pause or a rematch. One that all other people join takes effect."""

from classique.engine.chance import Luck
from classique.engine.facts import Declined, Offered, Rematched, TakenBack
from classique.engine.referee import play, timing
from classique.engine.referee.commands import Accept, Decline, Offer, Retract
from classique.engine.referee.match import Asked, Match
from classique.engine.referee.ruling import Ruling
from classique.engine.refusals import BadRequest, Conflict, Forbidden, RateLimited
from classique.protocol.values import Result, What

_REPEAT_MS = 30_000
_FREE_OFFERS = 3


def offer(ruling: Ruling, command: Offer) -> None:
    seat, what = _seat_for(ruling, command.player, command.what), command.what
    if what == "concede":
        _offer_concession(ruling, seat, command)
        return
    if what == "resume" and ruling.match.table.is_real_time:
        _call_back(ruling, seat, command.paced)
        return
    if _has_offered(ruling, seat, what):
        return
    if not _from_others(ruling, seat, what):
        if what == "takeback" and seat not in ruling.match.moved:
            raise Conflict("offer.nothing_to_take_back", "you have no move to take back")
        _pace(ruling, seat, what, command.paced)
    if command.lapse and what == "rematch":
        ruling.change(lapses=ruling.match.lapses | {command.player: ruling.now})
    _consent(ruling, seat, what, command.next_room)


def retract(ruling: Ruling, command: Retract) -> None:
    seat = ruling.seat_of(command.player)
    if not _has_offered(ruling, seat, command.what):
        raise Conflict("offer.not_made", "you have no offer of a {what} that stands", what=command.what)
    _refuse(ruling, seat, command.what)


def accept(ruling: Ruling, command: Accept) -> None:
    seat = _answering_seat(ruling, command.player, command.what)
    if command.what == "concede":
        _concede(ruling, _from_others(ruling, seat, "concede")[0])
    elif command.what == "resume" and ruling.match.table.is_real_time:
        if timing.missed(ruling, seat, command.present):
            _call_back(ruling, seat, paced=False)
        else:
            timing.unpause(ruling, seat)
    elif not _has_offered(ruling, seat, command.what):
        _consent(ruling, seat, command.what, command.next_room)


def decline(ruling: Ruling, command: Decline) -> None:
    _refuse(ruling, _answering_seat(ruling, command.player, command.what), command.what)


def waiting_for(match: Match, seat: int | None) -> list[What]:
    """The offers that this seat has yet to answer."""
    if seat is None or (seat in match.gone and not match.result):
        return []
    own = {offer.what for offer in match.offers if offer.seat == seat}
    return list(dict.fromkeys(offer.what for offer in match.offers if offer.what not in own))


def _seat_for(ruling: Ruling, player: str, what: What) -> int:
    match = ruling.match
    if what == "rematch":
        seat = ruling.seat_of(player)
        ruling.check_no_tournament()
        if match.result is None or match.started is None:
            raise Conflict("offer.rematch_too_early", "a rematch follows a game that is over")
        if match.next:
            raise Conflict("offer.rematch_begun", "the rematch has begun already")
        if any(each and each.erased for each in match.players):
            raise Conflict("offer.account_closed", "a player of this game has closed their account")
        return seat
    seat = ruling.playing_seat(player)
    if what not in ("draw", "concede"):
        ruling.check_no_tournament()
    elif match.board and not match.all_have_moved:
        raise Conflict("offer.before_play", "in a tournament, everybody must have moved first")
    if what not in ("draw", "resume"):
        ruling.check_unpaused()
    if what == "resume":
        timing.check_paused(ruling)
    elif what == "concede":
        if not ruling.rules.concedable:
            raise Forbidden("offer.nothing_to_concede", "this game can only be resigned as a whole")
    elif what != "pause" and not ruling.rules.negotiable:
        raise Forbidden("offer.not_in_this_game", "this game has no {what} by agreement", what=what)
    if what == "takeback" and match.table.rated:
        raise Forbidden("offer.rated_takeback", "a rated game has no takeback")
    return seat


def _answering_seat(ruling: Ruling, player: str, what: What) -> int:
    ruling.seat_of(player)
    if not _from_others(ruling, ruling.seat_of(player), what):
        raise Conflict("offer.none", "nobody has offered you a {what}", what=what)
    return _seat_for(ruling, player, what)


def _has_offered(ruling: Ruling, seat: int, what: What) -> bool:
    return any(offer.what == what and offer.seat == seat for offer in ruling.match.offers)


def _from_others(ruling: Ruling, seat: int, what: What) -> list[Offered]:
    return [offer for offer in ruling.match.offers if offer.what == what and offer.seat != seat]


def _pace(ruling: Ruling, seat: int, what: What, paced: bool, level: int | None = None) -> None:
    """The first few offers need only a new position between them. All others need a pause."""
    key = f"{what}{level or ''}:{seat}"
    last = ruling.match.asked.get(key, Asked(0, -1, 0))
    wait = last.at + _REPEAT_MS - ruling.now
    if paced and wait > 0 and (last.step == ruling.step or last.times >= _FREE_OFFERS):
        raise RateLimited("offer.too_soon", "wait a little before you offer a {what} again", wait, what=what)
    ruling.count(f"{what}{level or ''}", seat)


def _consent(ruling: Ruling, seat: int, what: What, next_room: str) -> None:
    """The computer plays on rather than draw, and agrees to all else."""
    earlier, players = _from_others(ruling, seat, what), ruling.match.players
    missing = set(range(len(players))) - {seat} - {offer.seat for offer in earlier}
    if what != "rematch":
        missing -= ruling.match.gone
    computers = {each for each in missing if ruling.occupant(each).computer}
    if missing - computers or (computers and what == "draw"):
        ruling.change(offers=(*ruling.match.offers, Offered(seat, what)))
        ruling.log(Offered(seat, what))
        if what == "draw" and computers:
            _refuse(ruling, min(computers), what)
    elif what == "draw":
        if not ruling.abort_if_unplayed():
            ruling.end(Result((), "agreement"))
    elif what == "takeback":
        _take_back(ruling, earlier[0].seat if earlier else seat)
    elif what == "pause":
        timing.pause(ruling)
    elif what == "resume":
        timing.unpause(ruling, seat)
    else:
        ruling.change(next=next_room, offers=(), lapses={})
        ruling.log(Rematched(next_room))


def _call_back(ruling: Ruling, seat: int, paced: bool) -> None:
    """Calls never add up to consent, as an earlier caller may have gone. Each replaces the last."""
    _pace(ruling, seat, "resume", paced)
    if earlier := next((offer for offer in ruling.match.offers if offer.what == "resume"), None):
        _refuse(ruling, earlier.seat, "resume")
    ruling.change(offers=(*ruling.match.offers, Offered(seat, "resume")))
    ruling.log(Offered(seat, "resume"))


def _offer_concession(ruling: Ruling, seat: int, command: Offer) -> None:
    """Unlike other offers, two of these that cross do not agree: each side would lose."""
    if command.level is None:
        raise BadRequest(
            "offer.no_level", "level: concede 1 for a single game, 2 for a gammon or 3 for a backgammon"
        )
    ruling.rules.check_concession(ruling.match.state, command.level)
    offered, other = Offered(seat, "concede", command.level), 1 - seat
    if offered in ruling.match.offers:
        return
    if _from_others(ruling, seat, "concede"):
        raise Conflict("offer.conceded_first", "your opponent has offered to concede: answer that first")
    _pace(ruling, seat, "concede", command.paced, command.level)
    if _has_offered(ruling, seat, "concede"):
        _refuse(ruling, seat, "concede")
    ruling.change(offers=(*ruling.match.offers, offered))
    ruling.log(offered)
    if ruling.occupant(other).computer:
        if ruling.rules.is_enough(ruling.match.state, seat, command.level):
            _concede(ruling, offered)
        else:
            _refuse(ruling, other, "concede")


def _concede(ruling: Ruling, offered: Offered) -> None:
    assert isinstance(offered.level, int)
    if not ruling.abort_if_unplayed():
        play.concede(ruling, offered.seat, offered.level)


def _refuse(ruling: Ruling, seat: int, what: What) -> None:
    ruling.change(offers=tuple(offer for offer in ruling.match.offers if offer.what != what), lapses={})
    ruling.log(Declined(seat, what))


def _take_back(ruling: Ruling, asker: int) -> None:
    """Plays the game again up to the asker's last move, so that all that the rules remember goes back too."""
    ruling.charge()
    match, rules, moves = ruling.match, ruling.rules, ruling.past()
    kept = max(index for index, move in enumerate(moves) if move.seat == asker)
    state = rules.start(match.table, Luck(match.secret).draw(rules.shuffle(match.table).bounds))
    for move in moves[:kept]:
        state, _ = rules.apply(state, move.action)
    moved, clocks = frozenset(move.seat for move in moves[:kept]), match.clocks
    if clocks and (control := match.control):
        # Each seat's first move is made before the clocks run, and earns nothing.
        earned = [move.seat for move in moves[max(kept, len(match.players)) :]]
        clocks = control.taken_back(clocks, earned, len(moved) == len(match.players))
    ruling.change(state=state, turn=asker, moved=moved, clocks=clocks, offers=())
    ruling.show(TakenBack(asker, len(moves) - kept))
