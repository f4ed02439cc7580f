"""How a tournament goes to the archive. The players' lists of tournaments stay in Redis."""

from classique.engine.tournaments.state import Tournament
from classique.lobby.archive.mover import ArchivePlan
from classique.lobby.archive.played import Sealed
from classique.lobby.redis.copies import Copy
from classique.lobby.rooms.chat_log import speakers
from classique.lobby.tournaments.entries import TOURNAMENT, Entry


async def _describe(copy: Copy, state: Tournament, log: list[Entry]) -> Sealed:
    concerned = (player for entry in log for player in entry.concerns)
    return Sealed(copy, {*state.people, *concerned, *speakers(copy)}, [])


OF_TOURNAMENTS = ArchivePlan(TOURNAMENT, _describe)
