"""The dialogue of `boggle rack`."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from boggle._text.phrases import quoted
from boggle.cli.options.own_words import with_own_words
from boggle.cli.options.words import WordSource
from boggle.cli.output import console
from boggle.cli.process import exits, shell
from boggle.cli.process.standard_input import ask, refuse_two_readers
from boggle.errors import BoggleError, message_of
from boggle.formats.files import STANDARD_INPUT
from boggle.lexicon import Lexicon
from boggle.puzzles.rack import read_board_letters, read_rack

_Answer = TypeVar("_Answer")


def hold(word_source: WordSource, list_words: Callable[[Lexicon, str, str, str], None]) -> None:
    """Ask for racks until the user has had enough, or the input ends.

    `list_words` is given the lexicon, the rack, and the letters that start and end the word.
    """
    with suppress(EOFError):
        lexicon = _choose_words(word_source)
        while True:
            rack = _ask_for("Current letters (? for a blank):", read_rack)
            letter = _ask_for("Letter on the board (Enter for none):", read_board_letters)
            if letter and _ask_for("Is that letter the beginning of the word? (y/n)", _yes_or_no):
                list_words(lexicon, rack, letter, "")
            else:
                list_words(lexicon, rack, "", letter)
            if console.reader_has_gone or not _ask_for("Go again? (y/n)", _yes_or_no):
                return


def _choose_words(word_source: WordSource) -> Lexicon:
    refuse_two_readers({"the answers": [STANDARD_INPUT], "the word list": word_source.files})
    if word_source.files or word_source.language:
        return with_own_words(word_source).load()
    # A slip in --add or --exclude is one that no answer could fix.
    Lexicon([]).edited(
        add=word_source.words_in(word_source.add), exclude=word_source.words_in(word_source.exclude)
    )

    def load(name: str) -> Lexicon:
        if name == STANDARD_INPUT:
            raise BoggleError("standard input holds the answers: name a file")
        # A file that is dragged into a terminal arrives in quotes.
        path = shell.with_home(name.strip("'\""))
        return with_own_words(word_source.with_file(path) if name else word_source).load()

    return _ask_for("Word list file (Enter for the bundled one):", load)


def _ask_for(question: str, read: Callable[[str], _Answer]) -> _Answer:
    """Ask until `read` accepts the answer. Raises EOFError at the end of the input."""
    while True:
        line = ask(question, "surrogateescape")  # which the name of a file may need
        if line is None:
            raise EOFError
        try:
            exits.check_decoded(line.strip("'\""))
            return read(line)
        except BoggleError as error:
            console.note(message_of(error), "error")


def _yes_or_no(answer: str) -> bool:
    if answer.lower() not in ("y", "yes", "n", "no"):
        raise BoggleError(f"{quoted(answer)} is neither yes nor no: answer y or n")
    return answer.lower().startswith("y")
