"""Rolling boards that meet constraints.

First the seed's rolls are *filtered*: taken in turn, less those that miss a constraint. Such boards
are as fair as the dice. Once that has found nothing for a while, they are too rare to wait for, and
each is found by hill *climbing* instead: dice are turned and swapped for as long as that brings the
board closer. If that too keeps failing, the search gives up.

Patience is counted in work, never in time, so the boards depend on nothing but the arguments.
"""

import itertools
import reprlib
import sys
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from boggle._core.checks import whole_number
from boggle._parallel.jobs import Poll
from boggle._parallel.workers import Workers, resolve_workers
from boggle.batch import Codes
from boggle.board import STANDARD_TILES, Board
from boggle.dice import Dice, Size, board_from_codes, resolve_dice, resolve_seed
from boggle.errors import BoggleError, LimitError
from boggle.formats.dice_reader import DiceSource
from boggle.generate.draws import Draws
from boggle.generate.rolling.constraints import (
    Constraints,
    Evaluator,
    Range,
    density_range,
    work_of_a_board,
)
from boggle.generate.rolling.roller import Roller
from boggle.lexicon import Lexicon, resolve_lexicon
from boggle.rules import Rules, has_plain_q, resolve_rules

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


def roll_boards(
    count: int = 1,
    lexicon: Lexicon | None = None,
    *,
    size: Size | None = None,
    dice: DiceSource | None = None,
    seed: int | None = None,
    rules: Rules | str = "standard",
    min_length: int | None = None,
    min_words: int | None = None,
    max_words: int | None = None,
    min_score: int | None = None,
    max_score: int | None = None,
    density: str | None = None,
    common: bool = False,
    contains: str | Iterable[str] = (),
    use_all_tiles: bool = False,
    plain_q: bool = False,
    workers: int | None = None,
) -> list[Board]:
    """`count` boards from the dice that meet every constraint given.

    `dice` is the name of a set, a file, or a list such as ["aaeegn", "abbjoo"]. The same `seed`
    and constraints give the same boards, whatever the count and the workers.

    `density` is "low", "medium" or "high": a range of word counts that suits the dice and words.
    `contains` is a word or several to lay on each board. `use_all_tiles` wants every tile in some
    word. With `common`, only everyday words count. Raises LimitError if no such board is found.
    """
    count = whole_number("count", count, 0)
    lexicon = resolve_lexicon(lexicon)
    chosen = resolve_dice(dice, size, lexicon=lexicon, plain_q=plain_q or has_plain_q(rules))
    counted = lexicon.common() if common else lexicon
    constraints = Constraints(
        resolve_rules(rules, min_length),
        Range.checked("words", min_words, max_words),
        Range.checked("score", min_score, max_score),
        bool(use_all_tiles),
    )
    constraints = with_density(constraints, density, chosen, counted)
    roller = Roller(chosen, _words(contains))
    blocks = rolled_grids(roller, constraints, counted, seed, count, resolve_workers(workers))
    with closing(blocks):
        return [board_from_codes(grid, roller.tile_set) for grids in blocks for grid in grids]


def roll_array(
    count: int,
    *,
    size: Size | None = None,
    dice: DiceSource | None = None,
    seed: int | None = None,
    plain_q: bool = False,
) -> NDArray[np.uint8]:
    """The boards of `roll_boards` without constraints, as the array that `score_boards` takes."""
    chosen = resolve_dice(dice, size, plain_q=plain_q)
    if chosen.tile_set is not STANDARD_TILES:
        raise BoggleError(
            f"the face {chosen.tile_set[-1]!r} has no code, as only a to z, Qu and holes do: "
            "use roll_boards, or other dice such as 'big'"
        )
    count = whole_number("count", count, 0, 1 << 40)
    try:
        return chosen.roll(resolve_seed(seed), 0, count)
    except MemoryError:
        raise LimitError(f"{count:,} boards do not fit in memory: roll fewer at a time") from None


def with_density(
    constraints: Constraints, density: str | None, dice: Dice, lexicon: Lexicon
) -> Constraints:
    if density is None:
        return constraints
    if constraints.words != Range():
        raise BoggleError("a density is itself a range for the words: give one or the other")
    return constraints._replace(words=density_range(density, dice, lexicon, constraints.rules))


def boards_of_density(
    dice: Dice, lexicon: Lexicon, rules: Rules, density: str, seed: int | None
) -> Iterator[Board]:
    """The boards that `roll_boards` gives for a density, without end."""
    constraints = with_density(Constraints(rules), density, dice, lexicon)
    blocks = rolled_grids(Roller(dice), constraints, lexicon, seed, sys.maxsize, Workers())
    return (board_from_codes(grid, dice.tile_set) for grids in blocks for grid in grids)


def rolled_grids(
    roller: Roller,
    constraints: Constraints,
    lexicon: Lexicon,
    seed: int | None,
    count: int,
    workers: Workers,
) -> Generator[Codes, None, None]:
    """`count` boards that meet `constraints`, some at a time, as indexes into the tile set."""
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
    closest = _Shortfall()
    filtered = workers.run(
        partial(_filter, roller, constraints, seed), lexicon, _blocks(roller, constraints)
    )
    climbed = workers.run(partial(_climb, roller, constraints, seed), lexicon, itertools.count())
    board_work = work_of_a_board(roller.cell_count, roller.tile_set)
    filter_patience = max(_FILTER_PATIENCE, _LEAST_FILTERED * board_work)
    for batches, patience in (filtered, filter_patience), (climbed, _CLIMB_PATIENCE):
        with closing(batches):
            wasted = 0
            for batch in batches:
                if len(batch.grids):
                    yield batch.grids[:count]
                    count, wasted = count - len(batch.grids), 0
                else:
                    wasted, closest = wasted + batch.work, min(closest, batch.closest)
                if count <= 0:
                    return
                if wasted >= patience:
                    break
    raise LimitError(_why_none(closest))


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
    if not constraints.takes_any_board:
        grids = grids[constraints.gaps(evaluator.tally(grids)) == 0]
    if constraints.use_all_tiles:
        grids = grids[[not evaluator.unused_tiles(grid, 1, _CLIMB_PATIENCE) for grid in grids]]
    return _Batch(grids, evaluator.work)


def _climb(
    roller: Roller, constraints: Constraints, seed: int, lexicon: Lexicon, number: int, poll: Poll
) -> _Batch:
    """Roll the dice once, and take the best of many small changes until the constraints are met."""
    evaluator = Evaluator(constraints.rules, lexicon, roller.tile_set, poll)
    draws = Draws(seed, 2 * number + 1)
    evaluator.work += 8 * _ROLL_WORK
    variants = roll = roller.roll(draws)
    shortfall, idle = _Shortfall(), 0
    step = min(max(_CLIMB_STEP // roller.cell_count, 1), 128)
    while True:
        row, new_shortfall = _closest(roller.grids(variants), constraints, evaluator)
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
    row, unused = int(gaps.argmin()), 0
    if constraints.use_all_tiles and gaps[row] == 0:
        unused = grids[0].size + 1
        for other in np.flatnonzero(gaps == 0)[:_SHORTLIST].tolist():
            if (found := evaluator.unused_tiles(grids[other], unused, _CLIMB_PATIENCE)) < unused:
                row, unused = other, found
    return row, _Shortfall(float(gaps[row]), unused, *table[row].tolist())


def _why_none(closest: _Shortfall) -> str:
    if closest.gap == np.inf:
        return "the boards of these dice allow too many paths to be scored: choose other dice"
    unused = f", unused tiles: {closest.unused_tiles:,}" if closest.unused_tiles else ""
    return (
        f"gave up the search for such a board (the closest had words: {closest.word_count:,}, "
        f"score: {closest.score:,}{unused}): loosen the constraints, or change the size or dice"
    )


def _words(contains: str | Iterable[str]) -> list[str]:
    if not isinstance(contains, Iterable):
        raise BoggleError(
            f"contains must be a word or a list of them, not {reprlib.repr(contains)}"
        )
    return [contains] if isinstance(contains, str) else list(contains)
