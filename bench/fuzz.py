"""Fuzzing by coverage: `python -m bench.fuzz frames|actions|positions|files|imports [libFuzzer's flags]`.

It needs `pip install atheris`. A target says whether it read its input. Anything but a refusal is a crash.
"""

import contextlib
import functools
import io
import json
import random
import sys
import tempfile
import zipfile
from pathlib import Path

import msgpack
import msgspec

if __name__ == "__main__":
    import atheris

with (
    atheris.instrument_imports(include=["classique", "chess"])
    if __name__ == "__main__"
    else contextlib.nullcontext()
):
    from classique.engine.audit import Mismatch, Unreadable, audit
    from classique.engine.games import GAMES
    from classique.engine.referee.match import Match
    from classique.engine.refusals import Refusal
    from classique.lobby.imports import jobs, worker
    from classique.lobby.players.names import guest_name
    from classique.protocol import encode, requests
    from classique.protocol.values import Player
    from classique.server.ws import decoding
    from classique.server.ws.handlers.tables import table_of
    from tests.engine.sitting import Sitting

KINDS = [(game, variant) for game, rules in GAMES.items() for variant in rules.variants]
ROOM = {"room": "23456789abcd"}
FRAMES = [
    {"t": "hello", "token": "a.b", "name": "Guest one"},
    {"t": "login", "name": "Someone", "password": "a password"},
    {
        "t": "seek",
        "game": "dominoes",
        "options": {"players": 4, "teams": True},
        "clock": {"base": 60, "delay": 1.5},
    },
    {
        "t": "create",
        "game": "draughts",
        "variant": "english",
        "position": "B:W21-32:B1-12",
        "seat": 1,
        "computer": 2,
    },
    {"t": "watch", **ROOM, "after": 3, "at": 1_700_000_000_000, "legal": True},
    {"t": "act", **ROOM, "step": 1, "action": "e2e4"},
    {"t": "offer", **ROOM, "what": "draw"},
    {"t": "chat", **ROOM, "text": "good game"},
]


@functools.cache
def matches() -> list[Match]:
    """Games of every kind, at several stages."""
    found = []
    for game, variant in KINDS:
        sitting, chooser = (
            Sitting(game, variant=variant, options={"points": 25} if GAMES[game].options else None),
            random.Random(1),
        )
        while sitting.match.turn is not None and sitting.match.step < 60:
            found.append(sitting.match)
            sitting.play_at_random(chooser, 5)
    return found


@functools.cache
def corpus(target: str) -> list[bytes]:
    """Inputs that are read. The first byte of an action or a position chooses its game."""
    if target == "frames":
        return [msgpack.packb({**frame, "id": 1}) for frame in FRAMES]
    if target == "actions":
        return [bytes([n]) + match.legal(match.turn)[-1].encode() for n, match in enumerate(matches())]
    if target == "positions":
        return [
            bytes([n]) + example.encode()
            for n, (game, _) in enumerate(KINDS)
            if (example := GAMES[game].position_example)
        ]
    if target == "imports":
        return games_to_import()
    sittings = [Sitting(game) for game in ("backgammon", "dominoes")]
    for sitting in sittings:
        sitting.play_at_random(random.Random(1))
    return [
        text.encode() for sitting in sittings for text in (sitting.export(), json.dumps(sitting.snapshot()))
    ]


def games_to_import() -> list[bytes]:
    """Each kind's export, also with remarks and without its variant, and a zip."""
    texts = []
    for game, variant in KINDS:
        sitting = Sitting(game, variant=variant, options={"points": 3} if game == "backgammon" else None)
        sitting.play_at_random(random.Random(1), None if game == "dominoes" else 12)
        text = sitting.export()
        texts += [text, text.replace("GameType", "Kind").replace(" 2. ", " {a} $1 (1... x (y) ;z\n) 2. ")]
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("game.pgn", texts[0].encode("utf-16"))
    return [*(each.encode() for each in texts), packed.getvalue()]


def frames(data: bytes) -> bool:
    try:
        request, _ = decoding.read(data, 16)
        if isinstance(request, requests.ForTable):
            for wish in getattr(request, "tables", None) or [request]:
                table_of(
                    wish.game or "", wish, Player("id", "name", account=True), getattr(wish, "position", None)
                )
        if isinstance(request, requests.Hello) and request.name is not None:
            guest_name(request.name)
    except Refusal as refusal:
        encode(refusal.frame(decoding.id_of(data)))
        return False
    return True


def actions(data: bytes) -> bool:
    match = matches()[int.from_bytes(data[:1]) % len(matches())]
    try:
        _, fact = match.rules.apply(match.state, data[1:201].decode(errors="replace"))
    except Refusal:
        return False
    assert fact is None or fact.action in match.legal(match.turn)
    return True


def positions(data: bytes) -> bool:
    game, variant = KINDS[int.from_bytes(data[:1]) % len(KINDS)]
    try:
        sitting = Sitting(game, variant=variant, position=data[1:].decode(errors="replace"))
    except Refusal:
        return False
    sitting.play_at_random(random.Random(1), 2)
    assert Match.load(sitting.match.dump()).view(0) == sitting.view
    return bool(sitting.export())


def files(data: bytes) -> bool:
    try:
        return bool(audit(data.decode(errors="replace")))
    except (Mismatch, Unreadable):
        return False


def imports(data: bytes) -> bool:
    try:
        found = worker.cut(data, None)
    except Refusal:
        return False
    made = list(worker.read(jobs.Read(found.pieces, 0, found.variant, "owner", "salt", 10**12)))
    msgspec.json.encode(made)
    return bool(made)


TARGETS = {target.__name__: target for target in (frames, actions, positions, files, imports)}

if __name__ == "__main__":
    name = sys.argv.pop(1)
    with tempfile.TemporaryDirectory() as folder:
        for number, sample in enumerate(corpus(name)):
            Path(folder, str(number)).write_bytes(sample)
        atheris.Setup([*sys.argv, folder], TARGETS[name])
        atheris.Fuzz()
