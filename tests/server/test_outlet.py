"""Spectators are written to by descriptor, and a descriptor is reused once its connection has gone."""

import asyncio
import os
import socket
from types import SimpleNamespace

import pytest

from classique.engine.games import set_table
from classique.engine.match import Match
from classique.lobby.rooms.audience import Audience, Watcher
from classique.server.limits import Limits
from classique.server.outlet import Outlet


@pytest.fixture
async def line():
    """An open outlet, its site, and the descriptor at the other end."""
    loop, (ours, theirs) = asyncio.get_running_loop(), socket.socketpair()
    transport, _ = await loop.create_unix_connection(asyncio.Protocol, sock=ours)
    site = SimpleNamespace(loop=loop, limits=Limits(), unready=set())
    outlet = Outlet(site, transport, pytest.fail)
    outlet.is_open = True
    with theirs:
        yield outlet, site, theirs.fileno()
    transport.abort()


@pytest.mark.parametrize("joins_late", [False, True])
async def test_nothing_is_written_to_the_descriptor_of_an_outlet_that_is_shut(line, joins_late):
    outlet, site, theirs = line
    (chorus := outlet.crowd()).add(outlet)
    chorus.send(b"one")

    outlet.shut()
    if joins_late:
        chorus.add(outlet)
    chorus.send(b"two")

    assert os.read(theirs, 100) == b"\x82\x03one"
    assert not site.unready


async def test_a_spectator_keeps_nothing_of_a_room_that_has_vanished(line):
    outlet, _, theirs = line
    audience, match = Audience("room", lambda: None), Match.empty(set_table("chess"), b"secret")
    audience.admit(Watcher(outlet, "someone", wants_legal=False), match, [], after=0, at=None)
    assert outlet.choruses

    audience.disband(b"gone")

    assert os.read(theirs, 100) == b"\x82\x04gone"
    assert not outlet.choruses
