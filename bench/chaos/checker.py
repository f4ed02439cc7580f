"""Holds what the bots were told against what is in the store."""

from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path

import msgpack
import msgspec

from bench.chaos import seasons, wooden
from bench.chaos.bots import Stored, Witness
from bench.tournaments import checker as tournaments
from classique.client import Api, Client
from classique.engine import rating
from classique.engine.audit import Mismatch, Replay
from classique.engine.formats.transcript import Transcript
from classique.engine.games import GAMES, RATINGS, rating_of
from classique.engine.rating import Rating
from classique.engine.referee.match import Match
from classique.engine.refusals import Unavailable
from classique.lobby.archive.archive import Archive
from classique.lobby.redis.client import RedisClient
from classique.lobby.redis.keys import SHARDS
from classique.lobby.rooms import keys
from classique.lobby.rooms.entries import ROOM, Entry
from classique.lobby.rooms.keys import ROOMS
from classique.lobby.rooms.ratings import Counted
from classique.lobby.streams.log import Log
from classique.lobby.tournaments.keys import TOURNAMENTS
from classique.lobby.upkeep.backup import sources
from tests.rig.processes import Node
from tests.rig.waiting import eventually

_PLAYED = ("move", "roll", "round", "deal")


class Checker:
    def __init__(self, link: RedisClient, archive: Archive, node: Node, witness: Witness) -> None:
        self._redis, self._archive, self._node, self._witness = link, archive, node, witness
        self._rooms: dict[str, tuple[Match, list[Entry]]] = {}
        self.checked: Counter[str] = Counter()
        self.problems = list(witness.complaints)

    async def check(self, folder: Path) -> None:
        try:
            await eventually(self._all_is_delivered, 90)
        except TimeoutError:
            self.problems.append("an outbox was not delivered, or a game did not go to the archive")
        self._rooms = await tournaments.rooms_in(self._redis)
        for shard in range(SHARDS):
            for room in map(bytes.decode, await self._redis.call("HKEYS", ROOMS.archived(shard))):
                self._rooms[room] = await Log(self._redis, ROOM, room).read()
                self.checked["archived games"] += 1
        self._check_actions()
        self._check_streams()
        self._check_logs()
        await self._check_ratings()
        await self._check_histories()
        await self._check_reviews()
        await self._check_wooden()
        events = self._witness.tournaments
        self.problems += await tournaments.check(self._rooms, self._node, events, self.checked, folder)
        self.problems += await seasons.check(Api(self._node.url), self._witness, self.checked)
        self.checked["tournaments"] = len(events)
        for what, audit in self._witness.audits.items():
            self.checked[what] = 0
            async for name, found, due in audit(Stored(self._redis, self._rooms, self._node.url)):
                self._expect(what, found == due, f"{name}: {found}, and not {due}")

    def _expect(self, what: str, holds: bool, problem: str) -> None:
        self.checked[what] += 1
        if not holds:
            self.problems.append(problem)

    def _log(self, room: str) -> list[Entry]:
        return self._rooms[room][1] if room in self._rooms else []

    async def _all_is_delivered(self) -> bool:
        queues = (ROOMS.outbox, TOURNAMENTS.outbox, *([ROOMS.finished] if self._archive.location else []))
        try:
            if any([(await wooden.read(self._redis, id)).state.has_work for id in self._witness.wooden]):
                return False
            return not any(
                [await self._redis.call("ZCARD", queue(each)) for queue in queues for each in range(SHARDS)]
            )
        except Unavailable:
            return False

    def _check_actions(self) -> None:
        logged = Counter(
            (room, entry.act[0], entry.step - 1, entry.act[1])
            for room in self._rooms
            for entry in self._log(room)
            if entry.act
        )
        for act in set(self._witness.confirmed):
            self._expect(
                "confirmed actions",
                logged[act] == 1,
                f"the confirmed action {act} is in its log {logged[act]} times",
            )

    def _check_streams(self) -> None:
        for room, seat, frames in self._witness.streams:
            log, seq = self._log(room), 0
            for frame in frames:
                if frame["t"] == "snapshot":
                    shown = [
                        entry.fields(seat) for entry in log[: frame["seq"]] if entry.kind in ("move", "roll")
                    ]
                    holds = seq <= frame["seq"] <= len(log) and frame["moves"] == shown
                else:
                    # Until everybody is at the board, a rated game shows a seat no more than a spectator.
                    eyes = {seat, None} if frame.get("awaited") and frame["turn"] is None else {seat}
                    holds = frame["seq"] == seq + 1 <= len(log) and any(
                        frame == msgpack.unpackb(log[seq].frame(each)) for each in eyes
                    )
                self._expect(
                    "frames", holds, f"in {room}, frame {frame['seq']} after {seq} is not what its log has"
                )
                seq = frame["seq"]
            self._expect(
                "streams", seq == len(log), f"in {room}, a client stopped at {seq} of {len(log)} events"
            )

    def _check_logs(self) -> None:
        watched = {room for room, _, _ in self._witness.streams}
        self.checked.update({f"games of {each} {game}": 0 for game in GAMES for each in GAMES[game].variants})
        for room, (match, log) in self._rooms.items():
            self.checked["pauses"] += sum(entry.kind == "pause" for entry in log)
            self.checked["per-move games"] += match.table.is_per_move
            self.checked["invitations"] += any(entry.kind == "invite" for entry in log)
            if match.wooden or match.imported:
                continue
            self.checked[f"games of {match.table.variant} {match.table.game}"] += match.was_played
            # The answer to an invitation's making may have been lost, and a board forfeited unseen.
            self._expect(
                "logs",
                match.started is None or ((room in watched or match.board) and _replays(match, log)),
                f"the log of {room} does not replay to its state, or nobody was told of it",
            )

    async def _check_ratings(self) -> None:
        """Works every rating out again from the games, in the order in which they were counted."""
        ledger = [
            msgspec.msgpack.decode(each.line, type=Counted)
            async for lines in sources.ledger(self._redis, self._archive)
            for each in lines
        ]
        times = Counter(counted.room for counted in ledger)
        for room, (match, _) in self._rooms.items():
            due = int(match.table.rated and match.was_played)
            self._expect(
                "results",
                times[room] == due,
                f"the result of {room} was counted {times[room]} times, not {due}",
            )
        ratings: dict[tuple[str, str], Rating] = defaultdict(Rating)
        counted = (self._rooms[room][0] for room in times)
        for match in (each for each in counted if each.was_played):
            seats = [
                (rating_of(match.table.game, match.table.variant), player.id) for player in match.players
            ]
            ratings |= zip(seats, rating.after(match, [ratings[seat] for seat in seats]), strict=True)
        for player in self._witness.accounts:
            for game in RATINGS:
                stored = await self._redis.call("HGET", keys.ratings(game), player)
                now = msgspec.msgpack.decode(stored, type=Rating) if stored else Rating()
                self._expect(
                    "ratings",
                    now == ratings[game, player],
                    f"the {game} rating of {player} is {now}, not {ratings[game, player]}",
                )

    async def _check_histories(self) -> None:
        due: dict[str, list[str]] = defaultdict(list)
        for room, (match, _) in self._rooms.items():
            for player in match.people.values() if match.was_played else ():
                due[player].append(room)
        for player, token in self._witness.tokens.items():
            async with Client(self._node.url, token=token) as client:
                listed = Counter([each["room"] async for each in client.past.games()])
            for room in due[player]:
                self._expect(
                    "games in histories",
                    listed[room] == 1,
                    f"{player} has {room} listed {listed[room]} times",
                )

    async def _check_wooden(self) -> None:
        for id, scores in self._witness.wooden.items():
            self.checked["wooden results"] += len(scores)
            self.problems += wooden.wrong_rooms(self._rooms, id, scores)
            lost = await wooden.lost(self._redis, id, scores)
            self._expect("wooden evenings", not lost, f"the evening {id} has lost the results of {lost}")

    async def _check_reviews(self) -> None:
        for room, first in self._witness.reviews.items():
            steps = [entry.step for entry in self._log(room) if entry.kind == "move"]
            self._expect(
                "reviews",
                await Api(self._node.url).review(room) == first
                and [move["step"] for move in first["moves"]] == steps,
                f"the review of {room} has changed, or is not of its moves",
            )


def _replays(match: Match, log: list[Entry]) -> bool:
    if [entry.seq for entry in log] != list(range(1, match.seq + 1)) or any(
        a.at > b.at for a, b in pairwise(log)
    ):
        return False
    replay, rules = Replay(match.table, match.secret), match.rules
    try:
        replay.follow(
            Transcript(match.table.game, moves=[entry.fields() for entry in log if entry.kind in _PLAYED])
        )
    except Mismatch:
        return False
    state = replay.state
    for entry in log:
        if entry.kind == "leave":
            state = rules.forfeit(state, entry.fields()["seat"], "")
    # Equal states can be stored unlike, as a default is left out only if it is the same object.
    return state == match.state or rules.dump(state) == rules.dump(match.state)
