"""Players, challenges and games of chess, under the names that lichess's JSON gives them."""

import math
from typing import Any

from classique.engine.referee.match import Match
from classique.engine.table import Table
from classique.lobby.rooms.room import Room
from classique.protocol.values import Player, Result, Why

Json = dict[str, Any]
COLOURS = ("white", "black")
DAY_SECONDS = 24 * 3600
AI_LEVELS = (1, 3, 4, 5, 6, 8)
"""For each level of the computer, lichess's."""
COMPATIBLE = {"bot": True, "board": True}
SPEEDS = {"ultraBullet": 30, "bullet": 180, "blitz": 480, "rapid": 1500, "classical": math.inf}
"""Each is for games of 40 moves in which a player has fewer seconds than this."""
PERFS = (*SPEEDS, "correspondence", "chess960")
_ENDLESS_MS = 2**31 - 1
_VARIANTS = {
    "standard": ("Standard", "Std"),
    "chess960": ("Chess960", "960"),
    "fromPosition": ("From Position", "FEN"),
}
_STATUS_IDS = {
    "started": 20,
    "aborted": 25,
    "mate": 30,
    "resign": 31,
    "stalemate": 32,
    "timeout": 33,
    "draw": 34,
    "outoftime": 35,
    "noStart": 37,
}
_ENDINGS = {
    "aborted": "aborted",
    "checkmate": "mate",
    "resignation": "resign",
    "stalemate": "stalemate",
    "abandonment": "timeout",
    "timeout": "outoftime",
    "forfeit": "noStart",
}
"""Any other is a draw."""
_DECLINES: dict[Why | None, tuple[str, str]] = {
    None: ("generic", "The challenge was refused."),
    "later": ("later", "Not now. Ask again later."),
    "clock": ("timecontrol", "Not with this clock."),
    "game": ("variant", "Not in this variant."),
    "rated": ("casual", "Only a casual game."),
}
_ONLY_RATED = ("rated", "Only a rated game.")


def present(**fields: object) -> Json:
    """Without those that are None or False, which lichess leaves out."""
    return {name: value for name, value in fields.items() if value is not None and value is not False}


def user_id(player: Player) -> str:
    """Clients count on an account's being its name in lower case."""
    return player.name.lower() if player.account and not player.erased else player.id


def user(player: Player) -> Json:
    return present(
        id=user_id(player),
        name=player.name,
        title=player.bot and "BOT",
        rating=player.rating,
        provisional=player.provisional,
        aiLevel=ai_level(player),
    )


def ai_level(player: Player) -> int | None:
    return player.computer and AI_LEVELS[player.computer - 1]


def variant_key(table: Table) -> str:
    return "fromPosition" if table.position and table.variant == "standard" else table.variant


def speed(table: Table) -> str:
    if not (table.clock and table.is_real_time):
        return "correspondence"
    seconds = table.clock.base + 40 * (table.clock.increment + table.clock.delay)
    return next(name for name, limit in SPEEDS.items() if seconds < limit)


def perf(table: Table) -> str:
    return "chess960" if table.variant == "chess960" else speed(table)


def days_per_turn(table: Table) -> int | None:
    return math.ceil(table.clock.base / DAY_SECONDS) if table.clock and table.is_per_move else None


def outcome(result: Result | None) -> Json:
    if result is None:
        return {"status": "started"}
    winner = COLOURS[result.winners[0]] if result.winners else None
    return present(status=_ENDINGS.get(result.reason, "draw"), winner=winner)


def challenge(room: str, match: Match, me: str, address: str) -> Json:
    """Of a table with invitations, or of the rematch that a finished game's other player has offered."""
    table, seated = match.table, list(match.players)
    if is_rematch := match.started is not None and match.result is not None:
        seated = seated[::-1] if match.rotate else seated
    else:
        seated = [each or invited for each, invited in zip(seated, match.invited, strict=True)]
    players = [each for each in seated if each]
    mine, outgoing = [each.id for each in players].index(me), match.host == me and not is_rematch
    asker = mine if outgoing else 1 - mine
    return {
        "id": room,
        "url": f"{address}/room/{room}",
        "status": "created",
        "challenger": user(players[asker]),
        "destUser": user(players[1 - asker]),
        **_kind(table),
        "timeControl": _time_control(table),
        "color": COLOURS[asker],
        "finalColor": COLOURS[asker],
        "perf": {"icon": "", "name": _perf_name(table)},
        "direction": "out" if outgoing else "in",
        **present(initialFen=table.position, rematchOf=is_rematch and room),
    }


def decline(table: Table, why: Why | None) -> Json:
    key, words = _ONLY_RATED if why == "rated" and not table.rated else _DECLINES[why]
    return {"status": "declined", "declineReason": words, "declineReasonKey": key}


def game_in_brief(room: Room, seat: int, now: int) -> Json:
    match, table, last = room.match, room.match.table, room.plays[-1].fields()
    me, opponent, ending = match.players[seat], match.players[1 - seat], outcome(match.result)
    assert me and opponent
    level = ai_level(opponent)
    return {
        "id": room.id,
        "gameId": room.id,
        "fullId": room.id,
        "color": COLOURS[seat],
        "fen": last["view"]["fen"],
        "lastMove": last.get("action", ""),
        "hasMoved": seat in match.moved,
        "isMyTurn": match.turn == seat,
        "opponent": {"id": None if level else user_id(opponent), "username": opponent.name}
        | present(rating=opponent.rating, ai=level),
        "source": _source(match),
        "status": {"id": _STATUS_IDS[ending["status"]], "name": ending["status"]},
        **_kind(table),
        "perf": perf(table),
        "secondsLeft": _times_left(match, now)[seat] // 1000,
        "compat": COMPATIBLE,
        **present(
            rating=me.rating,
            winner=ending.get("winner"),
            tournamentId=match.board and match.board.tournament,
        ),
    }


def game_in_full(room: Room, state: Json) -> Json:
    match, table, clock = room.match, room.match.table, None
    if table.clock and table.is_real_time:
        clock = {"initial": round(table.clock.base * 1000), "increment": _increment_ms(table)}
    usual = variant_key(table) == "standard"
    return {
        "type": "gameFull",
        "id": room.id,
        **_kind(table),
        "perf": {"name": _perf_name(table)},
        "createdAt": match.started,
        **{colour: user(each) for colour, each in zip(COLOURS, match.players, strict=True) if each},
        "initialFen": "startpos" if usual else room.plays[0].fields()["view"]["fen"],
        **present(
            clock=clock, daysPerTurn=days_per_turn(table), tournamentId=match.board and match.board.tournament
        ),
        "state": state,
    }


def game_state(match: Match, moves: str, now: int) -> Json:
    (white, black), increment = _times_left(match, now), _increment_ms(match.table)
    state = {"type": "gameState", "moves": moves, "wtime": white, "btime": black}
    state |= {"winc": increment, "binc": increment, **outcome(match.result)}
    for offer in match.offers:
        if offer.what in ("draw", "takeback"):
            state["wb"[offer.seat] + offer.what] = True
    if (clocks := match.clocks) and not clocks.running and (falls := match.flag_falls):
        state["expiration"] = {"idleMillis": max(0, now - clocks.since), "millisToMove": falls - clocks.since}
    return state


def _kind(table: Table) -> Json:
    name, short = _VARIANTS[key := variant_key(table)]
    return {
        "variant": {"key": key, "name": name, "short": short},
        "rated": table.rated,
        "speed": speed(table),
    }


def _perf_name(table: Table) -> str:
    name = perf(table)
    return name[0].upper() + name[1:]


def _time_control(table: Table) -> Json:
    if table.clock is None:
        return {"type": "unlimited"}
    if table.is_per_move:
        return {"type": "correspondence", "daysPerTurn": days_per_turn(table)}
    limit, increment = int(table.clock.base), int(table.clock.increment)
    return {"type": "clock", "limit": limit, "increment": increment, "show": f"{limit / 60:.3g}+{increment}"}


def _increment_ms(table: Table) -> int:
    return round(table.clock.increment * 1000) if table.clock else 0


def _times_left(match: Match, now: int) -> tuple[int, ...]:
    if match.clocks is None:
        return _ENDLESS_MS, _ENDLESS_MS
    left = list(match.clocks.left)
    if match.turn is not None and match.clocks.running and (falls := match.flag_falls):
        left[match.turn] = max(0, min(left[match.turn], falls - now))
    return tuple(left)


def _source(match: Match) -> str:
    if match.board:
        return "tournament"
    return "ai" if len(match.people) == 1 else "lobby" if match.is_open else "friend"
