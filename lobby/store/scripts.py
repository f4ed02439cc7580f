"""The Lua scripts in `lua/`, each of which says at its top what it takes and returns."""

import hashlib
from importlib.resources import files


class Script:
    def __init__(self, name: str) -> None:
        self.source = files(__package__).joinpath("lua", f"{name}.lua").read_bytes()
        self.sha = hashlib.sha1(self.source, usedforsecurity=False).hexdigest()


ARCHIVE = Script("archive")
BEAT = Script("beat")
COMMIT = Script("commit")
DUE = Script("due")
GREET = Script("greet")
PRESENCE = Script("presence")
READ = Script("read")
SEEK = Script("seek")
UNSEEK = Script("unseek")
