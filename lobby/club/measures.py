"""What a moderator or the operator can do to a player. It takes effect on every node at once."""

import secrets
from typing import Literal

from classique.engine.refusals import BadRequest, Forbidden
from classique.lobby.club import reports
from classique.lobby.club.files import file_of, find_file
from classique.lobby.club.record import Hand
from classique.lobby.players import moderation
from classique.lobby.players.tokens import announce_change
from classique.lobby.store import keys
from classique.lobby.store.link import Link
from classique.protocol.club import PlayerFile

_FLAGS = {"mute": "muted", "ban": "banned", "promote": "moderator"}


async def is_moderator(link: Link, player: str) -> bool:
    file = await file_of(link, player)
    return file.moderator and not file.banned


async def mark(hand: Hand, who: str, what: Literal["mute", "ban", "promote"], undo: bool) -> PlayerFile:
    """Safe to repeat. It is recorded only if it changes something."""
    link, file = hand.link, await _target(hand, who)
    player, flag = file.player.id, _FLAGS[what]
    if what == "promote":
        _check_account(file)
    index = keys.MODERATORS if what == "promote" else keys.MARKED
    if getattr(file, flag) == undo:
        await hand.note(what, player, undo=undo)
    if undo:
        await link.call("HDEL", keys.player(player), flag)
    else:
        await link.call("ZADD", index, hand.at, player)
        if what == "ban":
            await link.call("ZADD", keys.NEW_BANS, hand.at, player)
        await link.call("HSET", keys.player(player), flag, 1)
    await announce_change(link, player)
    file = await file_of(link, player)
    if not (file.moderator if what == "promote" else file.muted or file.banned):
        await link.call("ZREM", index, player)
    if what == "promote":
        await reports.tell_of_promotion(link, file)
    return file


async def reset_password(hand: Hand, who: str) -> tuple[PlayerFile, str]:
    """The account and its new password."""
    file, password = await _target(hand, who), secrets.token_urlsafe(9)
    _check_account(file)
    await hand.note("reset_password", file.player.id)
    await moderation.reset_password(hand.link, file.player.name, password)
    return file, password


async def _target(hand: Hand, who: str) -> PlayerFile:
    file = await find_file(hand.link, who)
    if hand.moderator and file.moderator:
        raise Forbidden("club.fellow_moderator", "only the operator can act on a moderator")
    return file


def _check_account(file: PlayerFile) -> None:
    if not file.player.account:
        raise BadRequest("club.guest", "that needs an account, and {name} is a guest", name=file.player.name)
