"""The registry of games, and the checks that a table must pass."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from classique.engine.controls import check_clock
from classique.engine.formats.pasted import Setup, in_latin, unwrap
from classique.engine.games.backgammon import Backgammon
from classique.engine.games.chess import Chess
from classique.engine.games.dominoes import Dominoes
from classique.engine.games.draughts import Draughts
from classique.engine.refusals import BadRequest, quoted
from classique.engine.rules import Rules
from classique.engine.table import Table
from classique.protocol.values import OptionValue, TimeControl

GAMES: dict[str, Rules[Any]] = {
    rules.name: rules for rules in (Chess(), Backgammon(), Draughts(), Dominoes())
}
RATINGS = {rating: game for game, rules in GAMES.items() for rating in (game, *rules.rated_apart)}
"""The name of each rating, with its game."""


def rating_of(game: str, variant: str) -> str:
    """The name of the rating that games and puzzles of this variant count for."""
    return variant if variant in GAMES[game].rated_apart else game


def rules_of(game: str) -> Rules[Any]:
    if game not in GAMES:
        raise BadRequest(
            "table.unknown_game",
            "game: there is no {text}, only {known}",
            text=quoted(game),
            known=", ".join(GAMES),
        )
    return GAMES[game]


def set_table(
    game: str,
    variant: str | None = None,
    options: Mapping[str, Any] | None = None,
    clock: TimeControl | None = None,
    position: str | None = None,
    rated: bool = False,
) -> Table:
    """Fills in what the position says and then the defaults, or raises BadRequest with the field at fault."""
    table = replace(stored_table(game, variant, options), clock=clock, rated=rated)
    if clock:
        check_clock(clock, GAMES[game].seats(table), rated)
    if position is None:
        return table
    rules = _with_positions(game)
    if rated:
        raise BadRequest("table.rated_position", "rated: a game from a position is never rated")
    if not (text := in_latin(unwrap(position))):
        raise BadRequest("position.empty", "position: it is empty")
    try:
        setup = rules.read_position(text, table)
        chosen = {name: value for name, value in (options or {}).items() if value is not None}
        _check_fit(rules, setup, variant, chosen)
    except BadRequest as cause:
        raise cause.about("position") from None
    table = stored_table(game, setup.variant or variant, chosen | setup.options, setup.position)
    return replace(table, clock=clock)


def stored_table(
    game: str, variant: str | None, options: Mapping[str, Any] | None, position: str | None = None
) -> Table:
    """Takes `position` as a room holds it, so it means what it meant when that room was made."""
    rules = rules_of(game)
    if variant is None:
        variant = rules.variants[0]
    elif variant not in rules.variants:
        raise BadRequest(
            "table.unknown_variant",
            "variant: {game} has no {text}, only {known}",
            game=game,
            text=quoted(variant),
            known=", ".join(rules.variants),
        )
    table = Table(game, variant, _options(rules, variant, options or {}), position=position)
    rules.seats(table)
    if position is not None:
        _with_positions(game)
        try:
            rules.start(table, [0] * len(rules.shuffle(table).bounds))
        except BadRequest as cause:
            raise cause.about("position") from None
    return table


def _with_positions(game: str) -> Rules[Any]:
    if GAMES[game].position_example is None:
        raise BadRequest("position.unsupported", "position: {game} cannot start from a position", game=game)
    return GAMES[game]


def _check_fit(rules: Rules[Any], setup: Setup, variant: str | None, options: Mapping[str, Any]) -> None:
    """Neither the position nor the table silently overrules the other."""
    if setup.variant is not None:
        if setup.variant not in rules.variants:
            raise BadRequest(
                "position.unknown_variant",
                "it is of {text}, which is not played here",
                text=quoted(setup.variant),
            )
        if variant not in (None, setup.variant):
            raise BadRequest(
                "position.other_variant",
                "it is of the variant {variant}, not {chosen}: choose that one",
                variant=setup.variant,
                chosen=variant,
            )
    for name, value in setup.options.items():
        if options.get(name, value) != value:
            raise BadRequest(
                "position.other_option",
                "it needs the option {option} to be {value}, not {chosen}",
                option=name,
                value=str(value).lower(),
                chosen=str(options[name]).lower(),
            )


def _options(rules: Rules[Any], variant: str, given: Mapping[str, Any]) -> dict[str, OptionValue]:
    options, chosen = rules.options_of(variant), dict[str, OptionValue]()
    for name, value in given.items():
        if value is None:
            continue
        if name not in options:
            known = ", ".join(options) or "none"
            raise BadRequest(
                "table.unknown_option",
                "options: {game} has no option {text}; it has {known}",
                game=variant if variant in rules.variant_options else rules.name,
                text=quoted(name),
                known=known,
            )
        if not options[name].allows(value):
            raise BadRequest(
                "table.bad_option",
                "options.{option} must be {allowed}",
                option=name,
                allowed=options[name],
            )
        chosen[name] = value
    return rules.defaults(variant, chosen) | chosen
