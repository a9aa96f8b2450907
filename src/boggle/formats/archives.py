"""Unpacks gzip, xz and bzip2, known by their first bytes and not by the file's name.

`lzma.open` and `bz2.open` silently drop a stream that follows padding or is damaged, and
`gzip.open` waits for more of a pipe than it needs. So one loop drives the three decompressors.
"""

import re
import zlib
from collections.abc import Iterator
from importlib import import_module
from itertools import chain
from typing import Any

from boggle.errors import BoggleError

_START = re.compile(rb"(?P<zlib>\x1f\x8b)|(?P<lzma>\xfd7zXZ\0)|(?P<bz2>BZh[1-9](?:1AY&|\x17rE8))")
_DECOMPRESSORS = {
    "zlib": lambda module: module.decompressobj(wbits=16 + module.MAX_WBITS),
    "lzma": lambda module: module.LZMADecompressor(),
    "bz2": lambda module: module.BZ2Decompressor(),
}


def unpacked(
    blocks: Iterator[bytes], name: str, error: type[BoggleError], size: int
) -> Iterator[bytes]:
    """An archive's content as it arrives, in parts of up to `size`. Other bytes pass through."""
    start = first_bytes(blocks)
    blocks = chain([start], blocks)
    if not (match := _START.match(start)):
        yield from blocks
        return
    try:
        module = import_module(str(match.lastgroup))
    except ImportError:
        raise error(f"this Python lacks {match.lastgroup}: unpack {name} first") from None
    try:
        yield from _streams(blocks, module, size)
    except (EOFError, OSError, zlib.error, getattr(module, "LZMAError", OSError)):
        raise error(f"{name} is a truncated or damaged archive: fetch it again") from None


def first_bytes(blocks: Iterator[bytes]) -> bytes:
    """Enough of `blocks` to tell what they hold, as a pipe's first write may be one byte.

    It waits for nothing past a line's end, where a program may be waiting for an answer.
    """
    start = b""
    for block in blocks:
        start += block
        if len(start) >= 16 or b"\n" in start:
            break
    return start


def _streams(blocks: Iterator[bytes], module: Any, size: int) -> Iterator[bytes]:
    stream = None
    for data in blocks:
        while stream or (data := data.lstrip(b"\0")):  # zeros may pad a stream
            stream = stream or _DECOMPRESSORS[module.__name__](module)
            content = stream.decompress(data, size)
            yield content
            if stream.eof:
                data, stream = stream.unused_data, None
            elif len(content) == size:
                data = getattr(stream, "unconsumed_tail", b"")  # only zlib hands its input back
            else:
                break
        else:
            yield b""  # the reader of a pipe gets a turn before each wait, even after padding
    if stream:
        raise EOFError
