"""The browser client, as the files that the build bundled."""

from pathlib import Path

BUNDLE = Path(__file__).parent / "dist"
