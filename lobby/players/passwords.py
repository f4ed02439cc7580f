"""Passwords, kept as Argon2id hashes. Hashing is slow on purpose, so it has threads of its own."""

import asyncio
import unicodedata
from concurrent.futures import ThreadPoolExecutor

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from classique.engine.refusals import BadRequest

_SHORTEST, _LONGEST = 8, 200
# OWASP's least costly setting: 19 MiB and two passes.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_THREADS = ThreadPoolExecutor(2, "passwords")


async def hashed(password: str) -> str:
    if not _SHORTEST <= len(password) <= _LONGEST:
        raise BadRequest(
            "account.password_length",
            "password must have {least} to {most} characters",
            least=_SHORTEST,
            most=_LONGEST,
        )
    return await asyncio.get_running_loop().run_in_executor(_THREADS, _HASHER.hash, _as_typed(password))


async def matches(stored: bytes, password: str) -> bool:
    try:
        return await asyncio.get_running_loop().run_in_executor(
            _THREADS, _HASHER.verify, stored, _as_typed(password)
        )
    except VerificationError:
        return False


async def spend_the_time() -> None:
    """That of a check, so that a quick refusal does not tell that there is no such account."""
    await hashed("x" * _SHORTEST)


def _as_typed(password: str) -> str:
    """Keyboards differ in whether an accent is a character of its own."""
    return unicodedata.normalize("NFKC", password)
