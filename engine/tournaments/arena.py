"""The arena: points with streaks and berserk, and the pairing of those who wait."""

from collections.abc import Collection
from functools import partial

from msgspec.structs import replace

from classique.engine.tournaments import sheets
from classique.engine.tournaments.book import Book
from classique.engine.tournaments.settings import Settings
from classique.engine.tournaments.sheets import Score, has_result
from classique.engine.tournaments.state import Tournament
from classique.protocol.tournaments import Mark

_SHORTEST_BREATHER_MS, _BREATHER_MS = 3000, 10_000
_LAST_PAIRING_MS = 30_000
_SHORT_DRAW, _BERSERK_WIN, _PERFORMANCE = 20, 14, 500


def pairing_ends(state: Tournament) -> int | None:
    closes = state.closes
    return None if closes is None else closes - min(_LAST_PAIRING_MS, state.settings.duration_ms // 10)


def breather(settings: Settings) -> int:
    """Between a player's games, so that they can see the end of one and decide to pause."""
    return max(_SHORTEST_BREATHER_MS, min(_BREATHER_MS, settings.duration_ms // 20))


def scores(book: Book) -> dict[int, Score]:
    return {number: _score(book, number) for number in book.everybody()}


def is_on_streak(book: Book, sheet: list[Mark]) -> bool:
    last = [mark.kind for mark in sheet[-3:] if has_result(mark)][-2:]
    return book.settings.streaks and last == ["won", "won"]


def waiting(book: Book, now: int) -> list[int]:
    """Those who could be paired now, if they attend."""
    if book.state.ending or now >= (pairing_ends(book.state) or 0):
        return []
    since = ((number, _free_since(book, number)) for number in book.present())
    rested = now - breather(book.settings)
    return [number for number, free in since if free is not None and free <= rested]


def pairs(book: Book, ready: Collection[int], now: int) -> list[tuple[int, int]]:
    """Neighbours in rank, each pair with the side for seat 0 first. Sitting out goes round."""
    queue = [number for number in waiting(book, now) if number in ready]
    queue.sort(key=lambda number: (_score(book, number).order, book.rating(number)), reverse=True)
    if len(queue) == 2 and sum(number in ready for number in book.present()) == 2:
        return [_seated(book, *queue)]
    claim = partial(_last_sat_out, book, now)
    spare = [min(reversed(queue), key=claim)] if len(queue) % 2 else []
    made, left = _neighbours(book, [number for number in queue if number not in spare])
    if not (len(left) == 2 and _share_out(book, made, *left)):
        made += _neighbours(book, sorted(left, key=claim, reverse=True) + spare)[0]
    return [_seated(book, *pair) for pair in made]


def _score(book: Book, number: int) -> Score:
    known: Score | None = book.memo.get(number)
    if known is None:
        known = book.memo[number] = _work_out(book, number)
    return known


def _work_out(book: Book, number: int) -> Score:
    sheet: list[Mark] = []
    performances = []
    for game in (each for each in book.games_of(number) if not each.is_new):
        mark = sheets.mark(book, game, number)
        if (outcome := game.outcome) and mark.opponent:
            points, doubled = int(2 * mark.points), is_on_streak(book, sheet)
            performances.append(book.rating(mark.opponent) + _PERFORMANCE * (points - 1))
            short = book.settings.short_draws and outcome.plies < _SHORT_DRAW and not outcome.overruled
            if mark.kind == "drawn" and short:
                points = 0
            bonus = mark.kind == "won" and mark.berserk and outcome.plies >= _BERSERK_WIN
            mark = replace(mark, points=points * (1 + doubled) + bonus, doubled=doubled and points > 0)
        sheet.append(mark)
    total = sum(mark.points for mark in sheet)
    performance = round(sum(performances) / len(performances)) if performances else 0
    return Score(total, {"performance": performance}, sheet, (total, performance))


def _free_since(book: Book, number: int) -> int | None:
    """None while they play."""
    if not (games := book.entrant(number).games):
        return 0
    outcome = book.games[games[-1]].outcome
    return outcome.at if outcome else None


def _last_sat_out(book: Book, now: int, number: int) -> int:
    """When they last waited for longer than it takes games that end together to free their players."""
    rest, until = breather(book.settings), now
    for game in reversed(book.games_of(number)):
        if game.outcome and until - game.outcome.at >= 2 * rest:
            return until
        until = game.paired
    return until if until - (book.state.began or 0) >= rest else 0


def _may_meet(book: Book, one: int, other: int) -> bool:
    last = (book.games[index].sides for each in (one, other) for index in book.entrant(each).games[-1:])
    return not any(one in sides and other in sides for sides in last)


def _neighbours(book: Book, queue: list[int]) -> tuple[list[tuple[int, int]], list[int]]:
    """The pairs, and those who are left."""
    made, left = list[tuple[int, int]](), list[int]()
    for number in queue:
        if (partner := next((each for each in left if _may_meet(book, each, number)), None)) is None:
            left.append(number)
        else:
            left.remove(partner)
            made.append((partner, number))
    return made, left


def _share_out(book: Book, made: list[tuple[int, int]], one: int, other: int) -> bool:
    """Two who have just met each take a player of the lowest pair that allows it, if one does."""
    for index, pair in reversed(list(enumerate(made))):
        for first, second in (pair, pair[::-1]):
            if _may_meet(book, first, one) and _may_meet(book, second, other):
                made[index : index + 1] = [(first, one), (second, other)]
                return True
    return False


def _seated(book: Book, one: int, other: int) -> tuple[int, int]:
    """Seat 0 goes to the one who has had it less, or else who has not just had it."""

    def firsts(number: int) -> tuple[int, list[int]]:
        turns = [1 if game.sides[0] == number else -1 for game in book.games_of(number)]
        return sum(turns), turns[-1:] or [0]

    return (one, other) if firsts(one) <= firsts(other) else (other, one)
