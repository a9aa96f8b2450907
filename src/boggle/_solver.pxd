cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from boggle._core.finds cimport Find, Finds
from boggle._core.query cimport Query, Request
from boggle._core.scoring cimport Tally
from boggle._core.scratch cimport Scratch
from boggle._core.search cimport Search
from boggle._core.sort cimport Keyed


# The inner loops of the search, for one instruction set. The portable ones say what each does.
cdef struct Steps:
    const char* name
    bint needs_diagonals  # on a board that is not wide
    size_t most_cols  # on one that is
    int (*is_usable)() noexcept nogil
    void (*start)(Search*) noexcept nogil
    void (*move)(Search*) noexcept nogil
    size_t (*pick)(const Search*, uint64_t cells) noexcept nogil
    void (*arrive)(Search*) noexcept nogil


@cython.final
cdef class TunedKernel:
    cdef Query query
    cdef Scratch scratch
    cdef const Steps* steps
    cdef uint64_t bonus_cells  # those with a word bonus
    cdef Search state
    # Of the board in hand.
    cdef Request request
    cdef size_t move_count
    cdef bint paths_differ  # whether two paths of one word can tell different things
    cdef uint64_t long_cells  # those whose tile has more edges
    cdef const uint8_t* more_edges[64]  # by cell

    cdef bint search(self, Request request) noexcept nogil
    cdef int add_up(self, Tally* tally) except -1 nogil
    cdef void count_words(self) noexcept nogil
    cdef Finds finds(self)

    cdef void index_neighbours(self) noexcept
    cdef uint8_t lay(self, const uint32_t* grid) noexcept nogil
    cdef void finish_long_tiles(self) noexcept nogil
    cdef void keep_hits_through(self, size_t cell) noexcept nogil
    cdef void index_values(self) noexcept nogil
    cdef Tally drop_repeats(self) noexcept nogil
    cdef Tally list_by_length(self, Find* finds) noexcept nogil
    cdef size_t list_words(self, Keyed* pairs) noexcept nogil
    cdef int add_up_best(self, Tally* tally, Finds finds) except -1 nogil
    cdef inline uint64_t cells_of(self, size_t hit) noexcept nogil
    cdef inline int64_t points_of(self, size_t hit, size_t length) except -1 nogil


cdef bint may_tune() except -1
cdef bint may_use_avx2() noexcept
cdef bint can_be_tuned(Query query) noexcept
