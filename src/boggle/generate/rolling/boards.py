"""Rolling boards to order.

First comes the *sieve*: the seed's rolls in turn, less those that miss the order. Its boards are as
fair as the dice. Once it has run dry for a while, the order is too rare to wait for, and each board
is *nudged* instead: dice are turned and swapped for as long as that brings it closer. If that too
keeps failing, the order is given up.

Patience is counted in work, never in time, so the boards depend on nothing but the arguments.
"""

import reprlib
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import count as count_up
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from boggle._core.checks import whole_number
from boggle._parallel.workers import Poll, Workers, resolve_workers
from boggle.batch import Codes
from boggle.board import STANDARD_TILES, Board
from boggle.dice import Dice, Size, decode, resolve_dice, resolve_seed
from boggle.errors import BoggleError, LimitError
from boggle.formats.dice_reader import DiceSource
from boggle.generate.draws import Draws
from boggle.generate.rolling.order import Judge, Order, Range, density_range, work_of_a_board
from boggle.generate.rolling.tray import Tray
from boggle.lexicon import Lexicon, resolve_lexicon
from boggle.rules import Rules, has_plain_q, resolve_rules

# Amounts of work, in cells scored; a million take about 0.3 s. They help choose a seed's boards.
_BLOCK_WORK = 1 << 16
_SIEVE_PATIENCE = 1 << 20
_NUDGE_PATIENCE = 1 << 23
_ONE_NUDGING = 1 << 21
_NUDGE_STEP = 1 << 11
_THROW_WORK = 1 << 10
_LEAST_SIEVED = 64  # boards, however large they are
_IDLE_NUDGES = 4_000  # in a row without progress, after which a new throw is the better bet
_SHORTLIST = 6  # of a step's variants, how many are searched for unused tiles


class _Miss(NamedTuple):
    """How a board falls short. The lesser of two is the closer."""

    gap: float = np.inf
    unused_tiles: int = 0
    score: int = 0
    word_count: int = 0


class _Batch(NamedTuple):
    grids: Codes  # those that meet the order
    work: int
    closest: _Miss = _Miss()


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
    order = Order(
        resolve_rules(rules, min_length),
        Range.checked("words", min_words, max_words),
        Range.checked("score", min_score, max_score),
        bool(use_all_tiles),
    )
    order = with_density(order, density, chosen, counted)
    tray = Tray(chosen, _words(contains))
    blocks = rolled_grids(tray, order, counted, seed, count, resolve_workers(workers))
    with closing(blocks):
        return [decode(grid, tray.tile_set) for grids in blocks for grid in grids]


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


def with_density(order: Order, density: str | None, dice: Dice, lexicon: Lexicon) -> Order:
    if density is None:
        return order
    if order.words != Range():
        raise BoggleError("a density is itself a range for the words: give one or the other")
    return order._replace(words=density_range(density, dice, lexicon, order.rules))


def rolled_grids(
    tray: Tray, order: Order, lexicon: Lexicon, seed: int | None, count: int, workers: Workers
) -> Generator[Codes, None, None]:
    """`count` boards that meet `order`, some at a time, as indexes into the tray's tile set."""
    seed = resolve_seed(seed)
    if order.words.least > len(lexicon):
        raise LimitError(
            f"no board has {order.words.least:,} words, as only {len(lexicon):,} count: "
            "ask for fewer"
        )
    if not count:
        return
    if tray.spellings or order.use_all_tiles or order.takes_any_board:
        workers = Workers()  # most of that work holds the GIL
    closest = _Miss()
    sieved = workers.run(partial(_sieve, tray, order, seed), lexicon, _blocks(tray, order))
    nudged = workers.run(partial(_nudge, tray, order, seed), lexicon, count_up())
    board_work = work_of_a_board(tray.cell_count, tray.tile_set)
    sieve_patience = max(_SIEVE_PATIENCE, _LEAST_SIEVED * board_work)
    for batches, patience in (sieved, sieve_patience), (nudged, _NUDGE_PATIENCE):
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


def _blocks(tray: Tray, order: Order) -> Iterator[range]:
    """The numbers of the rolls. The first blocks are small, as one board may be all it takes."""
    is_slow = tray.spellings or order.use_all_tiles
    work = work_of_a_board(tray.cell_count, tray.tile_set) + (_THROW_WORK if is_slow else 0)
    largest = max(_BLOCK_WORK // work, 1)
    start = 0
    while True:
        size = min(start + 1, largest)
        yield range(start, start + size)
        start += size


def _sieve(
    tray: Tray, order: Order, seed: int, lexicon: Lexicon, numbers: range, poll: Poll
) -> _Batch:
    judge = Judge(order.rules, lexicon, tray.tile_set, poll)
    if tray.spellings:
        grids = np.concatenate([tray.grids(tray.throw(Draws(seed, 2 * n))) for n in numbers])
        judge.work += _THROW_WORK * len(numbers)
    else:
        grids = tray.dice.roll(seed, numbers.start, len(numbers))
    if not order.takes_any_board:
        grids = grids[order.gaps(judge.tally(grids)) == 0]
    if order.use_all_tiles:
        grids = grids[[not judge.unused_tiles(grid, 1, _NUDGE_PATIENCE) for grid in grids]]
    return _Batch(grids, judge.work)


def _nudge(
    tray: Tray, order: Order, seed: int, lexicon: Lexicon, number: int, poll: Poll
) -> _Batch:
    """Throw the dice once, and take the best of many small changes until the order is met."""
    judge, draws = Judge(order.rules, lexicon, tray.tile_set, poll), Draws(seed, 2 * number + 1)
    judge.work += 8 * _THROW_WORK
    variants = throw = tray.throw(draws)
    miss, idle = _Miss(), 0
    step = min(max(_NUDGE_STEP // tray.cell_count, 1), 128)
    while True:
        row, new_miss = _closest(tray.grids(variants), order, judge)
        idle = 0 if new_miss[:2] < miss[:2] else idle + step
        if new_miss[:2] <= miss[:2]:  # a step sideways gets across a plateau
            throw, miss = variants.only(row), new_miss
        if miss[:2] == (0, 0):
            return _Batch(tray.grids(throw), judge.work)
        if idle >= _IDLE_NUDGES or judge.work >= _ONE_NUDGING or not tray.can_nudge(throw):
            return _Batch(tray.grids(throw)[:0], judge.work, miss)
        variants = tray.nudged(throw, step, draws)
        judge.work += _THROW_WORK


def _closest(grids: Codes, order: Order, judge: Judge) -> tuple[int, _Miss]:
    """Which of `grids` comes closest to the order, and how close."""
    table = judge.tally(grids)
    gaps = order.gaps(table)
    row, unused = int(gaps.argmin()), 0
    if order.use_all_tiles and gaps[row] == 0:
        unused = grids[0].size + 1
        for other in np.flatnonzero(gaps == 0)[:_SHORTLIST].tolist():
            if (found := judge.unused_tiles(grids[other], unused, _NUDGE_PATIENCE)) < unused:
                row, unused = other, found
    return row, _Miss(float(gaps[row]), unused, *table[row].tolist())


def _why_none(closest: _Miss) -> str:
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
