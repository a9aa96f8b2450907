cimport cython
from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memcpy

from boggle._core.paths cimport WALK_MARGIN, WALK_SIDE, PathWalk, start_walk
from boggle._core.trie cimport Trie
from boggle._core.word_table cimport ALPHABET_SIZE
from boggle.puzzles.wordbrain._columns cimport Columns
from boggle.puzzles.wordbrain._ranking cimport FIRST_LETTER, SPACE


@cython.final
cdef class Clue:
    cdef Columns columns
    cdef Trie words
    cdef size_t length
    cdef uint8_t* costs  # by node: that of the cheapest word at or below it
    cdef uint8_t numbers[ALPHABET_SIZE + 1]  # by code: the letter's number in `columns`
    # By column, by the byte of its tiles that are left, and by height: the letter's code, less 1.
    cdef uint8_t letters[WALK_SIDE][256][WALK_SIDE]

    cdef int price_nodes(self, const uint8_t* costs) except -1

    cdef inline uint8_t* write(self, size_t word_id, uint8_t* end) noexcept nogil:
        """Append a word and a space to a row of the ranking. Returns the row's new end."""
        cdef const uint8_t* spelling = self.words.spelling(word_id)
        cdef size_t at
        for at in range(self.length):
            end[at] = FIRST_LETTER + self.numbers[spelling[at]]
        end[self.length] = SPACE
        return end + self.length + 1

    cdef inline void start(self, PathWalk* walk, uint64_t tiles, int allowance) noexcept nogil:
        """Let `tiles` fall, and begin the walk over them."""
        cdef size_t column
        for column in range(<size_t>WALK_SIDE):
            memcpy(
                walk.letters + WALK_MARGIN + 8 * column,
                self.letters[column][tiles >> 8 * column & 255],
                WALK_SIDE,
            )
        walk.costs, walk.allowance = self.costs, allowance
        start_walk(walk, self.words, self.columns.cells(tiles), self.length)
