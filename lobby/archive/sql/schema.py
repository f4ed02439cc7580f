"""The tables as they are today. A change needs a migration, and a test says if the two differ."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    LargeBinary,
    MetaData,
    PrimaryKeyConstraint,
    SmallInteger,
    Table,
    Text,
    text,
)

REVISION = "1"
"""The last of `migrations/versions/`."""
Name = Text().with_variant(Text(collation="C"), "postgresql")
"""Sorted by its bytes, as in Redis."""

metadata = MetaData()

identity = Table(
    "identity",
    metadata,
    Column("id", Name, primary_key=True),
    Column("server", Name),
)
"""One row: the database's own random id, and that of the Redis which it belongs to."""

streams = Table(
    "streams",
    metadata,
    Column("kind", Name, primary_key=True),
    Column("id", Name, primary_key=True),
    Column("version", BigInteger, nullable=False),
    Column("sets_expire", BigInteger),
    Column("body", LargeBinary, nullable=False),
    Column("sets", LargeBinary),
    Index(
        "streams_by_expiry",
        "sets_expire",
        sqlite_where=text("sets_expire IS NOT NULL"),
        postgresql_where=text("sets_expire IS NOT NULL"),
    ),
)
"""A `Copy`: `body` is its fields and its log, and `sets` its chats, both as msgpack."""

played = Table(
    "played",
    metadata,
    Column("player", Name),
    Column("ended", BigInteger),
    Column("room", Name),
    Column("game", Name, nullable=False),
    Column("seat", SmallInteger, nullable=False),
    Column("outcome", Name, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("private", Boolean, nullable=False),
    Column("opponents", Name, nullable=False),
    Column("rivals", Name, nullable=False),
    # A player's games lie together, with every column, so any filter reads one short range.
    PrimaryKeyConstraint(
        "player",
        "ended",
        "room",
        postgresql_include=["game", "seat", "outcome", "rated", "private", "opponents", "rivals"],
    ),
    Index("played_by_room", "room"),
    sqlite_with_rowid=False,
)

named = Table(
    "named",
    metadata,
    Column("player", Name, primary_key=True),
    Column("kind", Name, primary_key=True),
    Column("id", Name, primary_key=True),
    Index("named_by_stream", "id"),
    sqlite_with_rowid=False,
)
"""The streams that have a player's name, apart from those in `played`."""

ledger = Table(
    "ledger",
    metadata,
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("line", LargeBinary, nullable=False),
)
"""The first lines of the ratings' ledger, from 0. Redis has the rest."""
