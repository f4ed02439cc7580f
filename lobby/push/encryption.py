"""A message as only its device can read it (RFC 8291), and the server's signature (RFC 8292)."""

import base64
import functools
import hmac
import re
import time

import http_ece  # type: ignore[import-untyped]
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02  # type: ignore[import-untyped]

from classique.engine.refusals import BadRequest

_CURVE = ec.SECP256R1()
_POINT_BYTES, _AUTH_BYTES = 65, 16
_HOUR = 3600
_SIGNATURE_HOURS = 12


def check_keys(p256dh: str, auth: str) -> None:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, _decoded(p256dh, _POINT_BYTES))
    except ValueError:
        raise BadRequest(
            "push.bad_key", "keys.p256dh: it must be a point on P-256, as 65 bytes in base64url"
        ) from None
    try:
        _decoded(auth, _AUTH_BYTES)
    except ValueError:
        raise BadRequest("push.bad_auth", "keys.auth: it must be 16 bytes in base64url") from None


def encrypted(
    text: bytes,
    p256dh: str,
    auth: str,
    key: ec.EllipticCurvePrivateKey | None = None,
    salt: bytes | None = None,
) -> bytes:
    """Each message has a key and a salt of its own. They are given only to repeat a known example."""
    body: bytes = http_ece.encrypt(
        text,
        salt=salt,
        private_key=key or ec.generate_private_key(_CURVE),
        dh=_decoded(p256dh, _POINT_BYTES),
        auth_secret=_decoded(auth, _AUTH_BYTES),
    )
    return body


def topic(room: str, auth: str) -> str:
    """The service reads it, and a private room's id is its key. It may have 32 characters."""
    return _encoded(hmac.digest(auth.encode(), room.encode(), "sha256")[:24])


def public_key(secret: bytes) -> str:
    point = _private_key(secret).public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return _encoded(point)


def authorization(secret: bytes, origin: str, site: str) -> str:
    """Apple asks for a new signature at most once an hour, and for a real site as the one to contact."""
    return _signed(secret, origin, site, (int(time.time()) // _HOUR + _SIGNATURE_HOURS) * _HOUR)


@functools.lru_cache(256)
def _signed(secret: bytes, origin: str, site: str, until: int) -> str:
    signer = Vapid02(_private_key(secret), {"no-strict": True})
    return str(signer.sign({"aud": origin, "sub": f"https://{site}", "exp": until})["Authorization"])


@functools.lru_cache(1)
def _private_key(secret: bytes) -> ec.EllipticCurvePrivateKey:
    # Halved, any 256 bits are below the curve's order.
    return ec.derive_private_key(int.from_bytes(secret) // 2 + 1, _CURVE)


def _encoded(raw: bytes) -> str:
    return base64.urlsafe_b64encode(raw).rstrip(b"=").decode()


def _decoded(text: str, size: int) -> bytes:
    """Either alphabet, padded or not: a program that encodes `getKey()` itself often has plain base64."""
    raw = base64.urlsafe_b64decode(text + "==") if re.fullmatch(r"[\w+/-]*={0,2}", text, re.ASCII) else b""
    if len(raw) != size:
        raise ValueError
    return raw
