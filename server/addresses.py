"""Where a request comes from, and how much has come from there. The counts are each worker's own."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from classique.server.limits import Allowance, Limits, Paced

FORGET_EVERY = 30.0
Networks = tuple[IPv4Network | IPv6Network, ...]


class Source:
    """One address, with all who share it."""

    __slots__ = ("_allowances", "_limits", "connections")

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._allowances: dict[Paced, Allowance] = {}
        self.connections = 0

    @property
    def is_idle(self) -> bool:
        return not self.connections and all(each.is_full for each in self._allowances.values())

    def spend(self, what: Paced, count: int = 1) -> None:
        if what not in self._allowances:
            self._allowances[what] = Allowance(self._limits.pace(what))
        self._allowances[what].spend(count)

    def give_back(self, what: Paced) -> None:
        """For what counts only if it fails, and is spent first so that many at once count too."""
        self._allowances[what].give_back()


class Addresses:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._sources: dict[str, Source] = {}

    def source(self, peer: str, forwarded: Iterable[str]) -> Source:
        """`forwarded` are the X-Forwarded-For headers."""
        return self._named(self._name(peer, ",".join(forwarded)))

    def of_player(self, player: str) -> Source:
        """Plain HTTP has no lasting connection, so a connection's limits count for the player there."""
        return self._named(f"player {player}")

    async def forget_idle(self) -> None:
        self._sources = {name: source for name, source in self._sources.items() if not source.is_idle}

    def _named(self, name: str) -> Source:
        if name not in self._sources:
            self._sources[name] = Source(self._limits)
        return self._sources[name]

    def _name(self, peer: str, forwarded: str) -> str:
        """The nearest hop that is not a trusted proxy. The client could have made up those before it."""
        name = peer
        for hop in (peer, *reversed(forwarded.split(","))):
            if (address := address_in(hop)) is None:
                break
            # A home gets a whole network of IPv6 addresses.
            name = str(IPv6Network((int(address), 64), strict=False) if address.version == 6 else address)
            if not any(address in network for network in self._limits.trusted_proxies):
                break
        return name


def address_in(hop: str) -> IPv4Address | IPv6Address | None:
    """`hop` is as a proxy writes it, perhaps with a port."""
    try:
        address = ip_address(_without_port(hop.strip()))
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def _without_port(hop: str) -> str:
    if hop.startswith("["):
        return hop[1:].partition("]")[0]
    return hop.partition(":")[0] if hop.count(":") == 1 else hop
