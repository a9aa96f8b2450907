"""The ways to count chains, what each would cost, and the choice between them.

The constants in the estimates are fitted to measurements, and good to a factor of two or three.
They decide which method runs, or that none does. They never affect a count.
"""

import math
from bisect import bisect_left
from collections.abc import Callable
from typing import NamedTuple

from boggle._checks import Progress
from boggle._system.memory import memory_budget
from boggle.errors import LimitError
from boggle.puzzles.chains import _frontier, _walk

GROWTH = 5.9  # on an endless board, the chains of one length to those of the length before
_MOST_SECONDS = 600
_SAMPLE_ROWS = 16  # the frontier's cost is estimated at this many rows


class Request(NamedTuple):
    """A board, and lengths from 2 to its number of cells. There are none if shortest > longest."""

    rows: int
    cols: int
    shortest: int
    longest: int

    @property
    def cells(self) -> int:
        return self.rows * self.cols

    @property
    def short_side(self) -> int:
        return min(self.rows, self.cols)

    @property
    def long_side(self) -> int:
        return max(self.rows, self.cols)

    @property
    def lengths(self) -> range:
        return range(self.shortest, self.longest + 1)


class Cost(NamedTuple):
    seconds: float
    memory: float = 0  # in bytes


class Method(NamedTuple):
    name: str
    run: Callable[[Request, Progress | None], dict[int, int]]
    cost: Callable[[Request], Cost]


_IMPOSSIBLE = Cost(math.inf)


def _count_by_formula(request: Request, progress: Progress | None) -> dict[int, int]:
    """On a single row, a chain is a stretch of it, read in either direction."""
    return {length: 2 * (request.cells - length + 1) for length in request.lengths}


def _formula_cost(request: Request) -> Cost:
    return Cost(0) if request.short_side == 1 or not request.lengths else _IMPOSSIBLE


def _count_by_shapes(request: Request, progress: Progress | None) -> dict[int, int]:
    """Each shape of chain lies on the board in as many places as its bounding box does."""
    counts = dict.fromkeys(request.lengths, 0)
    shapes = _walk.count_shapes(request.longest, progress)
    for (length, height, width), count in shapes.items():
        if length in counts and height <= request.rows and width <= request.cols:
            counts[length] += count * (request.rows - height + 1) * (request.cols - width + 1)
    return counts


def _shapes_cost(request: Request) -> Cost:
    if request.longest > _walk.MAX_SIDE:
        return _IMPOSSIBLE
    return Cost(1e-10 * GROWTH**request.longest)


def _count_by_frontier(request: Request, progress: Progress | None) -> dict[int, int]:
    # The budget admits a request on an estimate. The ceiling holds even if that was too low.
    ceiling = memory_budget() * 3 // 2
    board = request.long_side, request.short_side
    try:
        return _frontier.count_chains(*board, request.shortest, request.longest, ceiling, progress)
    except MemoryError:
        raise LimitError("that count ran out of memory: ask for fewer or shorter lengths") from None


def _frontier_cost(request: Request) -> Cost:
    width, shortest, longest = request.short_side, request.shortest, request.longest
    if width > _frontier.MAX_WIDTH or longest > _frontier.MAX_LENGTH:
        return _IMPOSSIBLE
    # The width limits the number of states, and so does the length: short chains have few pieces.
    by_width = 0.75 * 4.5**width
    by_length = max(width - 5, 1) * 900 * 2.25 ** (min(longest, 100) - 8)
    states = (by_width**-0.5 + by_length**-0.5) ** -2
    rows = min(request.long_side, longest)
    busy_rows = max(2, min(rows - 2, longest - 1.8 * width))
    links = 2.6 * states * width * busy_rows

    words = []  # of counts, in one state
    for sample in range(1, _SAMPLE_ROWS + 1):
        row = max(rows - 2, 1) * sample / _SAMPLE_ROWS
        low = max(row + width, shortest - (rows - row) * width)
        high = min(longest - width, row * width)
        bits = min(math.log2(GROWTH) * longest, 1.6 * row * width)
        words.append(max(1, high - low) * (bits // 64 + 1))
    return Cost(
        seconds=links * (1e-7 + 2e-9 * sum(words) / _SAMPLE_ROWS),
        memory=states * (120 + 18 * max(words)),
    )


FORMULA = Method("formula", _count_by_formula, _formula_cost)
SHAPES = Method("shapes", _count_by_shapes, _shapes_cost)
FRONTIER = Method("frontier", _count_by_frontier, _frontier_cost)


def choose_method(request: Request) -> Method:
    """The quickest method, or a LimitError that tells what is in reach on this board."""
    if method := _quickest(request):
        return method

    def out_of_reach(shortest: int, longest: int) -> bool:
        return _quickest(request._replace(shortest=shortest, longest=longest)) is None

    cells = request.cells
    lengths = range(2, min(cells, _frontier.MAX_LENGTH) + 1)
    reach = f"1-{1 + bisect_left(lengths, True, key=lambda n: out_of_reach(2, n))}"
    if not out_of_reach(cells, cells):
        shortest = 2 + bisect_left(lengths, True, key=lambda n: not out_of_reach(n, cells))
        reach += f" or {shortest}-{cells}" if shortest < cells else f" or {cells}"
    if _frontier_cost(request).seconds <= _MOST_SECONDS:
        excess = f"need over {memory_budget() / 1e9:.1f} GB, half of the memory"
    else:
        excess = f"take over {_MOST_SECONDS // 60} minutes"
    raise LimitError(
        f"that count would {excess}: on {request.rows}x{request.cols}, ask for lengths {reach}"
    )


def _quickest(request: Request) -> Method | None:
    if FORMULA.cost(request) != _IMPOSSIBLE:
        return FORMULA
    for method in sorted((SHAPES, FRONTIER), key=lambda method: method.cost(request)):
        seconds, memory = method.cost(request)
        if seconds <= _MOST_SECONDS and memory <= memory_budget():
            return method
    return None
