"""What is asked of a rolled board, and how far a board is from it."""

import math
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from boggle._checks import Progress, whole_number
from boggle._core.scorer import Scorer
from boggle._core.values import REFUSED, SearchOptions
from boggle._parallel.jobs import Poll
from boggle.batch import Codes, Group, tally_group
from boggle.board import HOLE, STANDARD_TILES
from boggle.dice import Dice
from boggle.errors import BoggleError, LimitError
from boggle.lexicon import Lexicon
from boggle.rules import Rules

# Of the word counts of the dice's own rolls, so that they suit any size, words and rules.
DENSITY_PERCENTILES: Final = {"low": (10, 30), "medium": (40, 60), "high": (90, None)}
_SAMPLE_CELLS: Final = 1 << 15
_LEAST_SAMPLE: Final = 5  # boards, however large they are
_NO_LIMIT: Final = 1 << 62


class Range(NamedTuple):
    least: int = 0
    most: int = _NO_LIMIT

    @classmethod
    def checked(cls, name: str, least: int | None, most: int | None) -> "Range":
        """The Range meant by the arguments min_`name` and max_`name`."""
        least = 0 if least is None else whole_number(f"min_{name}", least, 0, _NO_LIMIT)
        most = _NO_LIMIT if most is None else whole_number(f"max_{name}", most, 0, _NO_LIMIT)
        if least > most:
            raise BoggleError(
                f"the minimum for the {name}, {least:,}, is above the maximum, {most:,}: swap them"
            )
        return cls(least, most)

    def gaps(self, values: NDArray[np.int64]) -> NDArray[np.float64]:
        """How far each value lies outside the range, as a share of the bound that it misses."""
        under, over = np.maximum(self.least - values, 0), np.maximum(values - self.most, 0)
        return under / (self.least + 1) + over / (self.most + 1)


class Constraints(NamedTuple):
    """The constraints that take a lexicon to judge."""

    rules: Rules
    words: Range = Range()
    score: Range = Range()
    use_all_tiles: bool = False
    long_word: int = 0  # some word has at least so many letters

    @property
    def takes_any_board(self) -> bool:
        return self == Constraints(self.rules)

    def gaps(self, table: NDArray[np.int64]) -> NDArray[np.float64]:
        """For each row of tallies, how far it is outside the ranges: 0 if it is within both."""
        gaps = self.score.gaps(table[:, 0]) + self.words.gaps(table[:, 1])
        return np.where(table[:, 0] == REFUSED, np.inf, gaps)


class Evaluator:
    """Measures boards of one shape, and counts its work: see `work_of_a_board`."""

    def __init__(self, rules: Rules, lexicon: Lexicon, tile_set: tuple[str, ...], poll: Poll):
        self._rules, self._lexicon, self._tile_set, self._poll = rules, lexicon, tile_set, poll
        self.work = 0

    def tally(self, grids: Codes) -> NDArray[np.int64]:
        if self._poll:  # the scorer polls only within a long search
            self._poll(0)
        self.work += len(grids) * work_of_a_board(grids[0].size, self._tile_set)
        group = Group(grids, self._tile_set)
        return tally_group(self._rules, SearchOptions(), self._lexicon, group, self._poll).table

    def have_long_word(self, grids: Codes, length: int) -> NDArray[np.bool_]:
        """For each of `grids`, whether it has a word of `length` letters or more."""
        only_long = Evaluator(Rules({length: 1}), self._lexicon, self._tile_set, self._poll)
        counts = only_long.tally(grids)[:, 1]
        self.work += only_long.work
        return counts > 0

    def unused_tiles(self, grid: Codes, enough: int, most_work: int) -> int:
        """How many tiles no word can use, counting no further than `enough`.

        Those that are not looked at before the work reaches `most_work` count as unused.
        """
        options = SearchOptions(progress=self._poll)
        scorer = Scorer(self._lexicon, self._rules, self._tile_set, grid.shape, options)
        wide = grid.astype(np.uint32)
        in_doubt = set(np.flatnonzero(grid != self._tile_set.index(HOLE)).tolist())
        unused = 0
        for cell in sorted(in_doubt):
            if self.work >= most_work or unused >= enough:
                break
            if cell in in_doubt:
                self.work += 200 + 16 * grid.size  # fixed, as `work_of_a_board` is
                if self._poll:
                    self._poll(0)
                try:
                    used = scorer.solve(wide, cell).used_cells()
                except LimitError:
                    break
                unused += not used
                in_doubt -= {cell, *used}
        return min(unused + len(in_doubt), enough)


def work_of_a_board(cell_count: int, tile_set: tuple[str, ...]) -> int:
    """The work that scoring a board counts as: roughly its cost in release 1.0.0, in small cells.

    Work decides when a search changes its method, and so which boards a seed gives. These figures
    and those of `Evaluator` therefore stay as they are, whichever kernel now scores the board.
    """
    return cell_count + 4 if cell_count <= 64 and tile_set == STANDARD_TILES else 16 * cell_count


def density_range(
    density: str, dice: Dice, lexicon: Lexicon, rules: Rules, progress: Progress | None = None
) -> Range:
    """The word counts that make a board of these dice sparse, middling or rich."""
    if not isinstance(density, str) or density not in DENSITY_PERCENTILES:
        raise BoggleError(f"density must be low, medium or high, not {density!r:.40}")
    sample = dice.roll(0, 0, max(_SAMPLE_CELLS // math.prod(dice.shape), _LEAST_SAMPLE))
    tables: list[NDArray[np.int64]] = []
    poll = (lambda _: progress(len(tables) / _LEAST_SAMPLE)) if progress else None
    evaluator = Evaluator(rules, lexicon, dice.tile_set, poll)
    for part in np.array_split(sample, _LEAST_SAMPLE):
        tables.append(evaluator.tally(part))
    counts = np.sort(np.concatenate(tables)[:, 1])
    counts = counts[counts > 0]  # a board without words is no game at any density
    if not len(counts):
        raise LimitError(
            f"none of {len(sample):,} rolls has a word, so density has no meaning here: "
            "choose a larger size, other dice or more words"
        )
    least, most = (
        _NO_LIMIT if percent is None else int(counts[len(counts) * percent // 100])
        for percent in DENSITY_PERCENTILES[density]
    )
    return Range(least, most)
