"""Puts the grids of many boards into one array. In Python that takes as long as scoring them."""

from libc.stdint cimport uint32_t
from libc.stdlib cimport free

from boggle._core.memory cimport resized

import numpy as np


def gathered(tuple grids not None, tuple tile_sets not None, tuple usual not None):
    """Grids of one shape, each of indexes into its own tile set, as indexes into one for all.

    Every set starts with the `usual` tiles. So does the one that is returned, after the array: it
    is that very tuple if there is no other tile, and has the others in order.
    """
    codes = np.frombuffer(bytearray().join(grids), np.uint32).reshape(len(grids), -1)
    cdef uint32_t[:, ::1] cells = codes
    cdef size_t first_other = len(usual), board, at, size
    cdef dict others = {}  # each with its index, in the order of finding
    cdef tuple tile_set
    cdef uint32_t* indexes = <uint32_t*>resized(NULL, max(map(len, tile_sets)), sizeof(uint32_t))
    try:
        for board in range(<size_t>min(len(grids), len(tile_sets))):
            tile_set = tile_sets[board]
            if tile_set is usual:
                continue
            size = len(tile_set)
            for at in range(size):
                if at < first_other:
                    indexes[at] = at
                elif (index := others.get(tile_set[at])) is not None:
                    indexes[at] = index
                else:
                    indexes[at] = others[tile_set[at]] = first_other + len(others)
            for at in range(<size_t>cells.shape[1]):
                if cells[board, at] >= size:
                    raise ValueError(f"there is no tile number {cells[board, at]}")
                cells[board, at] = indexes[cells[board, at]]
    finally:
        free(indexes)

    tile_set = usual + tuple(sorted(others))
    in_order = np.arange(len(tile_set), dtype=np.min_scalar_type(len(tile_set) - 1))
    in_order[list(map(others.get, tile_set[first_other:]))] = in_order[first_other:].copy()
    return in_order.take(codes).reshape(-1, *grids[0].shape), tile_set if others else usual
