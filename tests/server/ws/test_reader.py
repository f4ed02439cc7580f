"""The short cut must see the same messages as the websocket parser, however the bytes arrive."""

import itertools
import zlib

from hypothesis import example, given
from hypothesis import strategies as st
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory
from websockets.frames import Frame, Opcode
from websockets.server import ServerProtocol

from classique.server.ws.reader import Reader

HANDSHAKE = (
    b"GET /ws HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


def framed(data, opcode=Opcode.BINARY, fin=True):
    """Masked with zeros, so that a frame inside another's payload still looks like one."""
    plain = Frame(opcode, data, fin).serialize(mask=False)
    head = plain[: len(plain) - len(data)]
    return bytes([head[0], head[1] | 0x80]) + head[2:] + bytes(4) + data


def deflated(data):
    packer = zlib.compressobj(wbits=-zlib.MAX_WBITS)
    return b"\xc2" + framed((packer.compress(data) + packer.flush(zlib.Z_SYNC_FLUSH))[:-4])[1:]


REQUEST = framed(b"request")
FRAMES = [
    REQUEST,
    *(deflated(bytes(size)) for size in (0, 20, 1024, 2000, 3000)),
    b"\x82\x83\x01\x02\x03\x04abc",
    *(framed(bytes(size)) for size in (0, 125, 126, 3000)),
    framed(b"text", Opcode.TEXT),
    framed(b"begun", fin=False),
    framed(b"ended", Opcode.CONT),
    *(framed(b"", opcode) for opcode in (Opcode.PING, Opcode.PONG, Opcode.CLOSE)),
    Frame(Opcode.BINARY, b"unmasked").serialize(mask=False),
    b"\xc2" + REQUEST[1:],
    b"\x82\xfe\x00\x01\x00\x00\x00\x00x",
]
READS = st.one_of(
    st.sampled_from(FRAMES).map(lambda frame: [frame]),
    st.tuples(st.sampled_from(FRAMES), st.integers(1, 9)).map(
        lambda cut: [cut[0][: cut[1]], cut[0][cut[1] :]]
    ),
    st.just([REQUEST]),
    st.just([REQUEST + REQUEST]),
    st.just([framed(REQUEST)[:6], REQUEST]),
)


def opened(compressing=False):
    reader = Reader(
        core := ServerProtocol(max_size=2048, extensions=[ServerPerMessageDeflateFactory(True, True)])
    )
    offer = b"\r\nSec-WebSocket-Extensions: permessage-deflate" * compressing
    (request,) = reader.parse(HANDSHAKE.replace(b"\r\n\r\n", offer + b"\r\n\r\n"))
    core.send_response(core.accept(request))
    if compressing:
        reader.expect_compression()
    return reader, core


@given(st.lists(READS, max_size=8), st.booleans())
@example([[framed(REQUEST)[:6], REQUEST]], False)
@example([[framed(b"begun", fin=False)], [REQUEST]], False)
@example([[framed(b"1.5", Opcode.PONG)], [framed(REQUEST)[:6], framed(b"", Opcode.PONG)]], False)
@example([[framed(b"", Opcode.CLOSE)], [REQUEST]], False)
@example([[deflated(bytes(2000))], [deflated(bytes(20))], [deflated(bytes(3000))], [REQUEST]], True)
def test_the_short_cut_changes_nothing(reads, compressing):
    (quick, quick_core), (thorough, thorough_core) = opened(compressing), opened(compressing)
    for data in itertools.chain.from_iterable(reads):
        message = quick.short_request(data)
        assert ([*quick.parse(data)] if message is None else [message]) == [*thorough.parse(data)]
    assert quick_core.close_sent == thorough_core.close_sent


def test_the_short_cut_stays_open_after_a_pong_and_a_long_request():
    reader, _ = opened()
    for data in (framed(b"1.5", Opcode.PONG), framed(bytes(200))[:50], framed(bytes(200))[50:]):
        list(reader.parse(data))
    assert reader.short_request(REQUEST) == b"request"


def test_the_short_cut_takes_compressed_requests_too():
    reader, _ = opened(compressing=True)
    assert list(reader.parse(deflated(bytes(2000)))) == [bytes(2000)]
    assert reader.short_request(deflated(b"request")) == b"request"
