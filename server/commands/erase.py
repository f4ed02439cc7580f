"""`classique erase`."""

from typing import Annotated

import typer

from classique.engine.refusals import Unavailable
from classique.lobby.archive.archive import Archive
from classique.lobby.metrics import Metrics
from classique.lobby.moderation.files import find_file
from classique.lobby.node import idle_node
from classique.lobby.players.by_name import player_named
from classique.lobby.redis.check import StoreError
from classique.lobby.redis.client import RedisClient
from classique.lobby.services import Policy
from classique.server.commands.players import Who
from classique.server.commands.store import DatabaseUrl, DataFolder, RedisUrl, with_both_stores

ByName = Annotated[bool, typer.Option("--by-name", help="Somebody entered at wooden boards with no account.")]


def erase(
    who: Who,
    redis: RedisUrl = None,
    data: DataFolder = None,
    database: DatabaseUrl = None,
    by_name: ByName = False,
) -> None:
    name = with_both_stores(
        redis, data, database, lambda redis, archive: _erase(redis, archive, who, by_name)
    )
    typer.echo(f"{name} is erased{', from any evening that had this name' * by_name}")


async def _erase(redis: RedisClient, archive: Archive, who: str, by_name: bool) -> str:
    player = player_named(who) if by_name else (await find_file(redis, who)).player
    async with idle_node(redis, archive, Policy(), Metrics()) as node:
        await node.heartbeat.lobby.beat()
        players = await node.closer.order(player.id, by_operator=True)
        try:
            await node.closer.erase_now(players)
        except Unavailable as error:
            raise StoreError(
                f"{player.name} is not wholly erased yet, and the server will finish that by itself: "
                f"{archive.trouble or error}"
            ) from None
    return player.name
