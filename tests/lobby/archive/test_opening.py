"""A node migrates its database, and says in one line why it cannot use one."""

import asyncio
import contextlib
import shutil
import sqlite3
import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from classique.lobby.archive.archive import open_archive
from classique.lobby.archive.location import locate
from classique.lobby.archive.sql import schema
from classique.lobby.redis.check import StoreError, open_redis
from tests.rig.archives import query
from tests.rig.databases import PASSWORD
from tests.rig.movers import start_at_once
from tests.rig.play import FOOLS_MATE, play, sit_down
from tests.rig.processes import command, free_port


async def start(redis, database, data=None):
    async with open_redis(redis.url) as link, open_archive(link, locate(database, data)):
        pass


async def refusal(redis, database, data=None):
    with pytest.raises(StoreError) as raised:
        await start(redis, database, data)
    assert "s3cret" not in str(raised.value) and "\n" not in str(raised.value)
    return str(raised.value)


async def execute(database, statement):
    await query(database, lambda connection: connection.exec_driver_sql(statement))


async def test_nodes_that_start_at_once_migrate_it_to_the_schema_of_the_code(new_database, start_redis):
    redis, database = await start_redis(), await new_database()
    assert await start_at_once(redis, database, 4) == [0] * 4

    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), schema.metadata)

    assert await query(database, differences) == []


async def test_a_redis_and_its_database_take_no_other(new_database, start_redis):
    ours, theirs = await start_redis(), await start_redis()
    database, other = await new_database(), await new_database()
    await start(ours, database)
    shown = locate(database, None).shown

    assert "it belongs to another server" in await refusal(theirs, database)
    assert f"in the database at {shown}; pass it as --database" in await refusal(ours, None)
    assert f"past games are in another one, last seen at {shown}" in await refusal(ours, other)
    # None of that has tied them.
    await start(theirs, other)
    assert "it belongs to another server" in await refusal(ours, other)
    await start(ours, database)


async def test_a_newer_database_and_one_of_another_program_are_left_alone(new_database, start_redis):
    redis, newer, foreign = await start_redis(), await new_database(), await new_database()
    await execute(foreign, "CREATE TABLE played (title TEXT)")
    assert "it has tables of another program" in await refusal(redis, foreign)
    await start(redis, newer)
    await execute(newer, "UPDATE alembic_version SET version_num = '999'")
    assert "written by a newer Classique; upgrade" in await refusal(redis, newer)


async def test_a_postgresql_that_cannot_be_reached_is_explained(postgres, start_redis, monkeypatch):
    redis, url = await start_redis(), await postgres.new_database()
    causes = {
        url.replace(f":{postgres.port}/", f":{free_port()}/"): "Connection refused",
        url.replace(f":{postgres.port}/", ":port/"): "port",
        url + "?sslmood=require": 'invalid URI query parameter: "sslmood"',
        url + "?password=s3cret%zz": "its URL cannot be read",
        url + "?channel_binding=require": "channel binding required",
        url.replace(PASSWORD, "s3cret-but-wrong"): "password authentication failed",
        url + "-misspelt": "does not exist",
        url + "?sslmode=require": "server does not support SSL",
        f"postgresql://club@127.0.0.1:{postgres.port}/none?password=s3cret": "password authentication failed",
    }
    for wrong, cause in causes.items():
        assert cause in await refusal(redis, wrong)
    for typed in (f" {url}\n", url.replace("postgresql", "postgres"), url.replace("://", "+psycopg://")):
        await start(redis, typed)
    usual = "channel_binding=prefer&connect_timeout=10&keepalives=1&keepalives_idle=30&gssencmode=disable"
    await start(redis, f"{url}?{usual}&application_name=club&options=-c%20statement_timeout%3D5000")
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "pip install 'classique[postgres]'" in await refusal(redis, url)


async def test_no_prepared_statement_is_left_for_a_poolers_next_client(postgres):
    def left(connection):
        for _ in range(10):
            count = connection.exec_driver_sql("SELECT count(*) FROM pg_prepared_statements").scalar()
        return count

    assert await query(await postgres.new_database(), left) == 0


async def test_the_write_ahead_log_of_an_earlier_release_is_taken_in_and_ended(start_redis, tmp_path):
    redis, file = await start_redis(), tmp_path / "games.sqlite"
    await start(redis, f"sqlite:///{file}")
    with contextlib.closing(sqlite3.connect(file)) as earlier:
        earlier.executescript("PRAGMA journal_mode = WAL; INSERT INTO ledger VALUES (0, 'a line')")
        for suffix in ("", "-wal"):
            shutil.copy(f"{file}{suffix}", tmp_path / f"killed{suffix}")
    await start(redis, f"sqlite:///{tmp_path}/killed")
    with contextlib.closing(sqlite3.connect(tmp_path / "killed")) as now:
        assert now.execute("PRAGMA journal_mode").fetchall() == [("delete",)]
        assert now.execute("SELECT line FROM ledger").fetchall() == [("a line",)]


async def test_a_file_that_cannot_be_used_is_explained(start_redis, tmp_path):
    redis, file = await start_redis(), tmp_path / "my games 100%?.sqlite"
    (text := tmp_path / "games.pgn").write_text("1. e4 e5 " * 100)
    assert "file is not a database" in await refusal(redis, f"sqlite:///{text}")
    assert text.read_text() == "1. e4 e5 " * 100
    assert "No such file or directory" in await refusal(redis, f"sqlite:///{tmp_path}/no/games")
    assert "it is a folder" in await refusal(redis, f"sqlite:///{tmp_path}")

    await start(redis, f"sqlite:///{file}")
    assert file.stat().st_mode & 0o777 == 0o600
    file.rename(moved := tmp_path / "moved")
    assert "put that one back" in await refusal(redis, f"sqlite:///{file}")
    assert not file.exists()
    await start(redis, f"sqlite:///{moved}")


@pytest.mark.parametrize(
    "wrong",
    [
        "games.sqlite",
        "sqlite://games.sqlite",
        "sqlite:///:memory:",
        "mysql://club:s3cret@db/games",
        "host=db password=s3cret",
        "postgresql://club:s3cret@[db/games",
    ],
)
def test_what_is_no_url_of_a_database_is_told_the_forms(wrong):
    with pytest.raises(StoreError, match="give sqlite:///FILE or postgresql://") as raised:
        locate(wrong, None)
    assert "s3cret" not in str(raised.value)


async def test_a_server_that_cannot_use_its_database_prints_one_line(postgres, start_redis):
    redis, url = await start_redis(), await postgres.new_database() + "-misspelt"
    serve = "serve", "--port", 0, "--redis", redis.url, "--database", url, "--workers"
    for status, told in await asyncio.gather(command(*serve, 1), command(*serve, 2)):
        assert (status, told.count("\n"), "s3cret" in told) == (1, 1, False)
        assert told.startswith("classique: cannot use the database at postgresql://***@127.0.0.1")


async def test_a_server_with_nothing_to_archive_loads_no_sql(start_node, member):
    node = await start_node(env={"PYTHONVERBOSE": "1"})
    me = await member(node)
    await play(await sit_down(me, await member(node)), FOOLS_MATE)
    assert len([each async for each in me.past.games()]) == 1
    assert "import 'classique.lobby.archive.archive'" in node.output
    assert "import 'sqlalchemy'" not in node.output
    assert not (node.data / "archive.sqlite").exists()
