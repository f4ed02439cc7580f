"""The registry of games, and the checks that a table must pass."""

from collections.abc import Mapping
from typing import Any

from classique.engine.clocks import TimeControl
from classique.engine.games.backgammon import Backgammon
from classique.engine.games.chess import Chess
from classique.engine.games.dominoes import Dominoes
from classique.engine.games.draughts import Draughts
from classique.engine.pasted import unwrap
from classique.engine.refusals import BadRequest, quoted
from classique.engine.rules import Rules
from classique.engine.table import OptionValue, Table

GAMES: dict[str, Rules[Any]] = {
    rules.name: rules for rules in (Chess(), Backgammon(), Draughts(), Dominoes())
}


def rules_of(game: str) -> Rules[Any]:
    if game not in GAMES:
        raise BadRequest(f"game: there is no {quoted(game)}, only {', '.join(GAMES)}")
    return GAMES[game]


def set_table(
    game: str,
    variant: str | None = None,
    options: Mapping[str, Any] | None = None,
    clock: TimeControl | None = None,
    position: str | None = None,
    rated: bool = False,
) -> Table:
    """Fills in the defaults, or raises BadRequest with the field at fault."""
    rules = rules_of(game)
    if variant is None:
        variant = rules.variants[0]
    elif variant not in rules.variants:
        raise BadRequest(f"variant: {game} has no {quoted(variant)}, only {', '.join(rules.variants)}")
    if position is not None:
        if rules.position_example is None:
            raise BadRequest(f"position: {game} cannot start from a position")
        if rated:
            raise BadRequest("rated: a game from a position is never rated")
        if not (position := unwrap(position)):
            raise BadRequest("position: it is empty")
    table = Table(game, variant, _options(rules, options or {}), clock, rated, position)
    rules.seats(table)
    if position is not None:
        try:
            rules.start(table, [0] * len(rules.shuffle(table).bounds))
        except BadRequest as cause:
            raise BadRequest(f"position: {cause}") from None
    return table


def _options(rules: Rules[Any], given: Mapping[str, Any]) -> dict[str, OptionValue]:
    chosen = {name: option.default for name, option in rules.options.items()}
    for name, value in given.items():
        if value is None:
            continue
        if name not in rules.options:
            known = f"only {', '.join(rules.options)}" if rules.options else "nor any other"
            raise BadRequest(f"options: {rules.name} has no option {quoted(name)}, {known}")
        if not rules.options[name].allows(value):
            raise BadRequest(f"options.{name} must be {rules.options[name]}")
        chosen[name] = value
    return chosen
