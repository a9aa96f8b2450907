"""How a command takes a board: from its arguments, a file or standard input."""

import functools
import os
import re
import sys
from collections.abc import Callable
from itertools import chain
from typing import Any, NamedTuple

import click

from boggle._system.streams import is_terminal
from boggle._text.phrases import quoted
from boggle._text.spelling import Spelling
from boggle.board import Board, board_in_file, marks_of, spelled_board, tile_set_of
from boggle.cli.options import FILE_TO_READ, plain_q_option, size_option
from boggle.cli.options.marks import NOTHING_TYPED, MarkSource, mark_options
from boggle.cli.options.words import WordSource, note_missing_accents, note_unused_letters
from boggle.cli.output import console
from boggle.cli.process.standard_input import refuse_two_readers
from boggle.errors import BoardError
from boggle.formats.files import STANDARD_INPUT
from boggle.lexicon import Lexicon, alphabet_of, stated_language
from boggle.rules import Rules, resolve_rules, spelling_under, tile_values


class BoardSource(NamedTuple):
    """What the command line says about a board. Nothing is read before `load`."""

    arguments: tuple[str, ...] = ()
    file: str | None = None
    size: tuple[int, int] | None = None
    plain_q: bool = False
    file_usage: str = "-f FILE"  # how this command takes a board from a file
    marks: MarkSource = NOTHING_TYPED

    @property
    def reads_standard_input(self) -> bool:
        if self.file is not None:
            return self.file == STANDARD_INPUT
        return self.arguments in ((), (STANDARD_INPUT,))

    def load(self, spelling: Spelling, rules: Rules | str | None = None) -> Board:
        """The board, for a game by `rules`, which may have a plain Q, or no use for bonuses."""
        spelling = spelling.with_plain_q(self.plain_q)
        spelling = spelling if rules is None else spelling_under(rules, spelling)
        board = self.marks.applied_to(self._read(spelling), spelling)
        if rules is not None:
            tile_values(resolve_rules(rules), marks_of(board))
        return board

    def _read(self, spelling: Spelling) -> Board:
        if self.arguments and self.file is not None:
            raise BoardError(
                f"there are two boards, {quoted(' '.join(self.arguments))} and the file's: give one"
            )
        if not self.arguments and self.file is None and (not sys.stdin or is_terminal(sys.stdin)):
            raise BoardError("there is no board: give one, as in pers/latg/sine/ters, or -f FILE")
        if self.file is not None or self.reads_standard_input:
            path = STANDARD_INPUT if self.file is None else self.file
            return board_in_file(path, spelling, self.size, is_typed=True)
        text = _board_text(self.arguments, self.file_usage)
        return spelled_board(text, spelling, self.size, is_typed=True)


def _board_text(arguments: tuple[str, ...], file_usage: str) -> str:
    if len(arguments) > 1:
        # In `"a b c" "d e f"` each argument is a row. In `a b c d` the spaces part the tiles.
        are_rows = any(re.search(r"[^\s,;][\s,;]+[^\s,;]", text) for text in arguments)
        return ("\n" if are_rows else " ").join(arguments)
    [text] = arguments
    # A name such as board.txt would pass for nine tiles, one of them a hole.
    if "." in text and os.path.isfile(text):  # noqa: PTH113 (Path raises for a long name)
        raise BoardError(f"{quoted(text)} is the name of a file: to read it, write {file_usage}")
    if re.search(r"\w\.(txt|csv|tsv|json)$", text):
        console.note(
            f"read {quoted(text)} as tiles, not as a file's name: a file takes {file_usage}"
        )
    return text


def board_options(metavar: str = "[BOARD]...") -> Callable[[Callable[..., Any]], Any]:
    """The arguments, `-f`, `--size`, `--plain-q` and the marks, passed as `board_source`."""

    def decorate(callback: Callable[..., Any]) -> Any:
        @click.argument("board", nargs=-1, metavar=metavar)
        @click.option(
            "-f",
            "--file",
            type=FILE_TO_READ,
            metavar="FILE",
            help="Read the board from FILE: text, CSV or JSON.",
        )
        @size_option("The board's shape, when its tiles come in one run: 3x4 is 3 rows of 4.")
        @plain_q_option
        @mark_options
        @functools.wraps(callback)
        def with_board_source(
            board: tuple[str, ...],
            file: str | None,
            size: tuple[int, int] | None,
            plain_q: bool,
            mark_source: MarkSource,
            **options: Any,
        ) -> Any:
            source = BoardSource(board, file, size, plain_q, marks=mark_source)
            return callback(board_source=source, **options)

        return with_board_source

    return decorate


def note_foreign_letters(board: Board, lexicon: Lexicon) -> None:
    """Say so if board and word list are written in different letters, which loses words."""
    language = stated_language(lexicon)
    is_other_script = language.has_true_spellings and not re.search("[a-z]", alphabet_of(lexicon))
    # The Latin c and o look just like the Cyrillic ones.
    if is_other_script and (latin := re.findall("[a-z]", "".join(set().union(*board.tiles)))):
        console.note(
            f"the board has the Latin {', '.join(sorted(set(latin))[:8])}, and no {language.name} "
            "word does: type it with that language's keyboard"
        )
    if not note_unused_letters(lexicon, "".join(tile_set_of(board)), "the board's "):
        note_missing_accents(lexicon, chain.from_iterable(board.tiles))


def load_board_and_words(
    board_source: BoardSource, word_source: WordSource, rules: Rules, dice_name: str | None = None
) -> tuple[Board, Lexicon]:
    """Read both inputs of a command. The board comes first, as a slip in it is quick to find."""
    board_files = [STANDARD_INPUT] if board_source.reads_standard_input else []
    refuse_two_readers(
        {"the board": board_files, "the word list": word_source.files, "the dice": [dice_name]}
    )
    board = board_source.load(word_source.spelling, rules)
    lexicon = word_source.load()
    note_foreign_letters(board, lexicon)
    return board, lexicon
