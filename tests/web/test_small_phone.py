"""A small phone shows the board, the clocks, the result and whatever waits for an answer, with no scrolling.

It is held both ways, the names are long, and the page is in Ukrainian, which has the longer words.
"""

from pathlib import Path

from classique.client import Client, Clock, Room
from tests.rig.play import FOOLS_MATE, PASSWORD, play, sit_down
from tests.web.tables import in_step, play_on
from tests.web.visitor import PHONE, Visit, Visitor

UPRIGHT, SIDEWAYS = {"width": 375, "height": 553}, {"width": 667, "height": 331}
NAMES = ["Мирослава", "Костянтин-Володимир", "Олександра_Шевченко", "Пантелеймон"]
OUT_OF_SIGHT = (Path(__file__).parent / "out_of_sight.js").read_text()
CLOCKS = ".table:not(.review) .clock"
ALWAYS = f".board .button, .hand li, {CLOCKS}, .status strong, .reason, .countdown, .prompt .button"
ANSWER, ONWARD = ".prompt .primary", ".controls:not(.deeds) .button"
TIMED, SLOW = Clock(600, delay=12), Clock(14 * 86_400, per_move=True)
TABLES = [
    ("chess", {}, ["draw", "takeback", "pause"]),
    ("draughts", {"variant": "international"}, ["draw", "takeback", "pause"]),
    ("backgammon", {"options": {"points": 5}}, ["concede", "pause"]),
    ("dominoes", {"options": {"points": 0}}, ["pause"]),
    ("dominoes", {"options": {"players": 4, "teams": True}}, ["pause"]),
]


class Phone:
    def __init__(self, visitor: Visitor) -> None:
        self.visitor, self.page, self.flaws, self.game = visitor, visitor.page, [], ""

    async def open(self, room: Room, page: str = "") -> None:
        self.game = f"{room.game} for {len(room.players)}"
        await self.visitor.turn_to(f"/room/{room.id}{page}")

    async def shows(self, scene: str, sign: str, *waited_for: str, board: str = ".board") -> None:
        """Once the selector `sign` shows that the scene is there."""
        await self.page.locator(sign).first.wait_for()
        for size in SIDEWAYS, UPRIGHT:
            await self.page.set_viewport_size(size)
            found = await self.page.evaluate(OUT_OF_SIGHT, [[board, *waited_for], ALWAYS])
            self.flaws += [f"{self.game}, {scene}, {size['width']} wide: {each}" for each in found]

    async def board(self) -> object:
        return await self.page.locator(".board").bounding_box()


async def seated(players: list[Client], game: str, **table) -> list[Room]:
    rooms = [await players[0].create(game, seat=0, **table)]
    rooms += [await each.join(rooms[0].id) for each in players[1 : len(rooms[0].players)]]
    await in_step(rooms, rooms[-1])
    return rooms


async def begin(rooms: list[Room]) -> None:
    def is_under_way() -> bool:
        # The opening roll may tie any number of times.
        movers = {each["seat"] for each in rooms[0].moves if each["kind"] == "move"}
        return len(movers) == len(rooms) and len(rooms[0].moves) > 2 * len(rooms) and rooms[0].turn == 0

    await play_on(rooms, until=is_under_way)


async def a_timed_game(phone: Phone, rooms: list[Room], offers: list[str]) -> None:
    mine, rival, *_ = rooms
    await phone.open(mine)
    await phone.shows("first move", ".countdown", ".countdown", ".near .clock", ".far .clock")
    await begin(rooms)
    await phone.shows("my turn", ".status.mine:not(:has(.countdown))", ".near .ticking")
    board = await phone.board()
    for count, what in enumerate(offers, 1):
        await rival.offer(what, level=3 if what == "concede" else None)
        await phone.shows(what, f".prompt:nth-child({count})", ANSWER)
        if count == 1 and await phone.board() != board:
            phone.flaws.append(f"{phone.game}: an offer moves the board")
    await rival.chat("Погоджуйтеся, будь ласка, бо мені вже час іти")
    await phone.shows("chat", ".peek", ANSWER)
    for what in offers[:-1]:
        await mine.decline(what)
    for each in rooms:
        if each is not rival:
            await each.accept("pause")
    await phone.shows("paused", ".halted", ".actions > .primary")
    await mine.resume()
    await in_step(rooms, mine)
    await play_on(rooms, until=lambda: mine.turn == rival.seat)
    await rival.unwatch()
    await phone.shows("claim", ".table:not(:has(.halted)):has(.away) .prompt .primary", ANSWER)
    await mine.claim()
    await phone.shows("claimed", ".result", ".reason", ONWARD)
    await rival.offer("rematch")
    await phone.shows("rematch", ".table:has(.result) .prompt", ANSWER, ONWARD)
    await phone.open(mine, "/review")
    await phone.shows("rematch in the review", ".review .prompt", ANSWER)
    if mine.game == "dominoes":
        await phone.page.keyboard.press("End")
        tile = await phone.page.locator(".laid rect").first.bounding_box()
        if min(tile["width"], tile["height"]) < 20:
            phone.flaws.append(f"{phone.game}: a tile of the review has {tile}")


async def other_endings(
    phone: Phone, players: list[Client], game: str, table: dict, offers: list[str]
) -> None:
    aborted = await seated(players, game, clock=TIMED, **table)
    await aborted[1].abort()
    await phone.open(aborted[0])
    await phone.shows("aborted", ".result:has-text('скасовано')", ONWARD)

    slow = await seated(players, game, clock=SLOW, **table)
    await begin(slow)
    for each in slow:
        await each.offer("pause")
    await slow[1].offer("resume")
    await phone.open(slow[0])
    await phone.shows("resume", ".prompt", ANSWER, ".near .clock")
    if "draw" in offers:
        await slow[1].offer("draw")
        await slow[0].accept("draw")
    else:
        await slow[0].resign()
    await phone.shows("drawn or resigned", ".result", ".reason", ONWARD)


async def test_every_game_with_every_offer_and_ending(start_node, client, visit: Visit) -> None:
    node = await start_node(flags=("--no-rate-limits", "--claim-after", "1"))
    players = [await client(node) for _ in NAMES]
    for each, name in zip(players, NAMES, strict=True):
        await each.register(name, PASSWORD)
    me, rival, third, _ = players
    phone = Phone(await visit(node.url, me.token, **PHONE | {"viewport": UPRIGHT, "locale": "uk-UA"}))

    for game, table, offers in TABLES:
        await a_timed_game(phone, await seated(players, game, clock=TIMED, **table), offers)
        await other_endings(phone, players, game, table, offers)

    dealt = await seated(players, "dominoes", options={"players": 4, "points": 0}, clock=SLOW)
    await play_on(dealt)
    await phone.open(dealt[0])
    await phone.shows("played out", ".table:has(.recap) .result", ".recap .upright", ONWARD)

    paused = await seated(players, "chess", clock=TIMED)
    await begin(paused)
    for each in paused:
        await each.offer("pause")
    await paused[1].unwatch()
    await phone.open(paused[0])
    await phone.shows("paused alone", ".table:has(.halted) .prompt", ANSWER)
    await paused[0].resign()

    arena = await rival.tournaments.organise(
        "Осіння першість клубу", "arena", "chess", clock=Clock(600), duration=600
    )
    entries = [await each.tournaments.enter(arena.id) for each in (me, rival)]
    await arena.begin()
    board = [await anext(entry.games()) for entry in entries]
    await phone.open(board[0])
    await phone.shows(
        "berserk", ".tournament-strip:has-text('Берсерк')", ".tournament-strip div .button", ".countdown"
    )
    await play(board, FOOLS_MATE[:3])
    await board[1].offer("draw")
    await phone.shows("a draw in an arena", ".prompt", ANSWER)
    # So that no next game takes the page away.
    await entries[1].withdraw()
    await play(board, FOOLS_MATE[3:])
    await phone.shows("mate in an arena", ".result", ".reason", ".tournament-strip .primary")

    await arena.cancel()
    await play(slow := await sit_down(me, rival, clock=SLOW), FOOLS_MATE[:2])
    await phone.open(slow[0])
    await slow[1].offer("draw")
    await third.create("draughts", invite=[me.player.id])
    # Held sideways, the phone has the card over the board.
    await phone.shows("invited meanwhile", "body:has(.prompt) .dock .card", ANSWER, board=".dock .primary")

    assert not phone.flaws, "\n".join(phone.flaws)
