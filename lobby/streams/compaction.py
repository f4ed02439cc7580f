"""Compacts the log of a stream that is over. Turned into columns first, it compresses a third better.

This is part of the stored format: zlib over a msgpack list with one column for each kind of entry. A column
is `[NUMBERS, differences]`, `[LISTS, columns]`, `[MAPS, {name: column}]`, or `[PLAIN, values]` where the
values are not alike.
"""

import zlib
from collections.abc import Iterable
from itertools import accumulate
from operator import sub
from typing import Any

import msgspec

from classique.engine.stored import damaged
from classique.protocol import encode

PLAIN, NUMBERS, LISTS, MAPS = range(4)
Column = tuple[int, Any]


def compress(entries: Iterable[Any]) -> bytes:
    kinds: dict[str, list[object]] = {}
    for entry in entries:
        kinds.setdefault(entry.kind, []).append(entry)
    return zlib.compress(encode([_fold(msgspec.msgpack.decode(encode(rows))) for rows in kinds.values()]))


def expand(compacted: bytes) -> list[bytes]:
    """Each entry as it was stored, in order."""
    columns = msgspec.msgpack.decode(zlib.decompress(compacted)) if compacted else []
    return [encode(row) for row in sorted(row for column in columns for row in _unfold(column))]


def _fold(values: list[Any]) -> Column:
    kinds, first = set(map(type, values)), values[0]
    if kinds == {int}:
        return NUMBERS, list(map(sub, values, [0, *values]))
    if kinds == {list} and first and len(set(map(len, values))) == 1:
        return LISTS, [_fold(list(column)) for column in zip(*values, strict=True)]
    if kinds == {dict} and first and len(set(map(tuple, values))) == 1:
        return MAPS, {name: _fold([value[name] for value in values]) for name in first}
    return PLAIN, values


def _unfold(column: Column) -> list[Any]:
    kind, content = column
    if kind == NUMBERS:
        return list(accumulate(content))
    if kind == LISTS:
        return list(map(list, zip(*map(_unfold, content), strict=True)))
    if kind == MAPS:
        return [
            dict(zip(content, row, strict=True)) for row in zip(*map(_unfold, content.values()), strict=True)
        ]
    if kind != PLAIN:
        raise damaged()
    return list(content)
