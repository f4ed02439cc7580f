"""The Lua scripts in `lua/`, each of which says at its top what it takes and returns."""

import hashlib
from importlib.resources import files


class Script:
    def __init__(self, *names: str) -> None:
        """Redis has no imports, so a script that uses another's functions is joined to it."""
        self.source = b"".join(
            files(__package__).joinpath("lua", f"{name}.lua").read_bytes() for name in names
        )
        self.sha = hashlib.sha1(self.source, usedforsecurity=False).hexdigest()


ADMIT = Script("admit")
ARCHIVE = Script("archive")
ATTEMPT = Script("attempt")
BEAT = Script("beat")
COMMIT = Script("append", "commit")
DUE = Script("due")
ENROL = Script("enrol")
GREET = Script("greet")
PRESENCE = Script("presence")
RATE = Script("rate")
READ = Script("read")
REMATCH = Script("append", "rematch")
SAID = Script("said")
SAT = Script("sat")
SAY = Script("say")
SEEK = Script("candidates", "seek")
UNSEEK = Script("unseek")
