"""The rack's search: backtracking down the trie, with a count of the tiles that are left.

The board's letters are counted in with the tiles, and only a finished word is asked whether it has
them in the right places. So no node is reached twice: each word is found once, in alphabetical
order, and no rack can cost more than one walk over the trie.
"""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_New, PyTuple_SET_ITEM
from libc.stdint cimport UINT64_MAX, uint8_t, uint32_t, uint64_t
from libc.string cimport memcmp, memcpy

from boggle._core.bits cimport clear_bit, lowest_bit, set_bit
from boggle._core.trie cimport LETTER_BLOCKS, ROOT, Trie, letter_blocks
from boggle._core.word_table cimport ALPHABET_SIZE, MAX_SPELLING


# A play can be in no cycle, so the garbage collector is spared from visiting thousands of them.
cdef extern from "Python.h":
    void untrack "PyObject_GC_UnTrack"(void* instance)


cdef enum:
    STEPS_BETWEEN_POLLS = 1 << 14

cdef object new_tuple = tuple.__new__


def find_plays(
    type play_type not None,
    Trie trie not None,
    str tiles not None,
    size_t blanks,
    tuple board not None,
    dict values not None,
    size_t fewest_tiles,
):
    """The words in alphabetical order: (word, points, blanks' indexes, number of tiles used).

    Each is a `play_type`, a named tuple; making those in Python would take longer than the search.
    `board` holds the letters that a word must start with, contain and end with, each maybe none.
    `values` gives the points of the letters in `tiles` and `board`.
    """
    if not all([letter in trie.codes for letter in "".join(board)]):
        return []
    cdef Search search = Search(trie, tiles, blanks, board, values, fewest_tiles)
    search.play_type = play_type
    search.extend(ROOT, 0)
    return search.plays


@cython.final
@cython.internal
cdef class Search:
    cdef Trie trie
    cdef bytes start, middle, end  # the board's letters, as codes
    cdef size_t fewest_tiles
    cdef size_t values[ALPHABET_SIZE + 1]  # these three are by code
    cdef size_t rack[ALPHABET_SIZE + 1]
    cdef size_t supply[ALPHABET_SIZE + 1]  # tiles and board letters that are not laid yet
    cdef uint64_t in_supply[LETTER_BLOCKS]  # bit c - 1: supply[c] is not 0
    cdef size_t blanks_left
    cdef uint8_t laid[MAX_SPELLING + 1]
    cdef size_t steps
    cdef type play_type
    cdef list plays

    def __cinit__(self, Trie trie, str tiles, blanks, tuple board, dict values, fewest_tiles):
        cdef size_t code
        self.trie, self.blanks_left, self.fewest_tiles, self.plays = trie, blanks, fewest_tiles, []
        self.start, self.middle, self.end = [bytes(map(trie.codes.get, run)) for run in board]
        for letter in set(tiles).union(*board).intersection(trie.codes):
            code = trie.codes[letter]
            self.values[code] = values[letter]
            self.rack[code] = tiles.count(letter)
            self.supply[code] = self.rack[code] + "".join(board).count(letter)
            set_bit(self.in_supply, code - 1)

    cdef int extend(self, uint32_t node, size_t size) except -1:
        """Find every word that begins with the `size` letters laid, which lead to `node`."""
        cdef uint64_t letters
        cdef uint32_t code, block
        self.steps += 1
        if self.steps % STEPS_BETWEEN_POLLS == 0:
            PyErr_CheckSignals()
        if size >= 2 and self.trie.word_ids[node] >= 0:
            self.record(self.trie.word_ids[node], size)
        for block in range(letter_blocks(self.trie)):
            letters = self.trie.next_letters(node, block)
            letters &= UINT64_MAX if self.blanks_left else self.in_supply[block]
            while letters:
                code = 64 * block + lowest_bit(letters) + 1
                letters &= letters - 1
                if size >= <size_t>len(self.start) or <int>code == self.start[size]:
                    self.lay(code, self.trie.child(node, code), size)
        return 0

    cdef inline int lay(self, uint32_t code, uint32_t node, size_t size) except -1:
        """Go on with one more letter: from a tile if there is one, else from a blank."""
        self.laid[size] = code
        if self.supply[code]:
            self.supply[code] -= 1
            if self.supply[code] == 0:
                clear_bit(self.in_supply, code - 1)
            self.extend(node, size + 1)
            self.supply[code] += 1
            set_bit(self.in_supply, code - 1)
        else:
            self.blanks_left -= 1
            self.extend(node, size + 1)
            self.blanks_left += 1
        return 0

    cdef int record(self, size_t word_id, size_t size) except -1:
        """Keep the word that is laid, if the board's letters are in their places."""
        cdef size_t on_board = len(self.start) + len(self.middle) + len(self.end)
        if size < on_board + self.fewest_tiles:
            return 0
        cdef size_t middle_at = len(self.start), end_at = size - len(self.end)
        if not self.has_run(self.end, end_at):
            return 0
        while not self.has_run(self.middle, middle_at):
            middle_at += 1
            if middle_at + len(self.middle) > end_at:
                return 0

        # Only now is it known which letters come from the rack, and so which need a blank.
        cdef size_t unused[ALPHABET_SIZE + 1]
        cdef size_t blanks[MAX_SPELLING]
        cdef size_t at, code, points = 0, blank_count = 0
        memcpy(unused, self.rack, (len(self.trie.alphabet) + 1) * sizeof(size_t))
        for at in range(size):
            code = self.laid[at]
            if (
                at < <size_t>len(self.start)
                or middle_at <= at < middle_at + len(self.middle)
                or at >= end_at
            ):
                points += self.values[code]
            elif unused[code]:
                unused[code] -= 1
                points += self.values[code]
            else:
                blanks[blank_count] = at
                blank_count += 1
        fields = (self.trie.word(word_id), points, tuple_of(blanks, blank_count), size - on_board)
        play = new_tuple(self.play_type, fields)
        untrack(<void*>play)
        self.plays.append(play)
        return 0

    cdef inline bint has_run(self, bytes run, size_t at) noexcept:
        return len(run) == 0 or memcmp(self.laid + at, <const char*>run, len(run)) == 0


cdef tuple tuple_of(const size_t* numbers, size_t count):
    cdef tuple result = PyTuple_New(count)
    cdef size_t at
    for at in range(count):
        number = <object>numbers[at]
        Py_INCREF(number)
        PyTuple_SET_ITEM(result, at, number)
    if count:
        untrack(<void*>result)
    return result
