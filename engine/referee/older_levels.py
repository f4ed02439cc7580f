"""Reads the computer's levels as formats 1 and 2 stored them, when their numbers ran 4, 1, 2, 5, 3, 6.

A finished game is never written again, and may be in an archive or a backup, so this happens as it is read.
"""

import re

from msgspec.structs import replace

from classique.protocol.levels import NAMES
from classique.protocol.values import Player

_IN_ORDER = (4, 1, 2, 5, 3, 6)


def renumbered(player: Player) -> Player:
    """Today a computer's name ends with that of its level, and such a player is left as it is."""
    if not player.computer or player.name.endswith(f"({NAMES[player.computer]})"):
        return player
    level = _IN_ORDER.index(player.computer) + 1
    numbered = re.match(r"Computer \d", player.name)
    return replace(player, computer=level, name=f"{numbered[0] if numbered else 'Computer'} ({NAMES[level]})")
