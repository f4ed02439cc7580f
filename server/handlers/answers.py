"""What a handler gives back."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Ok(NamedTuple):
    fields: dict[str, Any] | None = None
    then: Callable[[], None] | None = None
    """Sends what must come straight after the `ok`, with nothing in between."""
