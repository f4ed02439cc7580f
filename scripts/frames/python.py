"""Writes one module of the protocol as TypedDicts, for frames that stay plain dicts."""

import subprocess
import sys
import textwrap
from collections.abc import Iterable
from pathlib import Path
from types import NoneType
from typing import Any

from msgspec import Struct

from scripts.frames.schema import Alias, Annotation, Field, Module, Record, Scope, shape

_SCALARS = {Any: "Any", NoneType: "None", bool: "bool", int: "int", float: "float", str: "str"}


def render(module: Module, scope: Scope, notice: str, path: Path) -> str:
    """`path` is where the text will go, which decides ruff's settings for it."""
    blocks = [_definition(each, scope) for each in module.definitions]
    if answers := module.namespace.get("ANSWERS"):
        blocks.append(_sender(answers, scope))
    # A request is built as the struct itself, so it has no TypedDict.
    imports = "".join(
        f"from classique.{'protocol' if name == 'requests' else 'client.generated'} import {name}\n"
        for name in sorted(scope.imports)
    )
    head = _docstring("\n\n".join((*module.doc.splitlines()[:1], notice)) + "\n")
    typing = "from typing import Any, Literal, NotRequired, Protocol, TypedDict, overload\n"
    text = "\n".join(filter(None, (head, typing, imports, *blocks)))
    return _ruff(["format"], _ruff(["check", "--fix-only", "--select=F401,I"], text, path), path)


def _ruff(arguments: list[str], text: str, path: Path) -> str:
    command = [sys.executable, "-m", "ruff", *arguments, "--quiet", f"--stdin-filename={path}"]
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout


def _definition(definition: Record | Alias, scope: Scope) -> str:
    if isinstance(definition, Alias):
        return f"{definition.name} = {_spelled_out(definition.type, scope)}\n{_docstring(definition.doc)}"
    base = scope.struct(definition.base) if definition.base else "TypedDict"
    body = _docstring(definition.doc) + "".join(_field(each, scope) for each in definition.fields)
    return _class(definition.name, base, body or "pass\n")


def _field(field: Field, scope: Scope) -> str:
    type = _type(field.type, scope)
    return f"{field.name}: {f'NotRequired[{type}]' if field.optional else type}\n{_docstring(field.doc)}"


def _sender(answers: dict[type[Struct], type[Struct]], scope: Scope) -> str:
    pairs = [(scope.struct(request), scope.struct(ok)) for request, ok in answers.items()]
    overloads = "".join(
        f"@overload\nasync def __call__(self, request: {request}, /) -> {ok}: ...\n"
        for request, ok in (*pairs, ("requests.Request", "Ok"))
    )
    doc = _docstring("A function that sends a request, and returns the `ok` that goes with it.")
    return _class("Sender", "Protocol", doc + overloads)


def _class(name: str, base: str, body: str) -> str:
    return f"class {name}({base}):\n{textwrap.indent(body, '    ')}"


def _docstring(doc: str) -> str:
    return f'"""{doc}"""\n' if doc else ""


def _type(type: Annotation, scope: Scope) -> str:
    return scope.alias(type) or _spelled_out(type, scope)


def _spelled_out(type: Annotation, scope: Scope) -> str:
    match shape(type):
        case "scalar", scalar if scalar in _SCALARS:
            return _SCALARS[scalar]
        case "literal", values:
            return f"Literal[{', '.join(map(repr, values))}]"
        case "union", members:
            return _union(members, scope)
        case "list", item:
            return f"list[{_type(item, scope)}]"
        case "tuple", items:
            return f"list[{_union(items, scope)}]"
        case "dict", (key, value):
            return f"dict[{_type(key, scope)}, {_type(value, scope)}]"
        case "struct", cls:
            return scope.struct(cls)
    raise TypeError(f"{__name__} has no spelling for {type}")


def _union(members: Iterable[Annotation], scope: Scope) -> str:
    return " | ".join(dict.fromkeys(_type(each, scope) for each in members))
