cimport cython
from libc.stdint cimport int64_t, uint32_t

from boggle._core.finds cimport Finds
from boggle._core.general cimport LexiconWalk
from boggle._core.large cimport LargeKernel
from boggle._core.query cimport Query, Request
from boggle._core.records cimport Records
from boggle._core.scoring cimport Tally
from boggle._core.scratch cimport Scratch
from boggle._solver cimport TunedKernel


cdef enum Kernel:
    TUNED
    LARGE
    GENERAL


@cython.final
@cython.no_gc_clear
cdef class Scorer:
    cdef Query query
    cdef size_t rows, cols
    cdef Scratch scratch
    cdef Records records
    cdef TunedKernel tuned
    cdef LargeKernel large
    cdef LexiconWalk general
    cdef bint wants_device
    cdef object device  # a DeviceKernel, if one is wanted and can take such boards

    cdef int set_up_device(self, lexicon, options) except -1
    cdef int score(self, const uint32_t* grid, Tally* tally) except -1 nogil
    cdef int count_words_of(self, const uint32_t* grid, int64_t* board_counts) except -1 nogil
    cdef int search(self, Request request) except -1 nogil
    cdef Finds finds(self, Request request)
