"""A Redis of Classique's own, on a Unix socket in the data folder, started and stopped with it."""

import contextlib
import errno
import fcntl
import logging
import os
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO
from urllib.parse import quote

from classique.lobby.redis.check import StoreError
from classique.server.process.redis_failures import cause_and_cure
from classique.server.process.redis_program import find_program

_SOCKET, _PID, _LOG = "redis.sock", "redis.pid", "redis.log"
_LONGEST_SOCKET_PATH = 100
_TIMEOUT = 30
_FIRST_PAUSE, _LONGEST_PAUSE = 1.0, 8.0
"""Seconds between starts of a Redis that keeps stopping. Each start reads all its data."""
_STEADY_SECONDS = 20
_SETTINGS = {
    "port": "0",
    # Relative to the data folder, whose own path may be too long for a socket.
    "unixsocket": _SOCKET,
    "unixsocketperm": "700",
    "pidfile": _PID,
    "save": "",
    "appendonly": "yes",
    # Redis then answers, and publishes, only what is on the disk.
    "appendfsync": "always",
    # Plain commands are read by every Redis and Valkey. A snapshot is refused by older ones.
    "aof-use-rdb-preamble": "no",
    "auto-aof-rewrite-min-size": "16mb",
}

log = logging.getLogger(__name__)


class PrivateRedis:
    def __init__(self, data: Path, program: Path, address: Path, lock: IO[str]) -> None:
        self._data, self._program, self._address, self._lock = data, program, address, lock
        self._process: subprocess.Popen[bytes] | None = None
        self._started = self._next_start = self._pause = 0.0
        self._files_were_gone = False
        self.url = _url(address)

    def start(self) -> None:
        """Returns once the server listens. It may still be loading its data."""
        self._started = time.monotonic()
        for stale in (_SOCKET, _PID):
            (self._data / stale).unlink(missing_ok=True)
        settings = [word for name, value in _SETTINGS.items() for word in (f"--{name}", value)]
        with (self._data / _LOG).open("wb") as output:
            # It has its own group, so that Ctrl-C reaches the node first. In a session of its own it would
            # wait for the engines, however nice they are. It inherits the lock, which is how the next start
            # can tell that it has been left behind.
            self._process = process = subprocess.Popen(
                [self._program, *settings],
                cwd=self._data,
                env=os.environ | {"LC_ALL": "C"},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                process_group=0,
                pass_fds=[self._lock.fileno()],
            )
        _wait(lambda: process.poll() is not None or _listens(self._address))
        if not _listens(self._address):
            raise StoreError(f"the private Redis did not start: {self._cause()}")

    def raise_if_stopped(self) -> None:
        # Its connections end a moment before it does.
        process = self._process
        if process and _wait(lambda: process.poll() is not None, 0.2):
            raise StoreError(f"the private Redis has stopped: {self._cause()}") from None

    def keep_running(self) -> None:
        """To be called often. It starts Redis again if need be, and more slowly if that does not help."""
        if self._process and self._process.poll() is None:
            self._check_files()
        elif self._process:
            self._note_stop(self._cause())
        if not self._process and time.monotonic() >= self._next_start:
            try:
                self.start()
            except StoreError:
                self.stop()
            except OSError as error:
                self._note_stop(f"{error}; {self._data} must be there, writable and not full")

    def _check_files(self) -> None:
        gone = not os.access(self._data / "appendonlydir", os.F_OK)
        if gone and not self._files_were_gone:
            # A new start would lose every game, so Redis is left running, and writes all that it has again.
            with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX) as link:
                link.settimeout(1)
                link.connect(str(self._address))
                link.sendall(b"BGREWRITEAOF\r\n")
                link.recv(1)
            if not _wait(lambda: os.access(self._data / "appendonlydir", os.F_OK), 0.5):
                cause = f"{self._data} has lost them; put them back before the server stops"
                log.error("the private Redis's files were removed or moved", extra={"cause": cause})
            else:
                log.warning("the private Redis's files were removed, so it writes them again")
        self._files_were_gone = gone
        if not gone and not os.access(self._data / _SOCKET, os.F_OK):
            self.stop()
            self._note_stop(f"its socket was deleted; keep whatever cleans up files out of {self._data}")

    def _note_stop(self, cause: str) -> None:
        now = time.monotonic()
        if now - self._started > _STEADY_SECONDS:
            self._pause = 0
        log.warning(
            "the private Redis has stopped; starting it again",
            extra={"cause": cause, "in_seconds": self._pause},
        )
        self._process, self._next_start = None, now + self._pause
        self._pause = min(max(2 * self._pause, _FIRST_PAUSE), _LONGEST_PAUSE)

    def _cause(self) -> str:
        return cause_and_cure(self._data, self._data / _LOG, self._process.poll() if self._process else None)

    def stop(self) -> None:
        if self._process:
            self._process.terminate()
            try:
                self._process.wait(_TIMEOUT)
            except subprocess.TimeoutExpired:
                self._process.kill()
                self._process.wait()


def was_left_running(data: Path) -> bool:
    """True of a folder whose server was killed, and of a copy that was made while it ran."""
    return os.access(data / _PID, os.F_OK)


@contextlib.contextmanager
def private_redis(data: Path, say: Callable[[str], None]) -> Iterator[PrivateRedis]:
    with contextlib.ExitStack() as stack:
        try:
            data.mkdir(mode=0o700, parents=True, exist_ok=True)
            ours, its = (
                stack.enter_context((data / name).open("w")) for name in ("classique.lock", "redis.lock")
            )
            # The workers of a server that was killed need a moment to notice.
            if not _wait(lambda: _try_lock(ours), 0.5):
                raise StoreError(f"another Classique is using {data}; stop it, or pass another --data")
            if not _wait(lambda: _lock_or_stop_orphan(its, data)):
                raise StoreError(f"a Redis left behind in {data} does not stop; its process id is in {_PID}")
            redis = PrivateRedis(
                data, find_program(say), stack.enter_context(_short_path(data)) / _SOCKET, its
            )
            stack.callback(redis.stop)
            redis.start()
        except OSError as error:
            cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
            cure = "free some space" if error.errno in (errno.ENOSPC, errno.EDQUOT) else "pass another --data"
            raise StoreError(f"cannot write to the data folder {data}: {cause}; {cure}") from None
        try:
            yield redis
        except StoreError:
            # It listens before it has read its files or written any, so it can stop after a good start.
            redis.raise_if_stopped()
            raise


@contextlib.contextmanager
def url_of_folder(data: Path, say: Callable[[str], None], new: bool) -> Iterator[str]:
    """The URL of a data folder's Redis. If no server has it running, it runs for the length of the block."""
    if os.access(data / _LOG, os.F_OK):
        with _short_path(data) as folder:
            if _listens(folder / _SOCKET):
                yield _url(folder / _SOCKET)
                return
    elif not new:
        raise StoreError(f"there is no data of Classique in {data}; pass --data or --redis")
    with private_redis(data, say) as redis:
        yield redis.url


def _url(address: Path) -> str:
    return f"unix://{quote(os.fsencode(address))}"


def _listens(address: Path) -> bool:
    with socket.socket(socket.AF_UNIX) as probe:
        return probe.connect_ex(str(address)) == 0


def _try_lock(lock: IO[str]) -> bool:
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _lock_or_stop_orphan(lock: IO[str], data: Path) -> bool:
    if _try_lock(lock):
        return True
    # A Redis left behind still holds the lock, so its process id cannot have been reused.
    with contextlib.suppress(OSError, ValueError):
        os.kill(int((data / _PID).read_text()), signal.SIGTERM)
        (data / _PID).unlink()
    return False


def _wait(condition: Callable[[], bool], seconds: float = _TIMEOUT) -> bool:
    end = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > end:
            return False
        time.sleep(0.02)
    return True


@contextlib.contextmanager
def _short_path(folder: Path) -> Iterator[Path]:
    """A path to the folder that leaves room for a socket's name."""
    if len(os.fsencode(folder / _SOCKET)) <= _LONGEST_SOCKET_PATH:
        yield folder
    elif Path("/proc/self/fd").is_dir():
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            yield Path(f"/proc/{os.getpid()}/fd/{descriptor}")
        finally:
            os.close(descriptor)
    else:
        with tempfile.TemporaryDirectory(prefix="classique-", dir="/tmp") as holder:
            (redis := Path(holder, "data")).symlink_to(folder)
            yield redis
