cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t

from boggle._core.finds cimport Find, Finds
from boggle._core.grid cimport Grid
from boggle._core.query cimport Detail
from boggle._core.scoring cimport Tally
from boggle._core.scratch cimport Scratch


@cython.final
cdef class Records:
    cdef Grid grid
    cdef Scratch scratch
    cdef Detail detail
    cdef Find* finds  # in the order of finding
    cdef uint64_t* covers
    cdef size_t count, capacity
    cdef uint32_t* paths  # each is its number of cells, and then their places
    cdef size_t paths_size, paths_capacity

    cdef void clear(self, Detail detail) noexcept nogil
    cdef int offer(
        self, uint32_t word_id, int64_t points, const uint32_t* places, size_t size
    ) except -1 nogil
    cdef Find* record_of(self, uint32_t word_id) except NULL nogil
    cdef bint comes_first(self, const uint32_t* places, const uint32_t* others) noexcept nogil
    cdef int add_up(self, Tally* tally) except -1 nogil
    cdef void count_words(self, int64_t* board_counts) noexcept nogil
    cdef Finds sorted_finds(self, str kernel)
