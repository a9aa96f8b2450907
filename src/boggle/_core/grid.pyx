"""A board as the general kernel sees it."""

cimport cython
from libc.stdint cimport int32_t, uint32_t, uint64_t
from libc.stdlib cimport free

from boggle._core.bits cimport bit
from boggle._core.memory cimport zeroed


@cython.final
cdef class Grid:
    """Tiles spelled in letter codes, inside a border of holes.

    A *place* is an index into the bordered grid. The border gives every cell eight neighbouring
    places, at the same offsets, so the search has no edges to test for.
    """

    def __cinit__(self, tuple tile_set, dict codes, size_t rows, size_t cols, bint diagonals):
        """`codes` numbers letters from 1. A tile with any other letter is spelled as nothing."""
        cdef int32_t width = cols + 2
        self.rows, self.cols, self.place_count = rows, cols, (rows + 2) * width
        # Sideways first: a path then sweeps a uniform board row by row, and strands no cell.
        self.offsets = [1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width]
        self.direction_count = 8 if diagonals else 4
        self.place_starts = <uint32_t*>zeroed(self.place_count, sizeof(uint32_t))
        self.first_letters = <uint64_t*>zeroed(self.place_count, sizeof(uint64_t))

        cdef size_t number, size = 1  # letters[0] is the empty spelling, which the border has
        cdef str tile
        for tile in tile_set:
            size += len(tile) + 1
        self.letters = <uint32_t*>zeroed(size, sizeof(uint32_t))
        self.tile_starts = <uint32_t*>zeroed(len(tile_set), sizeof(uint32_t))
        size = 1
        for number, tile in enumerate(tile_set):
            self.tile_starts[number] = size
            for letter in tile:
                self.letters[size] = codes.get(letter, 0)
                if self.letters[size] == 0:
                    self.tile_starts[number] = 0
                size += 1
            size += 1

    def __dealloc__(self):
        free(self.letters)
        free(self.tile_starts)
        free(self.place_starts)
        free(self.first_letters)

    cdef void lay(self, const uint32_t* tiles) noexcept nogil:
        cdef size_t row, col, place
        cdef uint32_t code
        for row in range(self.rows):
            for col in range(self.cols):
                place = self.place(row, col)
                self.place_starts[place] = self.tile_starts[tiles[row * self.cols + col]]
                code = self.tile(place)[0]
                self.first_letters[place] = bit(code - 1) if code else 0
