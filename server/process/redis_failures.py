"""Why the private Redis has stopped, and what to do about it."""

import contextlib
import re
import shutil
import signal
from pathlib import Path

_NEARLY_FULL = 1024 * 1024
_LAST_LINES = 5
_FULL = "No space left|Short write|quota exceeded|File too large"
_DAMAGED = "redis-check-aof|valkey-check-aof|Bad file format|AOF manifest|Unknown command|append log file"
_WARNING = re.compile(r"^\d+:\w .*? # (.*)", re.MULTILINE)


def cause_and_cure(data: Path, log: Path, status: int | None) -> str:
    """`status` is the exit status as `subprocess` gives it."""
    said, free = "", _NEARLY_FULL
    with contextlib.suppress(OSError):
        # On a full disk, Redis cannot write to its log either.
        free = shutil.disk_usage(data).free
        said = "\n".join(log.read_text(errors="replace").splitlines()[-_LAST_LINES:])
    if status == -signal.SIGXFSZ or free < _NEARLY_FULL or re.search(_FULL, said):
        return f"the disk of {data} is full, or a quota or a limit on file size is reached; free some space"
    if re.search("Permission denied|Read-only file system", said):
        return f"it may not write its files; make {data} and all in it writable for this user"
    if "Input/output error" in said:
        return f"the disk of {data} fails; move the folder to another"
    if re.search(_DAMAGED, said):
        return (
            f"its files in {data / 'appendonlydir'} are damaged or incomplete; restore a backup into a new "
            f"--data, or copy them and run redis-check-aof --fix on the manifest (see {log})"
        )
    if status == -signal.SIGKILL or "Out Of Memory" in said:
        return "it was killed, as happens when the machine runs out of memory; if so, give it more"
    if status == 0:
        return "something told it to shut down; leave starting and stopping it to Classique"
    if status and status < 0:
        return f"it was ended by a signal ({signal.strsignal(-status)}); see {log}"
    last = (_WARNING.findall(said) or said.strip().splitlines() or ["it said nothing"])[-1]
    return f"{last} (see {log})"
