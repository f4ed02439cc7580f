"""The room that a rematch opens: the same table, with each player one seat on unless it says otherwise."""

from msgspec.structs import replace

from classique.engine import referee
from classique.engine.referee.commands import Join
from classique.engine.referee.match import Match
from classique.engine.referee.seating import computer_player
from classique.lobby.ids import new_id
from classique.lobby.redis.keys import shard_of
from classique.lobby.rooms.entries import Entry, change_of, new_match
from classique.lobby.rooms.ratings import Ratings
from classique.lobby.services import Services
from classique.lobby.streams.log import Change


def neighbour(room: str) -> str:
    """An unused id in the room's own slot, so that one script can write both rooms."""
    while shard_of(other := new_id()) != shard_of(room):
        pass
    return other


async def opening(services: Services, room: str, match: Match) -> tuple[str, Change[Match, Entry]]:
    assert match.next
    ratings, seats, joins = Ratings(services.redis), len(match.players), []
    if match.table.rated and match.was_played:
        await ratings.settle(room, match)
    computers = seats - len(match.people)
    for seat, player in enumerate(match.players):
        assert player
        onward = (seat + match.rotate) % seats
        moved = computer_player(player.computer, onward, computers) if player.computer else player
        joins.append(Join(await ratings.with_rating(moved, match.table), onward))
    empty = replace(new_match(match.table, match.host, match.private), rotate=match.rotate)
    if match.owes_return_game:
        empty = replace(empty, secret=match.secret, repeated=True)
    opened, events = referee.run_all(empty, joins, await services.heartbeat.moment(match.next))
    return match.next, change_of(match.next, opened, events)
