"""Takes the fields that the server does not know out of a request, at any depth, and names them."""

from typing import Any

import msgspec
from msgspec import Raw, Struct, inspect

from classique.protocol.requests import BY_TAG

_MOST_NAMED, _LONGEST_NAME = 20, 60
_TYPES = {tag: inspect.type_info(each) for tag, each in BY_TAG.items()}


class _Tagged(Struct):
    t: str


def without_unknown(message: bytes) -> tuple[bytes, list[str]]:
    """`message` must have a known `t`."""
    ignored: list[str] = []
    kept = _pruned(Raw(message), _TYPES[msgspec.msgpack.decode(message, type=_Tagged).t], "", ignored)
    return msgspec.msgpack.encode(kept), ignored[:_MOST_NAMED]


def _pruned(value: Raw, wanted: inspect.Type, path: str, ignored: list[str]) -> Any:
    match wanted:
        case inspect.UnionType():
            # Only an optional field has fields of its own, and nil comes last in its type.
            return _pruned(value, wanted.types[0], path, ignored)
        case inspect.ListType() if items := _opened(value, list[Raw]):
            return [
                _pruned(item, wanted.item_type, f"{path}[{at}]", ignored) for at, item in enumerate(items)
            ]
        case inspect.StructType() if fields := _opened(value, dict[str, Raw]):
            known, kept = {field.encode_name: field.type for field in wanted.fields}, {}
            for name, each in fields.items():
                inner = f"{path}.{name[:_LONGEST_NAME]}" if path else name[:_LONGEST_NAME]
                if name in known or name == wanted.tag_field:
                    kept[name] = _pruned(each, known[name], inner, ignored) if name in known else each
                else:
                    ignored.append(inner)
            return kept
    return value


def _opened(value: Raw, container: Any) -> Any:
    """None for a value of another type, which is left for the request's decoder to refuse by name."""
    try:
        return msgspec.msgpack.decode(value, type=container)
    except msgspec.ValidationError:
        return None
