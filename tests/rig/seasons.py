"""Quick evenings at wooden boards, and a season's table worked out afresh from their standings."""

from collections import Counter, defaultdict

from tests.rig.waiting import eventually


async def wooden_evening(boss, entrants, result, system="round_robin", game="chess", rounds=99, **wishes):
    """`entrants` are names or clients. `result` gives a board's winners. It is cancelled after `rounds`."""
    evening = await boss.tournaments.organise("Вечір", system, game, wooden=True, rest=0, **wishes)
    for each in entrants:
        await (
            evening.enter(name=each)
            if isinstance(each, str)
            else each.request("enter", tournament=evening.id)
        )
    await evening.begin()

    async def moved_on():
        info = await boss.api.tournament(evening.id)
        return info if info["awaited"] != "pairing" else None

    while (info := await eventually(moved_on))["status"] != "ended":
        if info["round"] > rounds:
            await evening.cancel()
            break
        for board in (each for each in info["boards"] if each["winners"] is None):
            await evening.score(board["round"], board["board"], result(board), game=board.get("game", 1))
    await evening.unattend()
    return evening


def by_name(board):
    """Whoever is first in the alphabet wins."""
    names = [each["name"] for each in board["players"]]
    return [names.index(min(names))]


def shown(season):
    """Each player's rank, points and places, by their id."""
    ids = [each["id"] for each in season["tournaments"]]
    return {
        row["player"]["id"]: (
            row["rank"],
            row["points"],
            {id: place for id, place in zip(ids, row["places"], strict=True) if place},
        )
        for row in season["standings"]
    }


async def afresh(api, evenings, points, best=None):
    """The same as `shown`, by other code, from the tournaments' own routes."""
    places = defaultdict(dict)
    for id in evenings:
        info = await api.tournament(id)
        for row in info["standings"] if info["winners"] else ():
            played = (each for each in row["sheet"] if each["kind"] in ("won", "drawn", "lost"))
            came = row["points"] or any(each["kind"] != "lost" or not each.get("forfeit") for each in played)
            for player in filter(None, (row["player"], row.get("partner"))):
                if came and not row.get("unplaced"):
                    places[player["id"]][id] = row["rank"]

    def merit(own):
        earned = sorted(
            (points[place - 1] if place <= len(points) else points[-1] for place in own), reverse=True
        )
        counts = Counter(own)
        return sum(earned[:best]), [counts[place] for place in range(1, 257)]

    merits = {player: merit(list(own.values())) for player, own in places.items()}
    return {
        player: (1 + sum(other > merits[player] for other in merits.values()), merits[player][0], own)
        for player, own in places.items()
    }
