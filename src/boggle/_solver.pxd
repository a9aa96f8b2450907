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
