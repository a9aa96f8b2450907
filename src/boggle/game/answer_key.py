"""What a round knows about its board: the words, their points and paths, and the goal."""

from contextlib import suppress
from enum import Enum
from functools import cached_property
from itertools import product
from typing import Final

from boggle._text.letters import fold_accents, is_word, normalize, word_length
from boggle.board import HOLE, Board, Cell
from boggle.errors import LimitError
from boggle.game.hidden import without_hidden
from boggle.game.settings import Settings
from boggle.lexicon import EVERYDAY_LEVEL, Lexicon, is_english
from boggle.solution import Solution, tidy_word
from boggle.solver import cells_for_word, solve

_UNLISTED: Final = 90  # the rarity of a word that the bundled list lacks, whose levels end at 80
_TRACE_STEPS: Final = 2_000_000  # a keystroke must not wait for a search, however odd the board
_MOST_COUNTED_CELLS: Final = 100  # each costs a solve of the whole board


class Verdict(Enum):
    """What an entry is judged to be. Each value is fit to show to the player."""

    ACCEPTED = "accepted"
    ALREADY_FOUND = "already found"
    REVEALED = "revealed by a hint"
    TOO_SHORT = "too short"
    NOT_ON_BOARD = "not on the board"
    NOT_IN_LIST = "not in the word list"
    PAUSED = "the round is paused"
    TOO_LATE = "time is up"


class AnswerKey:
    """The same for every player, and never changed."""

    def __init__(self, board: Board, lexicon: Lexicon, settings: Settings) -> None:
        self.board: Final = board
        self.settings: Final = settings
        self._lexicon = lexicon
        self._solution = solution = self._solve()
        self._spellings = {normalize(word): word for word in solution.words}
        self.points: Final = {word: solution.points(word) for word in solution.words}
        # The words that the game may play, hint at or list as missed.
        self.rarities: Final = {word: self._rarity(word) for word in without_hidden(solution.words)}

        everyday = frozenset(filter(self.is_common, self.rarities))
        is_narrowed = settings.goal == "everyday" and is_english(lexicon) and bool(everyday)
        self.goal: Final = "everyday" if is_narrowed else "all"
        self.goal_words: Final = everyday if is_narrowed else frozenset(self.rarities)
        self.goal_points: Final = sum(self.points[word] for word in self.goal_words)
        # Hidden words are in no goal, but whoever enters one scores it, so "all" counts them.
        self.maximum: Final = self.goal_points if is_narrowed else solution.score

    def is_common(self, word: str) -> bool:
        return self._rarity(word) <= EVERYDAY_LEVEL

    def is_extra(self, word: str) -> bool:
        """Whether `word`, one of the board's, scores on top of the maximum."""
        return self.goal == "everyday" and word not in self.goal_words

    def spelling(self, text: str) -> str:
        """An entry as the board's words are spelled."""
        word = tidy_word(text)
        if self.settings.fold_accents:
            word = fold_accents(word)
        return self._spellings.get(normalize(word), word)

    def faults(self, word: str) -> tuple[Verdict, ...]:
        """Every reason why `word` is not one of the board's."""
        if word in self.points:
            return ()
        is_fault = {
            Verdict.TOO_SHORT: word_length(word) < self.settings.rules.min_length,
            Verdict.NOT_ON_BOARD: not self.path(word),
            Verdict.NOT_IN_LIST: word not in self._lexicon,
        }
        return tuple(fault for fault in is_fault if is_fault[fault])

    def path(self, word: str) -> list[Cell]:
        """The path that scores `word`; for other letters, any path that spells them, or none."""
        with suppress(LimitError):
            if word in self.points:
                return self._solution.cells(word)
            if is_word(word):
                return cells_for_word(self.board, word, max_steps=_TRACE_STEPS)
        return []

    def trace(self, start: str) -> list[Cell]:
        """A path for the start of a word, which may stop inside a tile: "q" lights the Qu tile."""
        endings = [
            tile[cut:]
            for tile in self._long_tiles
            for cut in range(1, len(tile))
            if start.endswith(tile[:cut])
        ]
        return next(filter(None, (self.path(start + ending) for ending in ["", *endings])), [])

    @cached_property
    def goal_words_by_cell(self) -> dict[Cell, frozenset[str]]:
        """The words that can pass through each tile. Empty if that would take long to find."""
        cells = product(range(self.board.rows), range(self.board.cols))
        if self.board.rows * self.board.cols <= _MOST_COUNTED_CELLS:
            with suppress(LimitError):
                return {
                    cell: self.goal_words.intersection(self._solve(cell).words)
                    for cell in cells
                    if self.board[cell] != HOLE
                }
        return {}

    def _rarity(self, word: str) -> int:
        """How rare `word` is in English. In another language, all words rank alike."""
        return (self._lexicon.commonness(word) or _UNLISTED) if is_english(self._lexicon) else 0

    def _solve(self, through: Cell | None = None) -> Solution:
        rules, steps = self.settings.rules, self.settings.max_steps
        return solve(self.board, self._lexicon, rules=rules, through=through, max_steps=steps)

    @cached_property
    def _long_tiles(self) -> list[str]:
        return sorted({tile for row in self.board.tiles for tile in row if len(tile) > 1})
