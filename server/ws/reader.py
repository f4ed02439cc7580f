"""The incoming side of a connection: from its bytes to its messages."""

import codecs
import zlib
from collections.abc import Iterator

from websockets.extensions import Extension
from websockets.frames import CloseCode, Frame, Opcode, apply_mask  # type: ignore[attr-defined]
from websockets.http11 import Request
from websockets.server import ServerProtocol

_WHOLE_BINARY, _MASKED, _LONGEST_SHORT, _SHORT_HEAD = 0x82, 0x80, 125, 6
_COMPRESSED, _DEFLATE_TAIL, _LONGEST_INFLATED = 0x40, b"\x00\x00\xff\xff", 1024


def _inflated(payload: bytes) -> bytes | None:
    """None for one that is long or damaged, which the parser is left to judge."""
    try:
        message = zlib.decompressobj(-zlib.MAX_WBITS).decompress(payload + _DEFLATE_TAIL, _LONGEST_INFLATED)
    except zlib.error:
        return None
    return message if len(message) < _LONGEST_INFLATED else None


class _WireSizes(Extension):
    """Notes the size of each frame before it is inflated, and changes nothing."""

    def __init__(self) -> None:
        self.pending: list[int] = []

    def decode(self, frame: Frame, *, max_size: int | None = None) -> Frame:
        self.pending.append(len(frame.data))
        return frame

    def encode(self, frame: Frame) -> Frame:
        return frame


class Reader:
    """Nearly every read is one short request, which a short cut just unmasks. websockets parses the rest."""

    __slots__ = ("_parser", "_parts", "_pending", "_sizes", "_text")

    def __init__(self, parser: ServerProtocol) -> None:
        self._parser = parser
        self._parts: bytearray | None = None
        self._sizes: _WireSizes | None = None
        self._text: codecs.IncrementalDecoder | None = None
        self._pending = 0
        """How many bytes the parser has been given and has not returned as complete, unfragmented frames.

        The short cut is safe only while this is 0, as the parser is then between messages. A fragment, a
        close frame or an error is never subtracted, so it turns the short cut off for good.
        """

    def short_request(self, data: bytes) -> bytes | None:
        """The message, if these bytes are just that. If not, they must go to `parse`."""
        size = len(data) - _SHORT_HEAD
        if self._pending or not 0 <= size <= _LONGEST_SHORT:
            return None
        if data[1] != _MASKED | size:
            return None
        if data[0] == _WHOLE_BINARY:
            return apply_mask(data[_SHORT_HEAD:], data[2:_SHORT_HEAD])
        if data[0] == _WHOLE_BINARY | _COMPRESSED and self._sizes:
            return _inflated(apply_mask(data[_SHORT_HEAD:], data[2:_SHORT_HEAD]))
        return None

    def expect_compression(self) -> None:
        # The parser applies its extensions from the last to the first.
        self._parser.extensions.append(sizes := _WireSizes())
        self._sizes = sizes

    def parse(self, data: bytes) -> Iterator[Request | Frame | bytes | None]:
        """Gives the handshake, each pong, each binary message, and None for each text message."""
        self._pending += len(data)
        self._parser.receive_data(data)
        for event in self._parser.events_received():
            if isinstance(event, Request):
                self._pending -= data.find(b"\r\n\r\n") + 4
                yield event
            elif isinstance(event, Frame):
                try:
                    yield from self._take(event)
                except UnicodeDecodeError:
                    # The parser leaves this check to its caller. Whatever follows is dropped.
                    self._parser.fail(CloseCode.INVALID_DATA, "a text message is not UTF-8")
                    self._pending += 1
                    return

    def _take(self, frame: Frame) -> Iterator[Frame | bytes | None]:
        size = self._sizes.pending.pop(0) if self._sizes else len(frame.data)
        if frame.fin and frame.opcode is not Opcode.CONT and frame.opcode is not Opcode.CLOSE:
            self._pending -= _SHORT_HEAD + size + (2 if size > _LONGEST_SHORT else 0)
        if frame.opcode is Opcode.BINARY:
            if frame.fin:
                yield bytes(frame.data)
            self._parts = None if frame.fin else bytearray(frame.data)
        elif frame.opcode is Opcode.TEXT or frame.opcode is Opcode.CONT:
            # No parts have been kept of a text message, which is refused whatever it says.
            if self._parts is not None:
                self._parts += frame.data
            else:
                self._text = self._text or codecs.getincrementaldecoder("utf-8")()
                self._text.decode(frame.data, frame.fin)
            if frame.fin:
                yield None if self._parts is None else bytes(self._parts)
                self._parts = None
        elif frame.opcode is Opcode.PONG:
            yield frame
