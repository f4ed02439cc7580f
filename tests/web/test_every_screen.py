"""Every screen on a small phone, in both sizes of text, and in Ukrainian, which has the longer words."""

from pathlib import Path

from playwright.async_api import expect

from classique.client import Clock
from tests.rig.play import FOOLS_MATE, PASSWORD, play, sit_down
from tests.rig.processes import Node
from tests.web.tables import OPENING, play_on
from tests.web.visitor import LAPTOP, PHONE, Visit, Visitor

SMALL = PHONE | {"viewport": {"width": 360, "height": 740}, "locale": "uk-UA"}
FORTNIGHT = Clock(14 * 86_400, per_move=True)
FLAWS = (Path(__file__).parent / "flaws.js").read_text()
NOT_ENGLISH = r"Classique|Gacrux|CSV|TRF|FEN|P[GD]N|MAT|JSON|XGID|KQkq|lichess|\S*[/:]\S+|\w*x[a-h][1-8]"
"""The site's name, formats, addresses, positions and moves."""


class Tour:
    def __init__(self, visitor: Visitor) -> None:
        self.visitor, self.page, self.flaws = visitor, visitor.page, []

    async def look(self, sign: str) -> None:
        """Once the selector `sign` shows that the screen is there."""
        await self.page.locator(sign).first.wait_for()
        # With larger text, a long name may go on in the next line.
        large = [each for each in await self._flaws_with("large") if not each.startswith("Broken")]
        self.flaws += [f"{sign}, larger text: {each}" for each in large]
        self.flaws += [f"{sign}: {each}" for each in await self._flaws_with("usual")]

    async def _flaws_with(self, text: str) -> list[str]:
        await self.page.evaluate("(text) => { document.documentElement.dataset.text = text; }", text)
        return await self.page.evaluate(FLAWS, NOT_ENGLISH)

    async def open(self, address: str, sign: str) -> None:
        await self.visitor.turn_to(address)
        await self.look(sign)

    async def press(self, button: str, sign: str) -> None:
        """Without a finger, which would have to wait out the guard against second taps."""
        await self.visitor.button(button).last.dispatch_event("click")
        await self.look(sign)

    async def refused(self, fields: dict[str, str], button: str, words: str) -> None:
        for label, text in fields.items():
            await self.page.get_by_label(label).fill(text)
        await self.press(button, f".problem:has-text('{words}')")


async def as_a_guest(tour: Tour) -> None:
    page = tour.page
    await tour.look("main:has(.daily)")
    await tour.press("Меню", ".menu.open")
    await tour.press("Дошка й вигляд", ".sample")
    await page.keyboard.press("Escape")
    await page.get_by_title("Змінити").dispatch_event("click")
    await tour.refused({"Ваше ім’я": "я" * 300}, "Зберегти", "Ім’я: щонайбільше 200")
    await page.get_by_label("Ваше ім’я").press("Escape")
    for game in "Доміно", "Шашки", "Нарди", "Шахи":
        await tour.visitor.tile(game, "Інше").dispatch_event("click")
        await tour.look("dialog[open] .tile")
        await tour.press("Своя гра", "dialog[open] form")
        if game != "Шахи":
            await page.keyboard.press("Escape")
    await page.get_by_label("Годинник").select_option("Свій")
    link = "Отримати посилання"
    await tour.refused({"Хвилини": "999"}, link, "Хвилини: має бути щонайбільше 180")
    await tour.refused({"Хвилини": "0"}, link, "Хвилини: має бути щонайменше 0.25")
    await tour.refused({"Хвилини": "7.5", "Початкова позиція": "8/8/9 w - -"}, link, "FEN")
    await page.get_by_label("Грати з форою").check()
    await page.get_by_label("Матеріал").select_option("Суперник без ферзя і тур")
    await tour.look(".odds .preview")
    await tour.refused({"Мої хвилини": "0"}, link, "Мої хвилини: має бути щонайменше")
    await page.get_by_label("Гра", exact=True).select_option("Шашки")
    await page.get_by_label("Годинник").select_option("Днів на хід")
    await page.get_by_label("Грати з форою").check()
    await tour.refused({"Кількість днів": "15"}, link, "днів: має бути щонайбільше 14")
    await tour.open("/account", ".login-form")
    await tour.refused({}, "Увійти", "Ім’я: заповніть")
    await tour.press("Уперше тут? Зареєструйтеся", ".login-form small")
    await tour.refused({"Ім’я": "Оксана", "Пароль": "ой"}, "Зареєструватися", "від 8")
    for address in "/tv", "/live", "/leaderboard":
        await tour.open(address, f"main:has([aria-current][href^='{address}']) .empty")
    await tour.open("/room/none", "h1:has-text('немає партії')")
    await tour.open("/none", "h1:has-text('сторінки немає')")
    for game in "chess", "backgammon", "draughts", "dominoes":
        await tour.open(f"/rules/{game}", f"main:has([aria-current][href$={game}]) .lessons")


async def test_nothing_is_english_or_cut_off(club: Node, client, visit: Visit) -> None:
    guest = Tour(await visit(club.url, **SMALL))
    await as_a_guest(guest)
    await guest.page.close()

    me, rival, stranger = [await client(club) for _ in range(3)]
    await me.register("Мирослава", PASSWORD)
    await rival.register("Костянтин", PASSWORD)
    await play(over := await sit_down(me, rival, rated=True), FOOLS_MATE)
    await over[1].offer("rematch")
    await play(chess := await sit_down(me, stranger, clock=Clock(450, increment=4)), ["e4", "d5"])
    await chess[1].chat("Щасти!")
    await chess[1].offer("takeback")
    match = await sit_down(me, stranger, "backgammon", options={"points": 5}, position=f"{OPENING} 3-1")
    await play_on(list(match), until=lambda: len(match[0].moves) > 3)
    await match[1].offer("concede", level=2)
    draughts, _ = await sit_down(me, rival, "draughts", variant="international", clock=FORTNIGHT)
    paused = await sit_down(me, stranger, clock=Clock(600, bases=[90, 600]))
    await paused[0].offer("pause")
    await paused[1].accept("pause")
    await paused[1].unwatch()
    dominoes = await me.create("dominoes", options={"players": 4, "teams": True}, computer=1, clock=FORTNIGHT)
    dealt = await sit_down(me, stranger, "dominoes", options={"points": 0})
    await play_on(list(dealt))
    waiting, table = await me.create("draughts"), await stranger.create("backgammon")
    invitation = await stranger.create("chess", invite=[me.player.id])
    await rival.request("seek", game="backgammon", options={"points": 11}, clock={"base": 1320, "delay": 12})
    await me.follow(rival.player.id)

    tour = Tour(await visit(f"{club.url}/people", me.token, **SMALL))
    await tour.look("main:has(.star)")
    await tour.press("Відхилити", ".answer fieldset")
    await tour.press("Костянтин", ".player-dialog")
    await tour.press("Викликати", ".setup form")
    await tour.open(f"/room/{invitation.id}", "main .answer")
    await tour.page.locator(".bell").dispatch_event("click")
    await tour.look(".inbox .game")
    await invitation.abort()
    await tour.open(f"/room/{waiting.id}", ".qr")
    await tour.open(f"/room/{table.id}", "button:has-text('Сісти за стіл')")
    await tour.open(f"/room/{invitation.id}", "h1:has-text('закрито')")
    await tour.open(f"/room/{over[0].id}", ".change")
    await tour.open(f"/room/{chess[0].id}", ".said")
    await tour.press("Здатися", ".danger")
    await tour.open(f"/room/{match[0].id}", ".prompt:has-text('Марс')")
    await tour.press("Здати партію", ".controls p")
    await tour.open(f"/room/{draughts.id}", ".draughts[data-movable]")
    await tour.open(f"/room/{paused[0].id}", ".prompt:has-text('самотужки')")
    await tour.open(f"/room/{dominoes.id}", ".several")
    await tour.open(f"/room/{dealt[0].id}", ".result")
    await tour.press("Перевірити жереб", ":text('Жереб чесний')")
    await tour.open("/player/Костянтин", "main:has(.plot):has-text('1 партія на рейтинг') .past li")
    await tour.open("/player/Ніхто", "h1:has-text('гравця немає')")
    await me.make_token("Електронна дошка у великій залі клубу")
    await tour.open("/account", "h1:has-text('Ви увійшли')")
    await tour.page.get_by_text("Токени для програм").click()
    await tour.look(".programs li")
    await tour.open("/leaderboard", ".leaders")
    await tour.open("/live", "main .game")
    await tour.open("/tv", ".channels")
    await me.request("seek", game="draughts", variant="international")
    await tour.open("/", "body:has(.openings li) .seeking")
    laptop = Tour(await visit(club.url, **LAPTOP))
    await expect(laptop.page.locator(".offer h3")).to_have_count(4)
    await laptop.look(".chip")

    clipped = [each for each in laptop.flaws if "English" not in each]
    assert not (flaws := guest.flaws + tour.flaws + clipped), "\n".join(flaws)
    assert len(clipped) < len(laptop.flaws), "English goes unnoticed"
    # The browser logs the answer about the player who does not exist.
    tour.visitor.errors[:] = [each for each in tour.visitor.errors if "404" not in each]
