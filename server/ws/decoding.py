"""The one place where a frame is read and checked."""

import itertools
import re
from collections.abc import Iterable, Sequence

import msgpack
import msgspec
from msgspec import Struct

from classique.engine.refusals import BadRequest, quoted
from classique.protocol.requests import AnyRequest, Request
from classique.server.ws.unknown_fields import without_unknown


class _Numbered(Struct):
    id: int | None = None


_REQUESTS: msgspec.msgpack.Decoder[Request] = msgspec.msgpack.Decoder(AnyRequest)
_NUMBERED = msgspec.msgpack.Decoder(_Numbered)
# msgspec checks each length against the bytes at hand, and gives up on deep nesting with RecursionError.
_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)
_NO_CONTAINER = bytes(byte for byte in range(256) if not (0x80 <= byte <= 0x9F or 0xDC <= byte <= 0xDF))
_LOCATED = re.compile(r"(.*?)(?: - at `(?:key` in `)?\$\.?(.*)`)?", re.DOTALL)
_UNKNOWN = "Object contains unknown field"
_MISSING = re.compile(r"Object missing required field `(.*)`")


def read(message: bytes | None, max_nesting: int) -> tuple[Request, Sequence[str]]:
    """The request, and its fields that are not known. None stands for a text frame.

    Raises BadRequest, which names the field at fault.
    """
    if message is None:
        raise BadRequest("frame.text", "a frame must be binary msgpack, not text")
    try:
        # It cannot be nested deeper than it has bytes that could begin a map or a list.
        if len(message.translate(None, _NO_CONTAINER)) > max_nesting:
            _descend(
                msgpack.unpackb(
                    message, raw=True, strict_map_key=False, use_list=False, object_pairs_hook=_flat
                ),
                max_nesting,
            )
        try:
            return _REQUESTS.decode(message), ()
        except msgspec.ValidationError as error:
            if not str(error).startswith(_UNKNOWN):
                raise
        known, ignored = without_unknown(message)
        return _REQUESTS.decode(known), ignored
    except msgspec.ValidationError as error:
        raise refusal_of(str(error)) from None
    except (RecursionError, msgpack.StackError):
        raise BadRequest("frame.too_deep", "the frame is nested too deeply") from None
    except (msgspec.DecodeError, ValueError):
        raise BadRequest(
            "frame.unreadable", "the frame is not one msgpack map, with its strings in UTF-8"
        ) from None


def _flat(pairs: Iterable[tuple[object, object]]) -> tuple[object, ...]:
    return tuple(itertools.chain.from_iterable(pairs))


def _descend(value: object, levels: int) -> None:
    if type(value) is tuple:
        if not levels:
            raise RecursionError
        for each in value:
            _descend(each, levels - 1)


def id_of(message: bytes | None) -> int | None:
    """The id of a frame that `read` has refused, if one can be made out."""
    try:
        return _NUMBERED.decode(message or b"").id
    except _UNREADABLE:
        return None


def refusal_of(error: str) -> BadRequest:
    located = _LOCATED.fullmatch(error)
    fault, field = (located[1], located[2] or "") if located else (error, "")
    if missing := _MISSING.fullmatch(fault):
        field = f"{field}.{missing[1]}".lstrip(".")
        return BadRequest("frame.missing_field", "{field} is missing", field=field)
    if field == "t" and fault.startswith("Invalid value "):
        return BadRequest(
            "frame.unknown_request",
            "t: there is no request {text}",
            text=quoted(fault.removeprefix("Invalid value ")[1:-1]),
        )
    fault = fault[0].lower() + fault[1:].replace("`", "")
    if not field:
        return BadRequest("frame.not_a_map", "the frame must be one msgpack map: {fault}", fault=fault)
    return BadRequest("frame.bad_field", "{field}: {fault}", field=field, fault=fault)
