# What other extensions may use of the solver. _solver.pyx gives an account of the search.

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from boggle._trie cimport MAX_WORD_LENGTH, Trie


cdef struct Tally:
    int64_t score
    int64_t word_count


@cython.final
cdef class Meter:
    cdef object progress
    cdef double share  # how far the search of the current board has got
    cdef uint64_t steps, next_poll

    cdef int poll(self) except -1 nogil

    cdef inline int spend(self, uint64_t steps) except -1 nogil:
        """Count steps of some 10 to 20 ns each. Raises on Ctrl-C, or if `progress` does."""
        self.steps += steps
        return self.poll() if self.steps >= self.next_poll else 0


@cython.final
cdef class Scorer:
    cdef Trie trie
    cdef tuple tile_set
    cdef size_t tile_count, rows, cols
    cdef bint diagonals
    cdef Tally worth[MAX_WORD_LENGTH + 1]  # what a word of each length adds: nothing if too short
    cdef object max_steps
    cdef Meter meter
    cdef object tuned, general  # the kernels; see _solver.pyx

    cdef int score(self, const uint8_t* grid, Tally* tally) except -1 nogil
    cdef int search(self, const uint32_t* grid, Tally* tally) except -1 nogil
    cdef int search_generally(self, const uint32_t* grid, Tally* tally) except -1 nogil


# ---- Every path of one length, on a grid of up to 8x8. See _solver_paths.pxi. ----

cdef enum:
    WALK_SIDE = 8
    WALK_CELLS = 64
    WALK_MARGIN = 16  # so that a look at a neighbour beyond the edge stays inside the array
    NOT_REFUSED = 256

cdef struct PathWalk:
    # The caller fills these in.
    uint8_t letters[WALK_MARGIN + WALK_CELLS + WALK_MARGIN]  # by WALK_MARGIN + cell: code - 1
    const uint8_t* costs  # by node: that of the cheapest word at or below it
    int allowance  # a path that can lead only to dearer words is refused
    # These tell of the latest word, and of the paths refused so far.
    uint8_t path[WALK_CELLS]
    size_t length
    int cost, least_refused
    # The stack.
    size_t depth
    uint64_t unused  # the cells with a tile that are not among the first `depth` of the path
    uint32_t bases[WALK_CELLS]  # by depth: the base of the node that the path has led to
    uint64_t moves[WALK_CELLS]  # by depth: the cells that are still to be tried there

cdef void start_walk(PathWalk* walk, Trie trie, uint64_t cells, size_t length) noexcept nogil
cdef int next_word(PathWalk* walk, Trie trie, Meter meter) except -2 nogil
