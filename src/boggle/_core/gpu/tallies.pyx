"""What a launch of tally.cl gives back, read in one pass: a card makes more than numpy can sift."""

from libc.stdint cimport int32_t, int64_t, uint8_t, uint64_t

import numpy as np


cdef struct Tally:  # as in tally.cl
    int64_t score
    int32_t word_count, moves

cdef enum:
    NOT_TALLIED = -2

LEFT_OVER = NOT_TALLIED  # the score of a board that overflowed its room
TALLY = np.dtype([("score", np.int64), ("word_count", np.int32), ("moves", np.int32)])


def read_tallies(const uint8_t[::1] output not None, int64_t[:, ::1] table not None):
    """Fill each row of `table` with a score and a word count.

    Returns the rows that are left over, and the moves that all the boards took.
    """
    cdef size_t row, count = table.shape[0], left_count = 0
    if table.shape[1] != 2 or not 0 < <size_t>output.shape[0] == count * sizeof(Tally):
        raise ValueError("the table does not fit the output")
    left_over = np.empty(count, np.intp)
    cdef Py_ssize_t[::1] left_rows = left_over
    cdef const Tally* tallies = <const Tally*>&output[0]
    cdef int64_t* fields = &table[0, 0]
    cdef uint64_t moves = 0
    with nogil:
        for row in range(count):
            fields[2 * row], fields[2 * row + 1] = tallies[row].score, tallies[row].word_count
            moves += tallies[row].moves
            if tallies[row].score == NOT_TALLIED:
                left_rows[left_count] = row
                left_count += 1
    return left_over[:left_count], moves
