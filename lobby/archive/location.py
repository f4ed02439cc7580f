"""Where the archive is: the meaning of `--database`."""

from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from classique.lobby.redis.starting import StoreError
from classique.lobby.redis.target import escaped, without_password

_FILE = "archive.sqlite"
_FORMS = "give sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME"


class Location(NamedTuple):
    shown: str
    """Without a password."""
    file: Path | None = None
    url: str = ""
    """Of a PostgreSQL."""
    is_default: bool = False
    """It is then made only when there is something to put in it."""

    def __repr__(self) -> str:
        return self.shown

    def cannot_use(self, cause: str, passes_within: float = 0) -> StoreError:
        return StoreError(f"cannot use the database at {self.shown}: {cause}", passes_within)


def locate(database: str | None, data: Path | None) -> Location | None:
    """`data` is the folder of the private Redis, if that is used. Raises StoreError."""
    if not (url := (database or "").strip()):
        return Location(str(data / _FILE), data / _FILE, is_default=True) if data else None
    scheme, _, rest = url.partition("://")
    # Other programs' settings often name a driver too, as in postgresql+psycopg.
    match scheme.lower().partition("+")[0] if rest else None:
        case "sqlite" if rest[0] == "/" and rest[1:] not in ("", ":memory:"):
            file = Path(rest[1:]).expanduser().absolute()
            return Location(str(file), file)
        case "postgresql" | "postgres":
            url = f"postgresql://{rest}"
            try:
                _ = urlsplit(escaped(url)).hostname
            except ValueError:
                pass
            else:
                return Location(without_password(url), url=escaped(url))
    raise StoreError(f"{without_password(url)} is not the URL of a database; {_FORMS}")
