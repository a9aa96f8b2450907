"""From word lists to built words, by way of the cache if the lists are long."""

import os
import warnings
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Final

from boggle._checks import Progress, part_of
from boggle._text import letters
from boggle.errors import BoggleNote, BoggleWarning, Message, message_of, option, parts_of
from boggle.formats.files import STANDARD_INPUT, FilePath, file_name
from boggle.formats.words.built import BuiltWords, Notice, spellings_among, trie_from, without
from boggle.formats.words.cache import cached
from boggle.formats.words.hunspell import affix_path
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
    """The reader's warnings are the same whether or not the words come from the cache."""

    def build() -> BuiltWords:
        share = 0.6 / len(paths)  # building the trie takes the rest
        chunks: list[str] = []
        entries: list[str] | None = [] if with_spellings else None
        for at, path in enumerate(paths):
            chunks += read_word_list(path, options, part_of(progress, at * share, share), entries)
        trie = trie_from(chunks, ", ".join(map(file_name, paths)), part_of(progress, 0.6, 0.4))
        del chunks
        trie = without(trie, excluded) if excluded else trie
        if entries is None:
            return BuiltWords(trie)
        kept = map(letters.lower_case, entries) if options.skip_proper_nouns else entries
        return BuiltWords(trie, spellings_among(kept, trie, options.spelling))

    def build_with_notices() -> BuiltWords:
        with warnings.catch_warnings(record=True, action="always") as caught:
            words = build()
        ours = (each.message for each in caught if isinstance(each.message, BoggleWarning))
        return words._replace(notices=tuple(map(_as_notice, ours)))

    sources = _sources(paths) if cache else []
    if sum(source.stat().st_size for source in sources) < _WORTH_KEEPING:
        return build()
    # The notices name each file as it was given.
    names = [(os.fspath(path), str(Path(path).absolute())) for path in paths]
    name = repr((names, options, with_spellings, sorted(excluded)))
    words = cached(name, sources, build_with_notices)
    for notice in words.notices:
        warnings.warn(_as_warning(notice), stacklevel=3)
    return words


def _as_notice(warning: BoggleWarning) -> Notice:
    parts = parts_of(message_of(warning))
    plain = [str(part) if isinstance(part, str) else tuple(part) for part in parts]
    return isinstance(warning, BoggleNote), plain


def _as_warning(notice: Notice) -> BoggleWarning:
    (is_note, parts), message = notice, Message()
    for part in parts:
        message += part if isinstance(part, str) else option(*part)
    return BoggleNote(message) if is_note else BoggleWarning(message)


def _sources(paths: Sequence[FilePath]) -> list[Path]:
    """Every file that has a say in the words. None if a list cannot be read twice, as a pipe."""
    is_file = os.path.isfile  # Path's raises for a long name
    if not all(
        isinstance(p, str | os.PathLike) and p != STANDARD_INPUT and is_file(p) for p in paths
    ):
        return []
    return [*map(Path, paths), *filter(None, map(affix_path, paths))]
