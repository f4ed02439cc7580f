"""The `classique` command."""

from importlib.metadata import version
from typing import Annotated

import typer

from classique.server.commands import backups, doctor, erase, players, serve, verify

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


main.command(context_settings=serve.CONTEXT)(serve.serve)
main.command()(doctor.doctor)
main.command()(verify.verify)
main.command()(players.reset_password)
main.command()(erase.erase)
main.command()(players.mute)
main.command()(players.ban)
main.command()(players.promote)
main.command()(players.invite)
main.command()(backups.backup)
main.command()(backups.restore)
main.command()(backups.repair)
