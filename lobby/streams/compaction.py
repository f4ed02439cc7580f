"""Compacts the log of a stream that is over. Turned into columns first, it compresses a third better.

This is part of the stored format: zlib over a msgpack list of columns, each with entries of one kind. A
column is `[NUMBERS, differences]`, `[LISTS, columns]`, `[MAPS, {name: column}]`, or `[PLAIN, values]` where
the values are not alike.
"""

import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, repeat
from operator import sub
from typing import Any

import msgspec
from msgspec import Raw

from classique.engine.stored import damaged
from classique.lobby.slices import few_at_a_time
from classique.protocol import encode

PLAIN, NUMBERS, LISTS, MAPS = range(4)
Column = tuple[int, Any]
Search = Callable[[bytes], object]
"""Says whether something may be in a column, by its bytes. Each string of its entries is whole in those."""
_COLUMNS = msgspec.msgpack.Decoder(list[Raw])
_RUNS = msgspec.msgpack.Decoder(list[tuple[int, list[Raw]]])
_MAPS = msgspec.msgpack.Decoder(tuple[int, dict[str, Raw] | list[Any]])
_LONGEST_COLUMN = 500
"""Each is folded and unfolded at one go."""


def compress(entries: Iterable[Any]) -> bytes:
    kinds: dict[str, list[object]] = {}
    for entry in entries:
        kinds.setdefault(entry.kind, []).append(entry)
    columns = (rows for alike in kinds.values() for rows in few_at_a_time(alike, _LONGEST_COLUMN))
    return zlib.compress(
        encode([Raw(encode(_fold(msgspec.msgpack.decode(encode(rows))))) for rows in columns])
    )


def expand(compacted: bytes, wanted: Search = bool) -> list[bytes]:
    """Each entry as it was stored, in order. It leaves out the kinds that are not `wanted`."""
    entries = {row[0]: encode(row) for column in filter(wanted, _columns(compacted)) for row in _rows(column)}
    return [entries[seq] for seq in sorted(entries)]


def rows_of(compacted: bytes, wanted: Search = bool) -> list[Any]:
    """As `expand`, but decoded."""
    return sorted(row for column in filter(wanted, _columns(compacted)) for row in _rows(column))


def columns_of(compacted: bytes) -> Iterator[list[Raw]]:
    """For each run of entries of one kind, a column for each of their fields. `values_of` reads one."""
    for kind, content in _RUNS.decode(zlib.decompress(compacted)) if compacted else ():
        if kind != LISTS:
            content = [
                Raw(encode((PLAIN, each))) for each in zip(*map(_COLUMNS.decode, content), strict=False)
            ]
        yield content


def values_of(column: Raw, names: Iterable[str] | None = None) -> list[Any]:
    """If they are maps, `names` may choose the fields that they must have."""
    if names is None:
        return _unfold(msgspec.msgpack.decode(column))
    _, content = _MAPS.decode(column)
    if isinstance(content, list):
        return content
    return _maps({name: msgspec.msgpack.decode(content[name]) for name in names})


def changed(compacted: bytes, wanted: Search, change: Callable[[Any], Any], added: Sequence[bytes]) -> bytes:
    """With the decoded entries of the `wanted` kinds changed, and some more. The rest is not unfolded."""
    columns = [
        _fold(list(map(change, _rows(each)))) if wanted(each) else Raw(each) for each in _columns(compacted)
    ]
    return zlib.compress(encode([*columns, *(_fold([msgspec.msgpack.decode(each)]) for each in added)]))


def _columns(compacted: bytes) -> list[bytes]:
    return list(map(bytes, _COLUMNS.decode(zlib.decompress(compacted)))) if compacted else []


def _rows(column: bytes) -> list[Any]:
    return _unfold(msgspec.msgpack.decode(column))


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
        return _maps(content)
    if kind != PLAIN:
        raise damaged()
    return list(content)


def _maps(columns: dict[str, Column]) -> list[dict[str, Any]]:
    """To fill in copies of one map takes half as long as to let each grow."""
    maps: list[dict[str, Any]] = []
    for name, values in zip(columns, map(_unfold, columns.values()), strict=True):
        maps = maps or list(map(dict.copy, repeat(columns, len(values))))
        for each, value in zip(maps, values, strict=True):
            each[name] = value
    return maps
