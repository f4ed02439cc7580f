"""The text in an uploaded file, or in each file of a zip."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator

import charset_normalizer

from classique.engine.refusals import BadRequest, quoted

MOST_GAMES, LARGEST_UNPACKED = 20_000, 32 * 2**20
_ZIP = b"PK\x03\x04"
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "cp1251", "cp1252"]
_PLAIN = re.compile(rb"([ -~\t\r\n]{16})[ -~\t\r\n]+([ -~\t\r\n]{16})")
"""Left in, the moves would drown the few names that tell the encoding."""


def texts_in(data: bytes) -> Iterator[str]:
    """Raises BadRequest. What is not text, such as a picture, has none."""
    for content in _unpacked(data) if data.startswith(_ZIP) else [data]:
        if found := charset_normalizer.from_bytes(
            _PLAIN.sub(rb"\1\2", content), cp_isolation=_ENCODINGS
        ).best():
            yield content.decode(found.encoding, "replace")


def too_many() -> BadRequest:
    return BadRequest("import.too_many", "a file may have at most {most} games: split it", most=MOST_GAMES)


def _unpacked(data: bytes) -> Iterator[bytes]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        files = [each for each in archive.infolist() if not each.filename.startswith("__MACOSX/")]
        if len(files) > MOST_GAMES:
            raise too_many()
        if sum(each.file_size for each in files) > LARGEST_UNPACKED:
            most = LARGEST_UNPACKED // 2**20
            raise BadRequest("import.large_zip", "a zip may hold at most {most} MB: split it", most=most)
        for each in files:
            # The other methods unpack a whole block at once, however large.
            plain = (
                each.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) and not each.flag_bits & 1
            )
            content = archive.open(each).read(each.file_size) if plain else _ZIP
            if content.startswith(_ZIP) and (not plain or each.filename.lower().endswith(".zip")):
                raise BadRequest(
                    "import.sealed_zip",
                    "{name} is a zip, has a password or is packed in a rare way: unpack it first",
                    name=quoted(each.filename),
                )
            yield content
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError):
        raise BadRequest("import.broken_zip", "the zip is damaged or cut short") from None
