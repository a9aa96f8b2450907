"""Solves the triangle peg puzzle by trying every jump in every position."""

from collections import Counter
from functools import cache

Jump = tuple[int, int, int]

_DIRECTIONS = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, -1)]


def solve(side: int, start: int, finish: int | None = None) -> list[Jump] | None:
    """The jumps of one solution, or None if there is none."""
    jumps = _jumps(side)

    @cache
    def solve_from(pegs: frozenset[int]) -> list[Jump] | None:
        if len(pegs) == 1:
            return [] if finish is None or finish in pegs else None
        for jump, after in _successors(pegs, jumps):
            if (rest := solve_from(after)) is not None:
                return [jump, *rest]
        return None

    return solve_from(_all_but(side, start))


def count_by_finish(side: int, start: int) -> Counter[int]:
    """The number of solutions from `start`, by the hole in which the last peg stands."""
    jumps, first = _jumps(side), _all_but(side, start)
    ways = Counter([first])
    for _ in range(len(first) - 1):
        earlier, ways = ways, Counter()
        for pegs, count in earlier.items():
            for _jump, after in _successors(pegs, jumps):
                ways[after] += count
    return Counter({finish: count for (finish,), count in ways.items()})


def _all_but(side: int, start: int) -> frozenset[int]:
    return frozenset(range(side * (side + 1) // 2)) - {start}


def _jumps(side: int) -> list[Jump]:
    places = [(row, col) for row in range(side) for col in range(row + 1)]
    hole_at = {place: hole for hole, place in enumerate(places)}
    return [
        (hole, hole_at[row + down, col + right], hole_at[row + 2 * down, col + 2 * right])
        for (row, col), hole in hole_at.items()
        for down, right in _DIRECTIONS
        if (row + 2 * down, col + 2 * right) in hole_at
    ]


def _successors(pegs: frozenset[int], jumps: list[Jump]) -> list[tuple[Jump, frozenset[int]]]:
    return [
        ((source, over, target), pegs - {source, over} | {target})
        for source, over, target in jumps
        if source in pegs and over in pegs and target not in pegs
    ]
