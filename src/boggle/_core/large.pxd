cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from boggle._core.grid cimport Grid
from boggle._core.query cimport Query, Request
from boggle._core.records cimport Records
from boggle._core.scoring cimport Tally
from boggle._core.scratch cimport Scratch


# A path that can go on.
cdef struct Fork:
    uint64_t trail
    uint32_t base
    uint32_t place_and_moves  # a bit for each untried direction, in the lowest byte

# A path that has reached a node. If a word ends there, `node` is a hit.
cdef struct Arrival:
    uint64_t trail
    uint32_t node, place


@cython.final
cdef class LargeKernel:
    cdef Query query
    cdef Grid grid
    cdef Scratch scratch
    cdef Records records
    # Of the board in hand.
    cdef size_t through  # a place, or 0
    cdef bint needs_paths
    cdef uint8_t stamp
    cdef Tally tally

    cdef int search(self, Request request) except -1 nogil
    cdef void count_words(self, int64_t* board_counts) noexcept nogil

    cdef Fork* make_moves(self, Fork* batch, size_t count, Arrival* arrivals) noexcept nogil
    cdef void finish_tiles(self, Arrival* arrivals, size_t count) noexcept nogil
    cdef Fork* arrive(self, Arrival* arrivals, size_t* count, Fork* top) noexcept nogil
    cdef void add_up(self, Arrival* hits, size_t count) noexcept nogil
    cdef int record(self, const Arrival* hits, size_t count) except -1 nogil
    cdef size_t unwind(self, Arrival hit, uint32_t* places) noexcept nogil


cdef bint can_be_large(Query query) noexcept
