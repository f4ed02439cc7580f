"""How a tournament moves on: its start, its rounds, its boards' results and its end."""

from collections.abc import Collection

from classique.engine.refusals import BadRequest, Conflict, NotFound
from classique.engine.tournaments import arena, entering, facts, knockout, round_robin, sheets, swiss
from classique.engine.tournaments.book import Book, Game
from classique.engine.tournaments.commands import Begin, Overrule, PairArena, PairSwiss, Report, Score
from classique.engine.tournaments.draft import LONGEST_LOG, Draft
from classique.engine.tournaments.facts import Outcome, Pairing
from classique.engine.tournaments.settings import Settings, checked_rounds
from classique.engine.tournaments.standings import standings
from classique.protocol.tournaments import Ending

HELD_MS = 5 * 60_000
"""How long a board waits for a player who is in another timed game."""
_LATE_MS, _TO_RECONNECT_MS = 1000, 60_000
CORRECTIONS_MS = 12 * 3600 * 1000
"""How long an evening at wooden boards waits after its last result for the organiser to finish it."""


def rounds_for(settings: Settings, entrants: int) -> int | None:
    if settings.system == "round_robin":
        return round_robin.rounds_for(entrants, settings.double)
    return knockout.rounds_for(entrants) if settings.system == "knockout" else settings.rounds


def begin(draft: Draft, command: Begin) -> None:
    state = draft.state
    draft.state.check_organiser(command.by)
    draft.check_not_over()
    if (state.status == "playing" and not state.resting) or command.round not in (None, state.round + 1):
        raise Conflict("tournament.under_way", "play is under way, or that round is not the next")
    may_change = state.settings.system == "swiss" and (state.settings.wooden or not state.resting)
    if command.rounds is not None and may_change:
        draft.change(rounds=max(checked_rounds(command.rounds), state.round))
    if not state.resting or draft.state.rounds != state.rounds:
        _check_enough(draft)
    return _call_round(draft) if state.resting else _start(draft)


def give_back(draft: Draft, outage: int) -> None:
    """The time in which nobody could play, or come to their board, does not count."""
    if outage:
        state = draft.state
        next_round = state.next_round and state.next_round + outage
        extra_ms = state.extra_ms + outage if state.closes else 0
        draft.change(next_round=next_round, extra_ms=extra_ms, resumed=draft.now)
        draft.log(facts.Noted("delayed"))


def postpone(draft: Draft, downtime: int) -> None:
    """A start that an outage has made late waits for the players to reconnect, at most as long again."""
    state = draft.state
    outage = 0 if state.downtime is None else downtime - state.downtime
    is_late = (
        state.status == "waiting"
        and state.settings.starts_itself
        and draft.now > (state.starts or 0) + _LATE_MS
    )
    if is_late and outage > 0:
        draft.change(postponed=draft.now + min(outage, _TO_RECONNECT_MS))
        draft.log(facts.Noted("delayed"))


def tick(draft: Draft) -> None:
    state = draft.state
    if state.deadline is None or draft.now < state.deadline:
        return
    if state.status == "waiting" and state.settings.starts_itself:
        _start(draft)
    elif state.next_round:
        _call_round(draft)
    else:
        end(draft, "never_begun")


def pair_swiss(draft: Draft, command: PairSwiss) -> None:
    state = draft.state
    if not state.called or (command.round, command.rulings) != (state.round + 1, state.rulings):
        return
    irregular = state.irregular + (command.round,) * command.irregular
    draft.change(called=(), round=command.round, irregular=irregular)
    draft.pair(Pairing(command.round, board, sides) for board, sides in enumerate(command.pairs, 1))


def pair_arena(draft: Draft, command: PairArena) -> None:
    state = draft.state
    if state.seq < LONGEST_LOG and (pairs := arena.pairs(draft.book, command.ready, draft.now)):
        draft.change(round=state.round + 1)
        draft.pair(Pairing(state.round + 1, board, sides) for board, sides in enumerate(pairs, 1))


def report(draft: Draft, command: Report) -> None:
    book = draft.book
    # A board may have been settled while its room was being opened. The room is there all the same.
    games = [game for game in book.games if game.pairing.room in command.busy and not game.opened]
    if opened := tuple(game.index for game in games if not command.busy[game.pairing.room]):
        draft.log(facts.Opened(opened))
    for game in games:
        busy = command.busy[game.pairing.room]
        if not busy or game.outcome or game.dropped or draft.state.ending or _excuse(draft, game):
            continue
        if book.settings.system == "arena":
            draft.log(facts.Dropped(game.index))
        elif game.held_by and draft.now >= max(game.paired, draft.state.resumed) + HELD_MS:
            draft.forfeit(game, [book.numbers[each] for each in busy if each in book.numbers] or game.sides)
        elif busy != game.held_by:
            draft.log(facts.Held(game.index, busy))


def score(draft: Draft, command: Score) -> None:
    """A board keeps its first result, so a repeat changes nothing, and nor does a game that was overruled."""
    book, closes = draft.book, draft.state.closes
    for room, outcome in () if draft.state.ending else command.outcomes.items():
        if room in book.unfinished and (closes is None or outcome.at <= closes):
            if not (game := book.games[book.unfinished[room]]).opened:
                draft.log(facts.Opened((game.index,)))
            draft.score(game, outcome)


def overrule(draft: Draft, command: Overrule) -> None:
    book = draft.book
    draft.state.check_organiser(command.by)
    draft.check_room_in_log()
    if (game := book.game_in(command.room)) is None or game.dropped or book.settings.wooden:
        raise NotFound("tournament.no_board", "that room is not a board of this tournament")
    winner, before = winner_of(book, command.winners), game.outcome
    if before and before.overruled and before.winner == winner:
        return
    plies, berserk = (before.plies, before.berserk) if before else (0, ())
    unplayed = not game.opened or (before is not None and (before.forfeit or before.unplayed))
    ruling = Outcome(winner, draft.now, False, plies, berserk, overruled=True, unplayed=unplayed)
    correct(draft, game, ruling)


def winner_of(book: Book, seats: Collection[int]) -> int | None:
    sides = {seat % 2 for seat in seats}
    if len(sides) > 1 or any(seat >= 2 * book.settings.team for seat in seats):
        raise BadRequest(
            "tournament.bad_winners", "winners must be the seats of one side, or none for a draw"
        )
    return min(sides, default=None)


def correct(draft: Draft, game: Game, outcome: Outcome | None) -> None:
    """Gives a board the organiser's result, or none, in place of any that it has."""
    if draft.book.settings.system == "knockout" and not knockout.can_change(draft.book, game, outcome):
        raise Conflict("tournament.moved_on", "the knockout has gone on from that result")
    draft.log(facts.Scored(game.index, outcome) if outcome else facts.Unscored(game.index))
    draft.change(rulings=draft.state.rulings + 1)
    if draft.state.ending:
        _award_places(draft)


def close(draft: Draft) -> None:
    if draft.state.status == "playing" and draft.now >= (draft.state.closes or 0):
        end(draft, "finished" if len(draft.book.entrants) >= 2 else "too_few")


def lose_organiser(draft: Draft, player: str) -> None:
    """A tournament whose organiser is banned or erased goes on only if it is running by itself."""
    state = draft.state
    by_hand = state.settings.wooden or (state.settings.system != "arena" and state.settings.rest_ms is None)
    if player == state.organiser and not state.ending and (by_hand or state.began is None):
        end(draft, "no_organiser")


def end(draft: Draft, ending: Ending) -> None:
    entering.close_entries(draft)
    draft.change(ending=ending, ended=draft.now, resting=False, next_round=None, called=())
    draft.log(facts.Noted("ended"))
    _award_places(draft)


def advance(draft: Draft) -> None:
    """Draws the consequences of any change, so that no way of ending a game can leave a round waiting."""
    book, settings = draft.book, draft.book.settings
    while draft.state.status == "playing" and not draft.state.called:
        if settings.system == "knockout" and (replays := knockout.replays(book)):
            draft.change(resting=False, next_round=None)
            draft.pair(replays)
        # A board of an earlier commit may have a room already, which only the node that opens it can tell.
        for game in book.games[draft.first_game :]:
            if not (game.outcome or game.dropped):
                _excuse(draft, game)
        if settings.system == "arena" or book.unfinished:
            return
        is_last = draft.state.round >= (draft.state.rounds or 0)
        # The end rates a wooden board, so there must be time to correct the last result.
        rest_ms = CORRECTIONS_MS if is_last and settings.rest_ms is None else settings.rest_ms
        if rest_ms == 0 or (is_last and not settings.wooden):
            _call_round(draft)
        elif draft.state.resting:
            return
        else:
            draft.change(resting=True, next_round=rest_ms and draft.now + rest_ms)
            draft.log(facts.Noted("resting"))


def idle_players(book: Book) -> tuple[str, ...]:
    def has_played(number: int) -> bool:
        marks = sheets.sheet(book, number)
        return any(sheets.has_result(each) and not (each.forfeit and each.kind == "lost") for each in marks)

    scoreless = (player for player, (_, points) in book.state.places.items() if not points)
    return tuple(player for player in scoreless if not has_played(book.numbers[player]))


def _check_enough(draft: Draft) -> None:
    book, entrants = draft.book, len(draft.book.entrants)
    if entrants < 2 and book.settings.system != "arena":
        if asked := next((each for each in book.asks.values() if each), None):
            name = draft.state.people[asked].name
            raise Conflict("tournament.not_agreed", "{name} has not agreed to play yet", name=name)
        raise Conflict("tournament.too_few", "at least two must have entered")
    if book.settings.system == "swiss" and (draft.state.rounds or 0) > (most := swiss.most_rounds(entrants)):
        raise Conflict(
            "tournament.too_many_rounds",
            "rounds: {entrants} entrants can be paired for at most {most}",
            entrants=entrants,
            most=most,
        )


def _start(draft: Draft) -> None:
    book, system = draft.book, draft.book.settings.system
    if len(book.entrants) < 2 and system != "arena":
        return end(draft, "too_few")
    draft.log(facts.Begun(tuple(sorted(book.everybody(), key=lambda number: -book.rating(number)))))
    draft.change(began=draft.now)
    return None if system == "arena" else _call_round(draft)


def _call_round(draft: Draft) -> None:
    book, settings, round = draft.book, draft.book.settings, draft.state.round + 1
    draft.change(resting=False, next_round=None)
    if round > (draft.state.rounds or 0):
        return end(draft, "finished")
    if settings.system == "knockout":
        draft.change(round=round)
        if not (pairings := knockout.pairings(book, round)):
            return end(draft, "too_few")
        return draft.pair(pairings)
    if len(present := book.present()) < 2:
        return end(draft, "too_few")
    if settings.system == "swiss":
        draft.change(called=tuple(present))
        return draft.log(facts.Noted("called"))
    last = (draft.state.rounds or 0) if settings.table.is_per_move and not settings.wooden else round
    draft.change(round=last)
    rounds = (round_robin.pairings(book, each) for each in range(round, last + 1))
    return draft.pair((pairing for each in rounds for pairing in each), bye_wins=False)


def _excuse(draft: Draft, game: Game) -> bool:
    """Ends a board that has no room, if one of its sides has left. Nobody is made to wait for them."""
    gone = [number for number in game.sides if not draft.book.is_present(number)]
    if gone and draft.book.settings.system == "arena":
        draft.log(facts.Dropped(game.index))
    elif gone:
        draft.forfeit(game, gone)
    return bool(gone)


def _award_places(draft: Draft) -> None:
    book = draft.book
    draft.change(places={})
    is_played = any(game.outcome and len(game.sides) == 2 for game in book.games)
    lines = [line for line in standings(book) if line.placed and is_played]
    draft.change(
        places={
            each: (line.rank, line.points) for line in lines for each in book.entrant(line.number).players
        }
    )
    draft.change(idle=idle_players(book))
