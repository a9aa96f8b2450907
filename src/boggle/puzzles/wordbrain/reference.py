"""Solves WordBrain by trying every path for every word. A grid is its rows, with . for a hole."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache

Cell = tuple[int, int]
Grid = Sequence[str]


def solve(
    grid: Grid, patterns: Sequence[str], words: Collection[str], *, any_order: bool = False
) -> set[tuple[str, ...]]:
    """The words of each solution, in playing order. In a pattern, . is any letter."""

    @cache
    def solve_from(grid: Grid, left: tuple[str, ...]) -> set[tuple[str, ...]]:
        if not left:
            return {()}
        return {
            (word, *rest)
            for at in range(len(left) if any_order else 1)
            for word in filter(re.compile(left[at]).fullmatch, words)
            for path in paths(grid, word)
            for rest in solve_from(fall(grid, path), left[:at] + left[at + 1 :])
        }

    return solve_from(tuple(grid), tuple(patterns))


def paths(grid: Grid, word: str, so_far: tuple[Cell, ...] = ()) -> Iterator[tuple[Cell, ...]]:
    """Every path that spells `word`."""
    if len(so_far) == len(word):
        yield so_far
        return
    for row, tiles in enumerate(grid):
        for col, tile in enumerate(tiles):
            if tile == word[len(so_far)] and (row, col) not in so_far:
                last_row, last_col = so_far[-1] if so_far else (row, col)
                if abs(row - last_row) <= 1 and abs(col - last_col) <= 1:
                    yield from paths(grid, word, (*so_far, (row, col)))


def fall(grid: Grid, path: Collection[Cell]) -> Grid:
    """The grid once the tiles of `path` have vanished."""
    columns = [
        "".join(tile for row, tile in enumerate(column) if (row, col) not in path)
        for col, column in enumerate(zip(*grid, strict=True))
    ]
    fallen = [column.replace(".", "").rjust(len(grid), ".") for column in columns]
    return tuple("".join(row) for row in zip(*fallen, strict=True))
