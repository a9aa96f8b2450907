"""The words that can answer one clue, and what each costs."""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memset

from boggle._core.bits cimport bit, lowest_bit, set_bit
from boggle._core.memory cimport zeroed
from boggle._core.paths cimport WALK_CELLS, WALK_SIDE
from boggle._core.trie cimport LETTER_BLOCKS, ROOT, Trie, letter_blocks
from boggle._core.word_table cimport ALPHABET_SIZE
from boggle.puzzles.wordbrain._columns cimport Columns


def words_that_fit(Trie trie not None, Columns columns not None, str pattern not None):
    """The words that match `pattern`, where . is any letter, and that the columns could spell."""
    cdef WordFinder finder = WordFinder(trie, columns, pattern)
    finder.extend(ROOT, 0, 255)
    return finder.words


@cython.final
@cython.internal
cdef class WordFinder:
    """However the tiles fall, a word's next letter is in the same column or one beside it."""

    cdef Trie trie
    cdef size_t length
    cdef int wanted[WALK_CELLS]  # by index in the word: a code, 0 if none will do, or -1 if any
    cdef uint64_t on_grid[LETTER_BLOCKS]  # the letters, as `next_letters` has them
    cdef uint8_t columns_with[ALPHABET_SIZE + 1]  # by code: a bit for each column
    cdef uint8_t supply[ALPHABET_SIZE + 1]  # by code: how many tiles are not laid yet
    cdef list words

    def __cinit__(self, Trie trie, Columns columns, str pattern):
        cdef size_t at
        cdef uint8_t code
        if len(pattern) > WALK_CELLS:
            raise ValueError("the pattern is too long")
        self.trie, self.length, self.words = trie, len(pattern), []
        for at, text in enumerate(columns.texts):
            for letter in text:
                code = trie.codes.get(letter, 0)
                self.columns_with[code] |= bit(at)
                self.supply[code] += 1
                if code:
                    set_bit(self.on_grid, code - 1)
        for at, letter in enumerate(pattern):
            self.wanted[at] = -1 if letter == "." else trie.codes.get(letter, 0)

    cdef int extend(self, uint32_t node, size_t size, uint32_t in_reach) except -1:
        """Go on from `size` letters, with a letter from one of the columns `in_reach`."""
        cdef uint32_t code, here, block
        cdef uint64_t letters
        if size == self.length:
            if self.trie.word_ids[node] >= 0:
                self.words.append(self.trie.word(self.trie.word_ids[node]))
            return 0
        if size < 3:
            PyErr_CheckSignals()
        for block in range(letter_blocks(self.trie)):
            letters = self.trie.next_letters(node, block) & self.on_grid[block]
            while letters:
                code = 64 * block + lowest_bit(letters) + 1
                letters &= letters - 1
                here = self.columns_with[code] & in_reach
                if here and self.supply[code] and self.wanted[size] in (-1, <int>code):
                    self.supply[code] -= 1
                    self.extend(self.trie.child(node, code), size + 1, here | here << 1 | here >> 1)
                    self.supply[code] += 1
        return 0


@cython.final
cdef class Clue:
    """A trie of the words that fit a clue, all of one length, and their costs by word id."""

    def __cinit__(
        self, Columns columns not None, size_t length, Trie words not None, bytes costs not None
    ):
        cdef uint8_t first_letters[WALK_SIDE]
        cdef size_t column, left, height
        if not 0 < length <= WALK_CELLS or len(costs) != len(words):
            raise ValueError("a clue needs a length that fits, and a cost for each word")
        self.columns, self.words, self.length = columns, words, length
        for code, letter in enumerate(words.alphabet, 1):
            self.numbers[<size_t>code] = columns.alphabet.index(letter)
        self.price_nodes(costs)
        for column, text in enumerate(columns.texts):
            # The words have only the grid's letters: if they lack one, code 64 is free.
            for height, letter in enumerate(text):
                first_letters[height] = words.codes.get(letter, WALK_CELLS) - 1
            for left in range(256):
                for height in range(columns.counts[column][left]):
                    self.letters[column][left][height] = first_letters[
                        columns.origins[column][left][height]
                    ]

    def __dealloc__(self):
        free(self.costs)

    cdef int price_nodes(self, const uint8_t* costs) except -1:
        cdef const uint8_t* spelling
        cdef size_t word_id
        cdef uint32_t node
        self.costs = <uint8_t*>zeroed(self.words.node_count, 1)
        memset(self.costs, 255, self.words.node_count)
        for word_id in range(self.words.word_count):
            spelling, node = self.words.spelling(word_id), ROOT
            while spelling[0]:
                node = self.words.child(node, spelling[0])
                self.costs[node] = min(self.costs[node], costs[word_id])
                spelling += 1
        return 0
