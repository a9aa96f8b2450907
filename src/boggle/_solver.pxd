cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from boggle._core.tally cimport Tally
from boggle._core.trie cimport Node, Trie


cdef extern from "_core/steps/steps.h" nogil:
    enum:
        BATCH  # forks to a step
        TUNED_CELLS
        # A board that needs more moves than this is repetitive, and goes to the general kernel.
        MAX_MOVES
        CAPACITY  # a move adds at most one fork and one hit, so this bounds both arrays

    ctypedef struct Search:
        const Node* nodes
        uint8_t edge_of_cell[TUNED_CELLS]
        uint64_t cells_of_edge[32]
        uint64_t neighbours[TUNED_CELLS]
        uint64_t has_left, has_right, cols
        uint64_t tables[512]
        void* forks
        size_t fork_count, move_count
        uint32_t* hits_end

# The inner loops of the search, for one instruction set.
cdef struct Steps:
    const char* name
    size_t most_cells
    bint needs_diagonals
    int (*is_usable)() noexcept nogil
    void (*start)(Search*, uint64_t first_cells, uint32_t root_base) noexcept nogil
    void (*step)(Search*) noexcept nogil


@cython.final
cdef class Scratch:
    cdef void* forks
    cdef uint32_t* hits
    cdef uint8_t* stamps  # by node, then by word id: the stamp of the latest board with that word
    cdef size_t stamp_count
    cdef uint8_t stamp

    cdef int reserve_stamps(self, size_t count) except -1
    cdef uint8_t next_stamp(self) noexcept nogil


@cython.final
@cython.no_gc
cdef class TunedKernel:
    cdef Trie trie
    cdef Scratch scratch
    cdef size_t cell_count
    cdef const Steps* steps
    cdef uint8_t edge_of_tile[256]
    cdef Search state
    cdef size_t hit_count  # of the latest board

    cdef bint search(self, const uint32_t* grid) noexcept nogil
    cdef Tally tally(self, const Tally* worth) noexcept nogil
    cdef tuple words(self, const Tally* worth)
    cdef size_t length_if_new(self, uint32_t hit, uint8_t* stamps, uint8_t stamp) noexcept nogil


cdef TunedKernel tuned_kernel(Trie trie, tuple tile_set, size_t rows, size_t cols, bint diagonals)
