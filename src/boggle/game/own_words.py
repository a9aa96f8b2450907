"""The words that a person has allowed or banned, and the two lists in which they are kept."""

import warnings
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Final, NamedTuple

from boggle._text import letters
from boggle._text.phrases import counted, quoted
from boggle._text.spelling import Spelling
from boggle.board import Board
from boggle.errors import BoggleError, BoggleWarning
from boggle.formats.edited_file import EditedFile, locked
from boggle.language import language_with_code
from boggle.lexicon import Lexicon
from boggle.rules import MAX_WORD_LENGTH
from boggle.solver import traceable_words


class OwnWords(NamedTuple):
    allowed: tuple[str, ...] = ()
    banned: tuple[str, ...] = ()

    def on(self, board: Board, lexicon: Lexicon) -> "OwnWords":
        """Those that make a difference to `board`. Most boards have none."""
        allowed = [word for word in self.allowed if word not in lexicon]
        banned = [word for word in self.banned if word in lexicon]
        if not (allowed or banned):
            return OwnWords()
        traced = set(traceable_words(board, Lexicon(allowed + banned)))
        return OwnWords(*(tuple(sorted(traced.intersection(some))) for some in (allowed, banned)))

    def applied_to(self, lexicon: Lexicon) -> Lexicon:
        return lexicon.edited(add=self.allowed, exclude=self.banned)


NO_OWN_WORDS: Final = OwnWords()


class OwnLists:
    """The two files of one language. They are read anew at each use, as others may change them.

    `spelling` is that of the words in play. The lists have no say on the words of `fixed`.
    """

    def __init__(
        self, folder: Path, code: str, spelling: Spelling, fixed: Collection[str] = ()
    ) -> None:
        self.allowed: Final = _WordFile(folder, code, "allowed")
        self.banned: Final = _WordFile(folder, code, "banned")
        self._folder, self._spelling, self._fixed = folder, spelling, fixed

    def in_force(self) -> OwnWords:
        """As the tiles spell them. A word that is on both lists is banned."""
        allowed, banned = (
            set(map(self._spelling.word, file.words())).difference(self._fixed)
            for file in (self.allowed, self.banned)
        )
        return OwnWords(tuple(sorted(allowed - banned)), tuple(sorted(banned)))

    def allow(self, words: Iterable[str]) -> None:
        self._move(words, self.allowed)

    def ban(self, words: Iterable[str]) -> None:
        self._move(words, self.banned)

    def forget(self, words: Iterable[str]) -> list[str]:
        """Take `words` off both lists. Returns those that were on neither."""
        return self._move(words, None)

    def overrule(self, word: str, lexicon: Lexicon, *, counts: bool) -> None:
        """Make `word` count from now on, or not. No list keeps what `lexicon` says anyway."""
        if (spelled := self._spelling.word(word)) in self._fixed:
            raise BoggleError(f"{quoted(word)} is added or excluded by an option, which wins")
        if counts == (spelled in lexicon):
            self.forget([word])
        elif counts:
            self.allow([word])
        else:
            self.ban(lexicon.spellings(spelled)[:1])

    def _move(self, typed: Iterable[str], target: "_WordFile | None") -> list[str]:
        words = [letters.normalize(text) for text in typed]
        for word in words:
            if not _is_word(word):
                raise BoggleError(
                    f"{quoted(word)} is no word: give 1 to {MAX_WORD_LENGTH} letters, and no sign"
                )
        with locked(self._folder):
            others = [file for file in (self.allowed, self.banned) if file is not target]
            absent = [word for word in words if not any(file.has(word) for file in others)]
            if target:  # first, so that a word is on a list whenever the work is cut short
                target.add(words)
            for file in others:
                file.remove(words)
        return absent


class _WordFile:
    """A word a line, or a list as people write one. A # starts a comment."""

    def __init__(self, folder: Path, code: str, kind: str) -> None:
        self._file = EditedFile(folder / "words" / f"{code}-{kind}.txt")
        self.name: Final = self._file.name
        self._code = code
        self._last: tuple[str, dict[str, str]] = "", {}  # so that a slip is told of once

    def words(self) -> list[str]:
        """In lower case, but else as they are written."""
        return [*self._read()[1].values()]

    def has(self, word: str) -> bool:
        return self._key(word) in self._read()[1]

    def add(self, words: list[str]) -> None:
        text, known = self._read()
        new: dict[str, str] = {}
        for word in words:
            if self._key(word) not in known:
                new.setdefault(self._key(word), word)
        if new:
            self._file.write("\n".join([*text.splitlines(), *new.values(), ""]))

    def remove(self, words: list[str]) -> None:
        """Only the lines that have one of `words` change, and their comments stay."""
        text, known = self._read()
        if not (unwanted := known.keys() & set(map(self._key, words))):
            return
        lines = []
        for line in text.splitlines():
            entries, comment = _entries_and_comment(line)
            kept = [entry for entry in entries if self._key(entry) not in unwanted]
            if kept == entries:
                lines.append(line)
            elif kept or comment:
                lines.append(" ".join([*kept, comment]).strip())
        self._file.write("\n".join([*lines, ""]))

    def _read(self) -> tuple[str, dict[str, str]]:
        """The text, and its words by their tiles: Bär and baer are one word."""
        text, (last_text, words) = self._file.read(), self._last
        if text != last_text:
            lines = map(_entries_and_comment, text.splitlines())
            entries = [letters.normalize(entry) for entries, _ in lines for entry in entries]
            if odd := [entry for entry in entries if not _is_word(entry)]:
                skipped = f"{counted(len(odd), 'entry', 'entries')}, such as {quoted(odd[0])}"
                message = f"{self.name}: skipped {skipped}: a word has only letters"
                warnings.warn(message, BoggleWarning, stacklevel=2)
            words = {self._key(entry): entry for entry in entries if _is_word(entry)}
            self._last = text, words
        return text, words

    def _key(self, word: str) -> str:
        return language_with_code(self._code).spelling.on_tiles(word)


def _entries_and_comment(line: str) -> tuple[list[str], str]:
    from boggle.formats.words.player_list import entries_in  # a start without a list does without

    listed, sign, comment = line.partition("#")
    entries = [listed] if listed.isalpha() else entries_in(listed)
    return [entry for entry in entries if not entry.isdecimal()], sign + comment


def _is_word(text: str) -> bool:
    return letters.is_word(text) and letters.word_length(text) <= MAX_WORD_LENGTH
