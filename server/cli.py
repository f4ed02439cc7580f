"""The `classique` command."""

import logging
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from classique.engine.audit import Mismatch, Unreadable
from classique.lobby.store.check import StoreError
from classique.server.limits import UNLIMITED, Limits
from classique.server.serve import CannotListen, Settings, serve
from classique.server.verify import verify

main = typer.Typer(
    add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(version("classique"))
        raise typer.Exit


@main.callback()
def _classique(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """A self-hosted, real-time server for classic board games."""


@main.command("serve")
def _serve(
    host: Annotated[
        str, typer.Option(envvar="CLASSIQUE_HOST", help="The address to listen on. 0.0.0.0 lets others in.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(envvar="CLASSIQUE_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = 8000,
    redis: Annotated[
        str | None,
        typer.Option(
            envvar="CLASSIQUE_REDIS", metavar="URL", help="A Redis to use instead of a private one."
        ),
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(
            envvar="CLASSIQUE_DATA",
            metavar="DIR",
            readable=False,
            help="Where the private Redis keeps the games. By default, in the user's data folder.",
        ),
    ] = None,
    no_rate_limits: Annotated[
        bool,
        typer.Option(
            "--no-rate-limits", envvar="CLASSIQUE_NO_RATE_LIMITS", help="Lift the limits on rates and counts."
        ),
    ] = False,
) -> None:
    """Start a server."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    folder = (data or platformdirs.user_data_path("classique")).expanduser().absolute()
    try:
        serve(Settings(host, port, redis, folder, UNLIMITED if no_rate_limits else Limits()), typer.echo)
    except* (StoreError, CannotListen) as errors:
        typer.echo(f"classique: {errors.exceptions[0]}", err=True)
        sys.exit(1)


@main.command("verify")
def _verify(
    source: Annotated[
        str, typer.Argument(metavar="URL-OR-FILE", help="A room's address, or its snapshot or export.")
    ],
) -> None:
    """Recompute every roll and deal of a finished game from its secret.

    Exits with 1 if one was changed, and with 2 if the game cannot be checked.
    """
    try:
        typer.echo(verify(source))
    except Mismatch as cause:
        typer.echo(f"FAILED: {cause}", err=True)
        sys.exit(1)
    except Unreadable as cause:
        typer.echo(f"classique: cannot check {source}: {cause}", err=True)
        sys.exit(2)
