"""Puts the grids of many boards into one array. In Python that takes as long as scoring them."""

from libc.stdint cimport uint32_t
from libc.stdlib cimport free

from boggle._core.memory cimport resized

import numpy as np


def gathered(tuple grids not None, tuple tile_sets not None, tuple usual not None):
    """Grids of one shape, each of indexes into its own tile set, as indexes into one for all.

    Every set starts with the `usual` tiles, which are at most 256. So does the one that is returned
    after the array: it is that very tuple if there is no other tile, and has the others in order.
    """
    cdef bytearray joined = bytearray().join(grids)
    cdef uint32_t* cells = <uint32_t*><char*>joined
    cdef size_t cell_count = len(joined) // sizeof(uint32_t) // max(len(grids), 1)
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
            for at in range(board * cell_count, (board + 1) * cell_count):
                if cells[at] >= size:
                    raise ValueError(f"there is no tile number {cells[at]}")
                cells[at] = indexes[cells[at]]
    finally:
        free(indexes)

    codes = np.ndarray((len(grids), *grids[0].shape), np.uint32, joined)
    if not others:
        return codes.astype(np.uint8), usual
    tile_set = usual + tuple(sorted(others))
    in_order = np.arange(len(tile_set), dtype=np.min_scalar_type(len(tile_set) - 1))
    in_order[list(map(others.get, tile_set[first_other:]))] = in_order[first_other:].copy()
    return in_order.take(codes), tile_set
