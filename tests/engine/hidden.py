"""What a game hides from each seat at each step, and a search for it in whatever the seat is told."""

import json
import re

from classique.engine.rules import Choice


class DominoTiles:
    """A tile is the set of its two ends, whichever way round it is written."""

    NOT_TILES = ("counts", "score", "winners", "gone", "clocks")
    """The fields in which a pair of small numbers means something else."""

    def hidden(self, state, seat):
        # The hands are turned up for the scoring, and the stock never is.
        hands = [] if state.phase == "scored" else [hand for n, hand in enumerate(state.hands) if n != seat]
        return {frozenset(tile) for tiles in (*hands, state.stock) for tile in tiles}

    def named_by(self, field, value):
        if isinstance(value, str):
            return {frozenset(map(int, ends)) for ends in re.findall(r"\b([0-6])[-|:]([0-6])\b", value)}
        is_pair = isinstance(value, list) and [type(end) for end in value] == [int, int]
        return {frozenset(value)} if is_pair and field not in self.NOT_TILES else set()


ITEMS = {"dominoes": DominoTiles()}
"""For each game with hidden items: which they are in a state, and which of them a value names."""


class Hidden:
    """It plays the game again with the rules alone, and so does not depend on the views that it checks."""

    def __init__(self, sitting):
        self._sitting, self._rules, self._states = sitting, sitting.match.rules, []
        self._items, self._searched = ITEMS.get(self._rules.name), set()
        self.has_items = bool(
            self._rules.secrets(sitting.match.state) or self._rules.dealt(sitting.match.state)
        )
        assert self._items or not self.has_items, f"add {self._rules.name} to ITEMS"

    def shuffles(self):
        """The random numbers of each shuffle, as a list of them is written with and without spaces."""
        lists = [str(list(event.numbers)) for event in self._sitting.events if len(event.numbers) > 2]
        return lists + [each.replace(" ", "") for each in lists]

    def shown_in(self, told, seat):
        """The hidden items in a frame, a snapshot or the text of an export, each with its field."""
        if not self._items:
            return set()
        if isinstance(told, str) and told.startswith("{"):
            told = json.loads(told)
        self._catch_up()
        return set(self._search(None, told, seat, len(self._states)))

    def _search(self, field, value, seat, step):
        """A later deal hides the same items anew, so a part of the history is judged by its own step."""
        if named := self._items.named_by(field, value):
            hidden = self._items.hidden(self._states[max(step, 1) - 1], seat)
            yield from ((field, item) for item in named & hidden)
        if isinstance(value, dict):
            if "step" in value:
                step, event = value["step"], (seat, repr(value))
                # Every snapshot repeats the events before it, and searching each once is enough.
                if event in self._searched:
                    return
                self._searched.add(event)
            for name, part in value.items():
                yield from self._search(None, name, seat, step)
                yield from self._search(name, part, seat, 1 if name == "initial" else step)
        elif isinstance(value, list):
            for part in value:
                yield from self._search(field, part, seat, step)

    def _catch_up(self):
        rules, states = self._rules, self._states
        for event in self._sitting.events:
            if event.step <= len(states):
                continue
            if not states:
                states.append(rules.start(self._sitting.match.table, event.numbers))
            elif isinstance(rules.wanted(states[-1]), Choice):
                states.append(rules.apply(states[-1], event.fact.action)[0])
            else:
                states.append(rules.advance(states[-1], event.numbers)[0])
