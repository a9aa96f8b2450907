"""A board of any size, inside a border of holes.

A *place* is an index into the bordered grid. The border gives every cell eight neighbouring places,
at the same offsets, so a search has no edges to test for.
"""

cimport cython
from libc.stdint cimport uint8_t, uint32_t
from libc.stdlib cimport free

from boggle._core.memory cimport resized
from boggle._core.query cimport Query
from boggle._core.tile_table cimport Tile
from boggle._core.trie cimport DEAD_EDGE

cdef Tile border = Tile(NULL, 0, DEAD_EDGE, 0, NULL, 0, 0)


@cython.final
cdef class Grid:
    def __cinit__(self, Query query not None):
        cdef size_t at
        self.query, self.width = query, query.cols + 2
        self.place_count = (query.rows + 2) * self.width
        self.direction_count = 8 if query.diagonals else 4
        for at in range(8):
            self.offsets[at] = rows_down(at) * <int>self.width + columns_right(at)
        self.tiles = <const Tile**>resized(NULL, self.place_count, sizeof(Tile*))
        self.edges = <uint8_t*>resized(NULL, self.place_count, 1)
        for at in range(self.place_count):
            self.tiles[at], self.edges[at] = &border, DEAD_EDGE

    def __dealloc__(self):
        free(self.tiles)
        free(self.edges)

    cdef void lay(self, const uint32_t* grid) noexcept nogil:
        cdef size_t row, col, place
        cdef const Tile* tile
        self.traits = 0
        for row in range(self.query.rows):
            for col in range(self.query.cols):
                place = (row + 1) * self.width + col + 1
                tile = self.query.tiles.tiles + grid[row * self.query.cols + col]
                self.tiles[place], self.edges[place] = tile, tile.edge
                self.traits |= tile.traits
