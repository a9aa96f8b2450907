"""The lexicon: an immutable set of words, held in the trie that the searches walk."""

import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any

from boggle._checks import Progress
from boggle._core.trie import Trie
from boggle._text import letters
from boggle._text.phrases import counted, quoted
from boggle._text.spelling import Spelling
from boggle.errors import BoggleWarning, WordListError
from boggle.formats.files import FilePath
from boggle.formats.words.built import BuiltWords, spellings_among, trie_from, without
from boggle.formats.words.entries import ENTRIES_PER_CHUNK, WordFilter, chunks_of
from boggle.formats.words.true_spellings import TrueSpellings
from boggle.language import (
    ENGLISH,
    EVERYDAY_LEVEL,
    UNKNOWN,
    Accents,
    Language,
    guess_language,
    language_with_code,
    resolve_language,
)

if TYPE_CHECKING:
    from boggle.formats.words.layout import LayoutName


class Lexicon:
    """An immutable set of lower-case words, which can be pickled and shared by threads.

    `words` may be in any case and order. Entries that are not all letters, such as "don't", are
    skipped with a warning.
    """

    _trie: Trie
    # A language that is known passes to every lexicon made from this one. A guess does not: the
    # words may be others by then, and seeds are promised the dice that suit the words.
    _known_language: Language | None = None
    _spellings: TrueSpellings | None = None  # a list's own, in place of those of its language

    def __init__(self, words: Iterable[str]) -> None:
        found = WordFilter()
        chunks = found.words(_chunks(words, "words"))
        if found.skipped and not found.has_words:
            raise WordListError(f"no usable word, only {found.describe_skipped()}: give letters")
        if found.skipped:
            warnings.warn(f"skipped {found.describe_skipped()}", BoggleWarning, stacklevel=2)
        self._trie = trie_from(chunks)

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
        language: str | None = None,
        keep_accents: bool = False,
        affixes: bool = False,
        cache: bool = False,
    ) -> "Lexicon":
        """The words of one or more word lists; "-" is standard input.

        Each file's form is recognised by its content. Whatever is skipped or guessed at is told
        by a BoggleWarning.

        `encoding` and `layout` override the guesses. A layout is "words" (every field is a word),
        "lines" (every line is an entry), "first-field", the number of a field, from 1, or for
        JSON "values" (every string but the keys).
        `fold_accents` reads mère as mere. `skip_proper_nouns` drops the capitalised entries of a
        mixed-case list. `progress` is called with the share of the work that is done.

        With a `language`, the words have its spelling, commonness, dice and hidden words, as in
        `default`. With that or `affixes`, the inflections of a Hunspell dictionary are built.
        With `cache`, a long list is kept on disk once it is built, as the command line keeps it.
        """
        # The reader needs csv and json, which would slow the start of a solve with bundled words.
        from boggle.formats.words.loading import load_word_lists
        from boggle.formats.words.reader import ReadOptions

        known = resolve_language(language, keep_accents=keep_accents, fold_accents=fold_accents)
        spelling = (known or UNKNOWN).spelling.with_folding(fold_accents)
        built = load_word_lists(
            (path, *more_paths),
            ReadOptions(encoding, layout, spelling, skip_proper_nouns, bool(affixes or known)),
            progress,
            with_spellings=(known or UNKNOWN).has_true_spellings,
            cache=cache,
        )
        return cls._of(built, known)

    @staticmethod
    def default(
        language: str | None = None, *, keep_accents: bool = False, fold_accents: bool = False
    ) -> "Lexicon":
        """The bundled words of a language, such as "de"; by default English. Each is loaded once.

        Words and boards are then read as the language spells them on tiles: Bär is baer. With
        `keep_accents` each accented letter is a tile of its own, and with `fold_accents` none is.
        """
        known = resolve_language(language, keep_accents=keep_accents, fold_accents=fold_accents)
        return lexicon_for(known or ENGLISH)

    @property
    def language(self) -> str | None:
        """The code of the words' language, or None if it is unknown. Only English is guessed."""
        return self._language.code

    def edited(self, *, add: Iterable[str] = (), exclude: Iterable[str] = ()) -> "Lexicon":
        """A lexicon with the words of `add` and without those of `exclude`, which wins."""
        spelling = stated_language(self).spelling
        added = _only_words(add, "add", spelling)
        excluded = "\n".join(_only_words(exclude, "exclude", spelling)).split()
        trie = trie_from([*self._texts(), *added]) if added else self._trie
        trie = without(trie, excluded) if excluded else trie
        return self if trie is self._trie else self._with(trie)

    def common(self) -> "Lexicon":
        """Those of the words that are everyday ones in their language: of commonness 40 or less."""
        return self._common

    def commonness(self, word: str) -> int | None:
        """The word's level in the bundled list, from 10 (cat) to 80 (cotan); None if absent."""
        return self._language.level(word)

    def spellings(self, word: str) -> tuple[str, ...]:
        """How the language writes `word`, the commonest way first. Empty if it is no word here."""
        listed = spelling_of(self, word)
        return () if listed is None else true_spellings(self, listed) or (listed,)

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
        texts, known = list(self._texts()), self._known_language
        if known is None or not known.has_true_spellings:
            return _unpickle, (texts, known.code) if known else (texts,)
        written = self._spellings and self._spellings.text.decode()
        return _unpickle, (texts, known.code, known.accents, written)

    @classmethod
    def _of(cls, built: BuiltWords, language: Language | None = None) -> "Lexicon":
        lexicon = cls.__new__(cls)
        lexicon._trie, lexicon._known_language = built.trie, language
        lexicon._spellings = built.spellings
        if built.letter_counts is not None:
            lexicon._letter_counts = built.letter_counts
        return lexicon

    def _with(self, trie: Trie) -> "Lexicon":
        """Other words of the same language."""
        return self._of(BuiltWords(trie, self._spellings), self._known_language)

    def _index(self, word: object) -> int:
        if not isinstance(word, str):
            return -1
        return self._trie.index(stated_language(self).spelling.folded(letters.normalize(word)))

    def _texts(self) -> Iterator[str]:
        for start in range(0, len(self), ENTRIES_PER_CHUNK):
            yield self._trie.text(start, min(start + ENTRIES_PER_CHUNK, len(self)))

    @cached_property
    def _common(self) -> "Lexicon":
        is_everyday = bytes(level <= EVERYDAY_LEVEL for level in range(256))
        keep = self._language.levels(self._trie).translate(is_everyday)
        return self._with(self._trie.subset(keep))

    @cached_property
    def _letter_counts(self) -> dict[str, int]:
        return self._trie.letter_counts()

    @cached_property
    def _for_scrabble(self) -> "Lexicon":
        language = stated_language(self).for_scrabble
        if self is _loaded.get(stated_language(self)):
            return lexicon_for(language)
        return _respelled(self, self, language)

    @cached_property
    def _tile_counts(self) -> dict[str, int]:
        counts = self._letter_counts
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


_loaded: dict[Language, Lexicon] = {}


def lexicon_for(language: Language, progress: Progress | None = None) -> Lexicon:
    """A language's own words. `progress` hears of their building, on a first run."""
    if language not in _loaded:
        if language.is_bundled:
            built = language.listed(progress)._replace(spellings=None)
        else:
            built = _installed_words(language, progress)
        _loaded.setdefault(language, Lexicon._of(built, language))
    return _loaded[language]


def _installed_words(language: Language, progress: Progress | None) -> BuiltWords:
    from boggle.formats.words.loading import load_word_lists
    from boggle.formats.words.reader import ReadOptions

    # The user did not choose the list, and has no use for notes on it.
    with warnings.catch_warnings(action="ignore", category=BoggleWarning):
        return load_word_lists(
            [language.installed_list()],
            ReadOptions(spelling=language.spelling, skip_proper_nouns=True, affixes=True),
            progress,
            with_spellings=True,
            excluded=language.excluded_words,
            cache=True,
        )


def resolve_lexicon(lexicon: Lexicon | None) -> Lexicon:
    """The lexicon that a public function was given, or the bundled one for None."""
    if lexicon is None:
        return lexicon_for(ENGLISH)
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
    return lexicon._letter_counts


def tile_counts(lexicon: Lexicon) -> dict[str, int]:
    """How often the words need each tile, for dice to follow.

    With more than one mark for every two words, as in Hindi, bare letters spell next to nothing, so
    a tile is a letter with its marks. A few marks do not count: seeds are promised their boards.
    """
    return lexicon._tile_counts


def language_of(lexicon: Lexicon) -> Language:
    return lexicon._language


def stated_language(lexicon: Lexicon) -> Language:
    """The language that the lexicon was given. Only that has a say in spelling, never a guess."""
    return lexicon._known_language or UNKNOWN


def true_spellings(lexicon: Lexicon, word: str) -> tuple[str, ...]:
    """How the language writes a word of the lexicon, if not just as the tiles spell it."""
    own = lexicon._spellings
    return own.of(word) if own else stated_language(lexicon).true_spellings(word)


def for_scrabble(lexicon: Lexicon) -> Lexicon:
    """The same words, spelled as the tiles of their language's Scrabble spell them."""
    language = stated_language(lexicon)
    return lexicon if language.for_scrabble is language else lexicon._for_scrabble


def narrowed(lexicon: Lexicon, words: Iterable[str]) -> Lexicon:
    """Some words of a lexicon that has a language, with their spellings and no tie to the rest."""
    return _respelled(lexicon, words, stated_language(lexicon))


def _respelled(lexicon: Lexicon, words: Iterable[str], language: Language) -> Lexicon:
    written = list(chunks_of(s for word in words for s in true_spellings(lexicon, word) or [word]))
    trie = Trie(list(map(language.spelling.word, written)))
    spellings = spellings_among(written, trie, language.spelling)
    return Lexicon._of(BuiltWords(trie, spellings), language)


def _spell_alike(text: str, other: str) -> bool:
    return letters.without_final_forms(text) == letters.without_final_forms(other)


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


def _only_words(entries: Iterable[str], name: str, spelling: Spelling) -> list[str]:
    found = WordFilter(spelling)
    chunks = found.words(_chunks(entries, name))
    if found.skipped:
        raise WordListError(f"cannot {name} {quoted(found.first_skipped)}: a word has only letters")
    return chunks


def _unpickle(
    texts: list[str],
    code: str | None = None,
    accents: Accents = "usual",
    written: str | None = None,
) -> Lexicon:
    """Trusts nothing: the words are checked, and the trie is built anew. Pickles name this."""
    found = WordFilter()
    if isinstance(texts, list) and all(isinstance(text, str) for text in texts):
        trie = Trie(found.words(texts))
        if not (found.skipped or trie.too_long or trie.too_rare):
            language = language_with_code(code, accents)
            own = None if written is None else spellings_among([written], trie, language.spelling)
            return Lexicon._of(BuiltWords(trie, own), language if code else None)
    raise WordListError("the pickled lexicon is damaged: make it again from its word list")
