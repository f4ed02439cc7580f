"""Which streams a backup has, and which it still owes. It is on disk, so memory does not grow with it."""

import sqlite3


class SavedStreams:
    def __init__(self) -> None:
        # Without a name, it is a file that is deleted as soon as it is opened.
        self._list = sqlite3.connect("")
        self._list.execute("CREATE TABLE streams (id TEXT PRIMARY KEY, saved INTEGER) WITHOUT ROWID")

    def add(self, stream: str) -> bool:
        """False if the backup has it already."""
        adding = "INSERT INTO streams VALUES (?, 1) ON CONFLICT (id) DO UPDATE SET saved = 1 WHERE NOT saved"
        return bool(self._list.execute(adding, (stream,)).rowcount)

    def owe(self, stream: str) -> None:
        self._list.execute("INSERT OR IGNORE INTO streams VALUES (?, 0)", (stream,))

    def take_owed(self) -> list[str]:
        owed = [stream for (stream,) in self._list.execute("SELECT id FROM streams WHERE NOT saved")]
        self._list.execute("DELETE FROM streams WHERE NOT saved")
        return owed

    def close(self) -> None:
        self._list.close()
