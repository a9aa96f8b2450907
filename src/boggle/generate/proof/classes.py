"""Classes of boards. A class gives each cell a set of tiles, held as a mask of their indexes.

The tiles are parted into sets once, and each way to give the cells one set each is a class, so
every board is in exactly one. Cells that a turn or a mirror swaps have the same sets to choose
from. A class therefore turns into a class, and only one of each such family is kept.
"""

import math
from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

BoardClass: TypeAlias = tuple[int, ...]  # by cell
Shape: TypeAlias = tuple[int, int]

_COMMON_SHARE = 2 / 3  # of a set's letters in the words: where it is best cut in two
# With more cells than this, and more letters in the words, a class of two sets could take hours.
_FEW_CELLS, _FEW_LETTERS = 12, 100_000
_GOLDEN = np.uint64(0x9E3779B97F4A7C15)


class Classes:
    """The classes to prove, in an order in which any stretch is a fair sample of them all.

    `counts` says how common each tile is, and `vowels` is the set of the tiles that are.
    """

    def __init__(self, shape: Shape, counts: Sequence[int], vowels: int) -> None:
        consonants = (1 << len(counts)) - 1 - vowels
        coarse = [tiles for tiles in (vowels, consonants) if tiles]
        fine = coarse
        if math.prod(shape) > _FEW_CELLS and min(shape) > 2 and sum(counts) > _FEW_LETTERS:
            fine = [tiles for tiles in (vowels, *_halves(consonants, counts)) if tiles]
        self._sets = [fine if len(cells) > 3 else coarse for cells in neighbours(shape)]

        numbers = np.arange(math.prod(map(len, self._sets)), dtype=np.uint32)
        by_set = numbers.reshape([len(sets) for sets in self._sets])
        is_first = np.ones(by_set.shape, np.bool_)
        for cells in symmetries(shape):
            is_first &= by_set <= by_set.transpose(cells)
        kept = numbers[is_first.ravel()]
        self._numbers = kept[np.argsort((kept.astype(np.uint64) + np.uint64(1)) * _GOLDEN)]

    def __len__(self) -> int:
        return len(self._numbers)

    def __getitem__(self, index: int) -> BoardClass:
        choices = np.unravel_index(self._numbers[index], [len(sets) for sets in self._sets])
        return tuple(sets[choice] for sets, choice in zip(self._sets, choices, strict=True))

    def fingerprint(self) -> bytes:
        """Differs between any two lists of classes."""
        return repr(self._sets).encode() + self._numbers.astype("<u4").tobytes()


def split(board_class: BoardClass, shape: Shape, counts: Sequence[int]) -> list[BoardClass]:
    """Two classes with the boards of one, cut at the cell that the most words depend on.

    A single board stays as it is.
    """
    weights = {
        cell: (1 + len(cells)) * sum(counts[tile] for tile in members(tiles))
        for cell, (tiles, cells) in enumerate(zip(board_class, neighbours(shape), strict=True))
        if tiles.bit_count() > 1
    }
    if not weights:
        return [board_class]
    cell = max(weights, key=weights.__getitem__)
    return [
        (*board_class[:cell], half, *board_class[cell + 1 :])
        for half in _halves(board_class[cell], counts)
    ]


def _halves(tiles: int, counts: Sequence[int]) -> tuple[int, int]:
    """The common tiles of a set, and the rest. Of two tiles or more, neither half is empty."""
    ranked = sorted(members(tiles), key=lambda tile: -counts[tile])
    common, share, whole = 0, 0, sum(counts[tile] for tile in ranked)
    for tile in ranked[:-1]:
        common, share = common | 1 << tile, share + counts[tile]
        if share >= _COMMON_SHARE * whole:
            break
    return common, tiles - common


def find_vowels(pairs: NDArray[np.int64]) -> int:
    """The set of tiles that words most often alternate with the others, in any language.

    `pairs` counts how often each tile follows each other. Much as in Sukhotin's method, tiles
    change sides for as long as that parts more pairs. One that barely gains by it, like the h of
    English, is left with the consonants.
    """
    beside = pairs + pairs.T
    np.fill_diagonal(beside, 0)
    sides = np.ones(len(beside), np.int64)
    while (gains := sides * (beside @ sides)).max() > 0:
        sides[gains.argmax()] *= -1
    is_vowel = (sides < 0) & (-3 * gains >= beside.sum(axis=1))
    return sum(1 << int(tile) for tile in np.flatnonzero(is_vowel))


def members(tiles: int) -> list[int]:
    return [tile for tile in range(tiles.bit_length()) if tiles >> tile & 1]


@cache
def neighbours(shape: Shape) -> list[list[int]]:
    """For each cell, those that touch it."""
    places = [divmod(cell, shape[1]) for cell in range(math.prod(shape))]
    return [
        [cell for cell, (r, c) in enumerate(places) if max(abs(r - row), abs(c - col)) == 1]
        for row, col in places
    ]


def cell_order(board_class: Sequence[int], uses: Sequence[int]) -> list[int]:
    """The order in which to fix the cells, given how many terms use each.

    The most used come first, as they rule out the most. Fewer tiles to try count for a little.
    """
    return sorted(
        range(len(uses)), key=lambda cell: -uses[cell] / board_class[cell].bit_count() ** 0.1
    )


@cache
def symmetries(shape: Shape) -> list[list[int]]:
    """For each turn or mirror that keeps the shape, where each cell's tile comes from."""
    cells = np.arange(math.prod(shape)).reshape(shape)
    flips = [cells, cells[::-1], cells[:, ::-1], cells[::-1, ::-1]]
    turns = [flip.T for flip in flips] if shape[0] == shape[1] else []
    return [view.ravel().tolist() for view in flips + turns]
