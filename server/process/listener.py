"""The port that a node listens on."""

import errno
import os
import socket
import time

BACKLOG = 8192
_TIMEOUT = 0.5
"""Seconds in which the workers of a server that was killed let go of the port."""


class CannotListen(Exception):
    """The message is one line for the operator."""


def listen(host: str, port: int) -> socket.socket:
    deadline = time.monotonic() + _TIMEOUT
    while True:
        try:
            return _bind(host, port)
        except (socket.gaierror, UnicodeError):
            raise CannotListen(f"cannot listen on {host!r}: there is no such host") from None
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise CannotListen(
                    f"cannot listen on {host}, port {port}: {os.strerror(error.errno or 0)}"
                ) from None
            if time.monotonic() > deadline:
                raise CannotListen(
                    f"port {port} on {host} is in use; stop what uses it, or pass another --port"
                ) from None
        time.sleep(0.05)


def _bind(host: str, port: int) -> socket.socket:
    # Where a name has both kinds of address, IPv4 is the one that every client can reach.
    family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
    both = family == socket.AF_INET6 and host == "::" and socket.has_dualstack_ipv6()
    return socket.create_server(address, family=family, backlog=BACKLOG, dualstack_ipv6=both)


def address_of(host: str, listener: socket.socket, root: str) -> str:
    rest = str(listener.getsockname()[1]) + (f"{root}/" if root else "")
    if host in ("0.0.0.0", "::"):
        return f"http://localhost:{rest} (and at this machine's other addresses)"
    return f"http://[{host}]:{rest}" if ":" in host else f"http://{host}:{rest}"
