"""Coming and going: entering, finding a partner, withdrawing and being expelled."""

from msgspec.structs import replace

from classique.engine.anonymous import anonymous
from classique.engine.refusals import BadRequest, Conflict, Forbidden, NotFound
from classique.engine.tournaments import facts
from classique.engine.tournaments.book import Book
from classique.engine.tournaments.commands import Anonymise, Decline, Enter, Expel, Transfer
from classique.engine.tournaments.draft import Draft
from classique.engine.tournaments.knockout import is_out
from classique.engine.tournaments.settings import MOST_ENTRANTS
from classique.protocol.values import Player

MOST_ATTEMPTS = 200


def takes_entries(book: Book) -> bool:
    """Whether it is early enough for somebody new."""
    state = book.state
    if state.status != "playing":
        return state.status == "waiting"
    if book.settings.system == "swiss":
        played, paired = state.round - bool(book.unfinished), state.round + bool(state.called)
        return max(0 if book.settings.wooden else 2 * played, paired) < (state.rounds or 0)
    return book.settings.system == "arena"


def enter(draft: Draft, command: Enter) -> None:
    book, player, partner = draft.book, command.player, command.partner
    draft.check_not_over()
    draft.check_room_in_log()
    if partner and book.settings.team == 1:
        raise BadRequest("tournament.no_pairs", "partner: this tournament is not played in pairs")
    if player.id in book.barred:
        raise Forbidden("tournament.expelled", "you have been expelled from this tournament")
    if book.attempts.get(player.id, 0) >= MOST_ATTEMPTS:
        raise Conflict("tournament.too_often", "you have entered {most} times already", most=MOST_ATTEMPTS)
    if number := book.numbers.get(player.id):
        return _come_back(draft, number)
    if book.settings.table.rated and not player.account:
        raise Forbidden("tournament.accounts_only", "a rated tournament is for accounts; register first")
    agreed = partner is not None and book.asks.get(partner.id) == player.id
    check_open(book, asks=not agreed)
    draft.mention(player)
    if book.settings.team == 1:
        draft.log(facts.Entered((player.id,)))
    elif partner and agreed:
        admit(draft, partner.id, player.id)
    else:
        _ask(draft, player, partner)
    return None


def check_open(book: Book, asks: bool = False) -> None:
    if not takes_entries(book):
        raise Conflict("tournament.too_late", "it is too late to enter this tournament")
    most = MOST_ENTRANTS[book.settings.system]
    if len(book.entrants) >= most or (asks and len(book.asks) >= 2 * most):
        raise Conflict("tournament.full", "the tournament is full, with {most} entrants", most=most)


def admit(draft: Draft, *players: str) -> None:
    draft.log(facts.Entered(players))
    _end_asks(draft, *players)


def withdraw(draft: Draft, player: str) -> None:
    book = draft.book
    draft.check_not_over()
    if player in book.asks:
        draft.log(facts.Unasked(player))
    elif not (number := book.numbers.get(player)):
        raise Conflict("tournament.not_entered", "you have not entered this tournament")
    elif draft.state.status == "waiting":
        draft.log(facts.Left(number))
    elif book.is_present(number):
        draft.log(facts.Marked(number, "absent"))


def decline(draft: Draft, command: Decline) -> None:
    if draft.book.asks.get(command.asker) == command.player:
        draft.log(facts.Asked(command.asker, None))


def expel(draft: Draft, command: Expel) -> None:
    draft.state.check_organiser(command.by)
    draft.check_not_over()
    check_entered(draft.book, command.player)
    remove(draft, command.player)


def check_entered(book: Book, player: str) -> None:
    if player not in book.numbers and player not in book.asks and player not in book.barred:
        raise NotFound("tournament.no_entrant", "that player has not entered this tournament")


def remove(draft: Draft, player: str) -> None:
    """Before the start their partner is free to enter again. After it, the pair is out."""
    book = draft.book
    if draft.state.ending or player in book.barred:
        return
    if player in book.numbers or player in book.asks:
        draft.log(facts.Barred(player))
    _end_asks(draft, player)
    if number := book.numbers.get(player):
        draft.log(facts.Left(number) if draft.state.status == "waiting" else facts.Marked(number, "expelled"))
        # Online, their room gives this result.
        for game in [each for each in book.in_play() if book.settings.wooden and number in each.sides]:
            draft.forfeit(game, [number])


def rename(draft: Draft, player: Player) -> None:
    """The rating stays that of the entry, as the numbers and tie-breaks rest on it."""
    if known := draft.state.people.get(player.id):
        _describe(draft, replace(player, rating=known.rating, provisional=known.provisional))


def anonymise(draft: Draft, command: Anonymise) -> None:
    remove(draft, command.player)
    if command.player == draft.state.organiser:
        draft.change(settings=replace(draft.state.settings, description=""))
    if known := draft.state.people.get(command.player):
        _describe(draft, anonymous(known))


def transfer(draft: Draft, command: Transfer) -> None:
    """An entry stays the guest's if the account has one too. A request for a partner is made afresh."""
    book, guest, account = draft.book, command.guest, command.account
    if draft.state.ending:
        return
    _end_asks(draft, guest)
    if guest in book.numbers and account.id not in book.numbers and not {guest, account.id} & book.barred:
        _end_asks(draft, account.id)
        # The numbers and tie-breaks rest on the rating at the start.
        rating = account.rating if draft.state.began is None else draft.state.people[guest].rating
        draft.mention(replace(account, rating=rating))
        draft.log(facts.Replaced(guest, account.id))


def close_entries(draft: Draft) -> None:
    for player in list(draft.book.asks):
        draft.log(facts.Unasked(player))


def forget_strangers(draft: Draft) -> None:
    """Drops the names of those who no longer have anything to do with the tournament."""
    book, people = draft.book, draft.state.people
    known = {draft.state.organiser, *book.numbers, *book.asks, *book.asks.values()}
    draft.change(people={id: player for id, player in people.items() if id in known})


def _come_back(draft: Draft, number: int) -> None:
    book = draft.book
    if book.entrant(number).standing == "expelled":
        raise Forbidden("tournament.expelled", "you have been expelled from this tournament")
    if book.settings.system == "knockout" and is_out(book, number):
        raise Conflict("tournament.knocked_out", "you have been knocked out")
    if book.is_present(number):
        raise Conflict("tournament.entered", "you have entered this tournament already")
    draft.log(facts.Marked(number, "present"))


def _ask(draft: Draft, player: Player, partner: Player | None) -> None:
    book, asked = draft.book, partner.id if partner else None
    if asked == player.id:
        raise BadRequest("tournament.own_partner", "partner: you cannot be your own partner")
    if partner:
        if partner.id in book.numbers or partner.id in book.barred:
            raise Conflict(
                "tournament.partner_taken", "{name} is not free to be your partner", name=partner.name
            )
        if book.settings.table.rated and not partner.account:
            raise Forbidden(
                "tournament.guest_partner",
                "{name} is a guest, and this tournament is rated",
                name=partner.name,
            )
        if book.asks.get(player.id) == asked:
            raise Conflict("tournament.not_agreed", "{name} has not agreed to play yet", name=partner.name)
        if partner.id not in draft.state.people:
            draft.mention(partner)
    elif book.asks.get(player.id, "") is None:
        raise Conflict("tournament.entered", "you have entered this tournament already")
    draft.log(facts.Asked(player.id, asked))


def _end_asks(draft: Draft, *players: str) -> None:
    """Whoever had asked one of them is left looking for a partner."""
    for asker, asked in list(draft.book.asks.items()):
        if asker in players:
            draft.log(facts.Unasked(asker))
        elif asked in players:
            draft.log(facts.Asked(asker, None))


def _describe(draft: Draft, player: Player) -> None:
    if player != draft.state.people[player.id]:
        draft.mention(player)
        draft.log(facts.Noted("renamed"))
