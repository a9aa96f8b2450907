"""The plain screen: lines of text, for screen readers and scripts."""

import math
import sys
from typing import Final, TextIO

from boggle._text.phrases import printable
from boggle._text.tiles import display_width, face, grid_text
from boggle.board import HOLE
from boggle.game.result import Result
from boggle.game.round import Round
from boggle.game.terminal.keyboard import EntryReader, discard_typing
from boggle.game.terminal.report import length_text, points_text, words_text

_HINTS: Final = "?"
_ROTATE: Final = "!"
_LONGEST_ECHO: Final = 60
_HINT_WIDTH: Final = 6


class PlainScreen:
    """Plays one round on standard input, and tells of it on `output`, or nowhere."""

    def __init__(self, round_: Round, output: TextIO | None) -> None:
        self._round = round_
        self._output = output
        board = round_.board
        # The cells as they are shown, which a rotation changes.
        self._rows = [[(row, col) for col in range(board.cols)] for row in range(board.rows)]
        self._is_typed = sys.stdin is not None and sys.stdin.isatty()

    def play(self) -> Result:
        self._introduce()
        self._round.start()
        reader = EntryReader()
        while not (reader.at_end or self._round.is_over):
            self._prompt()
            for entry in reader.read(self._round.remaining):
                if self._round.is_over:
                    break
                self._answer(entry)
        if self._is_typed:
            self._say("")  # ends the prompt's line
        self._say("Time is up.\n" if self._round.is_over else "")
        if self._round.is_over and self._is_typed:
            discard_typing()
        return self._round.finish()

    def _introduce(self) -> None:
        settings = self._round.settings
        self._say(
            f"Boggle: {length_text(settings.seconds)}, level {settings.level}, "
            f"words of {settings.rules.min_length} or more letters. "
            f"The maximum is {self._round.maximum:,}."
        )
        if self._is_typed:
            self._say("Press Enter after each word.")
            self._say(f"{_HINTS} gives hints, {_ROTATE} rotates the board, Ctrl-D ends the round.")
        self._show_board()

    def _prompt(self) -> None:
        if self._is_typed:
            left = self._round.remaining
            self._say("> " if left is None else f"{math.ceil(left)}s> ", end="")

    def _answer(self, entry: str) -> None:
        if entry == _HINTS:
            self._show_hints()
        elif entry == _ROTATE:
            self._rows = [list(column) for column in zip(*reversed(self._rows), strict=True)]
            self._show_board()
        else:
            answer = self._round.enter(entry)
            cut = "..." * (len(answer.word) > _LONGEST_ECHO)
            self._say(f"{printable(answer.word[:_LONGEST_ECHO])}{cut}: {answer.message}")

    def _show_board(self) -> None:
        tiles = [[self._round.board[cell] for cell in row] for row in self._rows]
        self._say(f"\n{grid_text(tiles, capitals=True, gap=2)}\n")

    def _show_hints(self) -> None:
        round_ = self._round
        self._say(f"You have {words_text(len(round_.found))}, worth {points_text(round_.points)}.")
        by_length = round_.words_left_by_length().items()
        counts = ", ".join(f"{left} of {length} letters" for length, left in by_length)
        self._say(f"Words left: {counts or 'none'}.")
        if not (by_cell := round_.words_left_by_cell()):
            return
        self._say("Words left through each tile:")
        for row in self._rows:
            fields = (
                f"{face(round_.board[cell])} {by_cell[cell]}" if cell in by_cell else HOLE
                for cell in row
            )
            padded = (field + " " * (_HINT_WIDTH - display_width(field)) for field in fields)
            self._say("  ".join(padded).rstrip())

    def _say(self, text: str, end: str = "\n") -> None:
        if self._output is not None:
            print(text, end=end, file=self._output, flush=True)
