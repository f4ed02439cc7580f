"""Turns like rows into columns, with numbers as differences. A game's log then compresses a third better.

This is part of the stored format. A column is `[NUMBERS, differences]`, `[LISTS, columns]`,
`[MAPS, {name: column}]`, or `[PLAIN, values]` where the values are not alike.
"""

from itertools import accumulate
from operator import sub
from typing import Any

PLAIN, NUMBERS, LISTS, MAPS = range(4)
Column = tuple[int, Any]


def fold(values: list[Any]) -> Column:
    kinds, first = set(map(type, values)), values[0]
    if kinds == {int}:
        return NUMBERS, list(map(sub, values, [0, *values]))
    if kinds == {list} and first and len(set(map(len, values))) == 1:
        return LISTS, [fold(list(column)) for column in zip(*values, strict=True)]
    if kinds == {dict} and first and len(set(map(tuple, values))) == 1:
        return MAPS, {name: fold([value[name] for value in values]) for name in first}
    return PLAIN, values


def unfold(column: Column) -> list[Any]:
    kind, content = column
    if kind == NUMBERS:
        return list(accumulate(content))
    if kind == LISTS:
        return list(map(list, zip(*map(unfold, content), strict=True)))
    if kind == MAPS:
        return [
            dict(zip(content, row, strict=True)) for row in zip(*map(unfold, content.values()), strict=True)
        ]
    return list(content)
