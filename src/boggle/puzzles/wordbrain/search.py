"""Runs WordBrain's compiled search: prices the words, and widens the budget round by round."""

import time
from collections.abc import Collection, Sequence
from itertools import chain, filterfalse, islice
from typing import Final, NamedTuple, overload

from boggle._checks import Progress
from boggle._core.trie import Trie
from boggle._text.letters import normalize, with_one_twin
from boggle._text.tiles import Cell
from boggle.language import Language
from boggle.lexicon import Lexicon, language_of, spelling_of, trie_of
from boggle.puzzles.wordbrain import _search
from boggle.puzzles.wordbrain._clue import Clue, words_that_fit
from boggle.puzzles.wordbrain._columns import Columns
from boggle.puzzles.wordbrain._ranking import MAX_COST
from boggle.puzzles.wordbrain.puzzle import UNKNOWN, Puzzle, columns_of

MEMO_BYTES: Final = 128 << 20
MAX_SOLUTIONS: Final = 2_000_000

# A word's cost by its level, from 10 to 80. A word without a level counts as one of 100.
_COSTS = bytes(min(level, 100) // 5 for level in range(256))
_LIKELY_COST = _COSTS[10]
_GROWTH = 8  # a round that is not this many times the one before has widened too little
_ENOUGH_TO_SHOW = 10


class Step(NamedTuple):
    """A word, and its path on the grid as that stands when the word is played."""

    word: str
    cells: tuple[Cell, ...]


class Result(NamedTuple):
    """The solutions, likeliest first. Each is its steps in playing order."""

    solutions: Sequence[tuple[Step, ...]]
    complete: bool  # False if the search was cut short, and so may have missed likelier ones


class Solutions(Sequence[tuple[Step, ...]]):
    """The rows of the kernel's ranking. There may be a million, so each is unpacked when read."""

    def __init__(
        self,
        rows: bytearray,
        row_size: int,
        puzzle: Puzzle,
        alphabet: str,
        spellings: dict[str, str],
    ) -> None:
        self._rows, self._row_size, self._spellings = rows, row_size, spellings
        self._tile_count = sum(map(len, puzzle.patterns))
        self._text_size = self._tile_count + len(puzzle.patterns)
        # What each byte stands for, as _ranking.pxd lays down.
        self._letters = f"\0 {alphabet}"
        bottom = len(puzzle.tiles) - 1
        self._cells = {1 + at: (bottom - at % 8, at // 8) for at in range(64)}

    def __len__(self) -> int:
        return len(self._rows) // self._row_size

    @overload
    def __getitem__(self, index: int) -> tuple[Step, ...]: ...
    @overload
    def __getitem__(self, index: slice) -> list[tuple[Step, ...]]: ...
    def __getitem__(self, index: int | slice) -> tuple[Step, ...] | list[tuple[Step, ...]]:
        indexes = range(len(self))
        if isinstance(index, slice):
            return [self[each] for each in indexes[index]]
        index = indexes[index]
        end = (index + 1) * self._row_size - 1
        cells = map(self._cells.__getitem__, self._rows[end - self._tile_count : end])
        return tuple(Step(word, tuple(islice(cells, len(word)))) for word in self.words(index))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and len(self) == len(other) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self)) if len(self) <= _ENOUGH_TO_SHOW else f"<{len(self):,} solutions>"

    def words(self, index: int) -> list[str]:
        """The words of a solution, without the work of unpacking its cells."""
        end = (index + 1) * self._row_size - 1 - self._tile_count
        words = self._rows[end - self._text_size : end].decode().translate(self._letters).split()
        return list(map(self._spellings.get, words, words))


class _TimeIsUpError(Exception):
    pass


class PuzzleSearch:
    """The search for one puzzle. `solutions` gives what it has found, however `run` ends."""

    def __init__(
        self,
        puzzle: Puzzle,
        lexicon: Lexicon,
        *,
        any_order: bool,
        top: int | None,
        likely: Collection[str],
    ) -> None:
        columns = Columns(tuple(map(with_one_twin, columns_of(puzzle.tiles))))
        fits = {each: _candidates(columns, each, lexicon) for each in set(puzzle.patterns)}
        language = language_of(lexicon)
        clues = {each: _clue(columns, len(each), fits[each], likely, language) for each in fits}
        # The search knows no final letters such as ς, and only one of ş and ș.
        foreign = filterfalse(str.isascii, chain.from_iterable(fits.values()))
        self._spellings = {
            with_one_twin(normalize(word)): spelling_of(lexicon, word) or word for word in foreign
        }
        self._puzzle, self._alphabet = puzzle, columns.alphabet
        self._wants_all = top is None or top >= MAX_SOLUTIONS
        self._kernel = _search.Search(
            tuple(clues[pattern] for pattern in puzzle.patterns),
            any_order,
            min(top or MAX_SOLUTIONS, MAX_SOLUTIONS),
            MEMO_BYTES,
        )

    def run(self, time_limit: float | None, progress: Progress | None) -> bool:
        """Search, and return whether the search is complete."""
        started = time.monotonic()

        def poll(share_of_round: float) -> None:
            share_of_time = (time.monotonic() - started) / time_limit if time_limit else 0
            if share_of_time >= 1:
                raise _TimeIsUpError
            if progress:
                progress(share_of_time if time_limit else share_of_round)

        try:
            self._widen(poll)
        except _TimeIsUpError:
            return False
        return len(self._kernel.ranking) < MAX_SOLUTIONS

    def solutions(self, most: int = MAX_SOLUTIONS) -> Solutions:
        ranking = self._kernel.ranking
        rows = ranking.best(most)
        return Solutions(rows, ranking.row_size, self._puzzle, self._alphabet, self._spellings)

    def _widen(self, poll: Progress) -> None:
        """Start with the commonest words alone, and raise the budget until nothing is left out.

        A round repeats some of the one before, so the stride grows until rounds grow steeply.
        """
        kernel = self._kernel
        budget, stride, earlier_work = 0, 1, 0
        while (needed := kernel.run(budget, poll)) is not None:
            if kernel.walks_begun < _GROWTH * earlier_work:
                stride *= 2
            budget, earlier_work = max(needed, budget + stride), kernel.walks_begun
            if self._wants_all and len(kernel.ranking) >= _ENOUGH_TO_SHOW:
                budget = MAX_COST
            budget = min(budget, MAX_COST)


def _candidates(columns: Columns, pattern: str, lexicon: Lexicon) -> list[str]:
    # The game is the judge of a word that it has revealed, so the lexicon need not have that.
    source = trie_of(lexicon) if UNKNOWN in pattern else Trie([pattern])
    return words_that_fit(source, columns, pattern)


def _clue(
    columns: Columns,
    length: int,
    candidates: list[str],
    likely: Collection[str],
    language: Language,
) -> Clue:
    words = Trie([with_one_twin("\n".join(candidates))])
    costs = bytearray(language.levels(words).translate(_COSTS))
    for word in likely:
        if (word_id := words.index(word)) >= 0:
            costs[word_id] = _LIKELY_COST
    least = min(costs, default=0)
    return Clue(columns, length, words, bytes(cost - least for cost in costs))
