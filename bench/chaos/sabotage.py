"""A node with one of its scripts broken on purpose: `python -m bench.chaos.sabotage NAME serve ...`."""

import hashlib
import sys

from classique.lobby.streams.log import COMMIT
from classique.server.cli import main

SABOTAGES = {
    # The commit no longer checks where the log ends.
    "unchecked": (COMMIT, b"(head[1] or '0') ~= a[2] or (head[2] or '0') ~= a[3]", b"false"),
    # One commit in seven is confirmed and not stored.
    "forgetful": (
        COMMIT,
        b"  for i = 11,",
        b"  if not keys[4] and a[5] % 7 == 0 then return 1 end\n  for i = 11,",
    ),
}

if __name__ == "__main__":
    script, sound, broken = SABOTAGES[sys.argv.pop(1)]
    assert sound in script.source
    script.source = script.source.replace(sound, broken)
    script.sha = hashlib.sha1(script.source, usedforsecurity=False).hexdigest()
    main()
