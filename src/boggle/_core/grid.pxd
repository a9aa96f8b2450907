cimport cython
from libc.stdint cimport int32_t, uint32_t, uint64_t

from boggle._core.bits cimport bit


@cython.final
cdef class Grid:
    cdef size_t rows, cols, place_count
    cdef int direction_count
    cdef int32_t offsets[8]
    cdef uint32_t* letters  # the tiles' codes, each tile ending in a 0
    cdef uint32_t* tile_starts  # by tile: where in `letters`
    cdef uint32_t* place_starts  # the same by place
    cdef uint64_t* first_letters  # by place: bit c - 1 for a tile that starts with c, or 0

    cdef void lay(self, const uint32_t* tiles) noexcept nogil

    cdef inline size_t place(self, size_t row, size_t col) noexcept nogil:
        return (row + 1) * (self.cols + 2) + col + 1

    cdef inline size_t cell_number(self, size_t place) noexcept nogil:
        return (place // (self.cols + 2) - 1) * self.cols + place % (self.cols + 2) - 1

    cdef inline size_t distance(self, size_t place, size_t other) noexcept nogil:
        """The fewest moves from one place to the other, with diagonals."""
        cdef size_t width = self.cols + 2
        return max(
            abs(<int>(place // width) - <int>(other // width)),
            abs(<int>(place % width) - <int>(other % width)),
        )

    cdef inline const uint32_t* tile(self, size_t place) noexcept nogil:
        return self.letters + self.place_starts[place]

    cdef inline uint32_t directions_to(self, size_t place, uint64_t letters) noexcept nogil:
        """A bit for each direction in which the tile starts with one of `letters`."""
        cdef const uint64_t* here = self.first_letters + place
        cdef uint32_t directions = 0
        cdef int direction
        for direction in range(8):
            directions |= (here[self.offsets[direction]] & letters != 0) << direction
        return directions & (bit(self.direction_count) - 1)
