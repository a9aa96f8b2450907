"""The best path of each word, for the kernels whose boards are too large or odd to trace again."""

cimport cython
from libc.stdint cimport UINT32_MAX, int64_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memcpy, memset

from boggle._core.bits cimport set_bit
from boggle._core.finds cimport Find, Finds, cover_size
from boggle._core.grid cimport Grid
from boggle._core.memory cimport resized
from boggle._core.query cimport COVER, TALLY, Detail
from boggle._core.scoring cimport Tally
from boggle._core.scratch cimport Scratch
from boggle._core.sort cimport Keyed, radix_sorted


@cython.final
cdef class Records:
    def __cinit__(self, Grid grid not None, Scratch scratch not None):
        self.grid, self.scratch = grid, scratch

    def __dealloc__(self):
        free(self.finds)
        free(self.covers)
        free(self.paths)

    cdef void clear(self, Detail detail) noexcept nogil:
        self.count = self.paths_size = 0
        if detail != self.detail:
            self.detail, self.capacity = detail, 0  # as only some details need covers

    cdef int offer(
        self, uint32_t word_id, int64_t points, const uint32_t* places, size_t size
    ) except -1 nogil:
        """Keep a path if it is its word's best so far. Of equals, the first in order is kept."""
        cdef Find* find = self.record_of(word_id)
        cdef size_t at
        for at in range(size if self.detail == COVER else 0):
            set_bit(
                self.covers + (find - self.finds) * cover_size(self.grid.query),
                self.grid.cell(places[at]),
            )
        if self.detail == TALLY:
            find.points = max(find.points, points)
        elif points > find.points or (
            points == find.points and self.comes_first(places, self.paths + find.path + 1)
        ):
            if find.points < 0 or size > self.paths[find.path]:
                if self.paths_size + 2 + size > self.paths_capacity:
                    at = 2 * (self.paths_size + 2 + size)
                    if at > UINT32_MAX:
                        with gil:
                            raise MemoryError
                    self.paths = <uint32_t*>resized(self.paths, at, sizeof(uint32_t))
                    self.paths_capacity = at
                find.path = self.paths_size
                self.paths_size += 2 + size
            find.points, self.paths[find.path] = points, size
            memcpy(self.paths + find.path + 1, places, size * sizeof(uint32_t))
            self.paths[find.path + 1 + size] = 0
        return 0

    cdef Find* record_of(self, uint32_t word_id) except NULL nogil:
        """A slot counts only if its record is that word's, so the slots never need clearing."""
        cdef size_t slot = self.scratch.slots[word_id], size
        if slot < self.count and self.finds[slot].word_id == word_id:
            return self.finds + slot
        size = cover_size(self.grid.query) * sizeof(uint64_t) if self.detail == COVER else 0
        if self.count == self.capacity:
            self.finds = <Find*>resized(self.finds, 2 * self.count + 256, sizeof(Find))
            self.covers = <uint64_t*>resized(self.covers, 2 * self.count + 256, size or 1)
            self.capacity = 2 * self.count + 256
        memset(<char*>self.covers + self.count * size, 0, size)
        self.scratch.slots[word_id], self.finds[self.count] = self.count, Find(word_id, 0, -1)
        self.count += 1
        return self.finds + self.count - 1

    cdef bint comes_first(self, const uint32_t* places, const uint32_t* others) noexcept nogil:
        """Paths are in the order of their first cells, then of their directions. Both end in 0."""
        cdef size_t at = 0
        cdef int direction, step
        while places[at] and places[at] == others[at]:
            at += 1
        if at == 0 or places[at] == 0 or others[at] == 0:
            return places[at] < others[at]
        for direction in range(8):
            step = <int>places[at - 1] + self.grid.offsets[direction]
            if step == <int>places[at] or step == <int>others[at]:
                return step == <int>places[at]
        return False

    cdef int add_up(self, Tally* tally) except -1 nogil:
        cdef size_t at
        tally[0] = Tally(0, 0)
        for at in range(self.count):
            self.grid.query.scoring.add(tally, self.finds[at].points, 1)
        return 0

    cdef void count_words(self, int64_t* board_counts) noexcept nogil:
        cdef size_t at
        for at in range(self.count):
            board_counts[self.finds[at].word_id] += 1

    cdef Finds sorted_finds(self, str kernel):
        cdef KeptFinds result = KeptFinds()
        cdef size_t at, size = cover_size(self.grid.query)
        cdef Tally tally
        self.add_up(&tally)
        result.reserve(self.grid.query, self.count, self.detail == COVER)
        result.score, result.kernel, result.count = tally.score, kernel, self.count
        cdef Keyed* pairs = <Keyed*>resized(NULL, 2 * self.count, sizeof(Keyed))
        for at in range(self.count):
            pairs[at] = Keyed(self.finds[at].word_id, at)
        cdef const Keyed* order = radix_sorted(
            pairs, pairs + self.count, self.count, self.grid.query.trie.word_count
        )
        for at in range(self.count):
            result.finds[at] = self.finds[order[at].item]
            if self.detail == COVER:
                memcpy(result.covers + at * size, self.covers + order[at].item * size, 8 * size)
        free(pairs)
        result.paths, result.grid = self.paths, self.grid
        self.paths, self.paths_size, self.paths_capacity, self.count = NULL, 0, 0, 0
        result.spell()
        return result


@cython.final
@cython.internal
cdef class KeptFinds(Finds):
    cdef Grid grid
    cdef uint32_t* paths

    def __dealloc__(self):
        free(self.paths)

    cdef size_t trace(self, const Find* find, uint32_t* path) except 0:
        cdef size_t at, size = self.paths[find.path]
        for at in range(size):
            path[at] = self.grid.cell(self.paths[find.path + 1 + at])
        return size
