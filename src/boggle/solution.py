"""Solution: the words on a board, with their points and paths."""

from bisect import bisect_left
from collections.abc import Callable
from typing import final

from boggle._text.letters import normalize
from boggle.board import Board, Cell
from boggle.errors import BoggleError
from boggle.rules import Rules


@final
class Solution:
    """What `solve` returns. Two are equal if their boards, rules, words and scores are."""

    __slots__ = ("_board", "_find_path", "_points_of", "_rules", "_score", "_words")

    def __init__(
        self,
        board: Board,
        rules: Rules,
        words: tuple[str, ...],
        score: int,
        points_of: Callable[[str], int],
        find_path: Callable[[str], list[Cell]],
    ) -> None:
        self._board, self._rules, self._words, self._score = board, rules, words, score
        self._points_of, self._find_path = points_of, find_path

    @property
    def board(self) -> Board:
        """The board that was solved."""
        return self._board

    @property
    def rules(self) -> Rules:
        """The rules that were applied, with their minimum length."""
        return self._rules

    @property
    def words(self) -> tuple[str, ...]:
        """Each word once, in lower case, in alphabetical order (by code point)."""
        return self._words

    @property
    def score(self) -> int:
        """The points of all the words."""
        return self._score

    def points(self, word: str) -> int:
        """The points of `word`: 0 if it is not one of the words."""
        word = tidy_word(word)
        return self._points_of(word) if self._holds(word) else 0

    def cells(self, word: str) -> list[Cell]:
        """A path that spells `word`: empty if it is not one of the words."""
        word = tidy_word(word)
        return self._find_path(word) if self._holds(word) else []

    def _holds(self, word: str) -> bool:
        at = bisect_left(self._words, word)
        return self._words[at : at + 1] == (word,)

    def _key(self) -> tuple[object, ...]:
        return self._board, self._rules, self._words, self._score

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Solution) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        shape = f"{self._board.rows}x{self._board.cols}"
        return f"<Solution of a {shape} board: {len(self._words):,} words, {self._score:,} points>"


def tidy_word(word: str) -> str:
    """The `word` argument of a public function, in the spelling that tiles and lexicons use."""
    if not isinstance(word, str):
        raise BoggleError(f"a word must be a string, not {type(word).__name__}")
    return normalize(word.strip())
