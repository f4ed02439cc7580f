"""One review being made. It goes to the engines in short jobs, so that other players' come in between."""

from msgspec import UNSET
from msgspec.structs import replace

from classique.engine.formats.record import Record
from classique.engine.judging.findings import Finding
from classique.lobby.thinking import jobs
from classique.lobby.thinking.engines import Engines
from classique.protocol.reviews import JudgedMove

_PARTS_AT_ONCE = 40


class Run:
    def __init__(self, engines: Engines, player: str) -> None:
        self._engines, self._player = engines, player
        self.progress = 0.0
        self.marked: list[JudgedMove] = []

    async def outcome(self, record: Record) -> bytes:
        """The review as it is stored. Raises NoAnswer."""
        do, player, table, findings = self._engines.do, self._player, record.table, list[Finding]()
        planned = await do(player, table.game, jobs.Plan(record), jobs.Planned)
        while parts := planned.parts[len(findings) : len(findings) + _PARTS_AT_ONCE]:
            job = jobs.Judge(table, parts, findings[-1].value if findings else None)
            findings += (found := await do(player, table.game, job, list[Finding]))
            self.marked += [
                replace(each.move, alternatives=UNSET) for each in found if each.move and each.move.mark
            ]
            self.progress = len(findings) / len(planned.parts)
        return await do(player, table.game, jobs.Finish(table, findings, planned.result), bytes)
