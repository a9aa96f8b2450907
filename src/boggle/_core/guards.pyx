"""Cheap proofs that a word is not on a board, for when the search has turned out costly."""

cimport cython
from libc.stdint cimport int64_t, uint32_t
from libc.stdlib cimport free

from boggle._core.grid cimport Grid
from boggle._core.memory cimport resized, zeroed
from boggle._core.meter cimport Meter


@cython.final
cdef class Guard:
    """Rules out words that the board has too few letters for, or not even a trail.

    A *trail* is a path that may return to a cell. Trails that end on the same spot need not be
    told apart, so following all of them costs no more than the board's size for each letter.
    """

    def __cinit__(self, Grid grid, Meter meter, size_t through, size_t codes, size_t longest):
        cdef const uint32_t* tile
        cdef size_t place
        self.grid, self.meter, self.through = grid, meter, through
        self.allowance = (1 << 23) + 8 * grid.place_count
        self.spelled = <uint32_t*>zeroed(longest, sizeof(uint32_t))
        self.level_starts = <size_t*>zeroed(longest + 1, sizeof(size_t))
        self.stamps = <uint32_t*>zeroed(grid.place_count, sizeof(uint32_t))
        self.supply = <int64_t*>zeroed(codes + 1, sizeof(int64_t))
        for place in range(grid.place_count):
            tile = grid.tile(place)
            while tile[0]:
                self.supply[tile[0]] += 1
                tile += 1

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
        cdef bint enough = True, uses_through = self.through == 0
        cdef size_t at
        for at in range(size):
            self.supply[word[at]] -= 1
            enough &= self.supply[word[at]] >= 0
            uses_through |= word[at] == self.grid.tile(self.through)[0]
        for at in range(size):
            self.supply[word[at]] += 1
        return enough and uses_through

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
            if self.grid.letters[self.spots[at].letter + 1] == 0:  # a tile cannot be split
                return True
        return False

    cdef int add_level(self, uint32_t code) except -1 nogil:
        """Extend every trail by one letter."""
        cdef size_t level = self.level_count, start = self.level_starts[level], end = start
        cdef size_t first = self.level_starts[level - 1] if level else 0, at
        cdef size_t work = start - first if level else self.grid.place_count
        cdef int direction
        cdef Spot spot
        cdef size_t needed = start + work + min(8 * work, self.grid.place_count)
        if needed > self.spot_capacity:
            self.spots = <Spot*>resized(self.spots, 2 * needed, sizeof(Spot))
            self.spot_capacity = 2 * needed
        self.stamp += 1
        if level == 0:
            for at in range(self.grid.place_count):
                end += self.enter(at, code, end)
        for at in range(first, start):
            spot = self.spots[at]
            if self.grid.letters[spot.letter + 1] == code:
                self.spots[end] = Spot(spot.place, spot.letter + 1)
                end += 1
            elif self.grid.letters[spot.letter + 1] == 0:
                for direction in range(self.grid.direction_count):
                    end += self.enter(<int>spot.place + self.grid.offsets[direction], code, end)
        self.spelled[level] = code
        self.level_starts[level + 1] = end
        self.level_count += 1
        self.allowance -= end - start
        return self.meter.spend(work)

    cdef inline bint enter(self, size_t place, uint32_t code, size_t at) noexcept nogil:
        """Put a spot at index `at` if the tile starts with `code`, and is new to this level."""
        if self.grid.tile(place)[0] != code or self.stamps[place] == self.stamp:
            return False
        self.stamps[place] = self.stamp
        self.spots[at] = Spot(place, self.grid.place_starts[place])
        return True
