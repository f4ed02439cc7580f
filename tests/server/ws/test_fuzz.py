"""Whatever is thrown at a decoder or a parser is either read or refused. `bench.fuzz` does it at length."""

import contextlib

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.fuzz import TARGETS, corpus
from classique.engine.refusals import BadRequest
from classique.server.ws import decoding

LEAVES = st.none() | st.booleans() | st.integers(-(2**63), 2**64 - 1) | st.floats() | st.text() | st.binary()
VALUES = st.recursive(
    LEAVES, lambda inner: st.lists(inner) | st.dictionaries(st.text(max_size=5), inner), max_leaves=8
)
EDITS = st.lists(st.tuples(st.integers(0, 100), st.integers(0, 3), st.binary(max_size=3)), max_size=4)


@pytest.mark.parametrize("target", TARGETS)
@settings(max_examples=300)
@given(data=st.data(), edits=EDITS)
def test_damaged_input_raises_nothing_but_a_refusal(target, data, edits):
    text = data.draw(st.sampled_from(corpus(target)))
    for at, dropped, added in edits:
        at %= len(text) + 1
        text = text[:at] + added + text[at + dropped :]
    assert TARGETS[target](text) or edits


@settings(max_examples=300)
@given(data=st.data(), value=VALUES)
def test_any_value_in_any_field_is_read_or_refused(data, value):
    frame = msgpack.unpackb(data.draw(st.sampled_from(corpus("frames"))))
    frame[data.draw(st.sampled_from(sorted(frame)))] = value
    with contextlib.suppress(BadRequest):
        assert decoding.read(msgpack.packb(frame), 16)[0].id == frame["id"]
