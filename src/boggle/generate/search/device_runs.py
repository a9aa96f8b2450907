"""The search for the richest boards on a device, which makes many runs side by side."""

import math
import time
from collections.abc import Generator
from contextlib import closing
from functools import partial

import numpy as np
from numpy.typing import NDArray

from boggle._core.gpu.values import Annealing, OutgrownError, Trials
from boggle._core.values import CPU
from boggle._parallel.jobs import Poll
from boggle._parallel.workers import Workers
from boggle._text.phrases import note
from boggle.generate.draws import Draws
from boggle.generate.search.runs import (
    Candidate,
    Plan,
    Problem,
    Run,
    RunResult,
    best_candidates,
    candidates_among,
    cpu_results,
    is_too_late,
    planned_runs,
    scorer_for,
    stretches,
)
from boggle.lexicon import Lexicon


def device_width(problem: Problem, lexicon: Lexicon, pool: Workers) -> int:
    """How many runs the problem's device makes at once: 0 if the search is for the CPU."""
    if problem.options.device == CPU:
        return 0
    [width] = pool.run(_runs_at_once, lexicon, [problem])  # only a worker can ask its device
    if not width:
        note("the CPU will search, as the device cannot take this size, these tiles, dice or rules")
    return width


def device_results(plan: Plan, width: int) -> Generator[RunResult, None, None]:
    """The result of each set of runs, in order. The CPU takes over from a device that gives up."""
    problem, lexicon, pool, budget, seconds, poll = plan
    end = time.monotonic() + seconds
    runs = planned_runs(math.prod(problem.dice.shape), budget, seconds, width)
    feeders = pool if pool.executor else Workers()  # one set of runs fills the device
    with closing(feeders.run(partial(anneal_many, problem), lexicon, runs, poll=poll)) as outcomes:
        for outcome in outcomes:
            if outcome is None:
                break
            budget = budget and budget - outcome[0]
            yield outcome
        else:
            return
    note("the CPU will search on, as the boards have too many words or paths for the device")
    yield from cpu_results(plan._replace(budget=budget, seconds=end - time.monotonic()))


def anneal_many(problem: Problem, lexicon: Lexicon, run: Run, poll: Poll) -> RunResult | None:
    """The task that a worker runs. None says that the boards have outgrown its device."""
    if is_too_late(run):
        return 0, []
    dice, draws = problem.dice, Draws(problem.seed, run.number)
    scorer = scorer_for(problem, lexicon, poll)
    cell_count = math.prod(dice.shape)
    faces = dice.face_codes.astype(np.uint8)
    boards = faces[draws.many_below(len(faces), run.width * cell_count)].reshape(run.width, -1)
    tried = 0
    candidates: list[Candidate] = []

    def keep_best(trials: Trials) -> None:
        nonlocal candidates
        least = -candidates[-1].minus_value if len(candidates) == problem.top else 0
        if len(rows := _contenders(trials, problem.by_words, least)):
            more = candidates_among(problem, trials.grids[rows], trials.tallies[rows])
            candidates = best_candidates(problem.top, candidates, more)

    for steps, hot, cold in stretches(run, cell_count):
        annealing = Annealing(faces, problem.by_words, steps, hot, cold, draws.below(1 << 64))
        try:
            scorer.anneal_on_device(boards, annealing, keep_best)
        except OutgrownError:
            return None
        tried += steps * run.width

    grids = np.frombuffer(b"".join(candidate.codes for candidate in candidates), np.uint8)
    table = -np.array([candidate[:2] for candidate in candidates], np.int64)
    scorer.confirm(grids.reshape(-1, *dice.shape), table[:, ::-1] if problem.by_words else table)
    return tried, candidates


def _contenders(trials: Trials, by_words: bool, least: int) -> NDArray[np.intp]:
    """The rows of the different boards that are worth at least `least`."""
    rows = np.flatnonzero(trials.tallies[:, int(by_words)] >= least)
    as_bytes = trials.grids[rows].view(f"V{trials.grids.shape[1]}")
    return rows[np.unique(as_bytes, return_index=True)[1]]


def _runs_at_once(lexicon: Lexicon, problem: Problem, poll: Poll) -> int:
    scorer, dice = scorer_for(problem, lexicon, poll), problem.dice
    # A device lays any tile in any cell, which only a single die allows.
    return scorer.runs_at_once(dice.face_codes.astype(np.uint8)) if len(dice.faces) == 1 else 0
