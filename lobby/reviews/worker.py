"""The process that makes one review. It is sent a Record, and answers with its progress and the outcome."""

import os
import signal
import sys
import threading
from collections.abc import Callable

import msgspec

from classique.engine.audit import Mismatch
from classique.engine.evaluation import EngineFailed
from classique.engine.record import Record
from classique.engine.refusals import Refusal
from classique.engine.review import review
from classique.lobby import workers
from classique.lobby.reviews import stored
from classique.lobby.rooms.computer.worker import Thinker
from classique.protocol.reviews import FailedReview


def _end_with_the_node() -> None:
    """A killed node closes our input. An engine that hangs would otherwise keep this process for good."""
    os.read(sys.stdin.fileno(), 1)
    os.killpg(os.getpid(), signal.SIGKILL)


def _main(answer: Callable[[str], None]) -> None:
    def say(word: float | bytes | FailedReview) -> None:
        answer(msgspec.json.encode(word).decode())

    if not (line := sys.stdin.buffer.readline()).endswith(b"\n"):
        return
    threading.Thread(target=_end_with_the_node, daemon=True).start()
    try:
        say(stored.pack(review(msgspec.json.decode(line, type=Record), Thinker(seed=0), say)))
    except EngineFailed as cause:
        say(FailedReview("crashed", str(cause)))
    except (Mismatch, Refusal) as cause:
        say(FailedReview("unreadable", f"the game does not follow today's rules: {cause}"))


if __name__ == "__main__":
    workers.work(_main, can_wait=True)
