"""How a tournament is stored: its state, and a log of facts."""

import hmac
from collections.abc import Sequence

import msgspec
from msgspec import Struct

from classique.engine.refusals import NotFound
from classique.engine.tournaments.facts import Fact, Noted, Pairing
from classique.engine.tournaments.state import Tournament
from classique.lobby.ids import id_from
from classique.lobby.streams.log import Change, Kind
from classique.lobby.streams.outbox import Delivery
from classique.lobby.tournaments.keys import TOURNAMENTS
from classique.protocol import encode

_FOR_THE_OUTBOX = frozenset(
    ("organised", "asked", "unasked", "entered", "left", "replaced", "begun", "moved", "ended")
)
_UNPLAYED_KEPT_SECONDS = 7 * 24 * 3600


class Entry(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    """Stored as an array in this order."""

    seq: int
    at: int
    fact: Fact
    concerns: tuple[str, ...] = ()
    """The players whose own lists the commit may have changed. Its last entry has them."""

    @property
    def kind(self) -> str:
        return self.fact.what if isinstance(self.fact, Noted) else str(self.fact.__struct_config__.tag)


TournamentDelivery = Delivery[Tournament, Entry]


def change_of(
    state: Tournament, facts: Sequence[Fact], concerns: tuple[str, ...]
) -> Change[Tournament, Entry]:
    numbered = enumerate(facts, state.seq - len(facts) + 1)
    return Change(
        state, [Entry(seq, state.at, fact, concerns * (seq == state.seq)) for seq, fact in numbered]
    )


def room_of(state: Tournament, pairing: Pairing) -> str:
    """Every node arrives at the same id, and nobody else can."""
    return id_from(int.from_bytes(hmac.digest(state.secret, encode(pairing), "sha256")))


def _due(state: Tournament) -> int | None:
    return state.at if state.has_work or (state.ending and state.is_weekly) else state.deadline


TOURNAMENT = Kind[Tournament, Entry](
    keys=TOURNAMENTS,
    load_state=Tournament.load,
    load_entry=msgspec.msgpack.Decoder(Entry).decode,
    missing=lambda: NotFound("tournament.unknown", "there is no such tournament"),
    due=_due,
    needs_outbox=lambda added: any(entry.concerns or entry.kind in _FOR_THE_OUTBOX for entry in added),
    is_active=lambda state: state.status == "playing",
    is_over=lambda state: state.ending is not None and not (state.has_work or state.is_weekly),
    kept_for=lambda state: _UNPLAYED_KEPT_SECONDS if state.ending and not state.round else None,
    delivers_all=lambda state: state.ending is not None,
)
