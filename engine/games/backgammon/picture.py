"""A position as a picture, with seat 0's home at the bottom right."""

from collections.abc import Iterator

from classique.engine.formats.drawing import DEEP_WOOD, EBONY, FELT, IVORY, WOOD, Drawing, box, checker, pips
from classique.protocol.values import View

_OFF, _BAR = 0, 25
_POINT, _RADIUS, _SPIKE, _HEIGHT, _DIE, _SLAB = 60, 28, 260, 660, 56, 18
_HALF = 6 * _POINT
_TRAY = 2 * _HALF + _POINT + 16
_SPIKE_COLOURS = "#cdb588", "#a2553a"


def draw(variant: str, view: View) -> Drawing:
    shapes = [*_case()]
    for seat, counts in enumerate(view["board"]):
        for point, count in enumerate(counts):
            shapes += _stack(seat, point, count, same_way=variant == "long")
    for index, die in enumerate(view["dice"] or ()):
        x, y = 1.5 * _HALF + _POINT + (index - 0.5) * 1.3 * _DIE, _HEIGHT / 2
        shapes += box(x - _DIE / 2, y - _DIE / 2, _DIE, _DIE, IVORY, 9), pips(x, y, _DIE, die)
    return Drawing(_TRAY + _POINT, _HEIGHT, shapes)


def _case() -> Iterator[str]:
    yield box(0, 0, _TRAY + _POINT, _HEIGHT, WOOD)
    yield from (box(left, 0, _HALF, _HEIGHT, FELT) for left in (0, _HALF + _POINT))
    yield box(_TRAY, 0, _POINT, _HEIGHT, DEEP_WOOD)
    for point in range(1, _BAR):
        x, base, tip = _column(point), _level(point, 0), _level(point, _SPIKE)
        yield f'<path d="M{x - _POINT / 2} {base}h{_POINT}L{x} {tip}z" fill="{_SPIKE_COLOURS[point % 2]}"/>'


def _stack(seat: int, point: int, count: int, same_way: bool) -> Iterator[str]:
    """A tall one is pressed together, so that every checker shows."""
    place = point if seat == 0 else (point + 11) % 24 + 1 if same_way else _BAR - point
    step = min(2 * _RADIUS, (_SPIKE + 20 - 2 * _RADIUS) / max(1, count - 1))
    for height in range(count):
        if point == _OFF:
            y = _level(24 if seat else 1, (height + 0.5) * _SLAB + 4)
            yield box(_TRAY + 3, y - _SLAB / 2, _POINT - 6, _SLAB - 2, "#7a6f68", 4)
            yield box(_TRAY + 4, y - _SLAB / 2 + 1, _POINT - 8, _SLAB - 4, EBONY if seat else IVORY, 3)
        elif point == _BAR:
            y = _level(1 if seat else 24, _SPIKE - height * step)
            yield checker(_HALF + _POINT / 2, y, _RADIUS, seat == 0)
        else:
            yield checker(_column(place), _level(place, _RADIUS + 1 + height * step), _RADIUS, seat == 0)


def _column(point: int) -> float:
    from_left = point - 13 if point > 12 else 12 - point
    return (from_left + (from_left >= 6) + 0.5) * _POINT


def _level(point: int, depth: float) -> float:
    return depth if point > 12 else _HEIGHT - depth
