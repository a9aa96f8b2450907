"""The words of a lexicon, in alphabetical order, spelled in letter codes.

Letters are numbered from 1 in code point order. A word's id is its place in the table. The table is
filled in three passes over the text; the trie's nodes, a fourth, are in trie.pyx.

A final form, such as the Greek ς, has the code of its plain form, and a bit says where it stood.
The same goes for the rarer of two ways to write a letter, such as ş and ș.
"""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from cpython.object cimport PyObject
from cpython.ref cimport Py_INCREF, Py_XDECREF
from cpython.unicode cimport (
    PyUnicode_1BYTE_KIND,
    PyUnicode_4BYTE_KIND,
    PyUnicode_DATA,
    PyUnicode_FromKindAndData,
    PyUnicode_KIND,
    PyUnicode_READ,
)
from libc.stdint cimport INT32_MAX, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memcpy, memset, strcmp, strlen

from boggle._core.bits cimport has_bit, set_bit
from boggle._core.memory cimport resized, zeroed

from boggle._text.letters import is_mark, other_forms
from boggle.errors import LimitError

MAX_LETTERS = ALPHABET_SIZE

cdef enum:
    MOST_STRINGS = 1 << 18  # that are kept: some 16 MB
    FEW_WORDS = 24  # insertion sort is the quicker up to here

# Words whose first `depth` letters are the same, and which are yet to be sorted.
cdef struct Pile:
    uint32_t start, stop, depth


cdef class WordTable:
    """Each of `chunks` holds whole words, one a line, in any order.

    Words that are too long, or that need a letter past the 255 commonest, are skipped and counted.
    A repeated word stands twice, until the trie is built.
    """

    def __cinit__(self, chunks, progress=None):
        chunks = list(chunks)
        cdef TableBuilder builder = TableBuilder(self, progress)
        builder.count_letters(chunks)
        builder.spell_words(builder.choose_alphabet(chunks))
        builder.sort_words()

    def __dealloc__(self):
        cdef size_t word_id
        for word_id in range(self.word_count if self.strings != NULL else 0):
            Py_XDECREF(self.strings[word_id])
        free(self.strings)
        free(self.finals)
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
        for letter in self.alphabet:
            if counts[<size_t>self.codes[letter]]:
                result[letter] = counts[<size_t>self.codes[letter]]
        return result

    def text(self, size_t start=0, stop=None):
        """The words with ids from `start` to before `stop`, each on a line."""
        cdef size_t end = self.word_count if stop is None else min(stop, self.word_count)
        return "".join(self.lines(start, end, NULL))

    def words_at(self, const Py_ssize_t[::1] ids not None):
        """The words with these ids. They may be very many, so none is kept."""
        cdef uint32_t letters[MAX_SPELLING]
        cdef size_t at, size
        cdef list words = []
        for at in range(<size_t>ids.shape[0]):
            if <size_t>ids[at] >= self.word_count:
                raise IndexError("there is no such word")
            size = self.write(ids[at], letters)
            words.append(PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, letters, size))
        return words

    @cython.critical_section
    cdef str word(self, size_t word_id):
        """Making a string takes longer than finding its word, so each is kept."""
        cdef uint32_t letters[MAX_SPELLING]
        if self.strings == NULL:
            self.strings = <PyObject**>zeroed(self.word_count, sizeof(PyObject*))
        if self.strings[word_id] != NULL:
            return <str>self.strings[word_id]
        cdef size_t size = self.write(word_id, letters)
        cdef str word = PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, letters, size)
        if self.string_count < MOST_STRINGS:
            Py_INCREF(word)
            self.strings[word_id] = <PyObject*>word
            self.string_count += 1
        return word

    cdef size_t length(self, size_t word_id) noexcept nogil:
        return count_letters(self, self.spelling(word_id))

    cdef size_t write(self, size_t word_id, uint32_t* letters) noexcept:
        """Put down the code points of a word, and return their number."""
        cdef const uint8_t* spelling = self.spelling(word_id)
        cdef size_t size = 0
        while spelling[size]:
            letters[size] = self.code_points[spelling[size]]
            if self.finals != NULL and has_bit(self.finals, self.starts[word_id] + size):
                letters[size] = self.final_forms[spelling[size]]
            size += 1
        return size

    cdef list lines(self, size_t start, size_t stop, const uint8_t* keep):
        """Words as chunks of text. `keep` has a 0 for each word to leave out, if any."""
        cdef uint32_t chunk[8 * MAX_SPELLING]
        cdef size_t size = 0, word_id
        cdef list chunks = []
        for word_id in range(start, stop):
            if keep == NULL or keep[word_id]:
                size += self.write(word_id, chunk + size)
                chunk[size] = ord("\n")
                size += 1
            if size >= 7 * MAX_SPELLING or word_id == stop - 1:
                chunks.append(PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, chunk, size))
                size = 0
                PyErr_CheckSignals()
        return chunks


cdef inline size_t count_letters(WordTable table, const uint8_t* spelling) noexcept nogil:
    cdef size_t letters = 0
    if not table.has_marks:
        return strlen(<const char*>spelling)
    while spelling[0]:
        letters += not table.is_mark[spelling[0]]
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

    cdef int count_letters(self, list chunks) except -1:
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
        return 0

    cdef list choose_alphabet(self, list chunks):
        """Number the commonest letters. Returns the chunks, less the words that need others."""
        cdef WordTable table = self.table
        cdef dict counts = {}, finals = {}
        cdef size_t at
        for at in range(self.code_point_limit):
            if self.counts[at]:
                counts[chr(at)] = self.counts[at]
        forms = other_forms(counts)
        for letter in forms.keys() & counts.keys():
            counts[forms[letter]] = counts.get(forms[letter], 0) + counts.pop(letter)
        by_frequency = sorted(sorted(counts), key=counts.get, reverse=True)
        table.alphabet = "".join(sorted(by_frequency[:ALPHABET_SIZE]))
        table.codes = {letter: code for code, letter in enumerate(table.alphabet, 1)}
        table.commonest_first = list(map(table.codes.get, by_frequency[:ALPHABET_SIZE]))
        for letter, code in table.codes.items():
            table.code_points[code], table.is_mark[code] = ord(letter), is_mark(letter)
            table.has_marks |= is_mark(letter)
        for final, plain in forms.items():
            if plain in table.codes:
                finals[final] = table.codes[plain]
                table.final_forms[finals[final]] = ord(final)
        if finals:
            table.codes.update(finals)
            table.finals = <uint64_t*>zeroed(self.text_size // 64 + 1, sizeof(uint64_t))

        self.code_of = <uint8_t*>zeroed(self.code_point_limit, 1)
        for letter, code in table.codes.items():
            self.code_of[ord(letter)] = code
        memcpy(table.ascii_codes, self.code_of, sizeof(table.ascii_codes))
        if len(by_frequency) <= ALPHABET_SIZE:
            return chunks
        return [self.without_rare_letters(chunk) for chunk in chunks]

    cdef str without_rare_letters(self, str chunk):
        """Each word that has a letter outside the alphabet leaves an empty line."""
        cdef set known = set(self.table.codes)
        cdef list lines = chunk.split("\n")
        for at, line in enumerate(lines):
            if not known.issuperset(line):
                lines[at] = ""
                self.table.too_rare += 1
            PyErr_CheckSignals()
        return "\n".join(lines)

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
            for at in range(size if table.finals != NULL else 0):
                if PyUnicode_READ(kind, data, at) == table.final_forms[spellings[done + at]]:
                    set_bit(table.finals, done + at)
            spellings[done + size] = 0
            done += size + 1

        table.starts = <uint32_t*>resized(NULL, self.line_count, sizeof(uint32_t))
        start = 0
        for _ in range(self.line_count):
            size = strlen(<const char*>spellings + start)
            if size > MAX_WORD_LENGTH and (
                size > MAX_SPELLING or count_letters(table, spellings + start) > MAX_WORD_LENGTH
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
        cdef int code, pile_count = 0, last_code = len(self.table.alphabet)
        memset(places, 0, (last_code + 1) * sizeof(uint32_t))
        for at in range(pile.start, pile.stop):
            places[letters[starts[at]]] += 1
            if at % BLOCK == 0:
                PyErr_CheckSignals()
        for code in range(last_code, -1, -1):  # backwards, so that piles are taken in order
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
