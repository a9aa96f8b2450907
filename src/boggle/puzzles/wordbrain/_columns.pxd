cimport cython
from libc.stdint cimport uint8_t, uint64_t

from boggle._core.bits cimport bit
from boggle._core.paths cimport WALK_SIDE


@cython.final
cdef class Columns:
    cdef tuple texts
    cdef size_t width
    cdef uint64_t tiles
    cdef readonly str alphabet  # a letter's number is its index here
    # These are by column, and by the byte of that column's tiles that are left.
    cdef uint8_t fallen[WALK_SIDE][256]  # the heights that they stand at
    cdef uint8_t counts[WALK_SIDE][256]
    cdef uint8_t origins[WALK_SIDE][256][WALK_SIDE]  # by height: the height in the first grid
    cdef uint8_t alike[WALK_SIDE][256]  # the lowest tiles that show the same letters

    cdef inline uint64_t cells(self, uint64_t tiles) noexcept nogil:
        """Where `tiles` stand once they have fallen."""
        cdef uint64_t cells = 0
        cdef size_t column
        for column in range(<size_t>WALK_SIDE):
            cells |= <uint64_t>self.fallen[column][tiles >> 8 * column & 255] << 8 * column
        return cells

    cdef inline uint64_t without(
        self, uint64_t tiles, const uint8_t* path, size_t length
    ) noexcept nogil:
        """The grid that is left when the cells of `path` are taken from `tiles`."""
        cdef uint64_t rest = tiles, named = 0
        cdef size_t at, column
        for at in range(length):
            column = path[at] >> 3
            rest ^= bit(8 * column + self.origins[column][tiles >> 8 * column & 255][path[at] & 7])
        for column in range(<size_t>WALK_SIDE):
            named |= <uint64_t>self.alike[column][rest >> 8 * column & 255] << 8 * column
        return named

    cdef inline bint can_be_shared_out(self, uint64_t tiles, uint64_t sums) noexcept nogil:
        """No word crosses an empty column, so the tiles before one must make whole words.

        Bit n of `sums` says that some of the words' lengths add up to n.
        """
        cdef size_t column, count, run = 0
        cdef bint can = True
        for column in range(<size_t>WALK_SIDE):
            count = self.counts[column][tiles >> 8 * column & 255]
            can &= (count != 0) | (sums >> run & 1)
            run += count
        return can
