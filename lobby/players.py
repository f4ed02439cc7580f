"""Guests, and the tokens by which they are known again."""

import asyncio
import hashlib
import secrets

from classique.engine.facts import Player
from classique.engine.refusals import Unauthorized
from classique.lobby.ids import is_id, new_id
from classique.lobby.names import guest_name
from classique.lobby.store import keys, scripts
from classique.lobby.store.link import Link

GUEST_LEASE = 30 * 24 * 3600
"""Seconds for which a guest who has never played is kept after their last visit."""


class Players:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def new_guest(self, name: str | None) -> tuple[Player, str]:
        """The guest and their token."""
        player = Player(
            new_id(), f"Guest {secrets.randbelow(9000) + 1000}" if name is None else guest_name(name)
        )
        # The token starts with the id, so that one key holds all of a player and expires as one.
        token = f"{player.id}.{secrets.token_urlsafe(24)}"
        key = keys.player(player.id)
        await asyncio.gather(
            self._link.call("HSET", key, "name", player.name, _token_field(token), 1),
            self._link.call("EXPIRE", key, GUEST_LEASE),
        )
        return player, token

    async def greet(self, token: str, name: str | None) -> Player:
        """The token's owner, under a new name if one is given."""
        player_id, known = token.partition(".")[0], None
        name = "" if name is None else guest_name(name)
        if is_id(player_id):
            known = await self._link.script(
                scripts.GREET, (keys.player(player_id),), _token_field(token), name, GUEST_LEASE
            )
        if known is None:
            raise Unauthorized("this token is not known here; say hello without one to become a new guest")
        return Player(player_id, known.decode())


def _token_field(token: str) -> str:
    return "token:" + hashlib.sha256(token.encode()).hexdigest()
