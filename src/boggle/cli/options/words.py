"""The options that choose the words, for every command that has them."""

import functools
import re
import warnings
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from boggle._text.letters import with_one_twin, without_accents
from boggle._text.spelling import Spelling
from boggle.cli.options import FILE_TO_READ, Callback
from boggle.cli.output import console
from boggle.formats.files import STANDARD_INPUT
from boggle.language import ENGLISH, UNKNOWN, Language, languages, resolve_language
from boggle.lexicon import (
    Lexicon,
    alphabet_of,
    for_scrabble,
    language_of,
    letter_counts,
    lexicon_for,
    stated_language,
)

if TYPE_CHECKING:
    from boggle.formats.words.layout import LayoutName

_WORD = re.compile(r"[^\s,]+")
_RICH_IN_ACCENTS = 0.005  # of all letters: German has 0.015, an English list with café 0.0003


class WordSource(NamedTuple):
    """The words that a command line asks for. Nothing is read until `load`."""

    files: tuple[str, ...] = ()
    add: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    encoding: str | None = None
    layout: "LayoutName | None" = None
    fold_accents: bool = False
    skip_proper_nouns: bool = False
    language: str | None = None  # its code
    keep_accents: bool = False
    affixes: bool = False
    is_for_scrabble: bool = False  # which no option says

    @property
    def chosen_language(self) -> Language:
        """UNKNOWN if none was asked for."""
        accents = {"keep_accents": self.keep_accents, "fold_accents": self.fold_accents}
        language = resolve_language(self.language, **accents) or UNKNOWN
        return language.for_scrabble if self.is_for_scrabble else language

    @property
    def spelling(self) -> Spelling:
        """How the words are spelled, and so how a board and typed words are."""
        return self.chosen_language.spelling.with_folding(self.fold_accents)

    def load(self, *, common: bool = False) -> Lexicon:
        if self.files:
            # The notes wait until the bar is gone, and an error stands alone.
            with (
                warnings.catch_warnings(record=True) as notes,
                console.progress_bar("Reading words") as progress,
            ):
                lexicon = Lexicon.from_file(
                    *dict.fromkeys(self.files),
                    encoding=self.encoding,
                    layout=self.layout,
                    fold_accents=self.fold_accents,
                    skip_proper_nouns=self.skip_proper_nouns,
                    progress=progress,
                    language=self.language,
                    keep_accents=self.keep_accents,
                    affixes=self.affixes,
                    cache=True,
                )
            for note in notes:
                warnings.warn(note.message, stacklevel=1)
            lexicon = for_scrabble(lexicon) if self.is_for_scrabble else lexicon
        else:
            if self.encoding or self.layout is not None:
                console.note("--encoding and --layout apply only to a word list given with -d")
            if self.affixes:
                console.note("--affixes applies only to a Hunspell dictionary given with -d")
            language = self.chosen_language if self.language else ENGLISH
            with console.progress_bar("Preparing the words, for this first time") as progress:
                lexicon = lexicon_for(language, progress)
        lexicon = lexicon.edited(add=self.words_in(self.add), exclude=self.words_in(self.exclude))
        return everyday_words(lexicon, self) if common else lexicon

    def arguments(self) -> list[str]:
        """The arguments that ask for the same words again."""
        options = [
            *(("-d", file) for file in self.files),
            *(("--add", word) for word in self.add),
            *(("--exclude", word) for word in self.exclude),
            ("--encoding", self.encoding) if self.encoding else (),
            ("--layout", str(self.layout)) if self.layout else (),
            ("--fold-accents",) if self.fold_accents else (),
            ("--skip-proper-nouns",) if self.skip_proper_nouns else (),
            ("--language", self.language) if self.language else (),
            ("--keep-accents",) if self.keep_accents else (),
            ("--affixes",) if self.affixes else (),
        ]
        return [argument for option in options for argument in option]

    def with_file(self, path: str) -> "WordSource":
        """The same choices, with the word list `path` in place of any others."""
        return self._replace(files=(str(path),))

    def written_in(self, values: tuple[str, ...]) -> dict[str, str]:
        """As `words_in`, each with the text that was given for it."""
        return {self.spelling.word(text): text for text in _WORD.findall(" ".join(values))}

    def written_in_file(self, path: str) -> dict[str, str]:
        """The same for a short word list, which is read with these choices."""
        from boggle.formats.words.reader import ReadOptions, read_as_written  # slow to import

        choices = self.encoding, self.layout, self.spelling, self.skip_proper_nouns, self.affixes
        return read_as_written(path, ReadOptions(*choices))

    def words_in(self, values: tuple[str, ...]) -> list[str]:
        """The words of a repeated option, spelled as the lexicon spells them."""
        return _WORD.findall(self.spelling.word(" ".join(values)))


def from_any_folder(files: Iterable[str]) -> tuple[str, ...]:
    """The names under which to store word lists, for a command that may be resumed elsewhere."""
    return tuple(name if name == STANDARD_INPUT else str(Path(name).absolute()) for name in files)


def everyday_words(lexicon: Lexicon, word_source: WordSource) -> Lexicon:
    """The common words of `lexicon`, and those that the user asked for by name."""
    if word_source.files and not language_of(lexicon).knows_commonness:
        console.note(
            "--common keeps only everyday English words, and this list has few: give its --language"
        )
    added = [word for word in word_source.words_in(word_source.add) if word in lexicon]
    return lexicon.common().edited(add=added)


def note_unused_letters(lexicon: Lexicon, text: str, whose: str = "") -> bool:
    """Say so if `text` has letters beyond a to z that are in no word. Returns whether it has."""
    alphabet = alphabet_of(lexicon)
    foreign = (char for char in set(text) if not char.isascii())
    unused = sorted(char for char in foreign if with_one_twin(char, alphabet) not in alphabet)
    if unused:
        foldable = without_accents("".join(unused)).isascii()
        mend = "--fold-accents drops accents" if foldable else "-d takes another list"
        if not stated_language(lexicon).has_true_spellings:
            mend += ", and --language chooses another language"
        console.note(f"no word of the list has {whose}{', '.join(unused[:8])}: {mend}")
    return bool(unused)


def note_missing_accents(lexicon: Lexicon, tiles: Iterable[str]) -> None:
    """Say so if many words have accents and `tiles` have none, as those words cannot be found."""
    if not any(map(_is_accented, set(tiles))) and _is_rich_in_accents(lexicon):
        console.note(
            "the word list is rich in accents and the board has none: "
            "--fold-accents finds those words too"
        )


def note_accents_to_type(lexicon: Lexicon) -> None:
    """Say so before a party, whose boards are yet to come."""
    if _is_rich_in_accents(lexicon):
        console.note(
            "the word list is rich in accents, and each needs a tile of its own: "
            "--language spells it as that language's game does, and --fold-accents drops them"
        )


def _is_rich_in_accents(lexicon: Lexicon) -> bool:
    """Never of a language, whose rule has settled which accents the tiles have."""
    if alphabet_of(lexicon).isascii() or stated_language(lexicon).has_true_spellings:
        return False
    counts = letter_counts(lexicon)
    accented = sum(count for letter, count in counts.items() if _is_accented(letter))
    return accented > _RICH_IN_ACCENTS * sum(counts.values())


def _is_accented(text: str) -> bool:
    # To their readers, й and ї are not и and і with an accent.
    return without_accents(text) != text and text not in "йїў"


def _to_layout(ctx: click.Context, param: click.Parameter, text: str | None) -> str | int | None:
    # The reader checks it, and its message lists the layouts.
    return int(text) if text and re.fullmatch("[0-9]{1,9}", text) else text


def _to_code(ctx: click.Context, param: click.Parameter, name: str | None) -> str | None:
    return None if ctx.resilient_parsing else (resolve_language(name) or UNKNOWN).code


def _complete_language(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    return [each.code for each in languages() if each.code and each.code.startswith(typed)]


def language_option(name: str, description: str) -> Callable[[Callback], Callback]:
    """`--language`, passed as `name`: its code, or None."""
    return click.option(
        "--language",
        name,
        metavar="CODE",
        callback=_to_code,
        shell_complete=_complete_language,
        help=description,
    )


_OPTIONS = (
    language_option(
        "word_list_language",
        "That language's words, spelling, dice and hidden words, as in de or Spanish. "
        "'boggle languages' lists them. With -d, the words are the file's.",
    ),
    click.option(
        "-d",
        "--dictionary",
        "word_list_files",
        type=FILE_TO_READ,
        metavar="FILE",
        multiple=True,
        help="A word list to use in place of the bundled one. May be repeated.",
    ),
    click.option(
        "--add",
        "word_list_add",
        metavar="WORD",
        multiple=True,
        help="Accept WORD too. May be repeated.",
    ),
    click.option(
        "--exclude",
        "word_list_exclude",
        metavar="WORD",
        multiple=True,
        help="Refuse WORD. May be repeated.",
    ),
    click.option(
        "--fold-accents",
        "word_list_fold_accents",
        is_flag=True,
        help="Ignore accents, in both the words and the tiles.",
    ),
    click.option(
        "--keep-accents",
        "word_list_keep_accents",
        is_flag=True,
        help="With --language, each accented letter is a tile of its own.",
    ),
    click.option(
        "--affixes",
        "word_list_affixes",
        is_flag=True,
        help="Build the inflections of a Hunspell .dic, as --language does.",
    ),
    click.option(
        "--skip-proper-nouns",
        "word_list_skip_proper_nouns",
        is_flag=True,
        help="Drop the capitalised entries of a mixed-case word list.",
    ),
    click.option(
        "--encoding",
        "word_list_encoding",
        metavar="NAME",
        help="The word list's encoding, if not UTF-8 or UTF-16.",
    ),
    click.option(
        "--layout",
        "word_list_layout",
        metavar="NAME|N",
        callback=_to_layout,
        help="Where the word list keeps its words, if the guess is wrong: words (every field), "
        "lines (one entry a line), first-field, field number N, or the values of JSON.",
    ),
)


def word_list_options(callback: Callable[..., Any]) -> Callable[..., Any]:
    """The options that choose the words, passed together as `word_source`."""

    @functools.wraps(callback)
    def with_word_source(*arguments: Any, **options: Any) -> Any:
        names = [name for name in options if name.startswith("word_list_")]
        chosen = {name.removeprefix("word_list_"): options.pop(name) for name in names}
        return callback(*arguments, word_source=WordSource(**chosen), **options)

    for option in reversed(_OPTIONS):
        with_word_source = option(with_word_source)
    return with_word_source
