"""`classique reset-password`, `mute` and `ban`."""

import secrets
from typing import Annotated

import typer

from classique.lobby.players import moderation
from classique.server.commands.store import DataFolder, RedisUrl, with_store

Who = Annotated[str, typer.Argument(metavar="PLAYER", help="An account's name, or any player's id.")]
Undo = Annotated[bool, typer.Option("--undo", help="Lift it again.")]


def reset_password(
    name: Annotated[str, typer.Argument(metavar="NAME")], redis: RedisUrl = None, data: DataFolder = None
) -> None:
    """Give an account a new password, and log it out everywhere."""
    password = secrets.token_urlsafe(9)
    name = with_store(redis, data, lambda link: moderation.reset_password(link, name, password))
    typer.echo(f"The password of {name} is now {password}")


def mute(who: Who, undo: Undo = False, redis: RedisUrl = None, data: DataFolder = None) -> None:
    """Keep a player out of all chats."""
    name = with_store(redis, data, lambda link: moderation.mark(link, who, "muted", not undo))
    typer.echo(f"{name} is {'no longer ' * undo}muted")


def ban(who: Who, undo: Undo = False, redis: RedisUrl = None, data: DataFolder = None) -> None:
    """Keep a player off the server and its leaderboards."""
    name = with_store(redis, data, lambda link: moderation.mark(link, who, "banned", not undo))
    typer.echo(f"{name} is {'no longer ' * undo}banned")
