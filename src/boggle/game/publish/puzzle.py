"""One puzzle: all that the game would say of a board, asked beforehand."""

import time
from collections.abc import Iterator, Mapping
from datetime import date
from functools import cached_property
from typing import Any, Final

from boggle._text.spelling import word_json
from boggle._text.tiles import is_special
from boggle.board import Board, Cell, board_json, board_of
from boggle.game.answer_key import AnswerKey
from boggle.game.player import Hint, Player
from boggle.game.timer import Timer
from boggle.lexicon import Lexicon
from boggle.solution import best_first
from boggle.solver import solve


class Puzzle:
    """`theme` has the author's words, each with the way that it was written."""

    def __init__(self, key: AnswerKey, day: date | None, theme: Mapping[str, str]) -> None:
        self.key: Final = key
        self.day: Final = day
        self.theme: Final = {word: theme[word] for word in sorted(key.goal_words) if word in theme}

    @cached_property
    def hints(self) -> dict[str, Hint]:
        """The words of the goal, each with its start, in the order in which hints take them."""
        timer = Timer(0, time.monotonic)
        timer.start()
        player = Player("", self.key, timer)
        _, *steps = iter(player.hint, None)  # the counts, and then each start and its word
        return {word.letters: start for start, word in zip(steps[::2], steps[1::2], strict=True)}

    @property
    def extras(self) -> list[str]:
        """The words that may be listed, but are too rare for the goal. The likeliest are first."""
        rarer = self.key.rarities.keys() - self.key.goal_words
        return sorted(
            best_first(rarer, self.key.points.__getitem__), key=self.key.rarities.__getitem__
        )

    @property
    def hidden_words(self) -> list[str]:
        """They score if a player enters them, and are never shown."""
        return [word for word in self.key.points if word not in self.key.rarities]

    def spellings(self, word: str) -> tuple[str, ...]:
        """How `word` is written, if not just as the tiles spell it."""
        written = self.theme.get(word, word)
        return self.key.true_spellings(word) if written == word else (written,)

    def cells_that_start(self, word: str) -> list[Cell]:
        """Where any path of a word of the goal begins."""
        return sorted({self.key.path(word)[0], *_cells_of(word, self._words_by_start)})

    def cells_that_serve(self, word: str) -> list[Cell]:
        """The cells of all the paths of a word of the goal."""
        return sorted({*self.key.path(word), *_cells_of(word, self.key.goal_words_by_cell)})

    def to_dict(self) -> dict[str, Any]:
        key = self.key

        def listed(words: list[str]) -> list[dict[str, object]]:
            return [
                word_json(word, key.true_spellings(word))
                | {"points": key.points[word], "cells": list(map(list, key.path(word)))}
                for word in sorted(words)
            ]

        return {
            **board_json(key.board),
            "board": list(map(list, key.board.tiles)),
            "date": self.day and self.day.isoformat(),
            "words": listed([*key.goal_words]),
            "extras": listed(self.extras),
        }

    @cached_property
    def _words_by_start(self) -> dict[Cell, frozenset[str]]:
        """A tile that may only begin a word leaves just the paths that begin on it."""
        board, goal = self.key.board, Lexicon(self.key.goal_words)
        return {
            cell: frozenset(solve(_opening_at(board, cell), goal, min_length=1, through=cell))
            for cell in self.key.goal_words_by_cell
            if not is_special(board[cell])
        }


def _cells_of(word: str, words_by_cell: Mapping[Cell, frozenset[str]]) -> Iterator[Cell]:
    return (cell for cell, words in words_by_cell.items() if word in words)


def _opening_at(board: Board, cell: Cell) -> Board:
    tiles = list(map(list, board.tiles))
    tiles[cell[0]][cell[1]] += "-"
    return board_of(tuple(map(tuple, tiles)))
