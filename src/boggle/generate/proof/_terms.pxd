cimport cython
from libc.stdint cimport uint8_t, uint64_t

from boggle.generate.proof._arena cimport Arena
from boggle.generate.proof._patterns cimport MOST_CELLS, MOST_TILES, Path, Pattern, Patterns


cdef enum:
    SPARE_TERMS = 4  # that may be written or read past the end of a list

# One of the board's cells. Its options are its tiles, from 1 up; option 0 is "not on the path".
cdef struct Level:
    size_t cell
    size_t option_count  # with option 0
    size_t bits, shift  # the size and place of its field in a term
    uint8_t tiles[MOST_TILES + 1]  # by option
    uint8_t first_options[MOST_TILES]  # by group: the option of its tile of rank 0

# A path, ready for words to be laid along it.
cdef struct Track:
    uint64_t term  # of a word whose ranks, mark and kind are all 0
    uint8_t shifts[MOST_CELLS]  # by step

# A pattern, with those of its paths that are on the first level's cell at the same step, or never.
cdef struct Batch:
    Batch* next
    const Pattern* pattern
    uint8_t* options  # by word: that of the first level
    Track* tracks
    size_t track_count


@cython.final
cdef class Terms:
    cdef Patterns patterns
    cdef Level levels[MOST_CELLS]
    cdef const Level* level_of[MOST_CELLS]  # by cell
    cdef size_t kind_bits, mark_bits
    cdef Batch* batches[2]  # those that leave out the first level's cell, and those that use it
    cdef uint64_t counts[MOST_TILES + 1]  # by option of the first level: at most so many terms

    cdef int arrange(self, Patterns patterns, const size_t* order, Arena* arena) except -1
    cdef int number_options(self, const size_t* order) noexcept nogil
    cdef int mark_words(self, Arena arena) noexcept nogil
    cdef int add_batches(self, const Pattern* pattern, Arena* arena) except -1 nogil
    cdef void fill_track(
        self, Track* track, const Path* path, const Pattern* pattern
    ) noexcept nogil
    cdef Py_ssize_t list_sorted(self, size_t option, uint64_t* out) except -1 nogil
    cdef Py_ssize_t write(self, size_t option, uint64_t* out) except -1 nogil
