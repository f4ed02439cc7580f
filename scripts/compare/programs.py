"""Runs the outside programs."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator

Report = Iterator[tuple[str, list[str]]]
"""What was compared, and the differences."""

NAMES = ('Zoë "Z" [x]', "Ім'я \\ two:\nlines")
"""No player can have these, and an export must stand them all the same."""


def run(program: str, *arguments: str, given: str = "") -> subprocess.CompletedProcess[str]:
    # Debian puts both in a folder that root's PATH lacks.
    if not (found := shutil.which(program, path=f"{os.environ['PATH']}{os.pathsep}/usr/games")):
        sys.exit(f"{program} is not installed")
    return subprocess.run([found, *arguments], input=given, capture_output=True, text=True, check=True)
