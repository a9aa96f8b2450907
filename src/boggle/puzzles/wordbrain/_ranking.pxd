cimport cython
from libc.stdint cimport uint8_t


cdef enum:
    DEAD = 0x7FFF  # above any sum of costs
    # The bytes of a row.
    SPACE = 1
    FIRST_LETTER = 2  # plus the letter's number
    FIRST_CELL = 1


@cython.final
cdef class Ranking:
    cdef size_t top, key_size
    cdef readonly size_t row_size
    cdef dict groups  # by cost: a bytearray of rows
    cdef set untidy  # the costs of the groups with new rows, which may be repeats
    cdef size_t count, next_tidy
    cdef int cutoff  # no dearer solution can be among the best

    cdef int add(self, int cost, const uint8_t* row) except -1
    cdef int tidy(self) except -1
    cdef int tidy_group(self, cost) except -1
