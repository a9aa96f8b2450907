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

# A path that spells a word. Its node is under its length bits.
cdef struct Hit:
    uint64_t trail
    uint32_t node, place

cdef extern from "_core/steps/large_avx2.h":
    enum:
        BATCH "LARGE_BATCH"

    ctypedef uint8_t Shifts[8]

    ctypedef struct Arrivals "LargeArrivals":
        uint64_t trail[BATCH]
        uint32_t node[BATCH]
        uint32_t place[BATCH]
        uint32_t moves[BATCH]
        uint32_t picked[BATCH]


@cython.final
cdef class LargeKernel:
    cdef Query query
    cdef Grid grid
    cdef Scratch scratch
    cdef Records records
    cdef bint has_avx2
    # Of the board in hand.
    cdef Shifts* shifts  # by place
    cdef size_t through  # a place, or 0
    cdef bint needs_paths
    cdef uint8_t stamp
    cdef Tally tally

    cdef int search(self, Request request) except -1 nogil
    cdef void count_words(self, int64_t* board_counts) noexcept nogil

    cdef void index_shifts(self) noexcept nogil
    cdef Fork* make_moves(self, Fork* batch, size_t count, Arrivals* arrivals) noexcept nogil
    cdef void finish_tiles(self, Arrivals* arrivals, size_t count) noexcept nogil
    cdef void look_around(self, Arrivals* arrivals, size_t count) noexcept nogil
    cdef Fork* arrive(self, Arrivals* arrivals, size_t* count, Fork* top) noexcept nogil
    cdef inline Hit hit(self, const Arrivals* arrivals, size_t number) noexcept nogil
    cdef void add_up(self, const Arrivals* arrivals, size_t count) noexcept nogil
    cdef int record(self, const Arrivals* arrivals, size_t count) except -1 nogil
    cdef size_t unwind(self, Hit hit, uint32_t* places) noexcept nogil


cdef bint can_be_large(Query query) noexcept
