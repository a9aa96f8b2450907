"""The rules and a board's bonuses, as the kernels apply them.

A word's points are its letters' values, times the bonuses on its path, times a percentage by its
length, plus points by its length. In Boggle itself only the last part is not 0.
"""

cimport cython
from libc.stdlib cimport free

from boggle._core.memory cimport resized
from boggle._core.word_table cimport MAX_WORD_LENGTH

from boggle.errors import LimitError


@cython.final
cdef class Scoring:
    """`by_length` has (points, percent) for each length from 0 to 255.

    `marks` maps a cell's number to (value or -1, letter bonus, word bonus).
    """

    def __cinit__(self, min_length, by_length, bint has_values, size_t cell_count=0, marks=None):
        cdef size_t at
        self.shortest, self.has_values = min(min_length, MAX_WORD_LENGTH + 1), has_values
        for at in range(1, <size_t>MAX_WORD_LENGTH + 1):
            self.length_points[at], self.percents[at] = by_length[at]
        if marks:
            self.marks = <CellMarks*>resized(NULL, cell_count, sizeof(CellMarks))
            for at in range(cell_count):
                value, letter_bonus, word_bonus = marks.get(at, (-1, 1, 1))
                self.marks[at] = CellMarks(value, letter_bonus, word_bonus)

    def __dealloc__(self):
        free(self.marks)

    cdef int overflow(self) except -1 nogil:
        with gil:
            raise LimitError(
                "the points are too many to count, as the bonuses multiply: "
                "use fewer word bonuses, or lower values"
            )
