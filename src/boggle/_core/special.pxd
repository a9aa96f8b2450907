from libc.stdint cimport uint32_t, uint64_t

from boggle._core.query cimport Query
from boggle._core.search cimport Search


# The special tiles of a board.
cdef struct Specials:
    const uint32_t* grid
    uint64_t cells
    uint64_t later_cells  # those that a path may move to, and not only start on
    uint32_t openings  # the first edges of those
    size_t moves_left  # that the search may yet make


cdef bint find_specials(Specials* specials, Query query, const uint32_t* grid) noexcept nogil
cdef bint move_to_specials(
    Specials* specials, Query query, Search* search, bint from_root
) noexcept nogil
