"""Writes one module of the protocol as TypeScript types."""

import json
from types import NoneType
from typing import Any

from scripts.frames.schema import Alias, Annotation, Module, Record, Scope, shape

_SCALARS = {Any: "unknown", NoneType: "null", bool: "boolean", int: "number", float: "number", str: "string"}


def render(module: Module, scope: Scope, notice: str) -> str:
    blocks = [_definition(each, scope) for each in module.definitions]
    if answers := module.namespace.get("ANSWERS"):
        lines = [
            f"  {request.__struct_config__.tag}: {scope.struct(ok)};\n" for request, ok in answers.items()
        ]
        doc = _comment("The `ok` of each request, by its `t`. Every other request gets a plain Ok.")
        blocks.append(f"{doc}export interface Answers {{\n{''.join(lines)}}}\n")
    head = "".join(f"// {line}".rstrip() + "\n" for line in (*module.doc.splitlines()[:1], notice))
    imports = "".join(f'import type * as {name} from "./{name}";\n' for name in sorted(scope.imports))
    return "\n".join(filter(None, (head, imports, *(blocks or ["export {};\n"]))))


def _definition(definition: Record | Alias, scope: Scope) -> str:
    head = f"{_comment(definition.doc)}export"
    if isinstance(definition, Alias):
        return f"{head} type {definition.name} = {_spelled_out(definition.type, scope)};\n"
    base = f" extends {scope.struct(definition.base)}" if definition.base else ""
    fields = "".join(
        f"{_comment(field.doc, '  ')}  {field.name}{'?' * field.optional}: {_type(field.type, scope)};\n"
        for field in definition.fields
    )
    return f"{head} interface {definition.name}{base} {{\n{fields}}}\n"


def _comment(doc: str, indent: str = "") -> str:
    return f"{indent}/** {' '.join(doc.split())} */\n" if doc else ""


def _type(type: Annotation, scope: Scope) -> str:
    return scope.alias(type) or _spelled_out(type, scope)


def _spelled_out(type: Annotation, scope: Scope) -> str:
    match shape(type):
        case "scalar", scalar if scalar in _SCALARS:
            return _SCALARS[scalar]
        case "literal", values:
            return " | ".join(map(json.dumps, values))
        case "union", members:
            return " | ".join(dict.fromkeys(_type(each, scope) for each in members))
        case "list", item:
            return f"({spelled})[]" if "|" in (spelled := _type(item, scope)) else f"{spelled}[]"
        case "tuple", items:
            return f"[{', '.join(_type(each, scope) for each in items)}]"
        case "dict", (key, value):
            return f"Record<{_type(key, scope)}, {_type(value, scope)}>"
        case "struct", cls:
            return scope.struct(cls)
    raise TypeError(f"{__name__} has no spelling for {type}")
