"""Holds what the bots were told against what is in the store."""

import contextlib
from collections import Counter, defaultdict
from itertools import pairwise

import msgpack
import msgspec

from bench.chaos.bots import Witness
from classique.engine import rating
from classique.engine.audit import Mismatch, Replay
from classique.engine.games import GAMES
from classique.engine.match import Match
from classique.engine.rating import Rating
from classique.engine.refusals import Unavailable
from classique.engine.transcript import Transcript
from classique.lobby.players.ratings import Counted
from classique.lobby.rooms.entries import ROOM, Entry
from classique.lobby.store import keys
from classique.lobby.store.link import Link
from classique.lobby.store.scan import scan
from classique.lobby.streams.log import Log
from tests.rig.waiting import eventually

_PLAYED = ("move", "roll", "round", "deal")


class Checker:
    def __init__(self, link: Link, witness: Witness) -> None:
        self._link, self._witness = link, witness
        self._rooms: dict[str, tuple[Match, list[Entry]]] = {}
        self.checked: Counter[str] = Counter()
        self.problems = list(witness.complaints)

    async def check(self) -> None:
        with contextlib.suppress(TimeoutError):
            await eventually(self._all_is_delivered)
        async for found in scan(self._link, keys.ANY_ROOM):
            for room in (key.rpartition(":")[2] for key in found):
                self._rooms[room] = await Log(self._link, ROOM, room).read()
        self._check_actions()
        self._check_streams()
        self._check_logs()
        await self._check_ratings()

    def _expect(self, what: str, holds: bool, problem: str) -> None:
        self.checked[what] += 1
        if not holds:
            self.problems.append(problem)

    def _log(self, room: str) -> list[Entry]:
        return self._rooms[room][1] if room in self._rooms else []

    async def _all_is_delivered(self) -> bool:
        try:
            return not any(
                [await self._link.call("ZCARD", keys.ROOMS.outbox(each)) for each in range(keys.SHARDS)]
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
                    holds = frame["seq"] == seq + 1 <= len(log) and frame == msgpack.unpackb(
                        log[seq].frame(seat)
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
        for room, (match, log) in self._rooms.items():
            self._expect(
                "logs",
                room in watched and _replays(match, log),
                f"the log of {room} does not replay to its state, or nobody was told of it",
            )

    async def _check_ratings(self) -> None:
        """Works every rating out again from the games, in the order in which they were counted."""
        ledger = [
            msgspec.msgpack.decode(line, type=Counted)
            for line in await self._link.call("LRANGE", keys.LEDGER, 0, -1)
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
        for room in dict.fromkeys(counted.room for counted in ledger):
            match = self._rooms[room][0]
            seats = [(match.table.game, player.id) for player in match.players]
            ratings |= zip(seats, rating.after(match, [ratings[seat] for seat in seats]), strict=True)
        for player in self._witness.accounts:
            for game in GAMES:
                stored = await self._link.call("HGET", keys.ratings(game), player)
                now = msgspec.msgpack.decode(stored, type=Rating) if stored else Rating()
                self._expect(
                    "ratings",
                    now == ratings[game, player],
                    f"the {game} rating of {player} is {now}, not {ratings[game, player]}",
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
    return rules.dump(state) == rules.dump(match.state)
