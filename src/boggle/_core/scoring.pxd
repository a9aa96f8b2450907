cimport cython
from libc.stdint cimport INT64_MAX, int32_t, int64_t, uint8_t, uint32_t

from boggle._core.word_table cimport MAX_WORD_LENGTH


# What a board comes to.
cdef struct Tally:
    int64_t score
    int64_t word_count

# What a cell does to the tile on it.
cdef struct CellMarks:
    int32_t value  # in place of the tile's own, unless it is negative
    uint8_t letter_bonus, word_bonus

# What the cells of a path come to.
cdef struct Worth:
    int64_t value  # of the letters, each with its bonus
    int64_t times  # the product of the word bonuses, or INT64_MAX if that is less


cdef inline int64_t boosted(int64_t times, int64_t bonus) noexcept nogil:
    """A Worth's `times` with one more word bonus, of 1 to 4."""
    return times * bonus if times <= INT64_MAX >> 2 or times <= INT64_MAX // bonus else INT64_MAX


@cython.final
cdef class Scoring:
    cdef size_t shortest
    cdef int64_t length_points[MAX_WORD_LENGTH + 1]  # both are by length
    cdef int64_t percents[MAX_WORD_LENGTH + 1]  # the share of its letters' worth that a word gets
    cdef bint has_values
    cdef CellMarks* marks  # by cell; NULL if no cell has any
    cdef size_t cell_count

    cdef Scoring with_room_for_marks(self, size_t cell_count)
    cdef CellMarks* marks_at(self, size_t cell) except NULL
    cdef int64_t large_points(self, size_t length, Worth worth) except -1 nogil
    cdef int overflow(self) except -1 nogil

    cdef inline Worth with_cell(self, Worth worth, size_t cell, uint32_t value) noexcept nogil:
        """The worth of a path, with one more cell, whose tile has `value`."""
        if self.marks == NULL:
            return Worth(worth.value + value, worth.times)
        cdef CellMarks marks = self.marks[cell]
        return Worth(
            worth.value + <int64_t>(value if marks.value < 0 else marks.value) * marks.letter_bonus,
            boosted(worth.times, marks.word_bonus),
        )

    cdef inline int64_t points(self, size_t length, Worth worth) except -1 nogil:
        if worth.times > 1 and <double>worth.value * worth.times >= 1e14:  # a percent may overflow
            return self.large_points(length, worth)
        return worth.value * worth.times * self.percents[length] // 100 + self.length_points[length]

    cdef inline int add(self, Tally* tally, int64_t points, int64_t words) except -1 nogil:
        if points > INT64_MAX - tally.score:
            return self.overflow()
        tally.score += points
        tally.word_count += words
        return 0
