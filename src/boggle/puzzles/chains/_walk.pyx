"""Counts chains by walking along every one of them, and sorts them by bounding box.

The walk is on a field of 64 by 64 cells, a word to a row, in which a set bit is a free cell. The
three rows around a cell give its free neighbours as nine bits, so the last step of a chain, where
most of the work would be, is counted from those bits and never taken.
"""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport uint64_t
from libc.stdlib cimport free
from libc.string cimport memset

from boggle._core.bits cimport bit, lowest_bit
from boggle._core.memory cimport zeroed

cdef enum:
    FIELD = 64
    MIDDLE = 32
    # Sets of neighbours. Bit 3 * (rows down + 1) + (columns right + 1) stands for one.
    ABOVE = 0b000_000_111
    BELOW = 0b111_000_000
    LEFT = 0b001_001_001
    RIGHT = 0b100_100_100
    AROUND = 0b111_101_111
    STEPS_A_CHUNK = 9  # Ctrl-C is obeyed between walks of this many steps: some milliseconds

MAX_SIDE = MIDDLE - 2  # of a bounding box, so that no walk comes to the edge of the field

cdef unsigned char BITS_IN[512]
BITS_IN[:] = [bits.bit_count() for bits in range(512)]

cdef struct Box:
    int top, bottom, left, right


@cython.final
@cython.internal
cdef class Walk:
    cdef uint64_t field[FIELD]
    cdef int longest
    cdef size_t stride
    # By length, height - 1 and width - 1. One increment at a time cannot fill 64 bits.
    cdef uint64_t *counts
    cdef object progress
    cdef double chunks_done, chunk_total

    def __cinit__(self, int longest):
        self.longest = longest
        self.stride = min(longest, MAX_SIDE) + 1
        self.counts = <uint64_t *>zeroed((longest + 1) * self.stride * self.stride, 8)

    def __dealloc__(self):
        free(self.counts)

    cdef inline uint64_t *count_of(self, int length, Box box) noexcept nogil:
        cdef size_t height = box.bottom - box.top, width = box.right - box.left
        return self.counts + (length * self.stride + height) * self.stride + width

    cdef inline unsigned free_around(self, int row, int col) noexcept nogil:
        return AROUND & (
            (self.field[row - 1] >> (col - 1) & 7)
            | (self.field[row] >> (col - 1) & 7) << 3
            | (self.field[row + 1] >> (col - 1) & 7) << 6
        )

    cdef inline void count_last_steps(self, int row, int col, Box box) noexcept nogil:
        cdef unsigned steps = self.free_around(row, col)
        cdef unsigned taller = ABOVE * (row == box.top) | BELOW * (row == box.bottom)
        cdef unsigned wider = LEFT * (col == box.left) | RIGHT * (col == box.right)
        cdef uint64_t *count = self.count_of(self.longest, box)
        count[0] += BITS_IN[steps & ~taller & ~wider]
        count[1] += BITS_IN[steps & ~taller & wider]
        count[self.stride] += BITS_IN[steps & taller & ~wider]
        count[self.stride + 1] += BITS_IN[steps & taller & wider]

    cdef int extend(self, int row, int col, int length, Box box, unsigned steps) except -1 nogil:
        """Count the chains that go on from a chain of `length`, by one of `steps` at first."""
        cdef int step, next_row, next_col
        cdef Box grown
        steps &= self.free_around(row, col)
        self.field[row] ^= bit(col)
        while steps:
            step = lowest_bit(steps)
            steps &= steps - 1
            next_row, next_col = row + step // 3 - 1, col + step % 3 - 1
            grown.top, grown.bottom = min(box.top, next_row), max(box.bottom, next_row)
            grown.left, grown.right = min(box.left, next_col), max(box.right, next_col)
            self.count_of(length + 1, grown)[0] += 1
            if length + 2 == self.longest:
                self.count_last_steps(next_row, next_col, grown)
            elif length + 2 < self.longest:
                self.extend(next_row, next_col, length + 1, grown, AROUND)
        self.field[row] ^= bit(col)
        if length + STEPS_A_CHUNK == self.longest:
            with gil:
                self.end_chunk()
        return 0

    cdef int end_chunk(self) except -1:
        PyErr_CheckSignals()
        self.chunks_done += 1
        if self.progress is not None:
            self.progress(min(1.0, self.chunks_done / self.chunk_total))
        return 0

    cdef dict counts_by_box(self):
        cdef size_t i, stride = self.stride
        return {
            (i // stride // stride, i // stride % stride + 1, i % stride + 1): self.counts[i]
            for i in range((self.longest + 1) * stride * stride)
            if self.counts[i]
        }


def count_shapes(int longest, progress=None):
    """The chains of up to `longest` cells from one cell of an endless board.

    Returns their number by (length, height, width).
    """
    if not 1 <= longest <= MAX_SIDE:
        raise ValueError("the length is out of range")
    cdef Walk walk = Walk(longest)
    if progress is not None and longest > STEPS_A_CHUNK:
        walk.progress = progress
        chunk_length = longest - STEPS_A_CHUNK
        shorter = count_shapes(chunk_length).items()
        walk.chunk_total = 2 + sum([n for box, n in shorter if box[0] == chunk_length]) // 8

    # Turns and mirrors make eight chains of any that is not straight. So walk only those that
    # start to the right or down to the right, and whose first bend is clockwise.
    cdef int down, length, row, col
    cdef unsigned clockwise
    shapes = {(1, 1, 1): 1}
    for down, clockwise in ((0, BELOW), (1, 0b011_001_000)):
        memset(walk.field, 0xFF, sizeof(walk.field))
        row = col = MIDDLE
        for length in range(2, longest + 1):
            walk.field[row] ^= bit(col)
            row, col = row + down, col + 1
            side = length if down else 1
            for box in (length, side, length), (length, length, side):
                shapes[box] = shapes.get(box, 0) + 2
            if length < longest:
                with nogil:
                    walk.extend(row, col, length, Box(MIDDLE, row, MIDDLE, col), clockwise)
    for (cells, height, width), count in walk.counts_by_box().items():
        for box in (cells, height, width), (cells, width, height):
            shapes[box] = shapes.get(box, 0) + 4 * count
    return shapes


def count_from_cell(int rows, int cols, int row, int col, int longest):
    """The number of chains that start at one cell of a small board, as a list by length."""
    if not (0 <= row < rows <= MAX_SIDE and 0 <= col < cols <= MAX_SIDE):
        raise ValueError("the board or the cell is out of range")
    if not 1 <= longest <= rows * cols:
        raise ValueError("the length is out of range")
    cdef Walk walk = Walk(longest)
    cdef int field_row
    for field_row in range(1, rows + 1):  # the board lies inside a border of taken cells
        walk.field[field_row] = (bit(cols) - 1) << 1
    if longest > 1:
        with nogil:
            walk.extend(row + 1, col + 1, 1, Box(row + 1, row + 1, col + 1, col + 1), AROUND)
    counts = [0, 1] + [0] * (longest - 1)
    for (length, _, _), count in walk.counts_by_box().items():
        counts[length] += count
    return counts
