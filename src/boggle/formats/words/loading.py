"""From word lists to built words, by way of the cache if the lists are long."""

import os
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Final

from boggle._checks import Progress, part_of
from boggle._text import letters
from boggle.formats.files import STANDARD_INPUT, FilePath, file_name
from boggle.formats.words.built import BuiltWords, spellings_among, trie_from, without
from boggle.formats.words.cache import cached
from boggle.formats.words.reader import ReadOptions, read_word_list

_WORTH_KEEPING: Final = 200_000  # bytes: a Hunspell dictionary of this size has long inflections


def load_word_lists(
    paths: Sequence[FilePath],
    options: ReadOptions,
    progress: Progress | None,
    *,
    with_spellings: bool,
    excluded: Collection[str] = (),
    cache: bool,
) -> BuiltWords:
    def build() -> BuiltWords:
        share = 0.6 / len(paths)  # building the trie takes the rest
        chunks: list[str] = []
        entries: list[str] = []
        for at, path in enumerate(paths):
            its_progress = part_of(progress, at * share, share)
            chunks += read_word_list(
                path, options, its_progress, entries if with_spellings else None
            )
        trie = trie_from(chunks, ", ".join(map(file_name, paths)), part_of(progress, 0.6, 0.4))
        del chunks
        trie = without(trie, excluded) if excluded else trie
        if not with_spellings:
            return BuiltWords(trie)
        kept = map(letters.lower_case, entries) if options.skip_proper_nouns else entries
        return BuiltWords(trie, spellings_among(kept, trie, options.spelling))

    sources = _sources(paths) if cache else []
    if sum(source.stat().st_size for source in sources) < _WORTH_KEEPING:
        return build()
    # The notes name each file as it was given.
    names = [(os.fspath(path), str(Path(path).absolute())) for path in paths]
    return cached(repr((names, options, with_spellings, sorted(excluded))), sources, build)


def _sources(paths: Sequence[FilePath]) -> list[Path]:
    """Every file that has a say in the words. None if a list cannot be read twice, as a pipe."""
    is_file = os.path.isfile  # Path's raises for a long name
    if not all(
        isinstance(p, str | os.PathLike) and p != STANDARD_INPUT and is_file(p) for p in paths
    ):
        return []
    beside = (Path(path).with_suffix(suffix) for path in paths for suffix in (".aff", ".AFF"))
    return [*map(Path, paths), *filter(is_file, beside)]
