"""The form in which a language's words are bundled: their true spellings, and their commonness.

A file is an xz stream of:

    the alphabet in UTF-8, and a line feed
    the number of words in decimal, and a line feed
    a byte for each word: its level
    a record for each word

A record has the letters that the word adds to what is left of the one before, as their places in
the alphabet, from 1. Its last byte is 128 plus the number of letters to drop before the next word.
So words that inflect alike have the same records, whatever their stems, and xz stores them once.
"""

import codecs
import lzma
from collections.abc import Callable, Mapping
from itertools import pairwise
from os.path import commonprefix
from typing import TypeAlias

from boggle.formats.words._packed import unpack

# How one letter of a true spelling is written on tiles: as one letter or several.
Spell: TypeAlias = Callable[[str], str]

RAREST_LEVEL = 80
_END = 128


class PackedWords:
    """The words of a packed file."""

    def __init__(self, packed: bytes) -> None:
        alphabet, count, rest = lzma.decompress(packed).split(b"\n", 2)
        self.alphabet = alphabet.decode()
        self.levels = rest[: int(count)]  # of the words, in order
        self._records = memoryview(rest)[int(count) :]

    def chunks(self, spell: Spell = str, level: int | None = None) -> list[str]:
        """The words in order, each on a line: all of them, or those of one level."""
        keep = self.levels.translate(bytes(level in (None, each) for each in range(256)))
        spelled = {letter: spell(letter) for letter in self.alphabet}
        longer = {letter: tiles for letter, tiles in spelled.items() if len(tiles) != 1}
        table = "\n" + "".join(
            letter if letter in longer else spelled[letter] for letter in spelled
        )
        chunks = []
        for codes in unpack(self._records, keep):
            chunk = codecs.charmap_decode(codes, "strict", table)[0]
            for letter, tiles in longer.items():
                chunk = chunk.replace(letter, tiles)
            chunks.append(chunk)
        return chunks


def pack(levels: Mapping[str, int]) -> bytes:
    """The file for words and their levels, in the order given. Alphabetical order packs best."""
    alphabet = "".join(sorted(set("".join(levels))))
    if max(len(alphabet), *map(len, levels), 0) >= _END:
        raise ValueError(f"the alphabet and each word must have fewer than {_END} letters")
    records, kept = [], 0
    for word, following in pairwise([*levels, ""]):
        shared = len(commonprefix([word, following]))  # noqa: RUF071 (these are no paths)
        records.append(word[kept:] + chr(0xE000 + len(word) - shared))
        kept = shared
    codes = {ord(letter): code for code, letter in enumerate(alphabet, 1)}
    codes |= {0xE000 + dropped: _END + dropped for dropped in range(_END)}
    heading = f"{alphabet}\n{len(levels)}\n".encode()
    data = heading + bytes(levels.values()) + "".join(records).translate(codes).encode("latin-1")
    options = {"id": lzma.FILTER_LZMA2, "preset": 6 | lzma.PRESET_EXTREME, "lc": 4, "pb": 0}
    return lzma.compress(data, filters=[options])
