"""Spectators are written to by descriptor, and a descriptor is reused once its connection has gone."""

import asyncio
import os
import socket
from types import SimpleNamespace

import pytest

from classique.server.limits import Limits
from classique.server.outlet import Outlet


@pytest.mark.parametrize("joins_late", [False, True])
async def test_nothing_is_written_to_the_descriptor_of_an_outlet_that_is_shut(joins_late):
    loop, (ours, theirs) = asyncio.get_running_loop(), socket.socketpair()
    transport, _ = await loop.create_unix_connection(asyncio.Protocol, sock=ours)
    site = SimpleNamespace(loop=loop, limits=Limits(), unready=set())
    outlet = Outlet(site, transport, pytest.fail)
    outlet.is_open = True
    (chorus := outlet.crowd()).add(outlet)
    chorus.send(b"one")

    outlet.shut()
    if joins_late:
        chorus.add(outlet)
    chorus.send(b"two")

    with theirs:
        assert os.read(theirs.fileno(), 100) == b"\x82\x03one"
    assert not site.unready
    transport.abort()
