"""The first tables."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    name = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
    identity = op.create_table("identity", sa.Column("id", name, primary_key=True), sa.Column("server", name))
    op.bulk_insert(identity, [{"id": secrets.token_hex(16)}])
    op.create_table(
        "streams",
        sa.Column("kind", name, primary_key=True),
        sa.Column("id", name, primary_key=True),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("sets_expire", sa.BigInteger),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sa.Column("sets", sa.LargeBinary),
    )
    expires = sa.text("sets_expire IS NOT NULL")
    op.create_index(
        "streams_by_expiry", "streams", ["sets_expire"], sqlite_where=expires, postgresql_where=expires
    )
    op.create_table(
        "played",
        sa.Column("player", name),
        sa.Column("ended", sa.BigInteger),
        sa.Column("room", name),
        sa.Column("game", name, nullable=False),
        sa.Column("seat", sa.SmallInteger, nullable=False),
        sa.Column("outcome", name, nullable=False),
        sa.Column("rated", sa.Boolean, nullable=False),
        sa.Column("private", sa.Boolean, nullable=False),
        sa.Column("opponents", name, nullable=False),
        sa.Column("rivals", name, nullable=False),
        sa.PrimaryKeyConstraint(
            "player",
            "ended",
            "room",
            postgresql_include=["game", "seat", "outcome", "rated", "private", "opponents", "rivals"],
        ),
        sqlite_with_rowid=False,
    )
    op.create_index("played_by_room", "played", ["room"])
    op.create_table(
        "named",
        sa.Column("player", name, primary_key=True),
        sa.Column("kind", name, primary_key=True),
        sa.Column("id", name, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_index("named_by_stream", "named", ["id"])
    op.create_table(
        "ledger",
        sa.Column("number", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("line", sa.LargeBinary, nullable=False),
    )
