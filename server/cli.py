"""The `classique` command. It imports only the subcommand that is named, as they are slow to load."""

import inspect
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Annotated

import typer

COMMANDS = {
    "serve": ("serve", "Start a server."),
    "doctor": ("doctor", "Say how a server is, and what is wrong."),
    "verify": ("verify", "Recompute every roll and deal of a finished game from its secret."),
    "reset-password": ("players", "Give an account a new password, and log it out everywhere."),
    "erase": ("erase", "Close an account for good, and take its name and chat out of every game."),
    "mute": ("players", "Keep a player out of all chats, and from organising tournaments."),
    "ban": ("players", "Keep a player off the server and its leaderboards, and end their games."),
    "promote": ("players", "Make an account a moderator."),
    "invite": ("players", "Print an invitation code for a server with --members-only."),
    "backup": ("backups", "Write all games, tournaments, players and ratings to a file, while play goes on."),
    "restore": ("backups", "Put a backup into a Redis or a data folder that has no games or accounts."),
    "repair": (
        "backups",
        "Go on with what there is, if Redis and the database were copied at different moments.",
    ),
}
"""The module in `commands/` that has the function of that name, and the help that its docstring adds to."""


def main() -> None:
    app = typer.Typer(
        add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
    )
    app.callback()(_classique)
    for name, (module, summary) in COMMANDS.items():
        function = _function(module, name) if name in sys.argv[1:] else lambda: None
        app.command(
            name,
            help=f"{summary}\n\n{inspect.getdoc(function) or ''}",
            context_settings={"auto_envvar_prefix": "CLASSIQUE"} if name == "serve" else None,
        )(function)
    app()


def _function(module: str, command: str) -> Callable[..., None]:
    found: Callable[..., None] = getattr(
        import_module(f"classique.server.commands.{module}"), command.replace("-", "_")
    )
    return found


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(import_module("importlib.metadata").version("classique"))
        raise typer.Exit


def _classique(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """A self-hosted, real-time server for classic board games."""
