"""One round: the rules of the game, with no I/O. Both screens drive this model."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from enum import Enum
from functools import cached_property
from itertools import product
from types import MappingProxyType
from typing import Final, NamedTuple, TypeAlias

from boggle._text.letters import fold_accents, is_word, normalize, word_length
from boggle.board import HOLE, Board, Cell
from boggle.errors import LimitError
from boggle.game.computer import choose_words
from boggle.game.hidden import without_hidden
from boggle.game.result import ListedWord, Result
from boggle.game.settings import Settings
from boggle.lexicon import EVERYDAY_LEVEL, Lexicon, is_english
from boggle.solution import Solution
from boggle.solver import cells_for_word, solve

Clock: TypeAlias = Callable[[], float]  # seconds, never running backwards

_UNLISTED: Final = 90  # the rarity of a word that the bundled list lacks, whose levels end at 80
_TRACE_STEPS: Final = 2_000_000  # a keystroke must not wait for a search, however odd the board
_MOST_HINTED_CELLS: Final = 100  # each costs a solve of the whole board


class Verdict(Enum):
    ACCEPTED = "accepted"
    ALREADY_FOUND = "already found"
    TOO_SHORT = "too short"
    NOT_ON_BOARD = "not on the board"
    NOT_IN_LIST = "not in the word list"
    PAUSED = "the round is paused"
    TOO_LATE = "time is up"


class Answer(NamedTuple):
    word: str
    verdict: Verdict
    points: int = 0

    @property
    def message(self) -> str:
        return f"+{self.points}" if self.verdict is Verdict.ACCEPTED else self.verdict.value


class Round:
    """The human's turn, from `start` to the deadline, and then the computer's in `finish`."""

    def __init__(
        self, board: Board, lexicon: Lexicon, settings: Settings, clock: Clock = time.monotonic
    ) -> None:
        self.board: Final = board
        self.settings: Final = settings
        self._lexicon = lexicon
        self._clock = clock
        solution = self._solve()
        # Hidden words count towards the maximum, because a human who enters them scores them.
        self.maximum: Final = solution.score
        self._points = {word: solution.points(word) for word in solution.words}
        self._offered = without_hidden(self._points)
        self._found: dict[str, int] = {}
        self._seconds_banked = 0.0
        self._running_since: float | None = None
        self._result: Result | None = None

    # The clock

    def start(self) -> None:
        """Start the clock, or start it again after a pause."""
        if self.is_paused:
            self._running_since = self._clock()

    def pause(self) -> None:
        self._seconds_banked, self._running_since = self.elapsed, None

    @property
    def elapsed(self) -> float:
        if self._running_since is None:
            return self._seconds_banked
        return self._seconds_banked + self._clock() - self._running_since

    @property
    def remaining(self) -> float | None:
        """Seconds to the deadline, or None if the round is untimed."""
        return max(0.0, self.settings.seconds - self.elapsed) if self.settings.seconds else None

    @property
    def is_over(self) -> bool:
        return self._result is not None or self.remaining == 0

    @property
    def is_paused(self) -> bool:
        return self._running_since is None and not self.is_over

    # The human's turn

    @property
    def found(self) -> Mapping[str, int]:
        """The human's words and their points, in the order of entry."""
        return MappingProxyType(self._found)

    @property
    def points(self) -> int:
        """The human's points so far, before the computer cancels any."""
        return sum(self._found.values())

    def enter(self, text: str) -> Answer:
        """Judge one entry, and keep it if it counts."""
        word = self._tidy(text)
        verdict = self._judge(word)
        if verdict is not Verdict.ACCEPTED:
            return Answer(word, verdict)
        self._found[word] = self._points[word]
        return Answer(word, verdict, self._points[word])

    def path(self, word: str) -> list[Cell]:
        """A path that spells `word`, or none."""
        if is_word(word):
            with suppress(LimitError):
                steps = self.settings.max_steps if word in self._points else _TRACE_STEPS
                return cells_for_word(self.board, word, max_steps=steps)
        return []

    def trace(self, typed: str) -> list[Cell]:
        """A path for the start of a word, which may stop inside a tile: "q" lights the Qu tile."""
        start = self._tidy(typed)
        endings = [
            tile[cut:]
            for tile in self._long_tiles
            for cut in range(1, len(tile))
            if start.endswith(tile[:cut])
        ]
        return next(filter(None, (self.path(start + ending) for ending in ["", *endings])), [])

    # Hints

    def words_left_by_length(self) -> dict[int, int]:
        """How many words are still to be found, for each length that the board has."""
        left = Counter(word_length(word) for word in self._offered if word not in self._found)
        return {length: left[length] for length in sorted(set(map(word_length, self._offered)))}

    def words_left_by_cell(self) -> dict[Cell, int]:
        """How many of the words still to be found can pass through each tile.

        Empty for a board on which that would take long to count.
        """
        return {
            cell: len(words.difference(self._found)) for cell, words in self._words_by_cell.items()
        }

    # The computer's turn

    def finish(self) -> Result:
        """End the human's turn, if the deadline has not, and let the computer take its own."""
        if self._result is None:
            self.pause()
            self._result = self._play_computer()
        return self._result

    def _play_computer(self) -> Result:
        rarities = {word: self._rarity(word) for word in self._offered}
        # Seeded by the board, so that a friend who plays it meets the same opponent.
        level, seconds, seed = self.settings.level, self.settings.seconds, self.board.compact
        chosen = choose_words(level, rarities, seconds, self._found, seed)
        shared = self._found.keys() & chosen

        def best_first(words: Iterable[str]) -> tuple[ListedWord, ...]:
            ordered = sorted(words, key=lambda word: (-self._points[word], -len(word), word))
            return tuple(ListedWord(word, self._points[word], word in shared) for word in ordered)

        missed = (
            listed._replace(common=rarities[listed.word] <= EVERYDAY_LEVEL)
            for listed in best_first(rarities.keys() - self._found)
        )
        return Result(
            self.board,
            self.settings,
            self.maximum,
            human=best_first(self._found),
            computer=best_first(chosen),
            missed=tuple(sorted(missed, key=lambda listed: not listed.common)),
        )

    def _rarity(self, word: str) -> int:
        """How rare `word` is in English. In another language, all words rank alike."""
        return (self._lexicon.commonness(word) or _UNLISTED) if is_english(self._lexicon) else 0

    def _solve(self, through: Cell | None = None) -> Solution:
        rules, steps = self.settings.rules, self.settings.max_steps
        return solve(self.board, self._lexicon, rules=rules, through=through, max_steps=steps)

    def _tidy(self, text: str) -> str:
        word = normalize(text.strip())
        return fold_accents(word) if self.settings.fold_accents else word

    def _judge(self, word: str) -> Verdict:
        if self.is_over:
            return Verdict.TOO_LATE
        if self.is_paused:
            return Verdict.PAUSED
        if word in self._found:
            return Verdict.ALREADY_FOUND
        if word in self._points:
            return Verdict.ACCEPTED
        if word_length(word) < self.settings.rules.min_length:
            return Verdict.TOO_SHORT
        return Verdict.NOT_IN_LIST if self.path(word) else Verdict.NOT_ON_BOARD

    @cached_property
    def _long_tiles(self) -> list[str]:
        return sorted({tile for row in self.board.tiles for tile in row if len(tile) > 1})

    @cached_property
    def _words_by_cell(self) -> dict[Cell, frozenset[str]]:
        cells = product(range(self.board.rows), range(self.board.cols))
        if self.board.rows * self.board.cols <= _MOST_HINTED_CELLS:
            with suppress(LimitError):
                return {
                    cell: frozenset(without_hidden(self._solve(cell).words))
                    for cell in cells
                    if self.board[cell] != HOLE
                }
        return {}
