"""The rules and a board's bonuses, as the kernels apply them.

A word's points are its letters' values, times the bonuses on its path, times a percentage by its
length, plus points by its length. In Boggle itself only the last part is not 0.
"""

cimport cython
from libc.stdint cimport INT64_MAX, int64_t
from libc.stdlib cimport free

from boggle._core.memory cimport resized
from boggle._core.word_table cimport MAX_WORD_LENGTH

from boggle.errors import LimitError


@cython.final
cdef class Scoring:
    """`by_length` has (points, percent) for each length from 0 to 255, or is empty for none."""

    def __cinit__(self, min_length, by_length, bint has_values):
        cdef size_t length
        self.shortest, self.has_values = min(min_length, MAX_WORD_LENGTH + 1), has_values
        for length in range(1, <size_t>MAX_WORD_LENGTH + 1 if by_length else 0):
            self.length_points[length], self.percents[length] = by_length[length]

    def __dealloc__(self):
        free(self.marks)

    cdef Scoring with_room_for_marks(self, size_t cell_count):
        """A copy, in which each cell has marks that do nothing yet."""
        cdef Scoring copy = Scoring(self.shortest, (), self.has_values)
        cdef size_t cell
        copy.length_points, copy.percents = self.length_points, self.percents
        copy.marks = <CellMarks*>resized(NULL, cell_count, sizeof(CellMarks))
        copy.cell_count = cell_count
        for cell in range(cell_count):
            copy.marks[cell] = CellMarks(-1, 1, 1)
        return copy

    cdef CellMarks* marks_at(self, size_t cell) except NULL:
        if cell >= self.cell_count:
            raise ValueError(f"there is no cell number {cell}")
        return self.marks + cell

    cdef int64_t large_points(self, size_t length, Worth worth) except -1 nogil:
        """What `points` gives, in an order in which no step is larger than the result."""
        cdef int64_t hundredths = worth.value * self.percents[length], hundreds = worth.times // 100
        cdef int64_t rest = hundredths * (worth.times % 100) // 100 + self.length_points[length]
        if hundredths and (worth.times == INT64_MAX or hundreds > (INT64_MAX - rest) // hundredths):
            return self.overflow()
        return hundredths * hundreds + rest

    cdef int overflow(self) except -1 nogil:
        with gil:
            raise LimitError(
                "the points are too many to count, as the bonuses multiply: "
                "use fewer word bonuses, or lower values"
            )
