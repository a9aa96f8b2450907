"""Packs many words into one board, more tightly than placement.py lays them.

The words negotiate for cells, as wires do when a chip is routed. In each pass every word takes its
cheapest path, even over other words' tiles. A cell that has the right tile costs nothing, and one
that is fought over costs more with every pass, until all but one of its tiles move away.

Costs are whole numbers, so that a seed's boards are the same on every platform.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from boggle.formats.boards.outline import holes_of
from boggle.generate.draws import Draws
from boggle.generate.rolling.placement import Placement, WordTiles, neighbours

_NEW_TILE, _CLASH, _GRUDGE, _NOISE = 30, 60, 2, 30  # costs
_HOLE = 1 << 20  # more than any clash comes to
_PASSES_OF_A_TRY = 200
_STEPS_A_TILE = 8  # of the search for one path


def pack(
    spellings: Sequence[WordTiles],
    shape: tuple[int, int],
    draws: Draws,
    passes: int,
    faults: Callable[[Placement], list[int]] | None = None,
) -> Placement | None:
    """A placement with a path for each word, or None if none is found in `passes` passes.

    `faults` gives the cells that make a placement unfit, if any do.
    """
    tiles = sorted(set[str]().union(*spellings))
    words = [[tiles.index(tile) for tile in spelling] for spelling in spellings]
    for number in range(passes):
        if number % _PASSES_OF_A_TRY == 0:
            # By tile and cell: how many words have it there, and what its past clashes there cost.
            users, grudges = np.zeros((2, len(tiles), shape[0] * shape[1]), np.intp)
            grudges[:, list(holes_of(shape))] = _HOLE
            paths: list[list[int]] = [[] for _ in words]
        for at in draws.shuffled(range(len(words))):
            word = words[at]
            users[word[: len(paths[at])], paths[at]] -= 1
            is_there = users[word] > 0
            rivals = np.count_nonzero(users, axis=0) - is_there
            noise = draws.many_below(_NOISE, is_there.size).reshape(is_there.shape)
            costs = ~is_there * (_NEW_TILE + noise) + rivals * _CLASH + grudges[word]
            paths[at] = _cheap_path(costs, shape)
            users[word[: len(paths[at])], paths[at]] += 1
        disputed = np.flatnonzero(np.count_nonzero(users, axis=0) > 1).tolist()
        grudge = _GRUDGE if disputed else _NEW_TILE  # a fault must outweigh a shared tile at once
        if not disputed and all(paths):
            placement = {
                cell: tile
                for path, spelling in zip(paths, spellings, strict=True)
                for cell, tile in zip(path, spelling, strict=True)
            }
            if not faults or not (disputed := faults(placement)):
                return placement
        grudges[:, disputed] += (users[:, disputed] > 0) * grudge
    return None


def reflected(placement: Placement, shape: tuple[int, int], draws: Draws) -> Placement:
    """`placement`, turned or mirrored at random, unless that puts a tile on a hole."""
    cells = np.arange(shape[0] * shape[1]).reshape(shape)
    cells = cells[:: 1 - 2 * draws.below(2), :: 1 - 2 * draws.below(2)]
    if shape[0] == shape[1] and draws.below(2):
        cells = cells.T
    moved = {int(cells.flat[cell]): tile for cell, tile in placement.items()}
    return moved if holes_of(shape).isdisjoint(moved) else placement


def _cheap_path(costs: NDArray[np.intp], shape: tuple[int, int]) -> list[int]:
    """A path for a word whose tile number i costs `costs[i, cell]`. Empty if none is found."""
    # The least that the rest of the word costs from each cell, if a path could reuse cells.
    onward, around = costs.copy(), _neighbour_table(*shape)
    for at in reversed(range(len(costs) - 1)):
        onward[at] += onward[at + 1][around].min(axis=1)
    steps, holes = _STEPS_A_TILE * len(costs), holes_of(shape)
    pending = [[start] for start in [int(onward[0].argmin())] if start not in holes]
    while pending and (steps := steps - 1):
        path = pending.pop()
        if len(path) == len(costs):
            return path
        cells = [at for at in neighbours(path[-1], *shape) if at not in path and at not in holes]
        cells.sort(key=onward[len(path)].item, reverse=True)
        pending += ([*path, cell] for cell in cells)
    return []


@lru_cache(maxsize=4)
def _neighbour_table(rows: int, cols: int) -> NDArray[np.intp]:
    """Eight neighbours for each cell. A cell at the edge has some of its own twice."""
    cells = np.pad(np.arange(rows * cols, dtype=np.intp).reshape(rows, cols), 1, mode="reflect")
    shifts = [(row, col) for row in range(3) for col in range(3) if (row, col) != (1, 1)]
    return np.stack([cells[r : r + rows, c : c + cols].ravel() for r, c in shifts], axis=1)
