"""The last release, unpacked from git history, to be run beside the code of today."""

import io
import subprocess
import sys
import tarfile
from pathlib import Path

COMMIT = "a2fac030c5fdf4b80a42d25d638e8119a0c31cf0"
_ROOT = Path(__file__).parents[2]
_PACKAGES = ("client", "engine", "lobby", "protocol", "server", "web/__init__.py")


class NoHistory(Exception):
    """The release's commit is not here, as in an sdist or a shallow clone."""


class Release:
    """Its Python code, without its web client. It runs on the libraries that are installed now."""

    def __init__(self, folder: Path, *more: str) -> None:
        """`more` are other folders of its checkout."""
        self.package = folder / "classique"
        with tarfile.open(fileobj=io.BytesIO(_archive(more))) as archive:
            # Python 3.12 warns unless a filter is set, and those before 3.11.4 have none.
            archive.extraction_filter = getattr(tarfile, "data_filter", None)
            archive.extractall(self.package)
        # Without this file `classique` is a namespace package, which would take in today's folders too.
        (self.package / "__init__.py").touch()
        self.python = ["env", f"PYTHONPATH={folder}", sys.executable, "-P"]
        """A Python in which `classique` is the release, as it is in the processes that it starts."""
        self.program = [*self.python, "-c", "from classique.server.cli import main; main()"]
        """The release's `classique` command."""


def _archive(more: tuple[str, ...]) -> bytes:
    command = ["git", "archive", COMMIT, *_PACKAGES, *more]
    try:
        return subprocess.run(command, cwd=_ROOT, capture_output=True, check=True).stdout
    except FileNotFoundError:
        cause = "git is not installed"
    except subprocess.CalledProcessError as error:
        cause = error.stderr.decode().strip()
    raise NoHistory(f"the release {COMMIT[:7]} needs a clone with its full history ({cause})")
