"""The search for the richest boards: many independent runs of simulated annealing.

A run starts from random tiles, and depends only on the seed, its number and its length. Runs are
merged in order, so a budget of boards gives one result, wherever and however they were run.
"""

import math
import numbers
import reprlib
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Final, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from boggle import _solver
from boggle._checks import whole_number
from boggle._workers import Poll, resolve_workers
from boggle.board import Board
from boggle.dice import Dice, Size, decode, frequency_dice, fresh_seed
from boggle.errors import BoggleError, WordListError
from boggle.generate._anneal import anneal
from boggle.generate.draws import Draws
from boggle.lexicon import Lexicon, resolve_lexicon
from boggle.rules import Rules, resolve_rules
from boggle.solver import checked_max_steps

if TYPE_CHECKING:
    from concurrent.futures import Executor

DEFAULT_SECONDS: Final = 10
MOST_TOP: Final = 10_000

# Temperatures, as shares of what one cell is worth. Above the first a board melts; below the second
# it no longer moves.
_HOT, _COLD = 0.45, 0.15
_FULL_RUN = 32  # times the square of the cells; past that, a fresh start is the better bet
_FIRST_RUN_CELLS = 1 << 12
_STRETCH_CELLS = 1 << 20  # bounds the memory of a long run
_SECONDS_BETWEEN_REPORTS = 0.1


class RankedBoard(NamedTuple):
    """A board that the search found."""

    board: Board
    score: int
    word_count: int


class SearchStatus(NamedTuple):
    """How a search stands. Its `progress` function gets one several times a second."""

    boards: list[RankedBoard]  # the best so far, best first
    boards_tried: int
    seconds: float


class _Terms(NamedTuple):
    dice: Dice  # the shape, and the tiles in the proportions of the lexicon's letters
    rules: Rules
    by_words: bool
    top: int
    seed: int
    max_steps: int | None


class _Run(NamedTuple):
    number: int
    steps: int


class _Find(NamedTuple):
    """Sorts best first. Boards that are turned or mirrored copies make equal finds."""

    minus_value: int
    minus_other: int  # of the score and the word count, the one that is not the value
    codes: bytes


class _TimeIsUpError(Exception):
    pass


def best_boards(
    size: Size = 4,
    lexicon: Lexicon | None = None,
    *,
    by: Literal["points", "words"] = "points",
    top: int = 1,
    seconds: float | None = None,
    budget: int | None = None,
    target: int | None = None,
    seed: int | None = None,
    rules: Rules | str = "standard",
    min_length: int | None = None,
    plain_q: bool = False,
    workers: int | None = None,
    executor: "Executor | None" = None,
    max_steps: int | None = None,
    progress: Callable[[SearchStatus], None] | None = None,
) -> list[RankedBoard]:
    """The `top` richest boards that a search finds, best first. None is another's mirror or turn.

    The search ends after `seconds`, after trying `budget` boards, or on reaching `target` points
    (or words), whichever comes first; without seconds or a budget it has 10 seconds. A `seed` and
    a budget give the same boards with any `workers` or `executor`, which are as in `score_boards`.
    `progress` may raise to stop the search.
    """
    lexicon, crew = resolve_lexicon(lexicon), resolve_workers(workers, executor)
    if not isinstance(by, str) or by not in ("points", "words"):
        raise BoggleError(f"by must be 'points' or 'words', not {reprlib.repr(by)}")
    if not len(lexicon):
        raise WordListError("there are no words, so no board is best: give some")
    if progress is not None and not callable(progress):
        raise BoggleError(f"progress must be a function, not {reprlib.repr(progress)}")
    terms = _Terms(
        frequency_dice(lexicon._trie.letter_counts(), size, plain_q=plain_q),
        resolve_rules(rules, min_length),
        by == "words",
        whole_number("top", top, 1, MOST_TOP),
        fresh_seed() if seed is None else whole_number("seed", seed, 0),
        checked_max_steps(max_steps),
    )
    budget = None if budget is None else whole_number("budget", budget, 1)
    goal = math.inf if target is None else whole_number("target", target, 0)
    standings = _Standings(terms, time_limit(seconds, budget), progress)

    runs = _runs(math.prod(terms.dice.shape), budget)
    results = crew.run(partial(_anneal_once, terms), lexicon, runs, poll=standings.poll)
    with closing(results), suppress(_TimeIsUpError):
        for steps, finds in results:
            standings.add(steps, finds)
            if -standings.finds[0].minus_value >= goal:
                break
            standings.poll(0)
    return standings.report().boards


def time_limit(seconds: float | None, budget: int | None) -> float:
    """The seconds that a search may take, which can be infinite."""
    if seconds is None:
        return DEFAULT_SECONDS if budget is None else math.inf
    if isinstance(seconds, bool) or not isinstance(seconds, numbers.Real) or not seconds > 0:
        raise BoggleError(f"seconds must be a number above 0, not {reprlib.repr(seconds)}")
    return seconds


class _Standings:
    """The best finds so far, and the clock."""

    def __init__(
        self, terms: _Terms, seconds: float, progress: Callable[[SearchStatus], None] | None
    ) -> None:
        self.finds: list[_Find] = []
        self._terms, self._seconds, self._progress = terms, seconds, progress
        self._ranked: dict[_Find, RankedBoard] = {}
        self._tried = 0
        self._started = time.monotonic()
        self._next_report = 0.0

    def add(self, steps: int, finds: list[_Find]) -> None:
        leader = self.finds[:1]
        self.finds = _best(self._terms.top, self.finds, finds)
        self._tried += steps
        if self.finds[:1] != leader:
            self._next_report = 0

    def poll(self, _: float) -> None:
        now = time.monotonic()
        if self.finds and now - self._started >= self._seconds:  # never end with empty hands
            raise _TimeIsUpError
        if self._progress and now >= self._next_report:
            self.report()
            self._next_report = time.monotonic() + _SECONDS_BETWEEN_REPORTS

    def report(self) -> SearchStatus:
        self._ranked = {find: self._ranked.get(find) or self._rank(find) for find in self.finds}
        seconds = time.monotonic() - self._started
        status = SearchStatus(list(self._ranked.values()), self._tried, seconds)
        if self._progress:
            self._progress(status)
        return status

    def _rank(self, find: _Find) -> RankedBoard:
        dice = self._terms.dice
        board = decode(np.frombuffer(find.codes, np.uint8).reshape(dice.shape), dice.tile_set)
        value, other = -find.minus_value, -find.minus_other
        return RankedBoard(board, *((other, value) if self._terms.by_words else (value, other)))


def _runs(cell_count: int, budget: int | None) -> Iterator[_Run]:
    """Runs start short and double in length, so that even a brief search has finished some."""
    steps, full = max(_FIRST_RUN_CELLS // cell_count, 1), max(_FULL_RUN * cell_count**2, 4096)
    for number in count():
        if budget is not None:
            if budget <= steps:
                yield _Run(number, budget)
                return
            budget -= steps
        yield _Run(number, steps)
        steps = min(steps << number % 2, full)


def _anneal_once(terms: _Terms, lexicon: Lexicon, run: _Run, poll: Poll) -> tuple[int, list[_Find]]:
    """The task that a worker runs: how many boards it tried, and the best of them."""
    dice, draws = terms.dice, Draws(terms.seed, run.number)
    (rows, cols), points = dice.shape, terms.rules._points_by_length
    scorer = _solver.Scorer(
        lexicon._trie, dice.tile_set, rows, cols, points, True, terms.max_steps, poll
    )
    cell_count = rows * cols
    tiles = dice._codes.astype(np.uint8)
    board = tiles[draws.many_below(len(tiles), cell_count)]
    # A run with few steps for each cell has no time to win back what heat would cost it.
    scale = min(run.steps / (100 * cell_count), 1) / cell_count
    stretch = min(max(_STRETCH_CELLS // cell_count, 16), run.steps)
    grids, tallies = np.empty((stretch, cell_count), np.uint8), np.empty((stretch, 2), np.int64)
    finds: list[_Find] = []
    for done in range(0, run.steps, stretch):
        steps = min(stretch, run.steps - done)
        hot, cold = (
            scale * (_HOT + (_COLD - _HOT) * at / run.steps) for at in (done, done + steps)
        )
        seed = draws.below(1 << 64)
        scored = anneal(
            scorer, board, tiles, terms.by_words, hot, cold, seed, grids[:steps], tallies[:steps]
        )
        finds = _best(terms.top, finds, _finds(terms, grids[:scored], tallies[:scored]))
    return run.steps, finds


def _finds(terms: _Terms, grids: NDArray[np.uint8], tallies: NDArray[np.int64]) -> set[_Find]:
    """The best different boards of `grids`."""
    values, others = -(tallies.T[::-1] if terms.by_words else tallies.T)
    cells = _symmetries(terms.dice.shape)
    finds: set[_Find] = set()
    for row in np.lexsort((others, values)):
        codes = min(map(bytes, grids[row].take(cells)))
        finds.add(_Find(int(values[row]), int(others[row]), codes))
        if len(finds) == terms.top:
            break
    return finds


def _symmetries(shape: tuple[int, int]) -> NDArray[np.intp]:
    """For each turn or mirror that keeps the shape, where each cell's tile comes from."""
    cells = np.arange(math.prod(shape)).reshape(shape)
    flips = [cells, cells[::-1], cells[:, ::-1], cells[::-1, ::-1]]
    turns = [flip.T for flip in flips] if shape[0] == shape[1] else []
    return np.array([view.ravel() for view in flips + turns])


def _best(top: int, finds: list[_Find], more: Iterable[_Find]) -> list[_Find]:
    return sorted(dict.fromkeys([*finds, *more]))[:top]
