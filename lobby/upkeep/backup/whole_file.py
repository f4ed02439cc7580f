"""Writes a file that appears whole or not at all, and that only its owner can read."""

import contextlib
import fcntl
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO

_PARTIAL = ".classique-partial"


@contextlib.contextmanager
def whole_file(path: Path) -> Iterator[IO[bytes]]:
    """Raises OSError."""
    remove_leftovers(path.parent)
    descriptor, partial = tempfile.mkstemp(_PARTIAL, ".", path.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            yield file
            file.flush()
            os.fsync(descriptor)
            Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)


def remove_leftovers(folder: Path) -> None:
    """Those of writers that were killed. One that is still empty may be about to be locked."""
    for partial in folder.glob(f".*{_PARTIAL}"):
        with contextlib.suppress(OSError), partial.open("rb") as file:
            if partial.stat().st_size:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                partial.unlink()
