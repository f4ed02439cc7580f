"""A push service on loopback, and devices that decrypt its messages without the server's libraries."""

import asyncio
import base64
import contextlib
import hmac
import json
import secrets
import ssl
from dataclasses import dataclass

import trustme
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

CURVE = ec.SECP256R1()


def encoded(raw):
    return base64.urlsafe_b64encode(raw).rstrip(b"=").decode()


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


@dataclass
class Request:
    headers: dict
    body: bytes


class Device:
    def __init__(self, origin, key=None, auth=None):
        self._key, self._auth = key or ec.generate_private_key(CURVE), auth or secrets.token_bytes(16)
        self._point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.path = f"/send/{secrets.token_urlsafe()}"
        self.subscription = {
            "endpoint": origin + self.path,
            "keys": {"p256dh": encoded(self._point), "auth": encoded(self._auth)},
        }
        self.requests = []
        self.answers = []
        """The next status lines, each with any headers, in place of 201. For None, no answer ever comes."""
        self._unread = asyncio.Queue()

    def receive(self, request):
        self.requests.append(request)
        self._unread.put_nowait(request)
        return self.answers.pop(0) if self.answers else "201 Created"

    async def next(self):
        async with asyncio.timeout(20):
            return json.loads(self.decrypt((await self._unread.get()).body))

    def decrypt(self, body):
        def derive(salt, secret, info):
            return hmac.digest(hmac.digest(salt, secret, "sha256"), info + b"\x01", "sha256")

        salt, sender, record = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, sender))
        secret = derive(self._auth, shared, b"WebPush: info\0" + self._point + sender)
        key = derive(salt, secret, b"Content-Encoding: aes128gcm\0")[:16]
        nonce = derive(salt, secret, b"Content-Encoding: nonce\0")[:12]
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded[-1] == 2
        return padded[:-1]


class PushService:
    """It listens on two ports. A node that is given `node_options` takes them for two services."""

    def __init__(self, folder):
        authority, self._tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert("127.0.0.1").configure_cert(self._tls)
        authority.cert_pem.write_to_path(trusted := folder / "push-authority.pem")
        self._env = {"SSL_CERT_FILE": str(trusted), "no_proxy": "*"}
        self._devices, self._writers = {}, set()

    async def __aenter__(self):
        self._servers = [await asyncio.start_server(self._serve, "127.0.0.1", 0, ssl=self._tls) for _ in "ab"]
        self.hosts = [f"127.0.0.1:{server.sockets[0].getsockname()[1]}" for server in self._servers]
        flags = ("--no-rate-limits", "--push-hosts", ",".join(self.hosts))
        self.node_options = {"flags": flags, "env": self._env}
        return self

    async def __aexit__(self, *exception):
        for each in (*self._servers, *self._writers):
            each.close()

    def device(self, host=0):
        made = Device(f"https://{self.hosts[host]}")
        self._devices[made.path] = made
        return made

    async def _serve(self, reader, writer):
        self._writers.add(writer)
        with contextlib.closing(writer), contextlib.suppress(asyncio.IncompleteReadError, OSError):
            while True:
                first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
                headers = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
                request = Request(headers, await reader.readexactly(int(headers.get("content-length", 0))))
                if answer := self._devices[first.split()[1]].receive(request):
                    writer.write(f"HTTP/1.1 {answer}\r\nContent-Length: 0\r\n\r\n".encode())
