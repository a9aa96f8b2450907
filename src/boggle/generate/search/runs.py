"""One run of the search for the richest boards: how long it is, how it cools, and what it finds."""

import math
import time
from collections.abc import Generator, Iterable, Iterator
from functools import partial
from itertools import count
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from boggle._core.scorer import Scorer
from boggle._core.values import CPU, SearchOptions
from boggle._parallel.jobs import Poll
from boggle._parallel.workers import Workers
from boggle.dice import Dice
from boggle.generate.draws import Draws
from boggle.generate.search._anneal import anneal
from boggle.lexicon import Lexicon
from boggle.rules import Rules

# Temperatures, as shares of what one cell is worth. Above the first a board melts; below the second
# it no longer moves.
_HOT, _COLD = 0.45, 0.15
_FULL_RUN = 32  # times the square of the cells; past that, a fresh start is the better bet
_FIRST_RUN_CELLS = 1 << 12
_STRETCH_CELLS = 1 << 20  # bounds the memory of a long run
_TRIAL_CELLS = 1 << 14  # the first stretch of a run with a deadline, which finds out the pace


class Problem(NamedTuple):
    """What every run of one search shares."""

    dice: Dice  # which must be able to show each board; a single die allows any of its tiles
    rules: Rules
    by_words: bool
    top: int
    seed: int
    options: SearchOptions


class Plan(NamedTuple):
    """A problem, who works on it, and for how long. Unlike the problem, it goes to no worker."""

    problem: Problem
    lexicon: Lexicon
    pool: Workers
    budget: int | None
    seconds: float
    poll: Poll


class Run(NamedTuple):
    number: int
    steps: int
    deadline: float | None = None  # by time.time(), the one clock that machines share
    width: int = 1  # a device makes this many such runs side by side


class Candidate(NamedTuple):
    """Sorts best first. Boards that are turned or mirrored copies make equal candidates."""

    minus_value: int
    minus_other: int  # of the score and the word count, the one that is not the value
    codes: bytes


RunResult: TypeAlias = tuple[int, list[Candidate]]  # how many boards a run tried, and the best


def planned_runs(
    cell_count: int, budget: int | None, seconds: float, width: int = 1
) -> Iterator[Run]:
    """Runs start short and double in length, so that even a brief search has finished some."""
    steps, full = max(_FIRST_RUN_CELLS // cell_count, 1), max(_FULL_RUN * cell_count**2, 4096)
    if budget is not None:  # spread too thin, it would leave every run short
        width = max(min(width, 2 * budget // full), 1)
    end = time.monotonic() + seconds
    for number in count():
        if budget is None:
            time_left = end - time.monotonic()
            if number and time_left <= 0:
                return
            yield Run(number, steps, time.time() + time_left, width)
        elif budget:
            run = Run(number, min(steps, max(budget // width, 1)), None, min(width, budget))
            yield run
            budget -= run.steps * run.width
        else:
            return
        if number % 2 or width > 1:
            steps = min(2 * steps, full)


def cpu_results(plan: Plan) -> Generator[RunResult, None, None]:
    """The result of each run of a search on the CPU, in order."""
    problem, lexicon, pool, budget, seconds, poll = plan
    problem = problem._replace(options=problem.options._replace(device=CPU))
    runs = planned_runs(math.prod(problem.dice.shape), budget, seconds)
    return pool.run(partial(anneal_once, problem), lexicon, runs, poll=poll)


def scorer_for(problem: Problem, lexicon: Lexicon, poll: Poll) -> Scorer:
    options = problem.options._replace(progress=poll)
    return Scorer(lexicon, problem.rules, problem.dice.tile_set, problem.dice.shape, options)


def is_too_late(run: Run) -> bool:
    """The first run is made in any case, so that a search has something to show."""
    return run.number > 0 and run.deadline is not None and time.time() >= run.deadline


def anneal_once(problem: Problem, lexicon: Lexicon, run: Run, poll: Poll) -> RunResult:
    """The task that a worker runs."""
    if is_too_late(run):
        return 0, []
    dice, draws = problem.dice, Draws(problem.seed, run.number)
    scorer = scorer_for(problem, lexicon, poll)
    cell_count = math.prod(dice.shape)
    matching, tiles = dice.matching(), dice.face_codes.astype(np.uint8)
    board = draws.faces(dice, np.arange(cell_count)).astype(np.uint8)
    tried = 0
    candidates: list[Candidate] = []
    for steps, hot, cold in stretches(run, cell_count):
        grids, tallies = np.empty((steps, cell_count), np.uint8), np.empty((steps, 2), np.int64)
        seed = draws.below(1 << 64)
        scored = anneal(
            scorer, matching, board, tiles, problem.by_words, hot, cold, seed, grids, tallies
        )
        candidates = best_candidates(
            problem.top, candidates, candidates_among(problem, grids[:scored], tallies[:scored])
        )
        tried += steps
    return tried, candidates


def stretches(run: Run, cell_count: int) -> Iterator[tuple[int, float, float]]:
    """The steps of each stretch of a run, and its first and last temperature.

    A run that would miss its deadline is shortened, and cools the faster: cut off while still hot,
    it would have nothing to show. The caller makes a stretch's steps before it asks for the next.
    """
    longest = max(_STRETCH_CELLS // cell_count, 16)
    steps = longest if run.deadline is None else max(_TRIAL_CELLS // (cell_count * run.width), 1)
    done, left, heat = 0, run.steps, _HOT
    while left > 0:
        steps = min(steps, longest, left)
        # A run with few steps for each cell has no time to win back what heat would cost it.
        scale = min((done + left) / (100 * cell_count), 1) / cell_count
        next_heat = heat + (_COLD - heat) * steps / left
        started = time.perf_counter()
        yield steps, scale * heat, scale * next_heat
        done, heat = done + steps, next_heat
        left = run.steps - done
        if run.deadline is not None:
            pace = steps / (time.perf_counter() - started)
            affordable = int(min(pace * (run.deadline - time.time()), 2 * left))
            # Boards get slower as they get richer, so never bet all the time on the pace so far.
            steps, left = min(4 * steps, affordable // 2 + 1), min(left, affordable)


def candidates_among(
    problem: Problem, grids: NDArray[np.uint8], tallies: NDArray[np.int64]
) -> set[Candidate]:
    """The best different boards of `grids`."""
    values, others = -(tallies.T[::-1] if problem.by_words else tallies.T)
    cells = _symmetries(problem.dice.shape)
    candidates: set[Candidate] = set()
    for row in np.lexsort((others, values)):
        codes = min(map(bytes, grids[row].take(cells)))
        candidates.add(Candidate(int(values[row]), int(others[row]), codes))
        if len(candidates) == problem.top:
            break
    return candidates


def _symmetries(shape: tuple[int, int]) -> NDArray[np.intp]:
    """For each turn or mirror that keeps the shape, where each cell's tile comes from."""
    cells = np.arange(math.prod(shape), dtype=np.intp).reshape(shape)
    flips = [cells, cells[::-1], cells[:, ::-1], cells[::-1, ::-1]]
    turns = [flip.T for flip in flips] if shape[0] == shape[1] else []
    return np.array([view.ravel() for view in flips + turns])


def best_candidates(
    top: int, candidates: list[Candidate], more: Iterable[Candidate]
) -> list[Candidate]:
    return sorted(dict.fromkeys([*candidates, *more]))[:top]
