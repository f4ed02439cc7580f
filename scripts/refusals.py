"""Lists the server's refusals as a type of the web client: `python -m scripts.refusals`."""

import ast
from pathlib import Path

from classique.engine.refusals import Damaged, Refusal

ROOT = Path(__file__).parents[1]
LIST = ROOT / "web" / "src" / "net" / "refusals.ts"
KINDS = {kind.__name__ for kind in (*Refusal.__subclasses__(), Damaged)}
HEAD = """// Every refusal that the server gives: its key, its English words and its details.
// Written by `python -m scripts.refusals`.

type Detail = string | number;

// biome-ignore format: one refusal to a line
export interface Refusals {
"""


def refusals() -> dict[str, tuple[str, list[str]]]:
    """The template and the details of each key."""
    found: dict[str, tuple[str, list[str]]] = {}
    for path in (path for folder in ("engine", "lobby", "server") for path in (ROOT / folder).rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_text())):
            if isinstance(call, ast.Call) and getattr(call.func, "id", None) in KINDS:
                key, template = map(ast.literal_eval, call.args[:2])
                refusal = template, sorted(detail.arg for detail in call.keywords)
                template.format(**dict.fromkeys(refusal[1]))
                if found.setdefault(key, refusal) != refusal:
                    raise ValueError(f"{key} means two things, one of them in {path}")
    return found


def listed() -> str:
    lines = []
    for key, (template, details) in sorted(refusals().items()):
        fields = "; ".join(f"{name}: Detail" for name in details)
        lines.append(f'  "{key}": {f"{{ {fields} }}" if fields else "object"}; // {template}')
    return HEAD + "\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    LIST.write_text(listed())
