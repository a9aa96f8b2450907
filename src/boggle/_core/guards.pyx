"""Cheap proofs that a word is not on a board, for when the search has turned out costly."""

cimport cython
from libc.stdint cimport int64_t, uint32_t
from libc.stdlib cimport free

from boggle._core.grid cimport Grid
from boggle._core.memory cimport resized, zeroed
from boggle._core.tile_table cimport Tile


@cython.final
cdef class Guard:
    """Rules out words that the board has too few letters for, or not even a trail.

    A *trail* is a path that may return to a cell. Trails that end on the same spot need not be
    told apart, so following all of them costs no more than the board's size for each letter.
    """

    def __cinit__(self, Grid grid not None, size_t through, size_t codes, size_t longest):
        cdef const Tile* tile
        cdef size_t place, reading, size, most
        self.grid, self.meter, self.through = grid, grid.query.meter, through
        self.allowance = (1 << 23) + 8 * grid.place_count
        self.spelled = <uint32_t*>zeroed(longest, sizeof(uint32_t))
        self.level_starts = <size_t*>zeroed(longest + 1, sizeof(size_t))
        self.stamps = <uint32_t*>zeroed(grid.place_count, sizeof(uint32_t))
        self.supply = <int64_t*>zeroed(codes + 1, sizeof(int64_t))
        for place in range(grid.place_count):
            tile, most = grid.tiles[place], 0
            for reading in range(tile.reading_count):
                size = 0
                while tile.readings[reading].letters[size]:
                    self.supply[tile.readings[reading].letters[size]] += tile.reading_count == 1
                    size += 1
                most = max(most, size)
            self.spare += most if tile.reading_count > 1 else 0

    def __dealloc__(self):
        free(self.supply)
        free(self.spelled)
        free(self.level_starts)
        free(self.spots)
        free(self.stamps)

    cdef int admits(self, const uint32_t* word, size_t size) except -1 nogil:
        """False only if no path spells `word`."""
        self.meter.spend(1 + size // 4)
        return self.has_letters_for(word, size) and self.has_trail_for(word, size)

    cdef bint has_letters_for(self, const uint32_t* word, size_t size) noexcept nogil:
        cdef const Tile* through = self.grid.tiles[self.through]
        cdef bint uses_through = self.through == 0 or through.reading_count > 1
        cdef int64_t lacking = 0
        cdef size_t at
        for at in range(size):
            self.supply[word[at]] -= 1
            lacking += self.supply[word[at]] < 0
            uses_through |= through.reading_count != 0 and word[at] == through.readings.letters[0]
        for at in range(size):
            self.supply[word[at]] += 1
        return lacking <= self.spare and uses_through

    cdef int has_trail_for(self, const uint32_t* word, size_t size) except -1 nogil:
        cdef size_t at, known = 0
        while known < min(size, self.level_count) and self.spelled[known] == word[known]:
            known += 1
        self.level_count = known
        for at in range(known, size):
            if self.allowance <= 0:
                return True
            self.add_level(word[at])
        for at in range(self.level_starts[size - 1], self.level_starts[size]):
            if self.spots[at].letter[1] == 0:  # a tile cannot be split
                return True
        return False

    cdef int add_level(self, uint32_t code) except -1 nogil:
        """Extend every trail by one letter."""
        cdef size_t level = self.level_count, start = self.level_starts[level]
        cdef size_t first = self.level_starts[level - 1] if level else 0, at
        cdef int direction
        cdef Spot spot
        self.stamp += 1
        self.spot_count = start
        for at in range(0 if level else self.grid.place_count):
            self.enter(at, code)
        for at in range(first, start):
            spot = self.spots[at]
            if spot.letter[1] == code:
                self.add_spot(spot.letter + 1, spot.place)
            elif spot.letter[1] == 0:
                for direction in range(self.grid.direction_count):
                    self.enter(<int>spot.place + self.grid.offsets[direction], code)
        self.spelled[level] = code
        self.level_starts[level + 1] = self.spot_count
        self.level_count += 1
        self.allowance -= self.spot_count - start
        return self.meter.spend(start - first if level else self.grid.place_count)

    cdef int enter(self, size_t place, uint32_t code) except -1 nogil:
        """Add a spot for each reading that starts with `code`, if the tile is new to this level."""
        cdef const Tile* tile = self.grid.tiles[place]
        cdef size_t reading
        if self.stamps[place] != self.stamp:
            self.stamps[place] = self.stamp
            for reading in range(tile.reading_count):
                if tile.readings[reading].letters[0] == code:
                    self.add_spot(tile.readings[reading].letters, place)
        return 0

    cdef int add_spot(self, const uint32_t* letter, size_t place) except -1 nogil:
        if self.spot_count == self.spot_capacity:
            self.spots = <Spot*>resized(self.spots, 2 * self.spot_count + 64, sizeof(Spot))
            self.spot_capacity = 2 * self.spot_count + 64
        self.spots[self.spot_count] = Spot(letter, place)
        self.spot_count += 1
        return 0
