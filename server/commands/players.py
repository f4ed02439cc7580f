"""`classique reset-password`, `mute`, `ban`, `promote` and `invite`."""

import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from classique.lobby.moderation import codes, measures
from classique.lobby.moderation.record import Actor
from classique.protocol.club import MOST_DAYS, MOST_USES, USUAL_DAYS
from classique.server.commands.store import DataFolder, RedisUrl, with_store

T = TypeVar("T")
Name = Annotated[str, typer.Argument(metavar="NAME")]
Who = Annotated[str, typer.Argument(metavar="PLAYER", help="An account's name, or any player's id.")]
Undo = Annotated[bool, typer.Option("--undo", help="Lift it again.")]


def reset_password(name: Name, redis: RedisUrl = None, data: DataFolder = None) -> None:
    file, password = _as_operator(redis, data, lambda actor: measures.reset_password(actor, name))
    typer.echo(f"The password of {file.player.name} is now {password}")


def mute(who: Who, undo: Undo = False, redis: RedisUrl = None, data: DataFolder = None) -> None:
    file = _as_operator(redis, data, lambda actor: measures.mark(actor, who, "mute", undo))
    typer.echo(f"{file.player.name} is {'no longer ' * undo}muted")


def ban(who: Who, undo: Undo = False, redis: RedisUrl = None, data: DataFolder = None) -> None:
    typer.echo(_as_operator(redis, data, lambda actor: _ban(actor, who, undo)))


def promote(name: Name, undo: Undo = False, redis: RedisUrl = None, data: DataFolder = None) -> None:
    file = _as_operator(redis, data, lambda actor: measures.mark(actor, name, "promote", undo))
    typer.echo(f"{file.player.name} is {'no longer ' * undo}a moderator")


def invite(
    uses: Annotated[int, typer.Option(metavar="N", min=1, max=MOST_USES, help="Accounts it can make.")] = 1,
    days: Annotated[
        int, typer.Option(metavar="N", min=1, max=MOST_DAYS, help="Until it expires.")
    ] = USUAL_DAYS,
    revoke: Annotated[str | None, typer.Option(metavar="CODE", help="Withdraw this code instead.")] = None,
    redis: RedisUrl = None,
    data: DataFolder = None,
) -> None:
    """Its link is ADDRESS/join#CODE."""
    if revoke is None:
        typer.echo(_as_operator(redis, data, lambda actor: codes.make(actor, uses, days)).code)
    else:
        _as_operator(redis, data, lambda actor: codes.revoke(actor, revoke))
        typer.echo("The invitation is withdrawn")


async def _ban(actor: Actor, who: str, undo: bool) -> str:
    player = (await measures.mark(actor, who, "ban", undo)).player
    told, code = (
        f"{player.name} is {'no longer ' * undo}banned",
        await codes.joined_by(actor.redis, player.id),
    )
    if not undo and code and (left := await codes.uses_left(actor.redis, actor.at, code)):
        told += f"\nTheir invitation lets {left} more in. To withdraw it: classique invite --revoke {code}"
    return told


def _as_operator(redis: str | None, data: Path | None, job: Callable[[Actor], Awaitable[T]]) -> T:
    return with_store(redis, data, lambda redis: job(Actor(redis, int(time.time() * 1000))))
