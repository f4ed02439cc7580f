"""What a tournament is a part of: a season, and a series of weeks."""

from msgspec.structs import replace

from classique.engine.tournaments import facts, progress
from classique.engine.tournaments.commands import Repeat
from classique.engine.tournaments.draft import Draft
from classique.engine.tournaments.state import Series


def set_season(draft: Draft, season: str | None) -> None:
    if season != draft.state.season:
        draft.check_room_in_log()
        draft.log(facts.Moved(draft.state.season))
        # One that ended under an earlier release has no `idle` yet.
        draft.change(season=season, idle=progress.idle_players(draft.book))


def repeat(draft: Draft, command: Repeat) -> None:
    series, weekly = draft.state.series, command.zone is not None
    if command.zone is not None:
        series = series or Series(draft.state.secret, command.zone)
    if series is None or series.weekly == weekly or (command.inherited and series.weekly is not None):
        return
    if weekly and not command.inherited:
        draft.check_not_over()
        draft.check_room_in_log()
    draft.change(series=replace(series, weekly=weekly))
    draft.log(facts.Noted("repeated"))
