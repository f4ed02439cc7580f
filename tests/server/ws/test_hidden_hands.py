"""Over whole games of dominoes, nothing that anyone receives names a tile that they may not know.

What each may know is worked out here from the revealed secret and the public moves, not by the engine.
"""

import asyncio
import itertools
import random
import re

import pytest

from tests.engine.games.test_dominoes import shuffles
from tests.rig.wire import Wire

ALL_TILES = sorted(next(shuffles(bytes(32))))
NOT_PIPS = {"counts", "score", "clocks", "winners", "gone", "online"}
TOLD_OF_OTHER_STEPS = ("initial", "moves", "rounds", "rooms", "games", "tables")


def tiles_in(value):
    """Every tile in a decoded message, as text or as a pair of numbers. Opaque bytes fail."""
    match value:
        case str():
            return {f"{max(ends)}-{min(ends)}" for ends in re.findall(r"\b([0-6])[-|]([0-6])\b", value)}
        case [int(first), int(second)]:
            return tiles_in(f"{first}-{second}")
        case list():
            return set().union(*map(tiles_in, value))
        case dict():
            return tiles_in([[name, each] for name, each in value.items() if name not in NOT_PIPS])
    assert value is None or isinstance(value, int | float), value
    return set()


def knowledge(snapshot):
    """For each step: the tiles that are public, and each seat's own, in the hand then being played."""
    options, decks = snapshot["options"], shuffles(bytes.fromhex(snapshot["secret"]))
    seats = options["players"]
    full = 7 if seats == 2 or options["teams"] else 5

    def deal(deck, size):
        return [set(deck[seat * size : (seat + 1) * size]) for seat in range(seats)], deck[seats * size :]

    lots = next(decks)
    if options["opening"] == "keep":
        fills, stock = deal(lots[seats:], full - 1)
        hands = [fill | {lots[seat]} for seat, fill in enumerate(fills)]
    else:
        hands, stock = deal(next(decks), full)
    public = tiles_in(snapshot["initial"]["line"])
    known = [(set(), [set()] * seats), (public, hands)]
    for event in sorted(snapshot["moves"] + snapshot["rounds"], key=lambda event: event["seq"]):
        if event["kind"] == "deal":
            public, (hands, stock) = set(), deal(next(decks), full)
        elif event["kind"] == "round":
            public = public.union(*hands)
        elif event["action"] == "draw":
            drawn = {stock.pop(0)}
            hands = [hand | drawn if seat == event["seat"] else hand for seat, hand in enumerate(hands)]
        else:
            public = public | tiles_in(event["action"])
        known.append((public, hands))
    return known


def leaks(message, now, seat, known):
    """A part that names its step is judged by that step, and any other by the kindest one so far."""
    assert message.get("step", 0) <= now
    rest, found = dict(message), set()
    for name in TOLD_OF_OTHER_STEPS:
        parts = [{"step": 1, "view": rest[name]}] if name == "initial" and rest.get(name) else rest.get(name)
        if parts and isinstance(parts[0], dict):
            found = found.union(*(leaks(part, now, seat, known) for part in parts))
            del rest[name]
    steps = [known[rest["step"]]] if "step" in rest else known[: now + 1]
    shown = tiles_in(rest)
    return found | min(
        (shown - public - (set() if seat is None else hands[seat]) for public, hands in steps), key=len
    )


class Eavesdropped:
    """A player or a spectator, with all that they have received, each with the step that it came by."""

    def __init__(self, nodes):
        self._nodes = itertools.cycle(nodes)
        self.heard, self.wire, self.token, self.seat, self.last = [], None, None, None, {}

    async def connect(self, room=None, resume=False):
        self.node = next(self._nodes)
        self.wire = await Wire.open(self.node)
        self.token = (await self.wire.hello(token=self.token))["token"]
        await self.wire.ok("lobby")
        if room:
            since = {"after": max(0, self.last["seq"] - 5)} if resume else {}
            await self.wire.ok("watch", room=room, legal=True, **since)

    async def note(self, room, now):
        await self.wire.ok("legal", room=room)
        self.heard += [(now, frame) for frame in self.wire.log]
        self.last = next((frame for frame in reversed(self.wire.log) if frame.get("view")), self.last)
        self.wire.log.clear()

    async def fetch(self, room, now):
        for path in (f"/api/rooms/{room}", f"/api/rooms/{room}/export", "/api/rooms"):
            answer = await self.node.get(path)
            self.heard.append((now, answer.json() | {"headers": list(answer.headers.values())}))

    async def guess(self, room, now):
        """Tries to lay each tile that they do not hold. The answers must not tell where it is."""
        answers = set()
        for tile in ALL_TILES:
            if tile not in self.last["view"].get("hand", ()):
                error = await self.wire.ask("act", room=room, step=now, action=tile)
                error["message"] = error["message"].replace(tile, "the tile")
                error["details"] = {name: each for name, each in error["details"].items() if each != tile}
                answers.add(repr(error | {"id": None}))
        assert len(answers) == 1


@pytest.mark.parametrize(
    ("variant", "options"),
    [
        ("draw", {"players": 2, "points": 40}),
        ("draw", {"players": 3, "points": 40, "opening": "keep"}),
        ("block", {"players": 4, "points": 30, "teams": True}),
    ],
)
async def test_nobody_is_sent_a_tile_that_they_may_not_know(start_redis, start_node, variant, options):
    chooser, redis = random.Random(1), await start_redis()
    nodes = await asyncio.gather(start_node(redis), start_node(redis))
    *players, spectator = everybody = [Eavesdropped(nodes) for _ in range(options["players"] + 1)]
    for each in everybody:
        await each.connect()
    room = (await players[0].wire.ok("create", game="dominoes", variant=variant, options=options))["room"]
    for each in everybody:
        await each.wire.ok("watch", room=room, legal=True)
    for each in players:
        each.seat = (await each.wire.ok("join", room=room))["seat"]

    while (snapshot := (await nodes[0].get(f"/api/rooms/{room}")).json())["status"] == "playing":
        now, mover, rover = snapshot["step"], players[snapshot["turn"]], chooser.choice(everybody)
        await asyncio.gather(*(each.note(room, now) for each in everybody))
        if chooser.random() < 0.4:
            await chooser.choice((mover, rover)).guess(room, now)
            await spectator.fetch(room, now)
            await rover.note(room, now)
            await rover.wire.socket.close()
            await rover.connect(room, resume=chooser.random() < 0.5)
        legal = (await mover.wire.ok("legal", room=room))["actions"]
        if len(players) == 3 and now > 8 and not snapshot["gone"]:
            await mover.wire.ok("resign", room=room)
        else:
            await mover.wire.ok("act", room=room, step=now, action=chooser.choice(legal))

    known = knowledge(snapshot)
    for each in everybody:
        await each.note(room, snapshot["step"])
        await each.wire.socket.close()
        assert [message for now, message in each.heard if leaks(message, now, each.seat, known)] == []
        assert [message["kind"] for _, message in each.heard if snapshot["secret"] in repr(message)] == [
            "end"
        ]
    assert any(leaks(message, now, None, known) for now, message in players[0].heard), "the check can fail"
    assert not any(tiles_in(node.output) for node in nodes)
