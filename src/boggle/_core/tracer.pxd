cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from boggle._core.finds cimport Finds
from boggle._core.scoring cimport Worth


cdef enum:
    MASK_CELLS = 64


@cython.final
cdef class TracedFinds(Finds):
    # The kernel fills these in.
    cdef uint32_t grid[MASK_CELLS]
    cdef uint64_t neighbours[MASK_CELLS]
    cdef uint64_t through  # the cell that a path must use, if any
    # By code: the cells whose tile starts with that letter. Made for the first word.
    cdef uint64_t* cells_with
    # Of the word in hand.
    cdef size_t length
    cdef int64_t points_wanted

    cdef int index_tiles(self) except -1
    cdef uint32_t* extend(
        self, const uint8_t* rest, uint32_t* end, uint64_t moves, uint64_t unused, Worth worth
    ) except? NULL
    cdef size_t first_of(self, uint64_t moves, size_t cell) noexcept
