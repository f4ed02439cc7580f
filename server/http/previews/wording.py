"""The page's own words, which its build writes down from web/src/app/for-previews.ts, and whose are used."""

import functools
import re

import msgspec
from msgspec import Struct
from starlette.requests import Request

from classique.engine.table import Table
from classique.lobby.services import Policy
from classique.protocol.values import Player, TimeControl
from classique.web import BUNDLE

_GUEST = re.compile(r"(?:Guest|Гість) (\d{4})")
_CYRILLIC = re.compile("[\u0400-\u04ff]")
_ASKED = re.compile(r"(?:^|,)\s*(en|uk)\b", re.IGNORECASE)


class _GameWords(Struct, frozen=True):
    title: str
    variants: dict[str, str] = {}


class Wording(Struct, frozen=True):
    games: dict[str, _GameWords]
    computers: list[str]
    reasons: dict[str, str]
    draw_reasons: dict[str, str]
    systems: dict[str, str]
    phrases: dict[str, str]
    """Each `{}` in one is filled in."""

    def say(self, phrase: str, *parts: object) -> str:
        return self.phrases[phrase].format(*parts)

    def name(self, player: Player) -> str:
        if player.erased:
            return self.say("anonymous")
        if player.computer:
            return self.computers[player.computer - 1]
        return self.say("guest", guest[1]) if (guest := _GUEST.fullmatch(player.name)) else player.name

    def variant(self, game: str, variant: str) -> str | None:
        return None if variant in ("standard", game) else self.games[game].variants[variant]

    def table(self, table: Table) -> list[str | None]:
        kind = self.games[table.game].title, self.variant(table.game, table.variant)
        return [*kind, self._clock(table.clock), self.say("rated") if table.rated else None]

    def _clock(self, clock: TimeControl | None) -> str | None:
        if clock is None or clock.bases:
            return None
        if clock.per_move:
            return self.say("per_move")
        minutes, seconds = divmod(round(clock.base), 60)
        return f"{minutes}{f':{seconds:02}' if seconds else ''}+{clock.increment:g}"


@functools.cache
def wordings() -> dict[str, Wording]:
    return msgspec.json.decode((BUNDLE / "previews.json").read_bytes(), type=dict[str, Wording])


def site_language(policy: Policy) -> str | None:
    return policy.language or ("uk" if _CYRILLIC.search(policy.name) else None)


def language_for(request: Request, policy: Policy) -> str:
    """The link's, which Share adds, or else the site's. Some messengers ask in their user's language."""
    if (given := request.query_params.get("language")) in wordings():
        return given
    return site_language(policy) or asked_language(request)


def asked_language(request: Request) -> str:
    asked = _ASKED.search(request.headers.get("Accept-Language", ""))
    return asked[1].lower() if asked else "en"
