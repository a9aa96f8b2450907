"""WordBrain's grid, and how its tiles fall.

A tile never leaves its column, so a grid in play is just the set of the first grid's tiles that are
left: one integer, with a byte for each column and a bit for each height. Tables by column and byte
give the letters once they have fallen. Where two sets of tiles show the same letters, the tables
name one of them, so equal grids are equal integers.
"""

cimport cython

from boggle._core.bits cimport bit, lowest_bit
from boggle._core.paths cimport WALK_SIDE


@cython.final
cdef class Columns:
    """The first grid: a string for each column, from the bottom up."""

    def __cinit__(self, tuple texts not None):
        cdef size_t column, left, count, height, rest, lowest
        cdef str text
        if len(texts) > WALK_SIDE or any([len(text) > WALK_SIDE for text in texts]):
            raise ValueError("the grid is too large")
        self.texts, self.width = texts, len(texts)
        self.alphabet = "".join(sorted(set("".join(texts))))
        for column, text in enumerate(texts):
            self.tiles |= (bit(len(text)) - 1) << 8 * column
            for left in range(bit(len(text))):
                count, lowest, rest = 0, 0, left
                while rest:
                    height = lowest_bit(rest)
                    rest &= rest - 1
                    while text[lowest] != text[height]:
                        lowest += 1
                    self.alike[column][left] |= bit(lowest)
                    self.origins[column][left][count] = height
                    count, lowest = count + 1, lowest + 1
                self.counts[column][left], self.fallen[column][left] = count, bit(count) - 1
