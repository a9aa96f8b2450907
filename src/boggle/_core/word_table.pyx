"""The words of a lexicon, in alphabetical order, spelled in letter codes.

Letters are numbered from 1 in code point order. A word's id is its place in the table. The table is
filled in three passes over the text; the trie's nodes, a fourth, are in trie.pyx.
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
from libc.stdint cimport INT32_MAX, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memchr, memcpy, memset, strcmp, strlen

from boggle._core.bits cimport bit
from boggle._core.memory cimport resized, zeroed

from boggle.errors import LimitError

MAX_LETTERS = ALPHABET_SIZE

cdef enum:
    RARE = 0xFF  # the code of a letter that has no place in the alphabet
    FEW_WORDS = 24  # insertion sort is the quicker up to here

# Words whose first `depth` letters are the same, and which are yet to be sorted.
cdef struct Pile:
    uint32_t start, stop, depth


cdef class WordTable:
    """Each of `chunks` holds whole words, one a line, in any order.

    Words that are too long, or that need a letter past the 64 commonest, are skipped and counted.
    A repeated word stands twice, until the trie is built.
    """

    def __cinit__(self, chunks, progress=None):
        chunks = list(chunks)
        cdef TableBuilder builder = TableBuilder(self, progress)
        builder.choose_alphabet(chunks)
        builder.spell_words(chunks)
        builder.sort_words()

    def __dealloc__(self):
        free(self.spellings)
        free(self.starts)

    def __len__(self):
        return self.word_count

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
        return "".join(self.lines(start, end, NULL))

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

    cdef list lines(self, size_t start, size_t stop, const uint8_t* keep):
        """Words as chunks of text. `keep` has a 0 for each word to leave out, if any."""
        cdef uint32_t chunk[8 * MAX_SPELLING]
        cdef size_t size = 0, word_id
        cdef const uint8_t* spelling
        cdef list chunks = []
        for word_id in range(start, stop):
            if keep == NULL or keep[word_id]:
                spelling = self.spelling(word_id)
                while spelling[0]:
                    chunk[size] = self.code_points[spelling[0]]
                    size += 1
                    spelling += 1
                chunk[size] = ord("\n")
                size += 1
            if size >= 7 * MAX_SPELLING or word_id == stop - 1:
                chunks.append(PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, chunk, size))
                size = 0
                PyErr_CheckSignals()
        return chunks


cdef inline size_t count_letters(const uint8_t* spelling, uint64_t marks) noexcept nogil:
    cdef size_t letters = 0
    if marks == 0:
        return strlen(<const char*>spelling)
    while spelling[0]:
        letters += not marks & bit(spelling[0] - 1)
        spelling += 1
    return letters


cdef int report(progress, int passes_done, size_t done, size_t total) except -1:
    PyErr_CheckSignals()
    if progress is not None:
        progress((passes_done + done / (total + 1.0)) / 4)
    return 0


@cython.final
@cython.internal
cdef class TableBuilder:
    cdef WordTable table
    cdef object progress
    cdef size_t text_size, line_count
    cdef size_t code_point_limit
    cdef uint32_t* counts  # by code point
    cdef uint8_t* code_of  # by code point; a line's end is 0
    cdef uint32_t* spare_starts
    cdef Pile* piles

    def __cinit__(self, WordTable table not None, progress):
        self.table, self.progress = table, progress

    def __dealloc__(self):
        free(self.counts)
        free(self.code_of)
        free(self.spare_starts)
        free(self.piles)

    cdef int choose_alphabet(self, list chunks) except -1:
        """Number the 64 commonest letters in code point order."""
        cdef WordTable table = self.table
        cdef size_t start, at, size, done = 0
        cdef int kind
        cdef const void* data
        self.code_point_limit = 256
        for chunk in chunks:
            if not isinstance(chunk, str):
                raise TypeError("a table of words is built from strings")
            self.text_size += len(<str>chunk) + 1
            if PyUnicode_KIND(chunk) != PyUnicode_1BYTE_KIND:
                self.code_point_limit = 0x110000
        if self.text_size > INT32_MAX:
            raise LimitError("the words come to over two billion letters: use a shorter list")

        cdef uint32_t* counts = <uint32_t*>zeroed(self.code_point_limit, sizeof(uint32_t))
        self.counts = counts
        for chunk in chunks:
            kind, data, size = PyUnicode_KIND(chunk), PyUnicode_DATA(chunk), len(<str>chunk)
            for start in range(0, size, BLOCK):
                for at in range(start, min(start + BLOCK, size)):
                    counts[<uint32_t>PyUnicode_READ(kind, data, at)] += 1
                report(self.progress, 0, done + start, self.text_size)
            done += size
        self.line_count = counts[ord("\n")] + len(chunks)
        counts[ord("\n")] = 0

        self.code_of = <uint8_t*>zeroed(self.code_point_limit, 1)
        by_frequency = []
        for at in range(self.code_point_limit):
            if counts[at]:
                self.code_of[at] = RARE
                by_frequency.append((-<int>counts[at], chr(at)))
        by_frequency.sort()
        table.alphabet = "".join(sorted([letter for _, letter in by_frequency[:ALPHABET_SIZE]]))
        table.codes = {letter: code for code, letter in enumerate(table.alphabet, 1)}
        for letter, code in table.codes.items():
            self.code_of[ord(letter)] = code
            table.code_points[code] = ord(letter)
            if is_mark(letter):
                table.marks |= bit(code - 1)
        return 0

    cdef int spell_words(self, list chunks) except -1:
        """Turn the text into letter codes, and note where each usable word starts."""
        cdef WordTable table = self.table
        cdef size_t start, at, size, done = 0
        cdef int kind
        cdef const void* data
        cdef const uint8_t* code_of = self.code_of
        cdef uint8_t* spellings = <uint8_t*>resized(NULL, self.text_size, 1)
        table.spellings = spellings
        for chunk in chunks:
            kind, data, size = PyUnicode_KIND(chunk), PyUnicode_DATA(chunk), len(<str>chunk)
            for start in range(0, size, BLOCK):
                for at in range(start, min(start + BLOCK, size)):
                    spellings[done + at] = code_of[<uint32_t>PyUnicode_READ(kind, data, at)]
                PyErr_CheckSignals()
            spellings[done + size] = 0
            done += size + 1

        cdef bint alphabet_is_full = len(table.alphabet) == ALPHABET_SIZE
        table.starts = <uint32_t*>resized(NULL, self.line_count, sizeof(uint32_t))
        start = 0
        for _ in range(self.line_count):
            size = strlen(<const char*>spellings + start)
            if alphabet_is_full and memchr(spellings + start, RARE, size) != NULL:
                table.too_rare += 1
            elif size > MAX_WORD_LENGTH and (
                size > MAX_SPELLING
                or count_letters(spellings + start, table.marks) > MAX_WORD_LENGTH
            ):
                table.too_long += 1
            elif size:
                table.starts[table.word_count] = start
                table.word_count += 1
                table.longest = max(table.longest, size)
            if (start + size + 1) // BLOCK != start // BLOCK:
                report(self.progress, 1, start, self.text_size)
            start += size + 1
        return 0

    cdef int sort_words(self) except -1:
        """Sort `starts` by spelling: a radix sort from the first letter, unless already sorted."""
        cdef WordTable table = self.table
        cdef size_t in_order = 1
        while in_order < table.word_count and strcmp(
            <const char*>table.spelling(in_order - 1), <const char*>table.spelling(in_order)
        ) <= 0:
            in_order += 1
            if in_order % BLOCK == 0:
                PyErr_CheckSignals()
        if in_order >= table.word_count:
            return 0

        self.spare_starts = <uint32_t*>resized(NULL, table.word_count, sizeof(uint32_t))
        self.piles = <Pile*>resized(NULL, (MAX_SPELLING + 1) * ALPHABET_SIZE, sizeof(Pile))
        self.piles[0] = Pile(0, table.word_count, 0)
        cdef size_t pile_count = 1, work = 0
        cdef Pile pile
        while pile_count:
            pile_count -= 1
            pile = self.piles[pile_count]
            if pile.stop - pile.start <= FEW_WORDS:
                self.sort_small_pile(pile)
            else:
                pile_count += self.split_pile(pile, self.piles + pile_count)
            work += pile.stop - pile.start
            if work >= BLOCK // 4:
                work = 0
                report(self.progress, 2, pile.start, table.word_count)
        return 0

    cdef void sort_small_pile(self, Pile pile) noexcept:
        cdef uint32_t* starts = self.table.starts
        cdef const char* tails = <const char*>self.table.spellings + pile.depth
        cdef uint32_t next_word, at, moved
        for next_word in range(pile.start + 1, pile.stop):
            moved, at = starts[next_word], next_word
            while at > pile.start and strcmp(tails + starts[at - 1], tails + moved) > 0:
                starts[at] = starts[at - 1]
                at -= 1
            starts[at] = moved

    cdef int split_pile(self, Pile pile, Pile* new_piles) except -1:
        """Order a pile by its next letter. Returns how many smaller piles that leaves to sort."""
        cdef uint32_t* starts = self.table.starts
        cdef const uint8_t* letters = self.table.spellings + pile.depth
        cdef uint32_t places[ALPHABET_SIZE + 1]
        cdef uint32_t at, size, stop = pile.stop
        cdef int code, pile_count = 0
        memset(places, 0, sizeof(places))
        for at in range(pile.start, pile.stop):
            places[letters[starts[at]]] += 1
            if at % BLOCK == 0:
                PyErr_CheckSignals()
        for code in range(ALPHABET_SIZE, -1, -1):  # backwards, so that piles are taken in order
            size = places[code]
            places[code] = stop - size
            if code and size > 1:
                new_piles[pile_count] = Pile(stop - size, stop, pile.depth + 1)
                pile_count += 1
            stop -= size
        for at in range(pile.start, pile.stop):
            code = letters[starts[at]]
            self.spare_starts[places[code]] = starts[at]
            places[code] += 1
            if at % BLOCK == 0:
                PyErr_CheckSignals()
        size = pile.stop - pile.start
        memcpy(starts + pile.start, self.spare_starts + pile.start, size * sizeof(uint32_t))
        return pile_count


cdef bint is_mark(str letter) except -1:
    if letter.isascii():
        return False
    from unicodedata import category

    return category(letter).startswith("M")
