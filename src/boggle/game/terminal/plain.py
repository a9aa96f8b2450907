"""The plain screen: lines of text, for screen readers and scripts."""

import math
import sys
import textwrap
from collections.abc import Mapping
from typing import Final, NoReturn, TextIO

from boggle._system.streams import is_terminal
from boggle._text.phrases import printable
from boggle._text.spelling import as_written
from boggle._text.tiles import display_width, faces, grid_text
from boggle.board import HOLE, Cell
from boggle.formats.render.drawing import draw_bonuses
from boggle.game.result import SingleResult
from boggle.game.round import key_of
from boggle.game.single_game import SingleGame
from boggle.game.terminal import system
from boggle.game.terminal.keyboard import END_OF_INPUT_KEY, EntryReader, discard_typing
from boggle.game.terminal.report import (
    goal_text,
    has_rank,
    how_to_play,
    length_text,
    points_text,
    words_text,
)

_COUNTS: Final = "?"
_HINT: Final = "??"
_ROTATE: Final = "!"
_KEYS: Final = (
    f"Press Enter after each word. {_COUNTS} counts the words left, {_HINT} gives a hint,\n"
    f"{_ROTATE} rotates the board, {END_OF_INPUT_KEY} ends the round, and Ctrl-C quits."
)
_WIDTH: Final = 79
_LONGEST_ECHO: Final = 60
_COUNT_WIDTH: Final = 6


class PlainScreen:
    """Plays one round on standard input, and tells of it on `output`, or nowhere."""

    def __init__(self, game: SingleGame, output: TextIO | None) -> None:
        self._game, self._round, self._you = game, game.round, game.you
        self._output = output
        board = game.round.board
        # The cells as they are shown, which a rotation changes.
        self._rows = [[(row, col) for col in range(board.cols)] for row in range(board.rows)]
        self._is_typed = is_terminal(sys.stdin)
        self._reader = EntryReader(self._is_typed)

    def play(self, *, is_first_run: bool = False) -> SingleResult:
        # Left to itself, a signal would end the process with the terminal's echo still off.
        with system.on_stop_signal(self._stop):
            typed_ahead = self._welcome() if is_first_run and self._is_typed else []
            self._game.keep()
            self._introduce(with_keys=self._is_typed and not is_first_run)
            self._round.start()
            self._answer_all(typed_ahead)
            while not (self._reader.at_end or self._round.is_over):
                self._prompt()
                self._answer_all(self._read(self._round.remaining))
            was_stopped = self._round.is_over
            ending = "Time is up." if self._round.remaining == 0 else "No word of the goal is left."
            result = self._game.finish()
            if self._is_typed:
                self._say("")  # ends the prompt's line
            self._say(f"{ending}\n" if was_stopped else "")
            if was_stopped and self._is_typed:
                discard_typing()
        return result

    def _stop(self, status: int) -> NoReturn:
        if self._is_typed:
            system.exit_if_hung_up()
        sys.exit(status)

    def _read(self, timeout: float | None) -> list[str]:
        try:
            return self._reader.read(timeout)
        finally:
            if self._is_typed:  # a closed terminal looks like Ctrl-D, but must not end the round
                system.exit_if_hung_up()

    def _welcome(self) -> list[str]:
        self._say("How to play")
        for rule in how_to_play(self._round):
            self._say(textwrap.fill(rule, _WIDTH, initial_indent="- ", subsequent_indent="  "))
        self._say(f"\n{_KEYS}\n\nPress Enter to see the board and start.")
        return self._read(None)

    def _introduce(self, *, with_keys: bool) -> None:
        round_, you = self._round, self._you
        opponent = f"level {round_.computers[0].level}" if round_.computers else "solo"
        self._say(
            f"Boggle: {length_text(round_.settings.seconds)}, {opponent}, "
            f"words of {round_.settings.rules.min_length} or more letters. "
            f"The maximum is {round_.maximum:,}."
        )
        if round_.goal == "everyday":
            self._say(f"Everyday words to find: {you.progress.goal_word_count:,}.")
        if self._game.is_resumed:
            found = ", ".join(map(key_of(round_).shown, you.found)) or "none"
            self._say_wrapped(f"Resumed with {words_text(len(you.found))}: {found}.")
        if you.open_hint:
            self._say(you.open_hint.message)
        if with_keys:
            self._say(_KEYS)
        self._show_board()

    def _prompt(self) -> None:
        if self._is_typed:
            left = self._round.remaining
            self._say("> " if left is None else f"{math.ceil(left)}s> ", end="")

    def _answer_all(self, entries: list[str]) -> None:
        for entry in entries:
            if self._round.is_over:
                break
            self._answer(entry)

    def _answer(self, entry: str) -> None:
        if entry == _COUNTS:
            self._show_counts()
        elif entry == _HINT:
            hint = self._you.hint()
            self._game.keep()
            self._say_wrapped(hint.message if hint else "No word is left to hint at.")
        elif entry == _ROTATE:
            self._rows = [list(column) for column in zip(*reversed(self._rows), strict=True)]
            self._show_board()
        else:
            answer = self._you.enter(entry)
            if not answer.reasons:
                self._game.keep()
            word = as_written(answer.word, answer.spellings)
            cut = "..." * (len(word) > _LONGEST_ECHO)
            self._say(f"{printable(word[:_LONGEST_ECHO])}{cut}: {answer.message}")

    def _show_board(self) -> None:
        tiles = [[self._round.board[cell] for cell in row] for row in self._rows]
        if values := key_of(self._round).tile_values:
            marks = self._as_shown(self._round.board.bonuses), self._as_shown(values)
            grid = "\n".join(draw_bonuses(tiles, *marks))
        else:
            grid = grid_text(tiles, capitals=True, gap=2)
        self._say(f"\n{grid}\n")

    def _as_shown(self, marks: Mapping[Cell, str]) -> dict[Cell, str]:
        """`marks`, by where their cells stand after the rotations."""
        places = ((cell, (y, x)) for y, row in enumerate(self._rows) for x, cell in enumerate(row))
        return {place: marks[cell] for cell, place in places if cell in marks}

    def _show_counts(self) -> None:
        round_, you = self._round, self._you
        self._say(f"You have {words_text(len(you.found))}, worth {points_text(you.points)}.")
        if has_rank(round_.settings, is_solo=not round_.computers):
            self._say(f"That is {goal_text(you.progress, round_.goal)}. Rank: {you.progress.rank}.")
        by_length = you.words_left_by_length().items()
        counts = ", ".join(f"{left} of {length} letters" for length, left in by_length)
        self._say_wrapped(f"Words left: {counts or 'none'}.")
        if not (by_cell := you.words_left_by_cell()):
            return
        self._say("Words left through each tile:")
        face = faces(round_.board.tiles)
        fields = {cell: f"{face[round_.board[cell]]} {left}" for cell, left in by_cell.items()}
        width = max(_COUNT_WIDTH, *map(display_width, fields.values()))
        for row in self._rows:
            shown = (fields.get(cell, HOLE) for cell in row)
            self._say("  ".join(f + " " * (width - display_width(f)) for f in shown).rstrip())

    def _say_wrapped(self, text: str) -> None:
        self._say(textwrap.fill(text, _WIDTH))

    def _say(self, text: str, end: str = "\n") -> None:
        if self._output is not None:
            print(text, end=end, file=self._output, flush=True)
