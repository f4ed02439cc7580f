"""The dark squares of a draughts board, as bits.

Square 1 is bit 0. A bit is left out after every second row, so that a diagonal step is the same
shift everywhere, and a step over the edge lands on no square.
"""

from collections.abc import Iterator

Ray = tuple[int, ...]
"""The squares that lie in one direction from a square, the nearest first."""


def each(squares: int) -> Iterator[int]:
    while squares:
        square = squares & -squares
        yield square
        squares ^= square


class Grid:
    def __init__(self, size: int, lettered: bool) -> None:
        half = size // 2
        self.shifts = (half, half + 1)
        self.numbered = [1 << (index + index // size) for index in range(size * half)]
        self.span = "a1-h8" if lettered else f"1-{size * half}"
        self.all = sum(self.numbered)
        self.rows = [sum(self.numbered[row * half : (row + 1) * half]) for row in range(size)]
        """From Black's side to White's."""
        self.spots = spots = {
            square: (2 * (index % half) + 1 - index // half % 2, index // half)
            for index, square in enumerate(self.numbered)
        }
        self.long_diagonal = sum(square for square, (x, y) in spots.items() if x + y == size - 1)
        if lettered:
            names = {square: f"{'abcdefgh'[x]}{size - y}" for square, (x, y) in spots.items()}
            self.names = dict(sorted(names.items(), key=lambda named: named[1]))
        else:
            self.names = {square: str(number) for number, square in enumerate(self.numbered, 1)}
        """In the order in which a FEN lists them."""
        self._squares = {str(number): square for number, square in enumerate(self.numbered, 1)}
        self._squares |= {name: square for square, name in self.names.items()}
        self.rays = {square: self._rays(square) for square in self.numbered}
        """Two towards Black's side, then two towards White's."""

    def find(self, name: str) -> int:
        """The square of a name or number, or 0."""
        return self._squares.get(name.lstrip("0"), 0)

    def ray_to(self, start: int, end: int) -> Ray | None:
        """The squares from `start` (left out) to `end`, if the two share a diagonal."""
        return next((ray[: ray.index(end) + 1] for ray in self.rays[start] if end in ray), None)

    def _rays(self, start: int) -> tuple[Ray, ...]:
        rays = []
        for step in (*(-shift for shift in self.shifts), *self.shifts):
            ray = [start]
            while onward := (ray[-1] << step if step > 0 else ray[-1] >> -step) & self.all:
                ray.append(onward)
            rays.append(tuple(ray[1:]))
        return tuple(rays)
