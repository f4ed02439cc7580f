"""Reads the modules of `classique.protocol` into a form that suits any language."""

import ast
import importlib
import inspect
import itertools
import pkgutil
from collections.abc import Iterator
from dataclasses import dataclass
from types import ModuleType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from msgspec import UNSET, Struct, UnsetType, structs

from classique import protocol

Annotation = Any
"""A type as Python writes it, such as `list[int] | None`."""
_ALIAS_ORIGINS = (Literal, Union, UnionType, dict, list, tuple)


@dataclass(frozen=True)
class Field:
    name: str
    type: Annotation
    optional: bool
    """It may be absent on the wire."""
    doc: str = ""


@dataclass(frozen=True)
class Record:
    """A struct, with only the fields that it adds to its base."""

    name: str
    doc: str
    base: type[Struct] | None
    fields: list[Field]


@dataclass(frozen=True)
class Alias:
    name: str
    doc: str
    type: Annotation


@dataclass(frozen=True)
class Module:
    name: str
    doc: str
    definitions: list[Record | Alias]
    namespace: dict[str, Any]


class Scope:
    """Names types from inside one module, and notes which other modules that takes."""

    def __init__(self, module: Module, modules: list[Module]) -> None:
        self._module = module
        self.imports: set[str] = set()
        self._aliases = [
            (owner.name, alias)
            for owner in modules
            for alias in owner.definitions
            if isinstance(alias, Alias) and module.namespace.get(alias.name) is owner.namespace[alias.name]
        ]

    def struct(self, cls: type[Struct]) -> str:
        return self._qualified(cls.__module__.rpartition(".")[2], cls.__name__)

    def alias(self, type: Annotation) -> str | None:
        """The name that the module has for this type, if any."""
        found = (self._qualified(owner, alias.name) for owner, alias in self._aliases if alias.type == type)
        return next(found, None)

    def _qualified(self, module: str, name: str) -> str:
        if module == self._module.name:
            return name
        self.imports.add(module)
        return f"{module}.{name}"


def shape(type: Annotation) -> tuple[str, Any]:
    """What kind of value a type is on the wire, and the types or values that it is made of."""
    origin, parts = get_origin(type), get_args(type)
    if origin is Annotated:
        return shape(parts[0])
    if origin in (Union, UnionType):
        return "union", [part for part in parts if part is not UnsetType]
    if origin in (list, set, frozenset) or (origin is tuple and parts[-1] is ...):
        return "list", parts[0]
    if origin in (Literal, tuple, dict):
        return origin.__name__.lower(), parts
    return "struct" if inspect.isclass(type) and issubclass(type, Struct) else "scalar", type


def read_protocol() -> list[Module]:
    names = sorted(found.name for found in pkgutil.iter_modules(protocol.__path__))
    # Whether a struct is only a base shows in its subclasses, which any module may hold.
    modules = [importlib.import_module(f"{protocol.__name__}.{name}") for name in names]
    return [
        Module(name, inspect.getdoc(module) or "", list(_definitions(module)), vars(module))
        for name, module in zip(names, modules, strict=True)
    ]


def _definitions(module: ModuleType) -> Iterator[Record | Alias]:
    body = ast.parse(inspect.getsource(module)).body
    for node, doc in _with_docstrings(body):
        match node:
            case ast.ClassDef(name=name) if issubclass(cls := getattr(module, name), Struct):
                yield _record(cls, node)
            case ast.Assign(targets=[ast.Name(id=name)]):
                if get_origin(value := getattr(module, name)) in _ALIAS_ORIGINS:
                    yield Alias(name, doc, value)


def _record(cls: type[Struct], source: ast.ClassDef) -> Record:
    base = None if cls.__base__ is Struct else cls.__base__
    config = cls.__struct_config__
    docs = {
        ast.unparse(node.target): doc
        for node, doc in _with_docstrings(source.body)
        if isinstance(node, ast.AnnAssign)
    }
    fields = [
        Field(field.encode_name, field.type, _may_be_absent(field, config.omit_defaults), docs[field.name])
        for field in structs.fields(cls)
        if field.name in docs
    ]
    if (tag := _tag(cls)) is not None and not (base and _tag(base) == tag):
        fields.insert(0, Field(config.tag_field, Literal[tag], optional=False))
    return Record(cls.__name__, ast.get_docstring(source) or "", base, fields)


def _may_be_absent(field: structs.FieldInfo, omit_defaults: bool) -> bool:
    return field.default is UNSET or (omit_defaults and not field.required)


def _tag(cls: type[Struct]) -> str | int | None:
    """None for a base whose subclasses have tags of their own, as it is never sent itself."""
    tag = cls.__struct_config__.tag
    return tag if all(each.__struct_config__.tag == tag for each in cls.__subclasses__()) else None


def _with_docstrings(body: list[ast.stmt]) -> Iterator[tuple[ast.stmt, str]]:
    """Each statement, with the string that follows it."""
    for node, following in itertools.zip_longest(body, body[1:]):
        match following:
            case ast.Expr(value=ast.Constant(value=str(doc))):
                yield node, inspect.cleandoc(doc)
            case _:
                yield node, ""
