cimport cython
from libc.stdint cimport uint8_t, uint32_t

from boggle._core.general cimport LexiconWalk
from boggle._core.meter cimport Meter
from boggle._core.tally cimport Tally
from boggle._core.trie cimport Trie
from boggle._core.word_table cimport MAX_WORD_LENGTH
from boggle._solver cimport TunedKernel


@cython.final
cdef class Scorer:
    cdef Trie trie
    cdef tuple tile_set
    cdef size_t tile_count, rows, cols
    cdef object options
    cdef Tally worth[MAX_WORD_LENGTH + 1]  # what a word of each length adds: nothing if too short
    cdef Meter meter
    cdef TunedKernel tuned
    cdef LexiconWalk general

    cdef int score(self, const uint8_t* grid, Tally* tally) except -1 nogil
    cdef int search(self, const uint32_t* grid, Tally* tally) except -1 nogil
    cdef int search_generally(self, const uint32_t* grid, Tally* tally) except -1 nogil
    cdef LexiconWalk new_walk(self, through)
