"""Organising, entering and following tournaments."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from functools import partial

from classique.client.changes import Changes
from classique.client.connection import Connection, ask
from classique.client.generated.frames import TournamentLine
from classique.client.generated.tournaments import TournamentFrame
from classique.client.generated.values import System
from classique.client.room import Room
from classique.client.socket import Socket
from classique.client.values import ChatLine, Clock, Frame, Player, Refused, plain, wire_clock
from classique.protocol import requests

Watch = Callable[[str], Awaitable[Room]]


class Tournament:
    """Made by `Tournaments.attend`, `enter` and `organise`. It is attended until `unattend`."""

    def __init__(self, tournaments: "Tournaments", id: str) -> None:
        self._all, self._request = tournaments, tournaments._connection.request
        self._changes = Changes()
        self.id = id
        self.frame: Frame = {}
        """The latest `tournament` frame."""
        self.lines: list[ChatLine] = []
        """The chat."""

    async def enter(
        self,
        partner: str | None = None,
        *,
        name: str | None = None,
        player: str | None = None,
        partner_name: str | None = None,
        instead: str | None = None,
    ) -> bool:
        """False while a pair is not agreed yet. The others are the organiser's, at wooden boards."""
        request = requests.Enter(self.id, partner, name, player, partner_name, instead)
        return (await self._request(request))["entered"]

    async def read_names(self, text: str) -> list[Frame]:
        """Each entrant of a pasted list, as `players` and a `problem` or None."""
        return [plain(each) for each in (await self._request(requests.ReadNames(self.id, text)))["entrants"]]

    async def withdraw(self, player: str | None = None) -> None:
        await self._request(requests.Withdraw(self.id, player=player))

    async def decline(self, partner: str) -> None:
        await self._request(requests.Withdraw(self.id, partner))

    async def begin(self, *, round: int | None = None, rounds: int | None = None) -> None:
        await self._request(requests.Begin(self.id, round, rounds))

    async def say(self, text: str) -> None:
        await self._request(requests.Say(self.id, text))

    async def describe(self, description: str) -> None:
        await self._request(requests.Describe(self.id, description))

    async def report(self, player: str, text: str | None = None) -> None:
        await self._request(requests.Report(player, tournament=self.id, text=text))

    async def cancel(self) -> None:
        await self._request(requests.Cancel(self.id))

    async def expel(self, player: str) -> None:
        await self._request(requests.Expel(self.id, player))

    async def overrule(self, room: str, winners: Sequence[int]) -> None:
        await self._request(requests.Overrule(self.id, room, list(winners)))

    async def score(
        self,
        round: int,
        board: int,
        winners: Sequence[int] | None,
        *,
        forfeit: bool = False,
        game: int = 1,
        first: bool = False,
    ) -> bool:
        """False if that wooden board had the same result already."""
        seats = None if winners is None else list(winners)
        request = requests.ScoreBoard(self.id, round, board, seats, forfeit, game, first)
        return (await self._request(request))["changed"]

    async def again(self, zone: str) -> "Tournament":
        """The same next week, by the clocks of a zone such as `Europe/Kyiv`."""
        return await self._all.attend((await self._request(requests.Again(self.id, zone)))["tournament"])

    async def weekly(self, zone: str | None) -> None:
        """Has each one's end make the next. None stops that."""
        await self._request(requests.Weekly(self.id, zone))

    async def unattend(self) -> None:
        self._all._attended.pop(self.id, None)
        self._changes.fail(ConnectionError("the tournament is no longer attended"))
        await self._request(requests.Unattend(self.id))

    async def until(self, condition: Callable[[], object]) -> None:
        """Returns when the condition holds. It is tried after each frame."""
        await self._changes.until(condition)

    async def games(self) -> AsyncIterator[Room]:
        """Each of my games once, as it starts, over any break, until the tournament is over."""
        given: set[str] = set()
        while True:
            hints = self._all._hints
            mine = (await self._request(requests.Mine()))["rooms"]
            rooms = [each["room"] for each in reversed(mine) if each.get("tournament") == self.id]
            for room in (each for each in rooms if each not in given):
                yield await self._all._watch(room)
            given = set(rooms)
            await self.until(partial(self._has_news, hints))
            if self.frame["status"] == "ended":
                return

    def _has_news(self, hints: int) -> bool:
        return self._all._hints != hints or self.frame["status"] == "ended"


class Tournaments:
    """A client's `tournaments`."""

    def __init__(self, connection: Connection, watch: Watch) -> None:
        self._connection, self._watch = connection, watch
        self._attended: dict[str, Tournament] = {}
        self._hints = 0
        """Counts the reasons to think that a game of mine has started."""

    async def organise(
        self,
        name: str,
        system: System,
        game: str,
        *,
        variant: str | None = None,
        options: Mapping[str, bool | int | str] | None = None,
        clock: Clock | None = None,
        rated: bool = False,
        rounds: int | None = None,
        duration: float | None = None,
        rest: float | None = 30,
        starts: int | None = None,
        private: bool = False,
        double: bool = False,
        wooden: bool = False,
        streaks: bool = True,
        berserk: bool = True,
        short_draws: bool = True,
        season: str | None = None,
        description: str | None = None,
    ) -> Tournament:
        wish = requests.Organise(
            name=name,
            system=system,
            game=game,
            variant=variant,
            options=dict(options or {}),
            clock=wire_clock(clock),
            rated=rated,
            rounds=rounds,
            duration=duration,
            rest=rest,
            starts=starts,
            private=private,
            double=double,
            wooden=wooden,
            streaks=streaks,
            berserk=berserk,
            short_draws=short_draws,
            season=season,
            description=description,
        )
        return await self.attend((await self._connection.request(wish))["tournament"])

    async def enter(self, id: str, partner: str | None = None) -> Tournament:
        """Also attends it, as an arena requires."""
        await self._connection.request(requests.Enter(id, partner))
        return await self.attend(id)

    async def attend(self, id: str) -> Tournament:
        if (tournament := self._attended.get(id)) is None:
            tournament = self._attended[id] = Tournament(self, id)
            try:
                await self._connection.request(requests.Attend(id))
            except BaseException:
                self._attended.pop(id, None)
                raise
        await tournament.until(lambda: tournament.frame)
        return tournament

    def _receive(self, frame: TournamentFrame) -> None:
        if tournament := self._attended.get(frame["id"]):
            tournament.frame = plain(frame)
            tournament._changes.notify()

    def _hear(self, line: TournamentLine) -> None:
        """The last lines come again after each `attend`."""
        tournament = self._attended.get(line["tournament"])
        if tournament and not (tournament.lines and tournament.lines[-1].at >= line["at"]):
            tournament.lines.append(ChatLine(Player.of(line["player"]), line["text"], line["at"]))
            tournament._changes.notify()

    def _note_hint(self) -> None:
        self._hints += 1
        for tournament in self._attended.values():
            tournament._changes.notify()

    async def _resume(self, socket: Socket) -> None:
        for id, tournament in list(self._attended.items()):
            try:
                if tournament.frame.get("status") != "ended":
                    await ask(socket, partial(requests.Attend, id))
            except Refused as refusal:
                tournament._changes.fail(refusal)
                self._attended.pop(id, None)
        self._note_hint()

    def _fail(self, failure: Exception) -> None:
        for tournament in self._attended.values():
            tournament._changes.fail(failure)
