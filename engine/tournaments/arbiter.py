"""Runs a tournament: a pure function from (book, command, time) to (state, facts)."""

from msgspec.structs import replace

from classique.engine.clocks import Moment
from classique.engine.tournaments import belonging, commands, entering, facts, progress, wooden
from classique.engine.tournaments.book import Book, Game
from classique.engine.tournaments.draft import Draft, RoomNamer
from classique.engine.tournaments.facts import Fact
from classique.engine.tournaments.settings import Settings
from classique.engine.tournaments.state import Series, Tournament
from classique.protocol.values import Player

_LAST_MOVES_MS = 10_000
_MAY_DROP_NAMES = (facts.Asked, facts.Unasked, facts.Left, facts.Replaced)


def organise(
    settings: Settings,
    organiser: Player,
    secret: bytes,
    moment: Moment,
    season: str | None = None,
    series: Series | None = None,
) -> tuple[Tournament, list[Fact]]:
    people, rounds = {organiser.id: organiser}, progress.rounds_for(settings, 0)
    state = Tournament(
        settings,
        secret,
        organiser.id,
        people,
        seq=1,
        at=moment.now,
        rounds=rounds,
        downtime=moment.downtime,
        season=season,
        series=series,
    )
    return state, [facts.Noted("organised")]


def run(
    book: Book, command: commands.Command, moment: Moment, room_of: RoomNamer
) -> tuple[Tournament, list[Fact]]:
    """Raises a Refusal. No facts mean that the command has nothing left to do."""
    draft = Draft(book, moment.now, room_of)
    progress.give_back(draft, book.state.owed(moment))
    progress.postpone(draft, moment.downtime)
    draft.change(downtime=moment.downtime)
    _carry_out(draft, command)
    if not draft.facts:
        return book.state, []
    progress.advance(draft)
    return _finish(draft), draft.facts


def to_settle(book: Book) -> list[tuple[Game, str]]:
    """The open games of those who have been expelled, each with the player whose part is to end."""
    games = (game for game in book.in_play() if book.room_of(game)) if book.barred else ()
    return [(game, each.id) for game in games for each in book.seated(game) if each.id in book.barred]


def to_call_off(book: Book, now: int) -> set[str]:
    """The rooms with a result by the organiser for whose players a later board has waited a while."""
    waiting = (game for game in book.in_play() if now >= game.paired + _LAST_MOVES_MS)
    late = {book.numbers[each] for game in waiting for each in game.held_by if each in book.numbers}
    games = (game for number in late for game in book.games_of(number) if game.opened)
    return {game.pairing.room for game in games if game.outcome and game.outcome.overruled}


def _carry_out(draft: Draft, command: commands.Command) -> None:
    match command:
        case commands.Score():
            progress.score(draft, command)
        case commands.Tick():
            progress.tick(draft)
        case commands.PairArena():
            progress.pair_arena(draft, command)
        case commands.PairSwiss():
            progress.pair_swiss(draft, command)
        case commands.Report():
            progress.report(draft, command)
        case commands.Close():
            progress.close(draft)
        case commands.Begin():
            progress.begin(draft, command)
        case commands.Overrule():
            progress.overrule(draft, command)
        case commands.Cancel():
            draft.state.check_organiser(command.by)
            draft.check_not_over()
            progress.end(draft, "cancelled")
        case commands.Describe() if command.description != draft.state.settings.description:
            draft.change(settings=replace(draft.state.settings, description=command.description))
            draft.log(facts.Noted("described"))
        case commands.SetSeason():
            belonging.set_season(draft, command.season)
        case commands.Repeat():
            belonging.repeat(draft, command)
        case commands.Enter():
            entering.enter(draft, command)
        case commands.Withdraw():
            entering.withdraw(draft, command.player)
        case commands.Decline():
            entering.decline(draft, command)
        case commands.Expel():
            entering.expel(draft, command)
        case commands.Remove():
            entering.remove(draft, command.player)
            progress.lose_organiser(draft, command.player)
        case commands.Rename():
            entering.rename(draft, command.player)
        case commands.Anonymise():
            entering.anonymise(draft, command)
            progress.lose_organiser(draft, command.player)
        case commands.Transfer():
            entering.transfer(draft, command)
        case commands.Enrol():
            wooden.enrol(draft, command)
        case commands.Excuse():
            wooden.excuse(draft, command)
        case commands.ScoreBoard():
            wooden.score(draft, command)
        case commands.NoteRecorded():
            wooden.note_recorded(draft)


def _finish(draft: Draft) -> Tournament:
    book = draft.book
    if not entering.takes_entries(book):
        entering.close_entries(draft)
    if any(isinstance(fact, _MAY_DROP_NAMES) for fact in draft.facts):
        entering.forget_strangers(draft)
    if draft.state.status == "waiting" and book.settings.system != "swiss":
        draft.change(rounds=progress.rounds_for(book.settings, len(book.entrants)))
    has_work = draft.state.status == "playing" and (
        book.settings.system == "arena"
        or bool(draft.state.called or to_settle(book))
        or not all(game.opened for game in book.in_play())
    )
    has_work |= bool(wooden.to_record(book))
    seq = draft.state.seq + len(draft.facts)
    draft.change(seq=seq, at=draft.now, entrants=len(book.entrants), has_work=has_work)
    return draft.state
