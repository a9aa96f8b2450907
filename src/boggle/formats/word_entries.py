"""Sorts a word list's entries into words and the rest, and keeps count for the notes.

Entries travel in chunks: strings of many entries, one a line. A clean chunk is checked by a few
passes of str methods, with no work per entry in Python.
"""

import re
from itertools import filterfalse

from boggle._text import letters
from boggle._text.phrases import counted, quoted

ENTRIES_PER_CHUNK = 1 << 14
_INVISIBLE = "[\xad\u200b\u200e\u200f\u2060]"  # soft hyphens and the like, pasted from web pages


def chunk_of(entries: list[str]) -> str:
    """`entries`, one a line. A line break inside an entry becomes a space, so it stays one."""
    chunk = "\n".join(entries)
    if chunk.count("\n") < len(entries):
        return chunk
    return "\n".join([entry.replace("\n", " ") for entry in entries])


class Sieve:
    """Turns chunks of entries into chunks of normalised words."""

    def __init__(self, *, fold_accents: bool = False, skip_capitalised: bool = False) -> None:
        self._fold_accents = fold_accents
        self._skip_capitalised = skip_capitalised
        self.has_words = False
        self.has_capitals = False
        self.has_lower_case = False  # an entry without capitals
        self.skipped = 0
        self.first_skipped = ""
        self.skipped_phrase = False

    def words(self, chunk: str) -> str:
        words = letters.normalize(chunk)
        self._notice_case(chunk, words)
        if self._skip_capitalised and chunk != words:
            words = letters.normalize("\n".join(filter(_is_lower, chunk.split("\n"))))
        if not words.replace("\n", "").isalpha():
            words = self._without_other_entries(words)
        self.has_words = self.has_words or bool(words.strip())
        return letters.fold_accents(words) if self._fold_accents else words

    def describe_skipped(self) -> str:
        kinds = "spaces, " * self.skipped_phrase + "apostrophes, hyphens, digits or other signs"
        example = "such as " * (self.skipped > 1) + quoted(self.first_skipped)
        return f"{counted(self.skipped, 'entry', 'entries')} with {kinds} ({example})"

    def _notice_case(self, chunk: str, words: str) -> None:
        if not self.has_capitals and chunk != words:
            self.has_capitals = not _is_lower(chunk)
        if not self.has_lower_case and not chunk.isupper():
            entries = filter(str.isalpha, map(str.strip, chunk.split("\n")))
            self.has_lower_case = any(map(_is_lower, entries))

    def _without_other_entries(self, chunk: str) -> str:
        entries = list(map(str.strip, re.sub(_INVISIBLE, "", chunk).split("\n")))
        words = list(filter(str.isalpha, entries))
        for entry in filterfalse(str.isalpha, filter(None, entries)):
            if letters.is_word(entry):
                words.append(entry)
            else:
                self.skipped += 1
                self.first_skipped = self.first_skipped or entry
                self.skipped_phrase = self.skipped_phrase or " " in entry
        return "\n".join(words)


def _is_lower(text: str) -> bool:
    """Unlike str.islower, true of scripts that have no capitals."""
    return text == text.lower()
