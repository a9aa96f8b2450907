cimport cython
from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t

from boggle._core.query cimport Query
from boggle._core.tile_table cimport Tile


# The directions are in the order in which paths are tried. Sideways comes first: a path then sweeps
# a uniform board row by row, and strands no cell. The diagonals are the last four.

cdef inline int rows_down(size_t direction) noexcept nogil:
    cdef int[8] rows = [0, 0, 1, -1, 1, 1, -1, -1]
    return rows[direction]


cdef inline int columns_right(size_t direction) noexcept nogil:
    cdef int[8] columns = [1, -1, 0, 0, 1, -1, 1, -1]
    return columns[direction]


@cython.final
cdef class Grid:
    cdef Query query
    cdef size_t width, place_count
    cdef int direction_count
    cdef int32_t offsets[8]
    cdef const Tile** tiles  # by place
    cdef uint8_t* edges  # by place: its tile's first
    cdef uint8_t traits  # those of all its tiles

    cdef void lay(self, const uint32_t* grid) noexcept nogil

    cdef inline size_t place(self, size_t cell) noexcept nogil:
        return self.width + 1 + cell + 2 * (<uint32_t>cell // <uint32_t>self.query.cols)

    cdef inline size_t cell(self, size_t place) noexcept nogil:
        return place - self.width + 1 - 2 * (<uint32_t>place // <uint32_t>self.width)

    cdef inline size_t distance(self, size_t place, size_t other) noexcept nogil:
        """The fewest moves from one place to the other, with diagonals."""
        return max(
            abs(<int>(place // self.width) - <int>(other // self.width)),
            abs(<int>(place % self.width) - <int>(other % self.width)),
        )

    cdef inline uint32_t directions_to(self, size_t place, uint64_t openings) noexcept nogil:
        """A bit for each direction in which the tile has one of `openings`."""
        cdef const Tile** here = self.tiles + place
        cdef uint32_t directions = 0
        cdef int direction
        for direction in range(8):
            directions |= (here[self.offsets[direction]].openings & openings != 0) << direction
        return directions & ((1 << self.direction_count) - 1)
