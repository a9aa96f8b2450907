"""The finds of the tuned kernel, which keeps no paths: a word is traced again when it is asked for.

That takes a few dozen instructions on masks of the board's letters. The search has found the most
points that the word can have, so the first path that gets them is a best one.
"""

cimport cython
from libc.stdint cimport UINT64_MAX, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free

from boggle._core.bits cimport bit, lowest_bit
from boggle._core.finds cimport Find, Finds
from boggle._core.grid cimport columns_right, rows_down
from boggle._core.memory cimport zeroed
from boggle._core.scoring cimport Worth
from boggle._core.tile_table cimport Reading, Tile
from boggle._core.word_table cimport ALPHABET_SIZE


@cython.final
cdef class TracedFinds(Finds):
    def __dealloc__(self):
        free(self.cells_with)

    cdef size_t trace(self, const Find* find, uint32_t* path) except 0:
        cdef const Tile* tile
        cdef size_t cell
        if self.cells_with == NULL:
            self.cells_with = <uint64_t*>zeroed(ALPHABET_SIZE + 1, sizeof(uint64_t))
            for cell in range(self.query.rows * self.query.cols):
                tile = self.query.tiles.tiles + self.grid[cell]
                if tile.reading_count:
                    self.cells_with[tile.readings.letters[0]] |= bit(cell)
        if self.query.scoring.has_values:
            self.length, self.points_wanted = self.query.trie.length(find.word_id), find.points
        cdef const uint8_t* spelling = self.query.trie.spelling(find.word_id)
        cdef uint64_t first_cells = self.cells_with[spelling[0]]
        return self.extend(spelling, path, first_cells, UINT64_MAX, Worth(0, 1)) - path

    cdef uint32_t* extend(
        self, const uint8_t* rest, uint32_t* end, uint64_t moves, uint64_t unused, Worth worth
    ) except? NULL:
        """Spell `rest` from one of `moves` on. Returns the new end of the path, or NULL."""
        cdef const Reading* reading
        cdef size_t cell, size
        cdef uint64_t left, onward
        cdef uint32_t* found
        cdef Worth with_cell = worth
        cdef bint has_values = self.query.scoring.has_values
        while moves:
            cell = lowest_bit(moves)
            if moves & (moves - 1) and unused != UINT64_MAX:
                cell = self.first_of(moves, (end - 1)[0])
            moves ^= bit(cell)
            reading, size = self.query.tiles.tiles[self.grid[cell]].readings, 1
            while reading.letters[size] and reading.letters[size] == rest[size]:
                size += 1
            if reading.letters[size]:
                continue
            end[0], left = cell, unused ^ bit(cell)
            if has_values:
                with_cell = self.query.scoring.with_cell(worth, cell, reading.value)
            if onward := self.neighbours[cell] & left & self.cells_with[rest[size]]:
                found = self.extend(rest + size, end + 1, onward, left, with_cell)
                if found != NULL:
                    return found
            elif rest[size] == 0 and not left & self.through and (
                not has_values
                or self.query.scoring.points(self.length, with_cell) == self.points_wanted
            ):
                return end + 1
        return NULL

    cdef size_t first_of(self, uint64_t moves, size_t cell) noexcept:
        """The move that the general kernel would try first, so that all kernels give one path."""
        cdef int cols = self.query.cols, direction, col, other = 0
        for direction in range(8):
            col = cell % cols + columns_right(direction)
            other = <int>cell + rows_down(direction) * cols + columns_right(direction)
            if 0 <= col < cols and 0 <= other < MASK_CELLS and moves & bit(other):
                break
        return other
