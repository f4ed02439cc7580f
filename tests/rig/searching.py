"""Looks for words in all that is stored, however it is packed or compressed."""

import contextlib
import gzip
import io
import sqlite3
import zipfile
import zlib
from urllib.parse import urlsplit

import msgspec
import psycopg
from redis.asyncio import Redis

from classique.lobby.archive.location import locate

_READS = {
    b"string": ("GET",),
    b"hash": ("HGETALL",),
    b"list": ("LRANGE", 0, -1),
    b"set": ("SMEMBERS",),
    b"zset": ("ZRANGE", 0, -1),
}


def holding(places, *words):
    """The names of the places that have any of the words, in either case."""
    wanted = [word.lower().encode() for word in words]
    return {
        name
        for name, value in places.items()
        if any(word in text.lower() for text in _texts((name, value)) for word in wanted)
    }


async def in_redis(url):
    """Each key with its value."""
    async with Redis.from_url(url, protocol=2) as redis:
        found = {}
        for key in await redis.keys():
            if read := _READS.get(await redis.type(key)):
                found[key.decode()] = await redis.execute_command(read[0], key, *read[1:])
        return found


async def in_database(url):
    """Each table with its rows."""
    if urlsplit(url).scheme == "sqlite":
        with contextlib.closing(sqlite3.connect(locate(url, None).file)) as file:
            tables = file.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
            return {name: file.execute(f"SELECT * FROM {name}").fetchall() for (name,) in tables}
    with psycopg.connect(locate(url, None).url) as server:
        tables = server.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'").fetchall()
        return {name: server.execute(f"SELECT * FROM {name}").fetchall() for (name,) in tables}


def in_files(folder):
    """Redis's append-only files, anywhere in the folder. A rewrite may replace them meanwhile."""
    while True:
        with contextlib.suppress(FileNotFoundError):
            files = list(folder.glob("**/appendonlydir/*.aof")) + list(folder.glob("**/appendonlydir/*.rdb"))
            return {file.name: file.read_bytes().decode("latin-1") for file in files}


def in_backup(path):
    """Each record, by its number."""
    file, found = io.BytesIO(gzip.decompress(path.read_bytes())), {}
    while length := file.read(4):
        found[len(found)] = file.read(int.from_bytes(length))
    return found


def _texts(value):
    if isinstance(value, str):
        yield value.encode()
    elif isinstance(value, dict | list | tuple | set):
        for each in value.items() if isinstance(value, dict) else value:
            yield from _texts(each)
    elif isinstance(value, bytes):
        yield value
        for unpack in (zlib.decompress, msgspec.msgpack.decode, _unzip):
            with contextlib.suppress(zlib.error, ValueError, msgspec.DecodeError, zipfile.BadZipFile):
                yield from _texts(unpack(value))


def _unzip(value):
    with zipfile.ZipFile(io.BytesIO(value)) as files:
        return {name: files.read(name) for name in files.namelist()}
