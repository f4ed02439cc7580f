"""`classique serve`. Each flag is also a variable: `--max-frame` is CLASSIQUE_MAX_FRAME."""

import enum
from enum import StrEnum
from ipaddress import ip_network
from typing import Annotated, Any

import typer

from classique.lobby.push.hosts import BROWSER_MAKERS, read_host
from classique.lobby.services import Policy
from classique.protocol import USUAL_NAME
from classique.server.addresses import Networks
from classique.server.commands import place
from classique.server.commands.store import (
    BackupsFolder,
    DatabaseUrl,
    DataFolder,
    RedisUrl,
    backups_of,
    data_folder,
    location_of,
    one_line_on_failure,
)
from classique.server.limits import Limits
from classique.server.process import serve as process
from classique.server.process.logs import start_logging

_USUAL = Limits()


class Level(StrEnum):
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


class Language(enum.Enum):
    EN = "en"
    UK = "uk"


def _flag(meaning: str, metavar: str = "N", least: int = 1, most: int | None = None) -> Any:
    return typer.Option(help=meaning, metavar=metavar, min=least, max=most)


def serve(
    context: typer.Context,
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets others in.")
    ] = "127.0.0.1",
    port: Annotated[int, _flag("0 takes any free port.", "PORT", 0, 65535)] = 8000,
    name: Annotated[str, typer.Option(metavar="TEXT", help="The site's name.")] = USUAL_NAME,
    language: Annotated[
        Language | None,
        typer.Option(help="That of links' previews. It is uk by default if the site's name is in Cyrillic."),
    ] = None,
    root_path: Annotated[
        str, typer.Option(metavar="PATH", help="Serve everything under this path, such as /games.")
    ] = "",
    members_only: Annotated[
        bool, typer.Option("--members-only", help="Let in only accounts. New ones need an invitation code.")
    ] = False,
    redis: RedisUrl = None,
    data: DataFolder = None,
    database: DatabaseUrl = None,
    backups: BackupsFolder = None,
    archive_after: Annotated[
        int, _flag("Time that a finished game stays in Redis.", "SECONDS", least=0, most=10**9)
    ] = 3600,
    workers: Annotated[int, _flag("Processes that share the port. Each can use one core.", most=256)] = 1,
    redis_replicas: Annotated[int, _flag("Replicas that must have a move before it is shown.", least=0)] = 0,
    throwaway_redis: Annotated[
        bool, typer.Option("--throwaway-redis", help="Accept a Redis that may evict games or keeps none.")
    ] = False,
    claim_after: Annotated[
        int, _flag("Time away from a timed game before it can be claimed.", "SECONDS", most=86_400)
    ] = 60,
    review_after: Annotated[
        int,
        _flag("Quiet time before members' games are reviewed. 0 is never.", "SECONDS", least=0, most=10**9),
    ] = 10,
    log_level: Annotated[Level, typer.Option(case_sensitive=False)] = Level.INFO,
    trusted_proxies: Annotated[
        str, typer.Option(metavar="NETWORKS", help="Whose X-Forwarded-For is believed, with commas between.")
    ] = ",".join(map(str, _USUAL.trusted_proxies)),
    metrics_from: Annotated[
        str, typer.Option(metavar="NETWORKS", help="Who else may read /metrics, with commas between.")
    ] = "",
    origins: Annotated[
        str, typer.Option(metavar="URLS", help="Other sites whose pages may connect, with commas between.")
    ] = "",
    push_hosts: Annotated[
        str,
        typer.Option(metavar="HOSTS", help="Where push messages may go, with commas between, or none."),
    ] = ", ".join(BROWSER_MAKERS),
    max_frame: Annotated[int, _flag("The size of a request.", "BYTES", 2048)] = _USUAL.max_frame,
    max_nesting: Annotated[
        int, _flag("The depth of a request's maps and lists.", least=2, most=200)
    ] = _USUAL.max_nesting,
    max_unsent: Annotated[int, _flag("What a client may leave unread.", "BYTES", 65_536)] = _USUAL.max_unsent,
    hello_timeout: Annotated[float, _flag("The time to say hello.", "SECONDS")] = _USUAL.hello_timeout,
    requests_per_second: Annotated[float, _flag("On one connection.")] = _USUAL.requests_per_second,
    chat_per_minute: Annotated[float, _flag("Lines on one connection.")] = _USUAL.chat_per_minute,
    connections_per_address: Annotated[float, _flag("Open websockets.")] = _USUAL.connections_per_address,
    guests_per_minute: Annotated[float, _flag("New guests from one address.")] = _USUAL.guests_per_minute,
    games_per_minute: Annotated[
        float, _flag("Tables, seats, seeks and rematches from one address.")
    ] = _USUAL.games_per_minute,
    logins_per_minute: Annotated[
        float, _flag("With registrations, from one address.")
    ] = _USUAL.logins_per_minute,
    http_per_second: Annotated[
        float, _flag("With new websockets, from one address.")
    ] = _USUAL.http_per_second,
    open_tables: Annotated[
        float, _flag("One player's tables that wait or face the computer.")
    ] = _USUAL.open_tables,
    watched_rooms: Annotated[float, _flag("Rooms that one player watches.")] = _USUAL.watched_rooms,
    no_rate_limits: Annotated[
        bool, typer.Option("--no-rate-limits", help="Lift the limits on rates and counts.")
    ] = False,
) -> None:
    start_logging(log_level)
    limits = Limits(**{flag: context.params[flag] for flag in Limits._fields})._replace(
        trusted_proxies=_networks(trusted_proxies, "--trusted-proxies"),
        origins=frozenset(map(place.origin, _listed(origins))),
        root_path=place.root_path(root_path),
    )
    policy = Policy(
        claim_after * 1000,
        not no_rate_limits,
        redis_replicas,
        archive_after_ms=archive_after * 1000,
        push_hosts=_push_hosts(push_hosts),
        name=place.site_name(name),
        language=language and language.value,
        members_only=members_only,
        review_after_ms=review_after * 1000,
    )
    settings = process.Settings(
        host,
        port,
        redis,
        data_folder(data),
        workers,
        limits.lifted() if no_rate_limits else limits,
        policy,
        location_of(database, redis, data),
        throwaway_redis,
        backups_of(backups, redis, data),
        _networks(metrics_from, "--metrics-from"),
    )
    with one_line_on_failure():
        process.serve(settings, typer.echo)


def _listed(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _push_hosts(text: str) -> tuple[str, ...]:
    try:
        return () if text.strip().lower() == "none" else tuple(map(read_host, _listed(text)))
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--push-hosts") from None


def _networks(text: str, flag: str) -> Networks:
    try:
        return tuple(ip_network(each, strict=False) for each in _listed(text))
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint=flag) from None
