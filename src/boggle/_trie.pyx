"""The flattened array trie, and its builder.

The trie is a double array. A node is 8 bytes: a mask of its edges, the length of the word that
ends there, and a base. The child by edge c is node number base + c, so a step down is one
addition. The builder slides each family of children along the array until it fits into the gaps
that earlier families left, which fills nearly every slot.

Letters are numbered from 1 in code point order. Only the first 26 fit into a node's mask; a longer
alphabet keeps the others in a second array, which the tuned kernel never reads. Edge 0 serves the
Qu tile. It leads to a copy of the node that q and then u lead to, so one trie serves both kinds of
Q, and a Qu tile costs one step like any other.

Words are numbered in alphabetical order, and their spellings are kept beside the trie.
"""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from cpython.unicode cimport (
    PyUnicode_1BYTE_KIND,
    PyUnicode_4BYTE_KIND,
    PyUnicode_DATA,
    PyUnicode_FromKindAndData,
    PyUnicode_KIND,
    PyUnicode_New,
    PyUnicode_READ,
)
from libc.stdint cimport INT32_MAX, int32_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memchr, memcpy, memset, strcmp, strlen

from boggle._bits cimport bit, has_bit, lowest_bit, set_bit
from boggle._memory cimport resized, zeroed

from boggle.errors import LimitError

MAX_LETTERS = ALPHABET_SIZE


@cython.final
cdef class Trie:
    """An immutable set of words.

    Each of `chunks` holds whole words, one a line, in any order. Words that are too long, or that
    need a letter past the 64 commonest, are skipped and counted.
    """

    def __cinit__(self, chunks, progress=None):
        chunks = list(chunks)
        cdef Builder builder = Builder(self, progress)
        builder.choose_alphabet(chunks)
        builder.spell_words(chunks)
        builder.sort_words()
        builder.grow_nodes()

    def __dealloc__(self):
        free(self.nodes)
        free(self.word_ids)
        free(self.wide_edges)
        free(self.spellings)
        free(self.starts)

    def __reduce__(self):
        # Words travel, not nodes: the receiver builds its own, and so trusts no index.
        return Trie, ([self.text()],)

    def __len__(self):
        return self.word_count

    def index(self, str word not None):
        """The id of `word`, or -1."""
        cdef uint32_t node = ROOT, code
        for letter in word:
            code = self.codes.get(letter, 0)
            if code == 0:
                return -1
            node = self.child(node, code)
        return self.word_ids[node]

    def indexes_in(self, Trie other not None):
        """For each word, its id in `other` or -1."""
        cdef uint32_t recoded[ALPHABET_SIZE + 1]
        for letter, code in self.codes.items():
            recoded[code] = other.codes.get(letter, 0)
        cdef bytearray result = bytearray(self.word_count * sizeof(int32_t))
        cdef int32_t* ids = <int32_t*><char*>result
        cdef const uint8_t* spelling
        cdef uint32_t node
        cdef size_t word_id
        for word_id in range(self.word_count):
            spelling, node = self.spelling(word_id), ROOT
            while spelling[0] and node != NO_NODE:
                node = other.child(node, recoded[spelling[0]]) if recoded[spelling[0]] else NO_NODE
                spelling += 1
            ids[word_id] = other.word_ids[node]
        return memoryview(result).cast("i")

    def letter_counts(self):
        """How often each letter occurs in the words."""
        cdef uint64_t counts[ALPHABET_SIZE + 1]
        cdef const uint8_t* spelling
        cdef size_t word_id
        memset(counts, 0, sizeof(counts))
        for word_id in range(self.word_count):
            spelling = self.spelling(word_id)
            while spelling[0]:
                counts[spelling[0]] += 1
                spelling += 1
        result = {}
        for letter, code in self.codes.items():
            if counts[code]:
                result[letter] = counts[code]
        return result

    def text(self, size_t start=0, stop=None):
        """The words with ids from `start` to before `stop`, each on a line."""
        cdef size_t end = self.word_count if stop is None else min(stop, self.word_count)
        return "".join(lines(self, start, end, NULL))

    def subset(self, bytes keep not None):
        """A trie of the words whose byte in `keep` is not 0."""
        if <size_t>len(keep) != self.word_count:
            raise ValueError("`keep` must have one byte for each word")
        return Trie(lines(self, 0, self.word_count, keep))

    cdef str word(self, size_t word_id):
        cdef const uint8_t* spelling = self.spelling(word_id)
        cdef size_t size = strlen(<const char*>spelling), at
        cdef uint32_t letters[MAX_SPELLING]
        cdef uint8_t* ascii_letters
        cdef str word
        # The last letter of the alphabet is the highest. Solving spends a third of its time here.
        if self.code_points[len(self.alphabet)] < 128:
            word = PyUnicode_New(size, 127)
            ascii_letters = <uint8_t*>PyUnicode_DATA(word)
            for at in range(size):
                ascii_letters[at] = <uint8_t>self.code_points[spelling[at]]
            return word
        for at in range(size):
            letters[at] = self.code_points[spelling[at]]
        return PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, letters, size)

    cdef size_t length(self, size_t word_id) noexcept nogil:
        return count_letters(self.spelling(word_id), self.marks)


cdef inline size_t count_letters(const uint8_t* spelling, uint64_t marks) noexcept nogil:
    cdef size_t letters = 0
    if marks == 0:
        return strlen(<const char*>spelling)
    while spelling[0]:
        letters += not marks & bit(spelling[0] - 1)
        spelling += 1
    return letters


cdef list lines(Trie trie, size_t start, size_t stop, const uint8_t* keep):
    """A range of words as chunks of text. `keep` is NULL, or has a 0 for each word to leave out."""
    cdef uint32_t chunk[8 * MAX_SPELLING]
    cdef size_t size = 0, word_id
    cdef const uint8_t* spelling
    cdef list chunks = []
    for word_id in range(start, stop):
        if keep == NULL or keep[word_id]:
            spelling = trie.spelling(word_id)
            while spelling[0]:
                chunk[size] = trie.code_points[spelling[0]]
                size += 1
                spelling += 1
            chunk[size] = ord("\n")
            size += 1
        if size >= 7 * MAX_SPELLING or word_id == stop - 1:
            chunks.append(PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, chunk, size))
            size = 0
            PyErr_CheckSignals()
    return chunks


include "_trie_builder.pxi"
