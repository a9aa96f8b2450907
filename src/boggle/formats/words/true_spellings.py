"""How a language writes the words that tiles spell otherwise: Bär for baer."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from boggle._core.trie import Trie


class TrueSpellings(NamedTuple):
    """An entry for each spelling of each word that has another than that of its tiles."""

    trie: Trie
    ids: bytes  # 32 bits an entry, ascending: its word's id in the trie
    starts: bytes  # likewise: where its line starts in the text
    text: bytes

    def of(self, word: str) -> tuple[str, ...]:
        """The commonest first, and else as listed. Empty if only its tiles spell `word`."""
        ids, index = memoryview(self.ids).cast("i"), self.trie.index(word)
        entries = slice(bisect_left(ids, index), bisect_right(ids, index))
        starts = memoryview(self.starts).cast("i")[entries]
        lines = (self.text[start : self.text.index(b"\n", start)].decode() for start in starts)
        return tuple(dict.fromkeys(lines))


def true_spellings(
    trie: Trie,
    written: list[str],
    on_tiles: list[str],
    line_ids: list[memoryview],
    levels: bytes | None = None,
) -> TrueSpellings:
    """From chunks that match line for line, in which each line ends; and each line's id and level.

    A line that is no word of `trie` is left out. There may be millions, so none becomes a string.
    """
    import numpy as np  # which a lexicon of English does without

    ids_by_chunk, differences = [np.empty(0, np.int32)], [np.empty(0, np.bool_)]
    for chunk, spelled, ids in zip(written, on_tiles, map(np.asarray, line_ids), strict=True):
        as_written = ids if chunk == spelled else np.asarray(trie.indexes_of_lines(chunk))
        ids_by_chunk.append(ids)
        differences.append((ids != as_written) & (ids >= 0))
    ids, differs = np.concatenate(ids_by_chunk), np.concatenate(differences)
    has_another = np.zeros(len(trie) + 1, np.bool_)  # an id of -1 points to the last
    has_another[ids[differs]] = True

    pieces = []
    for chunk, its_ids in zip(written, ids_by_chunk[1:], strict=True):
        if (wanted := has_another[its_ids]).any():
            letters = np.frombuffer(chunk.encode(errors="replace"), np.uint8)
            lengths = np.diff(np.flatnonzero(letters == ord("\n")), prepend=-1)
            pieces.append(letters[wanted.repeat(lengths)].tobytes())
    text, kept = b"".join(pieces), has_another[ids]
    starts = np.append(0, np.flatnonzero(np.frombuffer(text, np.uint8) == ord("\n")) + 1)
    ranks = ids[kept].astype(np.int64) << 8
    if levels is not None:
        ranks |= np.frombuffer(levels, np.uint8)[kept]
    order = ranks.argsort(kind="stable")
    columns = (column[order].astype(np.int32).tobytes() for column in (ids[kept], starts))
    return TrueSpellings(trie, next(columns), next(columns), text)
