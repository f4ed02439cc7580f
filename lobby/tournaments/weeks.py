"""The same local time, week after week."""

import functools
import itertools
from collections.abc import Iterator
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo, available_timezones

from classique.engine.refusals import BadRequest, quoted

_zones = functools.cache(available_timezones)


def checked_zone(name: str) -> str:
    if name not in _zones():
        raise BadRequest(
            "season.bad_zone", "zone: {text} is not a time zone, as Europe/Kyiv is", text=quoted(name)
        )
    return name


def local_time(time: int, zone: str) -> str:
    return datetime.fromtimestamp(time // 1000, ZoneInfo(zone)).replace(tzinfo=None).isoformat()


def weeks_after(local: str, zone: str, after: int) -> Iterator[tuple[str, int]]:
    """Each later week's local time, with its time. One that the clocks skip comes an hour later."""
    first = datetime.fromisoformat(local)
    for week in itertools.count(1):
        later = first + timedelta(weeks=week)
        if (time := int(later.replace(tzinfo=ZoneInfo(zone)).timestamp()) * 1000) > after:
            yield later.isoformat(), time
