# What a board comes to, or what one word adds to that.

from libc.stdint cimport int64_t


cdef struct Tally:
    int64_t score
    int64_t word_count
