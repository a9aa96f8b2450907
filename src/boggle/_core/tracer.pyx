"""The finds of the tuned kernel, which keeps no paths: a word is traced again when it is asked for.

That takes a few dozen instructions on masks of the board's letters. The search has found the most
points that the word can have, so the first path that gets them is a best one.
"""

cimport cython
from libc.stdint cimport UINT64_MAX, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free

from boggle._core.bits cimport bit, lowest_bit, prefetch
from boggle._core.finds cimport Find, Finds
from boggle._core.grid cimport columns_right, rows_down
from boggle._core.memory cimport zeroed
from boggle._core.scoring cimport Worth
from boggle._core.tile_table cimport ONLY_FIRST, ONLY_LAST, Reading, Tile
from boggle._core.word_table cimport ALPHABET_SIZE


cdef enum:
    AHEAD = 3  # how many words early each one's spelling is sent for


@cython.final
cdef class TracedFinds(Finds):
    def __dealloc__(self):
        free(self.cells_with)

    cdef size_t trace(self, const Find* find, uint32_t* path) except 0:
        if self.cells_with == NULL:
            self.index_tiles()
        if self.query.scoring.has_values:
            self.length, self.points_wanted = self.query.trie.length(find.word_id), find.points
        if 2 * AHEAD < self.finds + self.count - find:  # mostly the words are traced in turn
            prefetch(self.query.trie.starts + find[2 * AHEAD].word_id)
        if AHEAD < self.finds + self.count - find:
            prefetch(self.query.trie.spelling(find[AHEAD].word_id))
        cdef const uint8_t* spelling = self.query.trie.spelling(find.word_id)
        cdef uint64_t first_cells = self.cells_with[spelling[0]]
        return self.extend(spelling, path, first_cells, UINT64_MAX, Worth(0, 1)) - path

    cdef int index_tiles(self) except -1:
        cdef const Tile* tile
        cdef size_t cell, reading, cell_count = self.query.rows * self.query.cols
        cdef uint64_t only_first = 0
        self.cells_with = <uint64_t*>zeroed(ALPHABET_SIZE + 1, sizeof(uint64_t))
        for cell in range(cell_count):
            tile = self.query.tiles.tiles + self.grid[cell]
            for reading in range(tile.reading_count):
                self.cells_with[tile.readings[reading].letters[0]] |= bit(cell)
            if tile.traits & ONLY_FIRST:
                only_first |= bit(cell)
            if tile.traits & ONLY_LAST:
                self.neighbours[cell] = 0
        for cell in range(cell_count if only_first else 0):
            self.neighbours[cell] &= ~only_first
        return 0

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
            size = match(self.query.tiles.tiles + self.grid[cell], rest, &reading)
            if size == 0:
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


cdef inline size_t match(const Tile* tile, const uint8_t* rest, const Reading** reading) noexcept:
    """Find the one reading that `rest` starts with. Returns its size, or 0 if there is none."""
    cdef const uint32_t* letters
    cdef size_t at, size
    for at in range(tile.reading_count):
        letters, size = tile.readings[at].letters, 0
        while letters[size] and letters[size] == rest[size]:
            size += 1
        if letters[size] == 0:
            reading[0] = tile.readings + at
            return size
    return 0
