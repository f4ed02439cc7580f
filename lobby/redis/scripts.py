"""A Lua script of a feature's `lua/` folder. Each says at its top what it takes and returns."""

import hashlib
import re
from importlib.resources import files


class Script:
    def __init__(self, *names: str) -> None:
        """Each name is `FEATURE/FILE`. Redis has no imports, so a script is joined to those that it uses."""
        self.source = b"".join(
            files("classique.lobby").joinpath(name.replace("/", "/lua/") + ".lua").read_bytes()
            for name in names
        )
        self.sha = hashlib.sha1(self.source, usedforsecurity=False).hexdigest()

    def with_command_named(self, error: str) -> str:
        """Redis 7.0 says only on which line a script lacked a right. Later versions name the command."""
        if not (found := re.search(r"(this command or subcommand).*@user_script:(\d+)", error)):
            return error
        line = self.source.decode().splitlines()[int(found[2]) - 1]
        commands = re.findall(r"'([A-Z]+)'", " ".join(re.findall(r"redis\.p?call\([^,)]*", line)))
        return error.replace(found[1], " or ".join(f"'{each.lower()}'" for each in commands) or found[1])
