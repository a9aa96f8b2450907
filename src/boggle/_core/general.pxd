cimport cython
from libc.stdint cimport uint32_t, uint64_t

from boggle._core.grid cimport Grid
from boggle._core.meter cimport Meter
from boggle._core.tally cimport Tally
from boggle._core.trie cimport Trie


# One cell of the current path.
cdef struct Frame:
    uint32_t place
    uint32_t state  # how far the path has got: a trie node, or a position in the word. Never 0
    uint32_t directions  # a bit for each that is yet to be tried


cdef class Walk:
    cdef Grid grid
    cdef Meter meter
    cdef size_t through  # a place that a path must use to count, or 0
    cdef size_t longest  # no path has more letters
    cdef uint64_t budget
    cdef Frame* path
    cdef uint64_t* used  # a bit for each place on the path
    cdef uint64_t first_step  # the meter's count when this board was begun
    cdef bint guarded

    cdef int prepare(self, Grid grid, Meter meter, size_t longest, through, max_steps) except -1
    cdef int run(self, const uint32_t* tiles) except -1 nogil
    cdef int walk_from(self, size_t place, size_t cells_done) except -1 nogil
    cdef int review(self, size_t new_steps, size_t cells_done) except -1 nogil
    cdef size_t cell_number(self, size_t depth) noexcept nogil
    cdef uint64_t next_letters(self, uint32_t state) noexcept nogil
    cdef uint32_t advance(self, uint32_t state, const uint32_t* tile) noexcept nogil
    cdef int arrive(self, size_t depth) except -1 nogil
    cdef int put_up_guards(self) except -1


@cython.final
cdef class WordWalk(Walk):
    cdef uint32_t* word  # its codes stand from index ROOT on, and end in a 0
    cdef size_t code_count
    cdef size_t path_length  # 0 until the word is found


@cython.final
cdef class LexiconWalk(Walk):
    cdef Trie trie
    cdef const Tally* worth  # by length
    cdef Tally tally
    cdef uint64_t* settled  # a bit for each word that is found, or known not to count
    cdef uint32_t* finds  # for each word found: its id, its path's length, and the cell numbers
    cdef size_t finds_size, finds_capacity
    cdef uint32_t* unsettled  # once guarded, by node: how many such words end there or below

    cdef void count_unsettled(self, size_t word_id, int change) noexcept nogil
    cdef dict paths(self)
