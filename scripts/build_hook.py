"""Hatch build hook: bundles the web client, fetches Stockfish, and links an editable install."""

import runpy
import shutil
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        editable = version == "editable"
        if editable:
            included = self.build_config.target_config["only-include"]
            link_packages(root, {Path(path).parts[0] for path in included})
        # Hatch loads this file by its path, so the files beside it cannot be imported.
        npm = runpy.run_path(str(root / "scripts" / "npm.py"))["npm"]
        runpy.run_path(str(root / "scripts" / "stockfish.py"))["fetch"](npm)
        # A checkout that is being worked on needs the linter and the type checker too.
        tools = "--include=dev" if editable else "--omit=dev"
        for arguments in (["ci", "--ignore-scripts", "--no-audit", "--no-fund", tools], ["run", "build"]):
            if npm(arguments):
                raise RuntimeError(f"the web client was not built: `npm {' '.join(arguments)}` failed")


def link_packages(root: Path, packages: set[str]) -> None:
    """An editable install cannot add a prefix to a folder, so `.links/classique` stands in for it."""
    folder = root / ".links" / "classique"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name in packages:
        (folder / name).symlink_to(Path("..", "..", name), target_is_directory=True)
