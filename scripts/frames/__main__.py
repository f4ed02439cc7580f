"""Generates both clients' types from `protocol/`: `python -m scripts.frames [--check]`."""

import argparse
import json
import sys
from pathlib import Path

from classique.engine.games import RATINGS
from scripts.frames import python, typescript
from scripts.frames.schema import Scope, read_protocol

COMMAND = "python -m scripts.frames"
ROOT = Path(__file__).resolve().parents[2]
PAGE, CLIENT = ROOT / "web/src/net/generated", ROOT / "client/generated"


def generate() -> dict[Path, str]:
    """The text of each file, by its path."""
    modules = read_protocol()
    files = {CLIENT / "__init__.py": f'"""The protocol\'s frames as TypedDicts. Written by `{COMMAND}`."""\n'}
    for module in modules:
        notice = f"Written by `{COMMAND}` from protocol/{module.name}.py. Do not edit."
        files[PAGE / f"{module.name}.ts"] = typescript.render(module, Scope(module, modules), notice)
        if module.name != "requests":
            path = CLIENT / f"{module.name}.py"
            files[path] = python.render(module, Scope(module, modules), notice, path)
    files[PAGE / "ratings.ts"] = (
        "// The name of each rating, with its game.\n"
        f"// Written by `{COMMAND}` from engine/games/. Do not edit.\n\n"
        f"export const RATINGS: Record<string, string> = {json.dumps(RATINGS, indent=2)};\n"
    )
    return files


def outdated(files: dict[Path, str]) -> list[Path]:
    """The files that are missing, differ, or are left from a module that is gone."""
    present = {path: path.read_text() for path in (*PAGE.glob("*.ts"), *CLIENT.glob("*.py"))}
    return sorted(path for path in files.keys() | present.keys() if files.get(path) != present.get(path))


def main() -> None:
    parser = argparse.ArgumentParser(COMMAND, description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is outdated")
    arguments = parser.parse_args()
    files = generate()
    paths = outdated(files)
    if arguments.check and paths:
        names = ", ".join(str(path.relative_to(ROOT)) for path in paths)
        sys.exit(f"These differ from protocol/: {names}. Run `{COMMAND}`.")
    for path in paths:
        if path in files:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(files[path])
        else:
            path.unlink()


if __name__ == "__main__":
    main()
