cimport cython
from libc.stdint cimport uint32_t, uint64_t

from boggle._core.grid cimport Grid
from boggle._core.query cimport Query, Request
from boggle._core.records cimport Records
from boggle._core.scoring cimport Worth
from boggle._core.trie cimport Trie


# What is known of one cell of the current path.
cdef struct Frame:
    uint32_t state  # how far the path has got: a trie node, or a position in the word. Never 0
    uint32_t directions  # a bit for each that is yet to be tried
    uint32_t reading  # the next to try, of the tile in the first of those directions
    Worth worth


cdef class Walk:
    cdef Query query
    cdef Grid grid
    cdef size_t through  # a place that a path must use to count, or 0
    cdef size_t longest  # no path has more letters
    cdef uint32_t* path  # its places
    cdef Frame* frames
    cdef uint64_t* used  # a bit for each place on the path
    cdef uint64_t first_step  # the meter's count when this board was begun
    cdef bint guarded

    cdef int prepare(self, Grid grid, size_t longest) except -1
    cdef int run(self, Request request) except -1 nogil
    cdef int walk_from(self, size_t place, size_t reading, size_t cells_done) except -1 nogil
    cdef int review(self, size_t new_steps, size_t cells_done) except -1 nogil

    cdef uint64_t openings(self, uint32_t state) noexcept nogil
    cdef uint32_t advance(self, uint32_t state, const uint32_t* letters) noexcept nogil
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
    cdef Records records
    cdef uint64_t* settled  # a bit for each word of which no further path can matter
    cdef uint32_t* unsettled  # once guarded, by node: how many other words end there or below

    cdef void count_unsettled(self, size_t word_id, int change) noexcept nogil
