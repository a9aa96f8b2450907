"""The two methods of finding rolls that meet constraints.

First the seed's rolls are *filtered*: taken in turn, less those that miss a constraint. Such boards
are as fair as the dice. Once that has found nothing for a while, they are too rare to wait for, and
each is found by hill *climbing* instead: dice are turned and swapped for as long as that brings the
board closer. If that too keeps failing, the search gives up.

Patience is counted in work, never in time, so the boards depend on nothing but the arguments. That
work is a fixed price for each board, though one with ? tiles can cost thousands of times as much.
So such dice are first *scouted*, within a budget of real steps. That chooses no board: it only ends
a search that would be hopeless.
"""

import itertools
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from functools import partial
from typing import NamedTuple

import numpy as np

from boggle._checks import Progress
from boggle._parallel.jobs import Poll
from boggle._parallel.workers import Workers
from boggle._text.tiles import is_special
from boggle.batch import Codes
from boggle.dice import resolve_seed
from boggle.errors import LimitError
from boggle.generate.draws import Draws
from boggle.generate.rolling.constraints import Constraints, Evaluator, work_of_a_board
from boggle.generate.rolling.roller import Roller
from boggle.lexicon import Lexicon

# Amounts of work, as `work_of_a_board` counts it. Every figure here helps choose a seed's boards,
# which are promised for ever: none may change, however much faster scoring becomes.
_BLOCK_WORK = 1 << 16
_FILTER_PATIENCE = 1 << 20
_CLIMB_PATIENCE = 1 << 23
_ONE_CLIMB = 1 << 21
_CLIMB_STEP = 1 << 11
_ROLL_WORK = 1 << 10
_LEAST_FILTERED = 64  # boards, however large they are
_IDLE_CHANGES = 4_000  # in a row without progress, after which a new roll is the better bet
_SHORTLIST = 6  # of a step's variants, how many are searched for unused tiles
_NO_LONG_WORD = 0.25  # as a gap: like having a quarter too few words
# The scouts' budgets, in polls. A search polls once in a million steps.
POLLS_TO_FILTER = 50
POLLS_TO_CLIMB = 500


class _Shortfall(NamedTuple):
    """How a board falls short. The lesser of two is the closer."""

    gap: float = np.inf
    unused_tiles: int = 0
    score: int = 0
    word_count: int = 0


class _Batch(NamedTuple):
    grids: Codes  # those that meet the constraints
    work: int
    closest: _Shortfall = _Shortfall()


class _SpentError(Exception):
    """Ends a scout's search."""


class _Budget:
    """A poll that can be called only so often."""

    def __init__(self, polls: int, progress: Progress | None) -> None:
        self._polls, self._progress, self.left = polls, progress, polls

    def __call__(self, _: float) -> None:
        if not self.left:
            raise _SpentError
        self.left -= 1
        if self._progress:
            self._progress(1 - self.left / self._polls)


def rolled_grids(
    roller: Roller,
    constraints: Constraints,
    lexicon: Lexicon,
    seed: int | None,
    count: int,
    workers: Workers,
    progress: Progress | None = None,
    forbidden: Lexicon | None = None,
) -> Generator[Codes, None, None]:
    """`count` boards that meet `constraints`, some at a time, as indexes into the tile set.

    `progress` is told how near the search for the next board is to giving up. The roller's boards
    are drafts, and those that have a `forbidden` word are skipped or made again.
    """
    seed = resolve_seed(seed)
    if constraints.words.least > len(lexicon):
        raise LimitError(
            f"no board has {constraints.words.least:,} words, as only {len(lexicon):,} count: "
            "ask for fewer"
        )
    if not count:
        return
    if roller.spellings or constraints.use_all_tiles or constraints.takes_any_board:
        workers = Workers()  # most of that work holds the GIL
    if any(map(is_special, roller.tile_set)) and not constraints.takes_any_board:
        _scout(roller, constraints, seed, lexicon, progress)
    board_work = work_of_a_board(roller.cell_count, roller.tile_set)
    filter_patience = max(_FILTER_PATIENCE, _LEAST_FILTERED * board_work)
    closest, wasted = _Shortfall(), 0  # the work since the last board, by either method

    def poll(_: float) -> None:
        if progress:
            progress(min(wasted / (filter_patience + _CLIMB_PATIENCE), 1))

    filter_, climb = (
        partial(method, roller, constraints, forbidden, seed)
        for method in (_filter, _checked_climb)
    )
    filtered = workers.run(filter_, lexicon, _blocks(roller, constraints), poll=poll)
    climbed = workers.run(climb, lexicon, itertools.count(), poll=poll)
    for batches, patience in (filtered, filter_patience), (climbed, _CLIMB_PATIENCE):
        with closing(batches):
            give_up_at = wasted + patience
            for batch in batches:
                if len(batch.grids):
                    yield batch.grids[:count]
                    count, wasted, give_up_at = count - len(batch.grids), 0, patience
                else:
                    wasted, closest = wasted + batch.work, min(closest, batch.closest)
                if count <= 0:
                    return
                if wasted >= give_up_at:
                    break
                poll(0)
    raise LimitError(_why_none(closest, bool(roller.avoided or forbidden)))


def _scout(
    roller: Roller, constraints: Constraints, seed: int, lexicon: Lexicon, progress: Progress | None
) -> None:
    """Give up, unless either method finds a board within its budget."""
    budget = _Budget(POLLS_TO_FILTER, progress and (lambda _: progress(0)))
    with suppress(_SpentError):
        for numbers in _blocks(roller, constraints):
            budget(0)  # a block that has only unclean rolls does not poll
            if len(_filter(roller, constraints, None, seed, lexicon, numbers, budget).grids):
                return
    budget, closest, work = _Budget(POLLS_TO_CLIMB, progress), _Shortfall(), 0
    for number in itertools.count():
        batch = _climb(roller, constraints, seed, lexicon, number, budget)
        closest, work = min(closest, batch.closest), work + batch.work
        if len(batch.grids) or work >= _CLIMB_PATIENCE:
            return
        if not budget.left:
            raise LimitError(_why_none(closest, avoids_words=False))


def _blocks(roller: Roller, constraints: Constraints) -> Iterator[range]:
    """The numbers of the rolls. The first blocks are small, as one board may be all it takes."""
    is_slow = roller.spellings or constraints.use_all_tiles
    work = work_of_a_board(roller.cell_count, roller.tile_set) + (_ROLL_WORK if is_slow else 0)
    largest = max(_BLOCK_WORK // work, 1)
    start = 0
    while True:
        size = min(start + 1, largest)
        yield range(start, start + size)
        start += size


def _filter(
    roller: Roller,
    constraints: Constraints,
    forbidden: Lexicon | None,
    seed: int,
    lexicon: Lexicon,
    numbers: range,
    poll: Poll,
) -> _Batch:
    evaluator = Evaluator(constraints.rules, lexicon, roller.tile_set, poll)
    if roller.spellings:
        grids = np.concatenate([roller.grids(roller.roll(Draws(seed, 2 * n))) for n in numbers])
        evaluator.work += _ROLL_WORK * len(numbers)
    else:
        grids = roller.dice.roll(seed, numbers.start, len(numbers))
    if roller.avoided:
        evaluator.work += len(grids) * work_of_a_board(roller.cell_count, roller.tile_set)
        grids = grids[roller.are_clean(grids)]
    if len(grids) and not constraints.takes_any_board:
        grids = grids[constraints.gaps(evaluator.tally(grids)) == 0]
    if len(grids) and constraints.long_word:
        grids = grids[evaluator.have_long_word(grids, constraints.long_word)]
    if constraints.use_all_tiles:
        grids = grids[[not evaluator.unused_tiles(grid, 1, _CLIMB_PATIENCE) for grid in grids]]
    if forbidden and len(grids):
        grids = grids[roller.are_clean(grids, forbidden)]
    least_work = len(numbers) * work_of_a_board(roller.cell_count, roller.tile_set)
    return _Batch(grids, max(evaluator.work, least_work))  # or a check alone would never give up


def _checked_climb(
    roller: Roller,
    constraints: Constraints,
    forbidden: Lexicon | None,
    seed: int,
    lexicon: Lexicon,
    number: int,
    poll: Poll,
) -> _Batch:
    draft = _climb(roller, constraints, seed, lexicon, number, poll)
    if not (forbidden and len(draft.grids)) or roller.are_clean(draft.grids, forbidden).all():
        return draft
    again = _climb(roller.avoiding(forbidden), constraints, seed, lexicon, number, poll)
    return again._replace(work=draft.work + again.work)


def _climb(
    roller: Roller, constraints: Constraints, seed: int, lexicon: Lexicon, number: int, poll: Poll
) -> _Batch:
    """Roll the dice once, and take the best of many small changes until the constraints are met."""
    evaluator = Evaluator(constraints.rules, lexicon, roller.tile_set, poll)
    draws = Draws(seed, 2 * number + 1)
    evaluator.work += 8 * _ROLL_WORK
    variants = roll = roller.roll(draws)
    if not roller.are_clean(roller.grids(roll)).all():
        return _Batch(roller.grids(roll)[:0], _ONE_CLIMB)
    shortfall, idle = _Shortfall(), 0
    step = min(max(_CLIMB_STEP // roller.cell_count, 1), 128)
    while True:
        try:
            row, new_shortfall = _closest(roller.grids(variants), constraints, evaluator)
        except _SpentError:
            return _Batch(roller.grids(roll)[:0], evaluator.work, shortfall)
        idle = 0 if new_shortfall[:2] < shortfall[:2] else idle + step
        if new_shortfall[:2] <= shortfall[:2]:  # a step sideways gets across a plateau
            roll, shortfall = variants.only(row), new_shortfall
        if shortfall[:2] == (0, 0):
            return _Batch(roller.grids(roll), evaluator.work)
        if idle >= _IDLE_CHANGES or evaluator.work >= _ONE_CLIMB or not roller.can_change(roll):
            return _Batch(roller.grids(roll)[:0], evaluator.work, shortfall)
        variants = roller.variants(roll, step, draws)
        evaluator.work += _ROLL_WORK


def _closest(
    grids: Codes, constraints: Constraints, evaluator: Evaluator
) -> tuple[int, _Shortfall]:
    """Which of `grids` comes closest to the constraints, and how close."""
    table = evaluator.tally(grids)
    gaps = constraints.gaps(table)
    if constraints.long_word:
        gaps += _NO_LONG_WORD * ~evaluator.have_long_word(grids, constraints.long_word)
    row, unused = int(gaps.argmin()), 0
    if constraints.use_all_tiles and gaps[row] == 0:
        unused = grids[0].size + 1
        for other in np.flatnonzero(gaps == 0)[:_SHORTLIST].tolist():
            if (found := evaluator.unused_tiles(grids[other], unused, _CLIMB_PATIENCE)) < unused:
                row, unused = other, found
    return row, _Shortfall(float(gaps[row]), unused, *table[row].tolist())


def _why_none(closest: _Shortfall, avoids_words: bool) -> str:
    if closest.gap == np.inf and avoids_words:
        return (
            "found no board without a hidden word, or another to avoid: choose a smaller size, "
            "or other dice"
        )
    if closest.gap == np.inf:
        return "the boards of these dice allow too many paths to be scored: choose other dice"
    unused = f", unused tiles: {closest.unused_tiles:,}" if closest.unused_tiles else ""
    return (
        f"gave up the search for such a board (the closest had words: {closest.word_count:,}, "
        f"score: {closest.score:,}{unused}): loosen the constraints, or change the size or dice"
    )
