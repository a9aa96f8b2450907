cimport cython
from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t

from boggle._core.meter cimport Meter
from boggle._core.trie cimport Trie
from boggle.generate.proof._arena cimport Arena


cdef enum:
    MOST_CELLS = 16
    MOST_TILES = 26
    LENGTH_BITS = 5  # at the low end of a term: the length of its word, less one
    LONGEST = 32  # sixteen Qu tiles
    RECENT_BITS = 11

# A cell of the class. Its options are its tiles, numbered from 1; option 0 is "not on the path".
cdef struct Cell:
    uint32_t neighbours  # a bit for each cell
    uint32_t option_count  # with option 0
    uint32_t bits, shift  # the size and place of its field in a term
    uint8_t tiles[MOST_TILES + 1]  # by option

# Tiles that every cell of the class has either all or none of.
cdef struct Group:
    uint32_t edges  # of the trie, a bit for each tile
    uint32_t cells  # that have them
    uint8_t first_options[MOST_CELLS]  # by cell: the option of the group's first tile

cdef struct Path:
    uint64_t term  # if each cell showed the first tile of its group
    uint32_t used, next_cells
    uint8_t shifts[MOST_CELLS]  # by step

cdef struct Prefix:
    uint32_t node
    uint8_t ranks[MOST_CELLS]  # by step: the tile's place in its group

cdef struct Recent:
    uint64_t term
    uint64_t word


@cython.final
cdef class Terms:
    cdef Trie trie
    cdef Meter meter
    cdef size_t cell_count, tile_count
    cdef Cell cells[MOST_CELLS]
    cdef uint8_t edges[MOST_TILES]  # by tile
    cdef int32_t weights[LONGEST]  # by length, less one

    cdef Group groups[MOST_TILES]
    cdef size_t group_count
    cdef uint8_t ranks[MOST_TILES + 1]  # by edge
    cdef Recent recent[1 << RECENT_BITS]
    cdef uint64_t word  # a number that no earlier word had
    cdef uint64_t* terms
    cdef size_t count, capacity, bits

    cdef int collect(self, const uint32_t* sets, Arena* arena) except -1 nogil
    cdef void form_groups(self, const uint32_t* sets) noexcept nogil
    cdef void number_options(self) noexcept nogil
    cdef int walk(
        self, size_t steps, const Path* paths, size_t path_count,
        const Prefix* prefixes, size_t prefix_count, Arena stack,
    ) except -1 nogil
    cdef int add_word(
        self, size_t steps, const Prefix* prefix, const Path* paths, size_t path_count
    ) except -1 nogil
