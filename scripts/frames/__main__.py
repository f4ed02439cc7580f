"""Generates both clients' types from `protocol/`: `python -m scripts.frames [--check]`."""

import argparse
import sys
from pathlib import Path

from scripts.frames import python, typescript
from scripts.frames.schema import Scope, read_protocol

COMMAND = "python -m scripts.frames"
PAGE, CLIENT = Path("web/src/net/generated"), Path("client/generated")


def generate() -> dict[Path, str]:
    """The text of each file, by its path in the checkout."""
    modules = read_protocol()
    files = {CLIENT / "__init__.py": f'"""The protocol\'s frames as TypedDicts. Written by `{COMMAND}`."""\n'}
    for module in modules:
        notice = f"Written by `{COMMAND}` from protocol/{module.name}.py. Do not edit."
        files[PAGE / f"{module.name}.ts"] = typescript.render(module, Scope(module, modules), notice)
        if module.name != "requests":
            files[CLIENT / f"{module.name}.py"] = python.render(module, Scope(module, modules), notice)
    return files


def outdated(root: Path, files: dict[Path, str]) -> list[Path]:
    """The files that are missing, differ, or are left from a module that is gone."""
    present = {
        path.relative_to(root): path.read_text()
        for path in (*(root / PAGE).glob("*.ts"), *(root / CLIENT).glob("*.py"))
    }
    return sorted(path for path in files.keys() | present.keys() if files.get(path) != present.get(path))


def main() -> None:
    parser = argparse.ArgumentParser(COMMAND, description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is outdated")
    parser.add_argument("--root", type=Path, default=Path(__file__).parents[2], help="the checkout to write in")
    arguments = parser.parse_args()
    files = generate()
    paths = outdated(arguments.root, files)
    if arguments.check and paths:
        sys.exit(f"These differ from protocol/: {', '.join(map(str, paths))}. Run `{COMMAND}`.")
    for path in paths:
        target = arguments.root / path
        if path in files:
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(files[path])
        else:
            target.unlink()


if __name__ == "__main__":
    main()
