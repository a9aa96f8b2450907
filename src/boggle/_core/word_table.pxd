cimport cython
from cpython.object cimport PyObject
from libc.stdint cimport uint8_t, uint32_t, uint64_t


cdef enum:
    ALPHABET_SIZE = 255  # letters have codes from 1, in code point order
    MAX_WORD_LENGTH = 255  # in letters
    MAX_SPELLING = 1023  # in code points, which counts combining marks too
    BLOCK = 1 << 20  # about this many letters are handled between two looks at Ctrl-C


cdef class WordTable:
    cdef uint8_t* spellings  # each word's letter codes, and then a 0
    cdef uint32_t* starts  # by word id: where in `spellings`
    cdef uint64_t* finals  # a bit for each place in `spellings` that shows a final form; or NULL
    cdef size_t word_count
    cdef size_t longest  # the size of the longest spelling
    cdef PyObject** strings  # by word id: the word, once it has been asked for
    cdef size_t string_count

    cdef dict codes  # by letter
    cdef uint8_t ascii_codes[128]
    cdef list commonest_first  # the codes
    # These are by code.
    cdef uint32_t code_points[ALPHABET_SIZE + 1]
    cdef uint32_t final_forms[ALPHABET_SIZE + 1]
    cdef uint8_t is_mark[ALPHABET_SIZE + 1]  # a combining mark adds no length
    cdef bint has_marks

    cdef readonly str alphabet
    cdef readonly size_t too_long, too_rare  # how many entries were skipped

    cdef str word(self, size_t word_id)
    cdef size_t length(self, size_t word_id) noexcept nogil
    cdef size_t write(self, size_t word_id, uint32_t* letters) noexcept
    cdef list lines(self, size_t start, size_t stop, const uint8_t* keep)

    @cython.final
    cdef inline const uint8_t* spelling(self, size_t word_id) noexcept nogil:
        return self.spellings + self.starts[word_id]


cdef int report(progress, int passes_done, size_t done, size_t total) except -1
