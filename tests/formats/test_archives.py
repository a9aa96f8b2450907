"""A valid archive is read whole, and a damaged one is refused."""

import bz2
import gzip
import lzma

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle import BoggleError
from boggle.formats.archives import unpacked

each_packer = pytest.mark.parametrize("packer", [gzip, lzma, bz2])


def unpack(data, block_size=100, part_size=100):
    blocks = (data[at : at + block_size] for at in range(0, len(data), block_size))
    parts = list(unpacked(blocks, "the file", BoggleError, part_size))
    return b"".join(parts)


@each_packer
@given(
    st.lists(st.tuples(st.integers(0, 30), st.sampled_from([0, 4, 64])), min_size=1, max_size=3),
    st.integers(1, 200),
    st.integers(1, 9),
)
def test_every_stream_is_read_however_it_arrives(packer, streams, block_size, part_size):
    contents = [b"cat%d\n" % at * lines for at, (lines, _) in enumerate(streams)]
    data = b"".join(
        packer.compress(content) + bytes(padding)
        for content, (_, padding) in zip(contents, streams, strict=True)
    )
    assert unpack(data, block_size, part_size) == b"".join(contents)


@each_packer
def test_a_second_stream_that_is_cut_or_damaged_is_refused(packer):
    first, second = packer.compress(b"cat\n"), packer.compress(b"act\n")
    damaged = [second[:at] + bytes([second[at] ^ 0x55]) + second[at + 1 :] for at in (0, 12, -6)]
    for tail in [*damaged, *(second[:size] for size in range(1, len(second)))]:
        with pytest.raises(BoggleError, match="the file is a truncated or damaged archive"):
            unpack(first + tail)


@pytest.mark.parametrize("data", [b"", b"\x1f", b"BZh9 is text\n", bytes(40)])
def test_other_bytes_pass_through(data):
    assert unpack(data, 1) == data
