"""One review being made, in a process of its own, which is ended if it hangs."""

import asyncio

import msgspec

from classique.engine.record import Record
from classique.lobby import workers
from classique.protocol.reviews import FailedReview

_WORKER = f"{__package__}.worker"
_WORDS = msgspec.json.Decoder(float | bytes | FailedReview)
LONGEST_SILENCE, LONGEST_RUN = 60, 1800
"""Seconds, for one move and for the game. On a busy machine, a process of low priority gets little done."""


class Run:
    def __init__(self) -> None:
        self.progress = 0.0

    async def outcome(self, record: Record) -> bytes | FailedReview:
        """The review as it is stored, or why there is none."""
        try:
            async with asyncio.timeout(LONGEST_RUN), workers.running(_WORKER) as worker:
                assert worker.stdin and worker.stdout
                worker.stdin.write(msgspec.json.encode(record) + b"\n")
                return await self._listen(worker.stdout)
        except TimeoutError:
            return FailedReview("hung", f"the engine had not finished after {LONGEST_RUN // 60} minutes")
        except OSError as error:
            return FailedReview("crashed", f"the engine could not be started: {error.strerror}")

    async def _listen(self, lines: asyncio.StreamReader) -> bytes | FailedReview:
        while True:
            try:
                async with asyncio.timeout(LONGEST_SILENCE):
                    line = await lines.readline()
            except TimeoutError:
                return FailedReview("hung", f"the engine gave no answer for {LONGEST_SILENCE} s")
            if not line.endswith(b"\n"):
                return FailedReview("crashed", "the engine's process stopped before it had finished")
            word: float | bytes | FailedReview = _WORDS.decode(line)
            if not isinstance(word, float):
                return word
            self.progress = word
