"""Where a game of dominoes stands, and who has won it."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from classique.engine.facts import RoundOver
from classique.engine.games.dominoes.tiles import Tiles, can_lay, pips
from classique.protocol.values import Result

Phase = Literal[
    "play",
    "pass",  # the seat on turn can neither lay nor draw
    "over",  # somebody has no tiles, or nobody can play
    "scored",
]


class Penalties(Struct, frozen=True, forbid_unknown_fields=True):
    """How kozel is scored."""

    blank: int
    """What 0-0 counts as the only tile of a hand."""
    entry: int
    """The least that a side writes first."""
    carried: int
    """From fish in which nobody wrote."""


class State(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    draws: bool
    points: int
    teams: bool
    hands: tuple[Tiles, ...]
    stock: Tiles
    score: tuple[int, ...]
    starter: int
    """Who led this hand. Once it is scored, who leads the next."""
    turn: int
    line: Tiles = ()
    phase: Phase = "play"
    winners: tuple[int, ...] = ()
    """Of the hand, once it is scored."""
    gone: frozenset[int] = frozenset()
    penalties: Penalties | None = None
    """Only in kozel."""

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    @property
    def may_draw(self) -> bool:
        return self.draws and bool(self.stock)

    def side(self, seat: int) -> tuple[int, ...]:
        return (seat % 2, seat % 2 + 2) if self.teams else (seat,)

    def settled(self) -> "State":
        """With the phase that the tiles call for."""
        if not all(self.hands):
            return replace(self, phase="over")
        if self.may_draw or can_lay(self.line, self.hands[self.turn]):
            return self if self.phase == "play" else replace(self, phase="play")
        return replace(self, phase="pass" if any(can_lay(self.line, hand) for hand in self.hands) else "over")

    def scored(self) -> tuple["State", RoundOver]:
        held = [pips(hand) for hand in self.hands]
        if all(self.hands):
            sides = {self.side(seat): sum(held[each] for each in self.side(seat)) for seat in self.seats}
            lightest = [side for side, total in sides.items() if total == min(sides.values())]
            winners, reason = lightest[0] if len(lightest) == 1 else (), "blocked"
            starter = min(winners, key=held.__getitem__, default=(self.starter + 1) % len(held))
        else:
            starter = self.hands.index(())
            winners, reason = self.side(starter), "domino"
        points = sum(held[seat] for seat in self.seats if seat not in winners) if winners else 0
        score = tuple(self.score[seat] + points * (seat in winners) for seat in self.seats)
        state = replace(self, phase="scored", score=score, starter=starter, winners=winners)
        return state, RoundOver(winners, reason, points)

    def result(self) -> Result | None:
        """Once a hand is scored. Only a seat that stayed can win."""
        if max(self.score) < self.points:
            return None
        if not self.gone.intersection(self.winners):
            return Result(self.winners, "points")
        stayed = [seat for seat in self.seats if seat not in self.gone]
        best = tuple(seat for seat in stayed if self.score[seat] == max(self.score[each] for each in stayed))
        return Result(best if len(best) == 1 else (), "points")
