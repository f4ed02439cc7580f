"""However the 28 dominoes are laid, they join up, lie apart, stay on the table and keep their places."""

import itertools
import math
import random

from classique.engine.games.dominoes.tiles import SET, Tiles, ends_for, laid
from tests.web.modules import run_module

LAY_OUT = """
const { layOut, framing, tableOf } = exported;
const table = tableOf({ width: 680, height: 584 });
return given.map(([line, anchor]) => {
  const placed = layOut(line, anchor);
  const earlier = anchor ? layOut(line.slice(1), anchor - 1) : layOut(line.slice(0, -1), anchor);
  return [placed, earlier, framing(placed, table), table.width, table.height];
});
"""


def whole_set(luck: random.Random) -> Tiles:
    while True:
        first, *rest = luck.sample(SET, len(SET))
        line: Tiles = (first,)
        while tile := next((each for each in rest if ends_for(line, each)), None):
            rest.remove(tile)
            line = laid(line, tile, ends_for(line, tile)[0])
        if not rest:
            return line


def halves(place: dict) -> list[tuple[float, float]]:
    across, down = {0: (0.5, 0), 90: (0, 0.5), 180: (-0.5, 0)}[place["angle"]]
    return [(place["x"] + sign * across, place["y"] + sign * down) for sign in (-1, 1)]


def test_a_whole_set_from_every_first_tile() -> None:
    luck = random.Random(1)
    given = [(line, anchor) for line in (whole_set(luck) for _ in range(12)) for anchor in range(len(SET))]

    results = run_module("boards/dominoes/layout.ts", LAY_OUT, given)

    for (line, anchor), (placed, earlier, frame, width, height) in zip(given, results, strict=True):
        assert [tuple(place["tile"]) for place in placed] == list(line)
        assert earlier == (placed[1:] if anchor else placed[:-1])
        for one, other in itertools.pairwise(placed):
            # A double is met at its middle, or at either half.
            exits = halves(one)[one["tile"][0] != one["tile"][1] :]
            entries = halves(other)[: 1 + (other["tile"][0] == other["tile"][1])]
            assert min(math.dist(a, b) for a in exits for b in entries) < 1.2
        spots = [half for place in placed for half in halves(place)]
        assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) >= 1 for a, b in itertools.combinations(spots, 2))
        scale = frame["scale"]
        assert scale > 0.75
        for x, y in spots:
            assert abs(x * scale + frame["x"]) + scale / 2 <= width / 2
            assert abs(y * scale + frame["y"]) + scale / 2 <= height / 2
