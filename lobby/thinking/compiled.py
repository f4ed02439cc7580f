"""Compiles the engines for this machine before a server starts, so that no player waits for that.

numba keeps the result in the folder that NUMBA_CACHE_DIR names. It notices a change only in the file of the
function that it has cached, and not in those that it calls, so the folder is emptied after any change.
"""

import contextlib
import fcntl
import hashlib
import importlib
import importlib.metadata
import logging
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import platformdirs

from classique import engine
from classique.engine.games import GAMES

_SOURCES = Path(engine.__file__).parent

log = logging.getLogger(__name__)


@contextlib.contextmanager
def compiled_engines(say: Callable[[str], None], *elsewhere: Path) -> Iterator[None]:
    """Into the user's cache folder, or the first other that can be written to, or else a temporary one."""
    with contextlib.ExitStack() as stack:
        for parent in (platformdirs.user_cache_path("classique"), *elsewhere):
            with contextlib.suppress(OSError):
                _compile(parent / f"engines-{_digest(_SOURCES)}", say)
                break
        else:
            _compile(Path(stack.enter_context(tempfile.TemporaryDirectory()), "engines"), say)
        yield


def _compile(folder: Path, say: Callable[[str], None]) -> None:
    files = [(path, path.stat().st_mtime) for path in sorted(_SOURCES.rglob("*.py"))]
    stamp = folder / _digest((files, sys.version, importlib.metadata.version("numba")))
    folder.parent.mkdir(parents=True, exist_ok=True)
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        os.environ["NUMBA_CACHE_DIR"] = str(folder)
        if stamp.exists():
            return
        say("Compiling the engines for this machine, which takes some seconds")
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        # In a process of its own, so that a node does not carry the compiler's memory.
        done = subprocess.run(
            [sys.executable, "-P", "-m", __name__], capture_output=True, text=True, check=False
        )
        if done.returncode:
            log.error("the engines could not be compiled", extra={"cause": done.stderr[-1500:]})
        else:
            stamp.touch()


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


if __name__ == "__main__":
    for game in GAMES:
        importlib.import_module(f"classique.engine.games.{game}.engine").GameEngine.compile()
