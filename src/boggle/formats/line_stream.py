"""Reads a file of any length a block of lines at a time."""

import codecs
import io
from collections.abc import Generator, Iterator
from typing import Final

from boggle._system.streams import has_input
from boggle.errors import BoardError, LimitError
from boggle.formats import files
from boggle.formats.archives import first_bytes, unpacked
from boggle.formats.boards.reader import MAX_TEXT_LENGTH

_SECONDS_OF_A_LULL: Final = 0.02


def read_blocks(path: str, block_size: int) -> Generator[str | None, None, None]:
    """Whole lines, each ending in a line feed, in blocks of about `block_size` characters.

    None says that a pipe or a terminal has nothing more for now. A byte that cannot be decoded
    becomes U+FFFD, and so spoils only its own line.
    """
    name = files.file_name(path)
    with files.opened(path, BoardError) as source:
        blocks = iter(lambda: source.read1(block_size), b"")
        pieces: list[str] = []
        size = 0
        for text in _texts(unpacked(blocks, name, BoardError, block_size), name):
            pieces.append(text)
            size += len(text)
            is_lull = not has_input(source, _SECONDS_OF_A_LULL)
            if size >= block_size or is_lull:
                if any("\n" in piece for piece in pieces):
                    lines, feed, rest = "".join(pieces).rpartition("\n")
                    yield lines + feed
                    pieces, size = [rest], len(rest)
                elif size > MAX_TEXT_LENGTH:
                    raise LimitError(
                        f"{name} has a line of over {MAX_TEXT_LENGTH:,} characters: "
                        "give one board a line"
                    )
                if is_lull:
                    yield None
        if size:
            yield "".join(pieces).removesuffix("\n") + "\n"


def _texts(blocks: Iterator[bytes], name: str) -> Iterator[str]:
    """The blocks as UTF-8, unless the first has the zero bytes of UTF-16."""
    first = first_bytes(blocks)
    files.refuse_document(first, name, BoardError)
    guess = files.encoding_of(first[: min(len(first) & -4, 4096)]) if b"\0" in first else ""
    inner = codecs.getincrementaldecoder(guess if guess.startswith("utf") else "utf-8")("replace")
    decoder = io.IncrementalNewlineDecoder(inner, translate=True)
    text = decoder.decode(first).removeprefix("\ufeff")
    if files.has_many_controls(text):
        raise BoardError(f"{name} is a binary file: give plain text, with one board a line")
    yield text
    yield from map(decoder.decode, blocks)
    yield decoder.decode(b"", final=True)
