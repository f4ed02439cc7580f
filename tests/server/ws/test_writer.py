"""Spectators are written to by descriptor, and a descriptor is reused once its connection has gone."""

import asyncio
import os
import socket
from types import SimpleNamespace

import pytest

from classique.engine.games import set_table
from classique.engine.referee.match import Match
from classique.lobby.rooms.audience import Audience, Watcher
from classique.protocol.requests import Watch
from classique.server.limits import Limits
from classique.server.ws.writer import Writer


@pytest.fixture
async def line():
    """An open writer, its site, and the descriptor at the other end."""
    loop, (ours, theirs) = asyncio.get_running_loop(), socket.socketpair()
    transport, _ = await loop.create_unix_connection(asyncio.Protocol, sock=ours)
    site = SimpleNamespace(loop=loop, limits=Limits(), unready=set())
    writer = Writer(site, transport, pytest.fail)
    writer.is_open = True
    with theirs:
        yield writer, site, theirs.fileno()
    transport.abort()


@pytest.mark.parametrize("joins_late", [False, True])
async def test_nothing_is_written_to_the_descriptor_of_a_writer_that_is_shut(line, joins_late):
    writer, site, theirs = line
    (fanout := writer.new_fanout()).add(writer)
    fanout.send(b"one")

    writer.shut()
    if joins_late:
        fanout.add(writer)
    fanout.send(b"two")

    assert os.read(theirs, 100) == b"\x82\x03one"
    assert not site.unready


async def test_a_spectator_keeps_nothing_of_a_room_that_has_vanished(line):
    writer, _, theirs = line
    audience, match = Audience("room", lambda: None), Match.empty(set_table("chess"), b"secret")
    audience.add(Watcher(writer, "someone", False, False, bool), match, [], Watch(room="room", after=0))
    assert writer.fanouts

    audience.remove_all(b"gone")

    assert os.read(theirs, 100) == b"\x82\x04gone"
    assert not writer.fanouts
