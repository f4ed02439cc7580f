"""What the preview of each address says. One that is private, unknown or out of reach gets the site's own."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from starlette.requests import Request

from classique.engine.games import GAMES, RATINGS
from classique.engine.referee.match import Match
from classique.engine.refusals import Refusal
from classique.lobby.ids import is_id
from classique.lobby.node import Node
from classique.lobby.rooms.listings import find_match
from classique.lobby.tournaments.views import listed
from classique.protocol.values import Player, Result
from classique.server.http.previews.wording import Wording
from classique.server.site import Site

_SITE_PICTURE = "/pictures/site.png"
_LONGEST_WAIT = 5
"""Seconds for which a slow archive may hold up the page."""
_MOST_WINNERS = 4


class Card(NamedTuple):
    title: str
    description: str
    picture: str = _SITE_PICTURE


async def card_for(site: Site, pattern: str, request: Request, words: Wording) -> Card:
    policy = site.node.policy
    if not policy.members_only and (make := _CARDS.get(pattern)):
        (subject,) = request.path_params.values()
        with contextlib.suppress(Refusal, TimeoutError):
            async with asyncio.timeout(_LONGEST_WAIT):
                if card := await make(site.node, subject, words):
                    return card
    return Card(policy.name, words.say("for_members" if policy.members_only else "for_all"))


async def public_match(node: Node, room: str) -> Match | None:
    match = await find_match(node.redis, room) if is_id(room) else None
    return match if match and not match.private else None


async def _of_room(node: Node, room: str, words: Wording) -> Card | None:
    if (match := await public_match(node, room)) is None:
        return None
    # The computer is named once, however many seats it has.
    names = {each.computer or each.id: words.name(each) for each in match.players if each}
    title, state = " \N{EN DASH} ".join(names.values()), [words.say("playing")]
    if match.result:
        state = _ending(match.result, match.players, words)
    elif match.status == "waiting":
        state = [words.say("waiting")]
        if host := match.inviter or next(filter(None, match.players), None):
            title = words.say("invites", words.name(host))
    picture = f"/pictures/rooms/{room}.png?step={match.step}"
    return Card(title or node.policy.name, _joined(*words.table(match.table), *state), picture)


def _ending(result: Result, players: Sequence[Player | None], words: Wording) -> list[str]:
    if result.reason == "aborted":
        return [words.say("aborted")]
    if not result.winners:
        return [words.say("draw"), (words.reasons | words.draw_reasons).get(result.reason, "")]
    winners = ", ".join(words.name(each) for seat in result.winners if (each := players[seat]))
    return [words.say("won_by", winners), words.reasons.get(result.reason, "")]


async def _of_tournament(node: Node, id: str, words: Wording) -> Card | None:
    state = (await node.tournaments.listings.read([id])).get(id) if is_id(id) else None
    if state is None or state.settings.private:
        return None
    told, table = listed(id, state), state.settings.table
    stage = words.say(f"tournament_{told.status}")
    if 0 < len(told.winners) <= _MOST_WINNERS:
        stage = words.say("won_by", ", ".join(map(words.name, told.winners)))
    people = words.say("entrants", told.entrants), words.say("organised_by", words.name(told.organiser))
    description = _joined(words.systems[told.system], *words.table(table), stage, *people)
    return Card(told.name, description, _picture_of(table.game, table.variant))


async def _of_season(node: Node, id: str, words: Wording) -> Card:
    return Card((await node.tournaments.seasons.read(id)).about.name, words.say("season"))


async def _of_player(node: Node, name: str, words: Wording) -> Card:
    player = await node.accounts.named(name)
    standings = sorted((await node.ratings.of(player.id)).items(), key=lambda each: -each[1].games)
    played = [(RATINGS[rating], rating, standing) for rating, standing in standings if standing.games]
    if not played:
        return Card(words.name(player), words.say("plays_at", node.policy.name))
    ratings = (
        f"{words.variant(game, rating) or words.games[game].title} {each.rating}{'?' * each.provisional}"
        for game, rating, each in played
    )
    game, rating, _ = played[0]
    picture = _picture_of(game, GAMES[game].variants[0] if rating == game else rating)
    return Card(words.name(player), _joined(*ratings), picture)


def _picture_of(game: str, variant: str) -> str:
    return f"/pictures/games/{game}/{variant}.png"


def _joined(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


_CARDS: dict[str, Callable[[Node, str, Wording], Awaitable[Card | None]]] = {
    "/room/{id}": _of_room,
    "/room/{id}/review": _of_room,
    "/tournament/{id}": _of_tournament,
    "/season/{id}": _of_season,
    "/player/{name}": _of_player,
}
