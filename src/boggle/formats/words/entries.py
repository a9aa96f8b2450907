"""Sorts a word list's entries into words and the rest, and keeps count for the notes.

Entries travel in chunks: strings of many entries, one a line. A clean chunk is checked by a few
passes of str methods, with no work per entry in Python.
"""

from collections.abc import Iterable, Iterator
from itertools import filterfalse, islice

from boggle._checks import Progress
from boggle._text import letters
from boggle._text.phrases import counted, quoted
from boggle._text.spelling import USUAL_SPELLING, Spelling

ENTRIES_PER_CHUNK = 1 << 14


def chunks_of(entries: Iterable[str]) -> Iterator[str]:
    """`entries` in chunks. A line break inside an entry becomes a space, so it stays one."""
    remaining = iter(entries)
    while batch := list(islice(remaining, ENTRIES_PER_CHUNK)):
        chunk = "\n".join(batch)
        is_whole = chunk.count("\n") < len(batch)
        yield chunk if is_whole else "\n".join([entry.replace("\n", " ") for entry in batch])


class WordFilter:
    """Turns the chunks of entries of one list into chunks of normalised words."""

    def __init__(
        self, spelling: Spelling = USUAL_SPELLING, *, skip_capitalised: bool = False
    ) -> None:
        self._spelling = spelling
        self._skip_capitalised = skip_capitalised
        self.has_words = False
        self.has_capitals = False
        self.has_lower_case = False  # an entry without capitals
        self.skipped = 0
        self.first_skipped = ""
        self.has_phrase = False  # among the skipped

    def words(self, chunks: list[str], progress: Progress | None = None) -> list[str]:
        spelling = self._spelling.for_word_list(chunks)
        words = []
        for chunk in chunks:
            words.append(self._words_in(chunk, spelling))
            if progress:
                progress(len(words) / len(chunks))
        return words

    def describe_skipped(self) -> str:
        kinds = "spaces, " * self.has_phrase + "apostrophes, hyphens, digits or other signs"
        example = "such as " * (self.skipped > 1) + quoted(self.first_skipped)
        return f"{counted(self.skipped, 'entry', 'entries')} with {kinds} ({example})"

    def _words_in(self, chunk: str, spelling: Spelling) -> str:
        words = spelling.lower(chunk)
        self._notice_case(chunk, words)
        if self._skip_capitalised and chunk != words:
            words = letters.lower_case("\n".join(filter(_is_lower, chunk.split("\n"))))
        if not words.replace("\n", "").isalpha():
            words = self._without_other_entries(words)
        self.has_words = self.has_words or bool(words.strip())
        return spelling.folded(words)

    def _notice_case(self, chunk: str, words: str) -> None:
        if not self.has_capitals and chunk != words:
            self.has_capitals = not _is_lower(chunk)
        if not self.has_lower_case and not chunk.isupper():
            entries = filter(str.isalpha, map(str.strip, chunk.split("\n")))
            self.has_lower_case = any(map(_is_lower, entries))

    def _without_other_entries(self, chunk: str) -> str:
        entries = list(map(str.strip, letters.visible(chunk).split("\n")))
        words = list(filter(str.isalpha, entries))
        for entry in filterfalse(str.isalpha, filter(None, entries)):
            if letters.is_word(entry):
                words.append(entry)
            else:
                self.skipped += 1
                self.first_skipped = self.first_skipped or entry
                self.has_phrase = self.has_phrase or " " in entry
        return "\n".join(words)


def _is_lower(text: str) -> bool:
    """Unlike str.islower, true of scripts that have no capitals."""
    return text == text.lower()
