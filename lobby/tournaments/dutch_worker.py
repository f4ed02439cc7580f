"""The process that pairs Swiss rounds, and the only one that imports gacrux (https://www.gacrux.no)."""

import traceback
from collections.abc import Collection

import msgspec
from gacrux.gacruxexeptions import GacruxNoLegalPairing
from gacrux.pairingdutch import pairing_dutch
from gacrux.trf2json import trf2json

from classique.lobby.workers import serve


def pair(report: str, round: int, present: Collection[int]) -> tuple[tuple[int, ...], ...]:
    """The boards in order, each with White first, from a TRF of the rounds before. Empty if none is legal."""
    file = trf2json()
    file.parse_file(report, 0)
    tournament = file.get_tournament(1)
    for competitor in tournament["competitors"]:
        competitor["present"] = competitor["cid"] in present
    try:
        brackets = pairing_dutch(tournament, round, {"experimental": [], "verbose": 0}).compute_pairing(False)
    except GacruxNoLegalPairing:
        return ()
    boards = sorted(
        (board for bracket in brackets for board in bracket["pairs"]), key=lambda each: each["board"]
    )
    return tuple(tuple(filter(None, (board["w"], board["b"]))) for board in boards)


def _answer(question: bytes) -> bytes:
    """The boards, and what went wrong if anything did."""
    report, round, present = msgspec.json.decode(question, type=tuple[str, int, set[int]])
    try:
        return msgspec.json.encode((pair(report, round, present), ""))
    except Exception:
        # It would fail in the same way each time, and the round would never begin.
        return msgspec.json.encode(((), traceback.format_exc(limit=-5)))


if __name__ == "__main__":
    serve(_answer)
