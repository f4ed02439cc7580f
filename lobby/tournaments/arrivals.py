"""Who is who among those whom an organiser enters at wooden boards."""

import asyncio
import itertools
from collections.abc import Sequence

from classique.engine.refusals import Conflict, Refusal
from classique.engine.tournaments import wooden
from classique.engine.tournaments.book import Book
from classique.engine.tournaments.name_list import entrants_in
from classique.lobby.players import directory, keys
from classique.lobby.players.by_name import id_by_name, player_named
from classique.lobby.players.lookalikes import looks
from classique.lobby.redis.client import RedisClient
from classique.lobby.slices import Slices
from classique.protocol.answers import ListedEntrant
from classique.protocol.values import Player

_MOST_WORDS_TURNED = 3


def check_no_namesake(book: Book, players: Sequence[Player], instead: str | None = None) -> None:
    """The same person must not be there both by name and as a player of this server."""
    for player in players:
        for other in (book.state.people[each] for each in book.numbers if each != instead):
            if other.by_name != player.by_name and id_by_name(other.name) == id_by_name(player.name):
                raise wooden.entered_already(other)


async def read_list(redis: RedisClient, book: Book, text: str, as_members: bool) -> list[ListedEntrant]:
    found, slices, seen = [], Slices(), dict[str, Player]()
    for names in entrants_in(text, book.settings.team):
        players, problem = [Player("", name, by_name=True) for name in names], None
        try:
            players = list(map(player_named, names))
            if as_members:
                players = await asyncio.gather(*(_member_for(redis, each) for each in players))
            check_no_namesake(book, players)
            wooden.check_entrant(book, tuple(players))
            if first := next((seen[each.id] for each in players if each.id in seen), None):
                raise Conflict(
                    "wooden.listed_twice", "the list has that person already, as {name}", name=first.name
                )
            seen |= {each.id: each for each in players}
        except Refusal as refusal:
            if refusal.code == "unavailable":
                raise
            problem = refusal.problem()
        found.append(ListedEntrant(players, problem))
        await slices.give_way()
    return found


async def _member_for(redis: RedisClient, player: Player) -> Player:
    """The account of that name, with its words in any order, if there is one."""
    words = player.name.replace(",", " ").split()
    orders = itertools.permutations(words) if len(words) <= _MOST_WORDS_TURNED else [tuple(words)]
    owners = await redis.call(
        "HMGET", keys.LOOKS, *(look for each in orders for look in looks(" ".join(each)))
    )
    for name in filter(None, owners):
        owner = await redis.call("HGET", keys.account(name.decode()), "id")
        known = owner and await directory.look_up(redis, owner.decode())
        if known and not known.banned and id_by_name(known.player.name) == player.id:
            return known.player
    return player
