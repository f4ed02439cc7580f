"""An evening at wooden boards: its organiser says who has come, and how each game has ended."""

from classique.engine.refusals import BadRequest, Conflict, Forbidden, NotFound
from classique.engine.tournaments import entering, facts, knockout, progress
from classique.engine.tournaments.book import Book, Game
from classique.engine.tournaments.commands import Enrol, Excuse, ScoreBoard, Transfer
from classique.engine.tournaments.draft import Draft
from classique.engine.tournaments.facts import Outcome
from classique.protocol.values import Player


def check_runs(book: Book, player: str) -> None:
    """That it is this player's, and at wooden boards."""
    book.state.check_organiser(player)
    if not book.settings.wooden:
        raise Conflict("wooden.online", "this tournament is not played at wooden boards")


def check_may_rate(rated: bool, is_moderator: bool) -> None:
    if rated and not is_moderator:
        raise Forbidden("wooden.rated", "only a moderator can run a rated evening at wooden boards")


def entered_already(player: Player) -> Conflict:
    return Conflict("wooden.entered", "that person has been entered already, as {name}", name=player.name)


def check_entrant(book: Book, players: tuple[Player, ...]) -> int | None:
    """That they can be entered. If they are absent, it gives their number."""
    for each in players:
        number = book.numbers.get(each.id)
        if each.id in book.barred or (number and _is_out(book, number)):
            raise Conflict("wooden.out", "{name} has been expelled or knocked out", name=each.name)
        if number:
            if book.is_present(number) or any(book.numbers.get(other.id) != number for other in players):
                raise entered_already(book.state.people[each.id])
            return number
    if len(players) > book.settings.team:
        raise BadRequest("tournament.no_pairs", "partner: this tournament is not played in pairs")
    if len({each.id for each in players}) < book.settings.team:
        raise BadRequest("wooden.needs_partner", "{name} needs a partner", name=players[0].name)
    entering.check_open(book)
    return None


def enrol(draft: Draft, command: Enrol) -> None:
    check_runs(draft.book, command.by)
    draft.check_not_over()
    draft.check_room_in_log()
    if command.instead is not None:
        return _correct_name(draft, command.instead, command.players[0])
    if number := check_entrant(draft.book, command.players):
        return draft.log(facts.Marked(number, "present"))
    for each in command.players:
        draft.mention(each)
    return entering.admit(draft, *(each.id for each in command.players))


def excuse(draft: Draft, command: Excuse) -> None:
    check_runs(draft.book, command.by)
    entering.check_entered(draft.book, command.player)
    entering.withdraw(draft, command.player)


def score(draft: Draft, command: ScoreBoard) -> None:
    book = draft.book
    check_runs(book, command.by)
    check_may_rate(book.settings.table.rated, command.by_moderator)
    draft.check_room_in_log()
    game, outcome = _game(book, command), None
    if command.winners is not None:
        # A correction leaves the game its place in its players' lists.
        at = game.outcome.at if game.outcome else draft.now
        outcome = Outcome(progress.winner_of(book, command.winners), at, command.forfeit)
    if outcome == game.outcome:
        return
    if game.outcome and command.first:
        raise Conflict(
            "wooden.scored", "board {board} has another result already, which stays", board=command.board
        )
    _check_may_change(book, game, outcome, command.by_moderator)
    draft.change(vouched=command.by_moderator and draft.state.vouched is not False)
    _drop_replay(draft, game)
    progress.correct(draft, game, outcome)
    if outcome is None:
        draft.change(resting=False, next_round=None)
    if game.pairing.round == draft.state.round and not draft.state.ending:
        _note_who_came(draft, game, outcome)


def to_record(book: Book) -> list[Game]:
    """Once it has ended, the games that have yet to be put on profiles, in the order of their rounds."""
    state = book.state
    if not (state.ending and state.vouched) or state.recorded:
        return []
    played = (game for game in book.games if game.outcome and not game.outcome.forfeit)
    return [game for game in played if len(game.sides) == 2 and _has_profile(book, game)]


def note_recorded(draft: Draft) -> None:
    if to_record(draft.book):
        draft.change(recorded=True)
        draft.log(facts.Noted("recorded"))


def _correct_name(draft: Draft, wrong: str, right: Player) -> None:
    book = draft.book
    if wrong not in book.numbers or wrong in book.barred or not book.state.people[wrong].by_name:
        raise NotFound("wooden.not_by_name", "only somebody who is in it by name can be given another")
    if right.id == wrong:
        return entering.rename(draft, right)
    if right.id in book.numbers or right.id in book.barred:
        raise entered_already(book.state.people.get(right.id, right))
    return entering.transfer(draft, Transfer(wrong, right))


def _is_out(book: Book, number: int) -> bool:
    is_knocked_out = book.settings.system == "knockout" and knockout.is_out(book, number)
    return is_knocked_out or book.entrant(number).standing == "expelled"


def _game(book: Book, command: ScoreBoard) -> Game:
    round, board = command.round, command.board
    for game in book.round(round):
        if (game.pairing.board, game.pairing.leg) == (board, command.leg):
            if len(game.sides) == 1:
                raise Conflict("wooden.bye", "board {board} is a bye, and has no game", board=board)
            return game
    raise NotFound(
        "wooden.no_board", "round {round} has no such game on board {board}", round=round, board=board
    )


def _has_profile(book: Book, game: Game) -> bool:
    return any(not (each.by_name or each.erased) for each in book.seated(game))


def _check_may_change(book: Book, game: Game, outcome: Outcome | None, by_moderator: bool) -> None:
    state = book.state
    moves_places = state.vouched and not by_moderator
    if state.ending and state.vouched is not False and (moves_places or _has_profile(book, game)):
        raise Conflict("wooden.final", "the evening is over, so a result that goes on a profile is final")
    if outcome is None and (state.ending or state.called or game.pairing.round < state.round):
        raise Conflict("wooden.round_over", "that round is over, so its board can only get another result")


def _drop_replay(draft: Draft, game: Game) -> None:
    """A draw that was entered by mistake has called for another game."""
    last, first = draft.book.games_of(game.sides[0])[-1], game.pairing
    if not last.outcome and (last.pairing.round, last.pairing.leg) == (first.round, first.leg + 1):
        draft.log(facts.Dropped(last.index))


def _note_who_came(draft: Draft, game: Game, after: Outcome | None) -> None:
    """Whoever forfeits is not paired again, unless that result is corrected."""
    for side, number in enumerate(game.sides):
        was, now = (bool(each and each.forfeit and each.winner != side) for each in (game.outcome, after))
        if was != now and draft.book.entrant(number).standing == ("present" if now else "absent"):
            draft.log(facts.Marked(number, "absent" if now else "present"))
