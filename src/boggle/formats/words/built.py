"""Words as they are once built: the trie, and all else that is slow to work out."""

import warnings
from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

from boggle._checks import Progress, part_of
from boggle._core.trie import Trie
from boggle._core.word_table import MAX_LETTERS
from boggle._text import letters
from boggle._text.phrases import counted
from boggle._text.spelling import Spelling
from boggle.errors import BoggleWarning, WordListError
from boggle.formats.words.true_spellings import TrueSpellings, true_spellings

_LONGEST_WORD = 255

# A warning of the reader, in plain values: whether it is only a note, and the parts of its message.
Notice: TypeAlias = tuple[bool, list[Any]]


class BuiltWords(NamedTuple):
    trie: Trie
    spellings: TrueSpellings | None = None
    levels: bytes = b""  # by id, of bundled words
    letter_counts: dict[str, int] | None = None  # if they are at hand
    notices: tuple[Notice, ...] = ()


def built_from_packed(data: bytes, spelling: Spelling, progress: Progress | None) -> BuiltWords:
    """The words of a language's own file."""
    import numpy as np  # these two are slow to import, and English does without

    from boggle.formats.words.packed import RAREST_LEVEL, PackedWords

    packed = PackedWords(data)
    on_tiles = packed.chunks(spelling.on_tiles)
    trie = Trie(on_tiles, part_of(progress, 0.2, 0.4))
    ids = list(map(trie.indexes_of_lines, on_tiles))
    # A word's level is that of its commonest spelling.
    levels = np.full(len(trie), RAREST_LEVEL, np.uint8)
    np.minimum.at(levels, np.concatenate(ids), np.frombuffer(packed.levels, np.uint8))
    spellings = true_spellings(trie, packed.chunks(), on_tiles, ids, packed.levels)
    return BuiltWords(trie, spellings, levels.tobytes())


def spellings_among(entries: Iterable[str], trie: Trie, spelling: Spelling) -> TrueSpellings:
    """How chunks of a list's `entries` write the words of `trie`. Capitals alone tell nothing."""
    chunks = (letters.lower_case(chunk) if chunk.isupper() else chunk for chunk in entries)
    written = [letters.composed(chunk) + "\n" for chunk in chunks]
    on_tiles = list(map(spelling.word, written))
    # Only a word of a chunk that changed can have another spelling. If those chunks are few, their
    # own small trie is much quicker to search for the rest than the whole one is.
    changed = [tiles for tiles, chunk in zip(on_tiles, written, strict=True) if tiles != chunk]
    if len(changed) * 4 > len(written):
        return true_spellings(trie, written, on_tiles, list(map(trie.indexes_of_lines, on_tiles)))
    import numpy as np

    few = Trie(changed)
    in_whole = np.append(few.indexes_in(trie), np.int32(-1))  # where an id of -1 points
    ids = [in_whole[np.asarray(few.indexes_of_lines(chunk))].data for chunk in on_tiles]
    return true_spellings(trie, written, on_tiles, ids)


def trie_from(chunks: list[str], source: str = "", progress: Progress | None = None) -> Trie:
    """The trie of `chunks`, with a warning of whatever it could not hold."""
    trie = Trie(chunks, progress)
    prefix = f"{source}: " if source else ""
    for count, reason in (
        (trie.too_long, f"of over {_LONGEST_WORD} letters"),
        (trie.too_rare, f"with the rarest letters, as a lexicon holds {MAX_LETTERS} distinct ones"),
    ):
        if not count:
            continue
        entries = f"{counted(count, 'entry', 'entries')} {reason}"
        if not len(trie):
            raise WordListError(f"{prefix}no usable word, only {entries}: give one word a line")
        warnings.warn(f"{prefix}skipped {entries}", BoggleWarning, stacklevel=3)
    return trie


def without(trie: Trie, words: Iterable[str]) -> Trie:
    """`trie` itself, if it has none of `words`."""
    keep = bytearray(b"\1") * len(trie)
    for word in words:
        if (index := trie.index(word)) >= 0:
            keep[index] = 0
    return trie.subset(bytes(keep)) if 0 in keep else trie
