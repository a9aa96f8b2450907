# The state of the tuned kernel's search. steps.h explains the fields.

from libc.stdint cimport uint8_t, uint32_t, uint64_t

from boggle._core.trie cimport Node


cdef extern from "_core/steps/steps.h" nogil:
    enum:
        BATCH  # forks to a step
        TUNED_CELLS
        # A board that needs more moves than this is repetitive, and goes to the general kernel.
        MAX_MOVES
        CAPACITY  # a move adds at most one fork and one hit, so this bounds every array
        CELL_BITS
        WINDOW_COLS

    ctypedef struct PortableForks:
        uint64_t moves[CAPACITY]
        uint64_t base_and_unused[CAPACITY]
        uint32_t more_unused[CAPACITY]

    ctypedef struct Arrivals:
        uint32_t node[CAPACITY]
        uint32_t cell[CAPACITY]
        uint32_t unused[2][CAPACITY]

    ctypedef struct Hits:
        uint32_t node[CAPACITY]
        uint32_t unused[2][CAPACITY]

    ctypedef struct Room:
        PortableForks portable_forks
        Arrivals arrivals
        uint32_t spare[CAPACITY]
        Hits hits
        uint32_t tables[2][3 * 512]
        uint32_t values[10][128]

    ctypedef struct Search:
        const Node* nodes
        uint32_t least_edges
        size_t cell_count
        bint is_wide
        uint64_t neighbours[TUNED_CELLS]
        uint64_t has_left, cols
        uint32_t around[TUNED_CELLS]
        uint32_t windows[8]
        uint8_t edge_of_cell[TUNED_CELLS]
        uint64_t cells_of_edge[32]
        uint64_t change_by_cell[TUNED_CELLS]
        uint32_t high_bit_by_cell[TUNED_CELLS]
        Room* room
        size_t fork_count, arrival_count, hit_count
        bint wants_cells

ctypedef uint32_t Half[CAPACITY]


cdef inline uint64_t get_cells(const Half* halves, size_t i, bint is_wide) noexcept nogil:
    return halves[0][i] | <uint64_t>halves[1][i] << 32 if is_wide else halves[0][i]


cdef inline void put_cells(Half* halves, size_t i, uint64_t cells, bint is_wide) noexcept nogil:
    halves[0][i] = <uint32_t>cells
    if is_wide:
        halves[1][i] = cells >> 32
