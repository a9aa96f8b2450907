"""The search for the richest boards: many independent runs of simulated annealing.

A run starts from random tiles. Under a budget it depends only on the seed, its number and its
length, and runs are merged in order, so the result is the same wherever and however they were run.
"""

import math
import numbers
import reprlib
import sys
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Final, Literal, NamedTuple

import numpy as np

from boggle._checks import checked_progress, whole_number
from boggle._parallel.workers import resolve_workers
from boggle._text.spelling import Spelling
from boggle.batch import search_options
from boggle.board import STANDARD_TILES, Board, board_from_codes
from boggle.dice import Dice, Size, frequency_dice, resolve_dice, resolve_seed
from boggle.errors import BoggleError, LimitError, WordListError, option
from boggle.formats.boards.dice import DiceSource
from boggle.generate.search.device_runs import device_results, device_width
from boggle.generate.search.runs import Candidate, Plan, Problem, best_candidates, cpu_results
from boggle.lexicon import Lexicon, resolve_lexicon, stated_language, tile_counts
from boggle.rules import Rules, resolve_rules, spelling_under

if TYPE_CHECKING:
    from concurrent.futures import Executor

DEFAULT_SECONDS: Final = 10
MOST_TOP: Final = 10_000

_MOST_LETTERS = 256 - len(STANDARD_TILES)  # a run holds each tile in a byte
_SECONDS_BETWEEN_REPORTS = 0.1
_GRACE_SECONDS = 0.25  # for the runs that end at the deadline to come in
# A search runs over its time rather than end without a board, but a huge board alone can take
# minutes to score. On more cells than this, the overtime has a limit.
_MOST_CELLS_TO_WAIT_FOR = 10_000
_OVERTIME_SECONDS = 1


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


class _TimeIsUpError(Exception):
    pass


class _DefaultSize(int):
    """A size that the caller did not give, and that so gives way to the dice's own."""


_DEFAULT_SIZE: Final = _DefaultSize(4)


def best_boards(
    size: Size | None = _DEFAULT_SIZE,
    lexicon: Lexicon | None = None,
    *,
    dice: DiceSource | None = None,
    by: Literal["points", "words"] = "points",
    top: int = 1,
    seconds: float | None = None,
    budget: int | None = None,
    target: int | None = None,
    seed: int | None = None,
    rules: Rules | str = "standard",
    min_length: int | None = None,
    common: bool = False,
    plain_q: bool = False,
    workers: int | None = None,
    executor: "Executor | None" = None,
    max_steps: int | None = None,
    device: str = "cpu",
    progress: Callable[[SearchStatus], None] | None = None,
) -> list[RankedBoard]:
    """The `top` richest boards that a search finds, best first. None is another's mirror or turn.

    With `dice`, which are as in `roll_boards`, it keeps to boards that they can show, and the size
    is theirs unless one is given.

    The search ends after `seconds`, after trying `budget` boards, or on reaching `target` points
    (or words), whichever comes first; without seconds or a budget it has 10 seconds. A `seed` and
    a budget give the same boards with any `workers` or `executor`, which are as in `score_boards`.
    So is `device`, but each device has runs of its own, and so may find other boards.
    With `common`, only everyday words count. `progress` may raise to stop the search. Raises
    LimitError if the boards are too large for one to be scored in the time.
    """
    lexicon = resolve_lexicon(lexicon)
    if common:
        lexicon = lexicon.common()
    if not isinstance(by, str) or by not in ("points", "words"):
        raise BoggleError(f"by must be 'points' or 'words', not {reprlib.repr(by)}")
    if not len(lexicon):
        raise WordListError("there are no words, so no board is best: give some")
    spelling = spelling_under(rules, stated_language(lexicon).spelling.with_plain_q(plain_q))
    problem = Problem(
        _dice_to_search(dice, None if size is _DEFAULT_SIZE else size, lexicon, spelling),
        resolve_rules(rules, min_length),
        by == "words",
        whole_number("top", top, 1, MOST_TOP),
        resolve_seed(seed),
        search_options(max_steps, device, executor),
    )
    budget = None if budget is None else whole_number("budget", budget, 1)
    goal = math.inf if target is None else whole_number("target", target, 0)
    limit = time_limit(seconds, budget)
    progress = checked_progress(progress)
    pool = resolve_workers(workers, executor)
    width = device_width(problem, lexicon, pool)  # these two may wait: the clock starts after them
    standings = _Standings(problem, limit + (0 if budget else _GRACE_SECONDS), progress)

    plan = Plan(problem, lexicon, pool, budget, limit, standings.poll)
    results = device_results(plan, width) if width else cpu_results(plan)
    with closing(results), suppress(_TimeIsUpError):
        for steps, candidates in results:
            standings.add(steps, candidates)
            if -standings.candidates[0].minus_value >= goal:
                break
            standings.poll(0)
    return standings.report().boards


def _dice_to_search(
    dice: DiceSource | None, size: Size | None, lexicon: Lexicon, spelling: Spelling
) -> Dice:
    """Without `dice`, every cell has a die with all the letters, as often as the words do."""
    if dice is None:
        letters = dict(Counter(tile_counts(lexicon)).most_common(_MOST_LETTERS))
        return frequency_dice(letters, size, spelling)
    chosen = resolve_dice(dice, size, spelling=spelling)
    if (count := len(chosen.tile_set) - len(STANDARD_TILES)) > _MOST_LETTERS:
        raise LimitError(
            f"the dice have {count:,} different faces besides a to z, and the search can tell only "
            f"{_MOST_LETTERS} apart: give dice with fewer"
        )
    return chosen


def time_limit(seconds: float | None, budget: int | None) -> float:
    """The seconds that a search may take, which can be infinite."""
    if seconds is None:
        return DEFAULT_SECONDS if budget is None else math.inf
    if isinstance(seconds, bool) or not isinstance(seconds, numbers.Real) or not seconds > 0:
        raise BoggleError(f"seconds must be a number above 0, not {reprlib.repr(seconds)}")
    return math.inf if seconds > sys.float_info.max else float(seconds)


class _Standings:
    """The best candidates so far, and the clock."""

    def __init__(
        self, problem: Problem, seconds: float, progress: Callable[[SearchStatus], None] | None
    ) -> None:
        self.candidates: list[Candidate] = []
        self._problem, self._seconds, self._progress = problem, seconds, progress
        self._ranked: dict[Candidate, RankedBoard] = {}
        self._tried = 0
        self._started = time.monotonic()
        self._next_report = 0.0

    def add(self, steps: int, candidates: list[Candidate]) -> None:
        leader = self.candidates[:1]
        self.candidates = best_candidates(self._problem.top, self.candidates, candidates)
        self._tried += steps
        if self.candidates[:1] != leader:
            self._next_report = 0

    def poll(self, _: float) -> None:
        now = time.monotonic()
        overtime = now - self._started - self._seconds
        if self.candidates and overtime >= 0:
            raise _TimeIsUpError
        rows, cols = self._problem.dice.shape
        if overtime >= _OVERTIME_SECONDS and rows * cols > _MOST_CELLS_TO_WAIT_FOR:
            raise LimitError(
                f"the time ran out before one {rows}x{cols} board was scored: raise "
                + option("seconds")
                + ", or choose a smaller size"
            )
        if self._progress and now >= self._next_report:
            self.report()
            self._next_report = time.monotonic() + _SECONDS_BETWEEN_REPORTS

    def report(self) -> SearchStatus:
        self._ranked = {
            candidate: self._ranked.get(candidate) or self._rank(candidate)
            for candidate in self.candidates
        }
        seconds = time.monotonic() - self._started
        status = SearchStatus(list(self._ranked.values()), self._tried, seconds)
        if self._progress:
            self._progress(status)
        return status

    def _rank(self, candidate: Candidate) -> RankedBoard:
        dice = self._problem.dice
        board = board_from_codes(
            np.frombuffer(candidate.codes, np.uint8).reshape(dice.shape), dice.tile_set
        )
        value, other = -candidate.minus_value, -candidate.minus_other
        return RankedBoard(board, *((other, value) if self._problem.by_words else (value, other)))
