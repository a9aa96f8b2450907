cimport cython
from libc.stdint cimport int64_t, uint32_t

from boggle._core.grid cimport Grid
from boggle._core.meter cimport Meter


# Where a trail stands: on a tile, of which it has read as far as `letter`.
cdef struct Spot:
    const uint32_t* letter
    uint32_t place


@cython.final
cdef class Guard:
    cdef Grid grid
    cdef Meter meter
    cdef size_t through  # a place that the word must use, or 0
    cdef int64_t* supply  # by code: how many of the letter are on tiles of one reading
    cdef int64_t spare  # the most letters that the other tiles can give
    # Level k is where the trails that spell `spelled[:k + 1]` end. Levels are kept from one word
    # to the next, as words in alphabetical order share their first letters.
    cdef uint32_t* spelled
    cdef size_t* level_starts
    cdef size_t level_count
    cdef Spot* spots
    cdef size_t spot_count, spot_capacity
    cdef uint32_t* stamps  # by place: the stamp of the latest level to reach it
    cdef uint32_t stamp
    cdef int64_t allowance  # spots left to follow; without any, every word gets the benefit

    cdef int admits(self, const uint32_t* word, size_t size) except -1 nogil
    cdef bint has_letters_for(self, const uint32_t* word, size_t size) noexcept nogil
    cdef int has_trail_for(self, const uint32_t* word, size_t size) except -1 nogil
    cdef int add_level(self, uint32_t code) except -1 nogil
    cdef int enter(self, size_t place, uint32_t code) except -1 nogil
    cdef int add_spot(self, const uint32_t* letter, size_t place) except -1 nogil
