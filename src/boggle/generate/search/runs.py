"""One run of the search for the richest boards: how long it is, how it cools, and what it finds."""

import math
import time
from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from boggle._core.scorer import Scorer
from boggle._core.values import SearchOptions
from boggle._parallel.jobs import Poll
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

    dice: Dice  # the shape, and the tiles in the proportions of the lexicon's letters
    rules: Rules
    by_words: bool
    top: int
    seed: int
    max_steps: int | None


class Run(NamedTuple):
    number: int
    steps: int
    deadline: float | None = None  # by time.time(), the one clock that machines share


class Candidate(NamedTuple):
    """Sorts best first. Boards that are turned or mirrored copies make equal candidates."""

    minus_value: int
    minus_other: int  # of the score and the word count, the one that is not the value
    codes: bytes


def planned_runs(cell_count: int, budget: int | None, seconds: float) -> Iterator[Run]:
    """Runs start short and double in length, so that even a brief search has finished some."""
    steps, full = max(_FIRST_RUN_CELLS // cell_count, 1), max(_FULL_RUN * cell_count**2, 4096)
    end = time.monotonic() + seconds
    for number in count():
        if budget is None:
            time_left = end - time.monotonic()
            if number and time_left <= 0:
                return
            yield Run(number, steps, time.time() + time_left)
        elif budget <= steps:
            yield Run(number, budget)
            return
        else:
            yield Run(number, steps)
            budget -= steps
        steps = min(steps << number % 2, full)


def anneal_once(
    problem: Problem, lexicon: Lexicon, run: Run, poll: Poll
) -> tuple[int, list[Candidate]]:
    """The task that a worker runs: how many boards it tried, and the best of them."""
    if run.number and run.deadline is not None and time.time() >= run.deadline:
        return 0, []
    dice, draws = problem.dice, Draws(problem.seed, run.number)
    options = SearchOptions(max_steps=problem.max_steps, progress=poll)
    scorer = Scorer(lexicon, problem.rules, dice.tile_set, dice.shape, options)
    cell_count = math.prod(dice.shape)
    tiles = dice.face_codes.astype(np.uint8)
    board = tiles[draws.many_below(len(tiles), cell_count)]
    tried = 0
    candidates: list[Candidate] = []
    for steps, hot, cold in _stretches(run, cell_count):
        grids, tallies = np.empty((steps, cell_count), np.uint8), np.empty((steps, 2), np.int64)
        seed = draws.below(1 << 64)
        scored = anneal(scorer, board, tiles, problem.by_words, hot, cold, seed, grids, tallies)
        candidates = best_candidates(
            problem.top, candidates, _candidates(problem, grids[:scored], tallies[:scored])
        )
        tried += steps
    return tried, candidates


def _stretches(run: Run, cell_count: int) -> Iterator[tuple[int, float, float]]:
    """The steps of each stretch of a run, and its first and last temperature.

    A run that would miss its deadline is shortened, and cools the faster: cut off while still hot,
    it would have nothing to show. The caller makes a stretch's steps before it asks for the next.
    """
    longest = max(_STRETCH_CELLS // cell_count, 16)
    steps = longest if run.deadline is None else max(_TRIAL_CELLS // cell_count, 1)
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


def _candidates(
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
    cells = np.arange(math.prod(shape)).reshape(shape)
    flips = [cells, cells[::-1], cells[:, ::-1], cells[::-1, ::-1]]
    turns = [flip.T for flip in flips] if shape[0] == shape[1] else []
    return np.array([view.ravel() for view in flips + turns])


def best_candidates(
    top: int, candidates: list[Candidate], more: Iterable[Candidate]
) -> list[Candidate]:
    return sorted(dict.fromkeys([*candidates, *more]))[:top]
