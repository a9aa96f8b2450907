"""The lexicon: an immutable set of words, held in the trie that the searches walk."""

import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any

from boggle._checks import Progress, part_of
from boggle._core.trie import Trie
from boggle._core.word_table import MAX_LETTERS
from boggle._text import letters
from boggle._text.phrases import counted, quoted
from boggle._text.spelling import Spelling
from boggle.errors import BoggleWarning, WordListError
from boggle.formats.files import FilePath, file_name
from boggle.formats.words.entries import ENTRIES_PER_CHUNK, WordFilter, chunks_of
from boggle.language import ENGLISH, EVERYDAY_LEVEL, Language, guess_language, language_with_code

if TYPE_CHECKING:
    from boggle.formats.words.layout import LayoutName

_LONGEST_WORD = 255


class Lexicon:
    """An immutable set of lower-case words, which can be pickled and shared by threads.

    `words` may be in any case and order. Entries that are not all letters, such as "don't", are
    skipped with a warning.
    """

    _trie: Trie
    # A language that is known passes to every lexicon made from this one. A guess does not: the
    # words may be others by then, and seeds are promised the dice that suit the words.
    _known_language: Language | None = None

    def __init__(self, words: Iterable[str]) -> None:
        found = WordFilter()
        chunks = found.words(_chunks(words, "words"))
        if found.skipped and not found.has_words:
            raise WordListError(f"no usable word, only {found.describe_skipped()}: give letters")
        if found.skipped:
            warnings.warn(f"skipped {found.describe_skipped()}", BoggleWarning, stacklevel=2)
        self._trie = _build(chunks)

    @classmethod
    def from_file(
        cls,
        path: FilePath,
        *more_paths: FilePath,
        encoding: str | None = None,
        layout: "LayoutName | None" = None,
        fold_accents: bool = False,
        skip_proper_nouns: bool = False,
        progress: Progress | None = None,
    ) -> "Lexicon":
        """The words of one or more word lists; "-" is standard input.

        Each file's form is recognised by its content. Whatever is skipped or guessed at is told
        by a BoggleWarning.

        `encoding` and `layout` override the guesses. A layout is "words" (every field is a word),
        "lines" (every line is an entry), "first-field", the number of a field, from 1, or for
        JSON "values" (every string but the keys).
        `fold_accents` reads mère as mere. `skip_proper_nouns` drops the capitalised entries of a
        mixed-case list. `progress` is called with the share of the work that is done.
        """
        # The reader needs csv and json, which would slow the start of a solve with bundled words.
        from boggle.formats.words.reader import ReadOptions, read_word_list

        options = ReadOptions(encoding, layout, Spelling(fold_accents), skip_proper_nouns)
        paths = (path, *more_paths)
        share = 0.6 / len(paths)  # building the trie takes the rest
        chunks = []
        for at, each in enumerate(paths):
            chunks += read_word_list(each, options, part_of(progress, at * share, share))
        return cls._of(
            _build(chunks, ", ".join(map(file_name, paths)), part_of(progress, 0.6, 0.4))
        )

    @staticmethod
    @cache
    def default() -> "Lexicon":
        """The bundled English words, loaded once."""
        return Lexicon._of(ENGLISH.words, ENGLISH)

    def edited(self, *, add: Iterable[str] = (), exclude: Iterable[str] = ()) -> "Lexicon":
        """A lexicon with the words of `add` and without those of `exclude`, which wins."""
        added, excluded = _only_words(add, "add"), _only_words(exclude, "exclude")
        trie = _build([*self._texts(), *added]) if added else self._trie
        if excluded:
            keep = bytearray(b"\1") * len(trie)
            for word in "\n".join(excluded).split():
                if (index := trie.index(word)) >= 0:
                    keep[index] = 0
            trie = trie.subset(bytes(keep))
        return self if trie is self._trie else self._of(trie, self._known_language)

    def common(self) -> "Lexicon":
        """Those of the words that are everyday English: of commonness 40 or less."""
        return self._common

    def commonness(self, word: str) -> int | None:
        """The word's level in the bundled list, from 10 (cat) to 80 (cotan); None if absent."""
        return self._language.level(word)

    def __contains__(self, word: object) -> bool:
        return self._index(word) >= 0

    def __len__(self) -> int:
        return len(self._trie)

    def __iter__(self) -> Iterator[str]:
        for text in self._texts():
            yield from text.split()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Lexicon):
            return NotImplemented
        return self is other or (
            len(self) == len(other)
            and all(map(_spell_alike, self._texts(), other._texts()))
            and (self._known_language is other._known_language or self._language is other._language)
        )

    def __hash__(self) -> int:
        return hash((len(self), letters.without_final_forms(self._trie.text(0, 8))))

    def __repr__(self) -> str:
        return f"<Lexicon of {counted(len(self), 'word')}>"

    def __reduce__(self) -> tuple[Callable[..., "Lexicon"], tuple[Any, ...]]:
        codes = [self._known_language.code] if self._known_language else []
        return _unpickle, (list(self._texts()), *codes)

    @classmethod
    def _of(cls, trie: Trie, language: Language | None = None) -> "Lexicon":
        lexicon = cls.__new__(cls)
        lexicon._trie, lexicon._known_language = trie, language
        return lexicon

    def _index(self, word: object) -> int:
        return self._trie.index(letters.normalize(word)) if isinstance(word, str) else -1

    def _texts(self) -> Iterator[str]:
        for start in range(0, len(self), ENTRIES_PER_CHUNK):
            yield self._trie.text(start, min(start + ENTRIES_PER_CHUNK, len(self)))

    @cached_property
    def _common(self) -> "Lexicon":
        is_everyday = bytes(level <= EVERYDAY_LEVEL for level in range(256))
        keep = self._language.levels(self._trie).translate(is_everyday)
        return self._of(self._trie.subset(keep), self._known_language)

    @cached_property
    def _tile_counts(self) -> dict[str, int]:
        counts = self._trie.letter_counts()
        marked = sum(count for letter, count in counts.items() if letters.is_mark(letter))
        if 2 * marked <= len(self):
            return counts
        whole: Counter[str] = Counter()
        for text in self._texts():
            text = letters.with_one_twin(letters.without_final_forms(text), self._trie.alphabet)
            whole.update(letters.split_letters(text))
        del whole["\n"]
        return whole

    @cached_property
    def _language(self) -> Language:
        return self._known_language or guess_language(self._trie)


def resolve_lexicon(lexicon: Lexicon | None) -> Lexicon:
    """The lexicon that a public function was given, or the bundled one for None."""
    if lexicon is None:
        return Lexicon.default()
    if not isinstance(lexicon, Lexicon):
        raise WordListError(
            f"lexicon must be a Lexicon, not {type(lexicon).__name__}: "
            "make one with Lexicon(words) or Lexicon.from_file(path)"
        )
    return lexicon


def trie_of(lexicon: Lexicon) -> Trie:
    """The lexicon in the form that compiled searches take."""
    return lexicon._trie


def spelling_of(lexicon: Lexicon, word: str) -> str | None:
    """`word` as the lexicon spells it, if it is one of the words."""
    index = lexicon._index(word)
    return None if index < 0 else lexicon._trie.text(index, index + 1).strip()


def alphabet_of(lexicon: Lexicon) -> str:
    return lexicon._trie.alphabet


def letter_counts(lexicon: Lexicon) -> dict[str, int]:
    return lexicon._trie.letter_counts()


def tile_counts(lexicon: Lexicon) -> dict[str, int]:
    """How often the words need each tile, for dice to follow.

    With more than one mark for every two words, as in Hindi, bare letters spell next to nothing, so
    a tile is a letter with its marks. A few marks do not count: seeds are promised their boards.
    """
    return lexicon._tile_counts


def language_of(lexicon: Lexicon) -> Language:
    return lexicon._language


def _spell_alike(text: str, other: str) -> bool:
    return letters.without_final_forms(text) == letters.without_final_forms(other)


def _build(chunks: list[str], source: str = "", progress: Progress | None = None) -> Trie:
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


def _chunks(entries: Any, name: str) -> list[str]:
    """The argument `name`, which should be an iterable of str, as chunks."""
    if isinstance(entries, str | bytes) or not isinstance(entries, Iterable):
        raise WordListError(
            f"{name} must be an iterable of str, such as ['cat', 'dog'], not one "
            f"{type(entries).__name__}" + "; Lexicon.from_file reads a file" * (name == "words")
        )
    chunks: list[str] = []
    remaining = iter(entries)
    while batch := list(islice(remaining, ENTRIES_PER_CHUNK)):
        try:
            chunks += chunks_of(batch)
        except TypeError:
            odd = next(entry for entry in batch if not isinstance(entry, str))
            raise WordListError(f"{name} must hold only str, not {type(odd).__name__}") from None
    return chunks


def _only_words(entries: Iterable[str], name: str) -> list[str]:
    found = WordFilter()
    chunks = found.words(_chunks(entries, name))
    if found.skipped:
        raise WordListError(f"cannot {name} {quoted(found.first_skipped)}: a word has only letters")
    return chunks


def _unpickle(texts: list[str], code: str | None = None) -> Lexicon:
    """Trusts nothing: the words are checked, and the trie is built anew. Pickles name this."""
    found = WordFilter()
    if isinstance(texts, list) and all(isinstance(text, str) for text in texts):
        trie = Trie(found.words(texts))
        if not (found.skipped or trie.too_long or trie.too_rare):
            return Lexicon._of(trie, language_with_code(code) if code else None)
    raise WordListError("the pickled lexicon is damaged: make it again from its word list")
