"""The process that pairs Swiss rounds, and the only one that imports gacrux (https://www.gacrux.no)."""

import traceback
from collections.abc import Collection

import msgspec
from gacrux.gacruxexeptions import GacruxNoLegalPairing
from gacrux.pairingdutch import pairing_dutch
from gacrux.trf2json import trf2json

from classique.engine.tournaments import least_bad
from classique.lobby.workers import serve
from classique.protocol.tournaments import Mark

Boards = tuple[tuple[int, ...], ...]


def pair(report: str, round: int, sheets: dict[int, list[Mark]]) -> tuple[Boards, bool, str]:
    """The boards, whether they are outside FIDE's rules, and what went wrong in Gacrux if anything did."""
    try:
        boards, fault = _by_fide(report, round, sheets), ""
    except Exception:
        # It would fail in the same way each time, and the round would never begin.
        boards, fault = (), traceback.format_exc(limit=-5)
    is_whole = sorted(number for sides in boards for number in sides) == sorted(sheets)
    return (boards, False, fault) if is_whole else (least_bad.pair(sheets), True, fault)


def _by_fide(report: str, round: int, present: Collection[int]) -> Boards:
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
    return msgspec.json.encode(
        pair(*msgspec.json.decode(question, type=tuple[str, int, dict[int, list[Mark]]]))
    )


if __name__ == "__main__":
    serve(_answer)
