"""The engines' opinion of any position but that of a running game between people."""

from collections.abc import Mapping, Sequence
from typing import Any

from classique.client.generated.answers import Sender
from classique.client.values import Frame, plain
from classique.protocol import requests


class Analysis:
    def __init__(self, request: Sender) -> None:
        self._request = request

    async def __call__(
        self,
        game: str | None = None,
        *,
        variant: str | None = None,
        options: Mapping[str, Any] | None = None,
        position: str | None = None,
        room: str | None = None,
        step: int | None = None,
        moves: Sequence[str] = (),
        lines: int | None = None,
        deep: bool = False,
    ) -> Frame:
        """The `view`, `turn`, `actions` and `lines` after `moves`, from a position or a finished room."""
        chosen = dict(options) if options else None
        request = requests.Analyse(game, variant, chosen, position, room, step, list(moves), lines, deep)
        return plain(await self._request(request))
