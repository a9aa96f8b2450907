# The grid, and how its tiles fall. Part of _wordbrain.pyx.

@cython.final
cdef class Columns:
    """The first grid: a string for each column, from the bottom up."""

    cdef tuple texts
    cdef size_t width
    cdef uint64_t tiles
    cdef readonly str alphabet  # a letter's number is its index here
    # These are by column, and by the byte of that column's tiles that are left.
    cdef uint8_t fallen[WALK_SIDE][256]  # the heights that they stand at
    cdef uint8_t counts[WALK_SIDE][256]
    cdef uint8_t origins[WALK_SIDE][256][WALK_SIDE]  # by height: the height in the first grid
    cdef uint8_t alike[WALK_SIDE][256]  # the lowest tiles that show the same letters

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
