"""An engine's process. It does the jobs on its input, and ends when that does."""

import sys
import zlib
from functools import partial

import msgspec

from classique.engine.audit import Mismatch
from classique.engine.judging import analysis, posing, review
from classique.engine.judging.findings import Finding
from classique.engine.judging.port import EngineFailed
from classique.engine.refusals import BadRequest
from classique.lobby.thinking.host import LocalHost
from classique.lobby.thinking.jobs import Analyse, Answer, Choose, FindDrafts, Finish, Grow, Job, Judge, Plan
from classique.lobby.workers import serve

_TURN_SECONDS = 0.05
_JOBS: msgspec.json.Decoder[Job] = msgspec.json.Decoder(Job)
_PARTS: msgspec.json.Decoder[review.Part] = msgspec.json.Decoder(review.Part)


def _answer(host: LocalHost, question: bytes) -> bytes:
    try:
        answer = Answer(msgspec.Raw(msgspec.json.encode(_do(host, _JOBS.decode(question)))))
    except BadRequest as cause:
        answer = Answer(unsupported=str(cause))
    except Mismatch as cause:
        answer = Answer(unreadable=str(cause))
    except EngineFailed as cause:
        sys.exit(str(cause))
    return msgspec.json.encode(answer)


def _do(host: LocalHost, job: Job) -> object:
    match job:
        case Choose(situation, level, seconds):
            return host.engine(situation.table.game).choose(situation, level, seconds)
        case Analyse(situation, state, lines, look, crowding):
            return analysis.study(host.engine(situation.table.game), situation, state, lines, look, crowding)
        case Plan(record):
            return review.plan(record)
        case Judge():
            return _judge(host, job)
        case FindDrafts(record, done):
            return posing.drafts(host.engine(record.table.game), record, done)
        case Grow(draft):
            return [grown] if (grown := posing.grow(host.engine(draft.game), draft)) else []
        case Finish(table, findings, result):
            return zlib.compress(
                msgspec.json.encode(review.finish(host.engine(table.game), table, findings, result))
            )


def _judge(host: LocalHost, job: Judge) -> list[Finding]:
    engine, findings = host.engine(job.table.game), list[Finding]()
    ends = host.now() + _TURN_SECONDS
    for part in job.parts:
        later = findings[-1].value if findings else job.later
        findings.append(review.judge(engine, job.table, _PARTS.decode(part), later))
        if host.now() > ends:
            break
    return findings


if __name__ == "__main__":
    serve(partial(_answer, LocalHost()))
