"""Counts chains: paths through neighbouring cells of a grid that use no cell twice.

Diagonal neighbours count, and so do both a chain and its reverse. Every count is exact.
"""

from operator import index

from boggle._checks import Progress, checked_progress, whole_number
from boggle.errors import LimitError
from boggle.puzzles.chains import _walk
from boggle.puzzles.chains.methods import GROWTH, Request, choose_method

__all__ = ["count_chains", "count_chains_by_length"]

LARGEST_NUMBER = 10**18  # of rows, of columns, of cells in a chain
_MOST_LENGTHS = 1_000_000
# Chains are counted by starting cell only where it takes about a second or less.
_MOST_STARTS = 400
_MOST_CHAINS_WALKED = 50_000_000


def count_chains(rows: int, cols: int, length: int, *, progress: Progress | None = None) -> int:
    """The number of chains of `length` cells on a board of `rows` by `cols`.

    Raises LimitError, at once, if the count is out of reach. `progress` is called now and then
    with the share of the work that is done.
    """
    length = whole_number("the length", length, 1, LARGEST_NUMBER)
    return count_chains_by_length(rows, cols, length, length, progress=progress)[length]


def count_chains_by_length(
    rows: int, cols: int, min_length: int, max_length: int, *, progress: Progress | None = None
) -> dict[int, int]:
    """As `count_chains`, for each length from `min_length` to `max_length`, in one pass."""
    request = make_request(rows, cols, min_length, max_length)
    counts = dict.fromkeys(range(index(min_length), index(max_length) + 1), 0)
    if 1 in counts:
        counts[1] = request.cells
    counts.update(choose_method(request).run(request, checked_progress(progress)))
    return counts


def make_request(rows: int, cols: int, min_length: int, max_length: int) -> Request:
    """Check the arguments, and leave out the lengths that need no counting."""
    rows = whole_number("the number of rows", rows, 1, LARGEST_NUMBER)
    cols = whole_number("the number of columns", cols, 1, LARGEST_NUMBER)
    min_length = whole_number("the minimum length", min_length, 1, LARGEST_NUMBER)
    max_length = whole_number("the maximum length", max_length, min_length, LARGEST_NUMBER)
    if max_length - min_length >= _MOST_LENGTHS:
        raise LimitError(
            f"{min_length}-{max_length} is too many lengths: ask for at most {_MOST_LENGTHS:,}"
        )
    return Request(rows, cols, max(min_length, 2), min(max_length, rows * cols))


def count_by_start(rows: int, cols: int, longest: int) -> dict[int, list[list[int]]]:
    """For each length up to `longest` at which it is cheap, a grid of the chains from each cell."""
    cells = rows * cols
    if cells > _MOST_STARTS or max(rows, cols) > _walk.MAX_SIDE:
        return {}
    longest = min(longest, cells)
    # A small board has fewer than 3 ** cells chains in all.
    while min(cells * GROWTH ** (longest - 1), 3**cells) > _MOST_CHAINS_WALKED:
        longest -= 1
    by_cell = [
        [_walk.count_from_cell(rows, cols, row, col, longest) for col in range(cols)]
        for row in range(rows)
    ]
    return {
        length: [[counts[length] for counts in row] for row in by_cell]
        for length in range(1, longest + 1)
    }
