"""`classique serve`."""

import logging
from typing import Annotated

import typer

from classique.lobby.services import Policy
from classique.server import serve as node
from classique.server.commands.store import DataFolder, RedisUrl, data_folder, one_line_on_failure
from classique.server.limits import UNLIMITED, Limits


def serve(
    host: Annotated[
        str, typer.Option(envvar="CLASSIQUE_HOST", help="The address to listen on. 0.0.0.0 lets others in.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(envvar="CLASSIQUE_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = 8000,
    redis: RedisUrl = None,
    data: DataFolder = None,
    claim_after: Annotated[
        int,
        typer.Option(
            envvar="CLASSIQUE_CLAIM_AFTER",
            metavar="SECONDS",
            min=1,
            max=86_400,
            help="How long a player may be away from a timed game before the opponent can claim it.",
        ),
    ] = 60,
    no_rate_limits: Annotated[
        bool,
        typer.Option(
            "--no-rate-limits", envvar="CLASSIQUE_NO_RATE_LIMITS", help="Lift the limits on rates and counts."
        ),
    ] = False,
) -> None:
    """Start a server."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    limits, policy = UNLIMITED if no_rate_limits else Limits(), Policy(claim_after * 1000, not no_rate_limits)
    with one_line_on_failure():
        node.serve(node.Settings(host, port, redis, data_folder(data), limits, policy), typer.echo)
