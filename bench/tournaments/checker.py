"""Holds finished tournaments against every room. It uses none of the engine's rules for them."""

import itertools
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from classique.engine.referee.match import Match
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.scan import scan
from classique.lobby.rooms.entries import ROOM, Entry
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.streams.log import Log
from tests.engine.tournaments.swiss_events import disagreements
from tests.rig.processes import Node

Info = dict[str, Any]
Rooms = dict[str, tuple[Match, list[Entry]]]


class Played(NamedTuple):
    started: int
    ended: int
    room: str
    tournament: str
    round: int
    players: list[str]
    winners: list[int]
    plies: int
    starts: int


async def check(rooms: Rooms, node: Node, ids: list[str], counts: Counter[str], folder: Path) -> list[str]:
    everything, problems = sorted(_played(rooms)), []
    for id in ids:
        info = (await node.get(f"/api/tournaments/{id}")).json()
        rounds = [await node.get(f"/api/tournaments/{id}", round=n + 1) for n in range(info["round"])]
        boards = [board for each in rounds for board in each.json()["boards"]]
        games = [each for each in everything if each.tournament == id]
        counts[f"{info['system']} games"] += len(games)
        found = [*_boards(info, boards, games), *_standings(info, boards, games)]
        if info["system"] == "swiss":
            ours = {
                row["number"]: (row["rank"], row["points"], *row["tiebreaks"].values())
                for row in info["standings"]
            }
            found += disagreements(
                (await node.get(f"/api/tournaments/{id}/trf")).text, ours, folder, info["irregular"]
            )
        problems += [f"{info['system']}: {each}" for each in found]
    return problems


async def rooms_in(link: RedisClient) -> Rooms:
    ids = [key.rpartition(":")[2] async for found in scan(link, ROOMS.pattern) for key in found]
    return {room: await Log(link, ROOM, room).read() for room in ids}


def _played(rooms: Rooms) -> Iterator[Played]:
    for room, (match, log) in rooms.items():
        if board := match.board:
            kinds, players = Counter(entry.kind for entry in log), [each.id for each in match.players]
            ended, winners = (match.at, list(match.result.winners)) if match.result else (2**62, [])
            place = room, board.tournament, board.round
            yield Played(match.started, ended, *place, players, winners, kinds["move"], kinds["start"])


def _boards(info: Info, boards: list[Info], games: list[Played]) -> Iterator[str]:
    if info["ending"] != "finished" or not games:
        yield f"it has ended as {info['ending']}, with {len(games)} games"
    listed = Counter(board["room"] for board in boards if board["room"])
    # An arena's last rooms may be opened as its time runs out.
    if listed - (opened := Counter(game.room for game in games for _ in range(game.starts))) or any(
        game.room in opened - listed for game in games if _counts(info, game)
    ):
        yield f"the boards are {sorted(listed - opened)}, and the rooms {sorted(opened - listed)}"
    for row in info["standings"]:
        own = [game for game in games if row["player"]["id"] in game.players]
        for earlier, later in itertools.pairwise(own):
            if later.started < earlier.ended or (later.round == earlier.round and earlier.winners):
                yield f"{row['player']['name']} has both {earlier.room} and {later.room}"


def _standings(info: Info, boards: list[Info], games: list[Played]) -> Iterator[str]:
    for row in info["standings"]:
        me = row["player"]["id"]
        own = [game for game in games if me in game.players and _counts(info, game)]
        results = [
            (game.players.index(me) in game.winners if game.winners else 0.5, game.plies) for game in own
        ]
        byes = sum(board["entrants"] == [row["number"]] for board in boards) * (info["system"] == "swiss")
        points = (
            _arena_points(results) if info["system"] == "arena" else byes + sum(each for each, _ in results)
        )
        if (row["points"], row["played"]) != (points, len(own)):
            yield f"{me} has {row['points']} from {row['played']}, not {points} from {len(own)}"


def _counts(info: Info, game: Played) -> bool:
    """An arena's last pairing comes 30 s, or a tenth of its length, before its end. Outages put off both."""
    return info["system"] != "arena" or game.ended <= info["pairing_ends"] + min(
        30_000, 100 * info["duration"]
    )


def _arena_points(results: list[tuple[float, int]]) -> float:
    points, wins = 0.0, 0
    for result, plies in results:
        points += 0 if result == 0.5 and plies < 20 else 2 * result * (2 if wins >= 2 else 1)
        wins = wins + 1 if result == 1 else 0
    return points
