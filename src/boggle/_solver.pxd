cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from boggle._core.finds cimport Finds
from boggle._core.query cimport Query, Request
from boggle._core.scoring cimport Tally
from boggle._core.scratch cimport Scratch
from boggle._core.sort cimport Keyed
from boggle._core.trie cimport Node


cdef extern from "_core/steps/steps.h" nogil:
    enum:
        BATCH  # forks to a step
        TUNED_CELLS
        # A board that needs more moves than this is repetitive, and goes to the general kernel.
        MAX_MOVES
        CAPACITY  # a move adds at most one fork and one hit, so this bounds both arrays

    ctypedef struct Search:
        const Node* nodes
        uint32_t least_edges
        uint64_t neighbours[TUNED_CELLS]
        uint64_t has_left, has_right, cols
        uint8_t edge_of_cell[TUNED_CELLS]
        uint64_t cells_of_edge[32]
        uint64_t long_cells
        const uint8_t* more_edges[TUNED_CELLS]
        uint64_t tables[512]
        void* forks
        size_t fork_count, move_count, hit_count
        uint32_t* hits
        bint wants_cells
        uint32_t* unused_low
        uint32_t* unused_high

    void finish_tiles(const Search*, const uint32_t*, size_t, const uint32_t*, uint32_t*) noexcept

# The inner loops of the search, for one instruction set.
cdef struct Steps:
    const char* name
    size_t most_cells
    bint needs_diagonals
    int (*is_usable)() noexcept nogil
    void (*start)(Search*, uint64_t first_cells, uint32_t root_base) noexcept nogil
    void (*step)(Search*) noexcept nogil


@cython.final
cdef class TunedKernel:
    cdef Query query
    cdef Scratch scratch
    cdef const Steps* steps
    cdef size_t cell_count
    cdef uint64_t bonus_cells  # those with a word bonus
    cdef Search state
    # Of the board in hand.
    cdef Request request
    cdef bint paths_differ  # whether two paths of one word can tell different things
    cdef uint32_t values[10][128]  # [i][bits]: of the cells 7i to 7i + 6

    cdef bint search(self, Request request) noexcept nogil
    cdef int add_up(self, Tally* tally) except -1 nogil
    cdef void count_words(self, int64_t* board_counts) noexcept nogil
    cdef Finds finds(self)

    cdef void keep_hits_through(self, size_t cell) noexcept nogil
    cdef void index_values(self) noexcept nogil
    cdef size_t list_words(self, Keyed* pairs) noexcept nogil
    cdef int add_up_best(self, Tally* tally, Finds finds) except -1 nogil
    cdef inline uint64_t cells_of(self, size_t hit) noexcept nogil
    cdef inline int64_t points_of(self, size_t hit, size_t length) except -1 nogil


cdef bint may_tune() except -1
cdef bint can_be_tuned(Query query) noexcept
