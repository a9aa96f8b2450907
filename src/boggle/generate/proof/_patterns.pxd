cimport cython
from libc.stdint cimport int32_t, uint8_t, uint16_t, uint32_t, uint64_t

from boggle._core.meter cimport Meter
from boggle._core.trie cimport LETTER_EDGES, Route, Trie
from boggle.generate.proof._arena cimport Arena


cdef enum:
    MOST_CELLS = 16
    MOST_TILES = 63
    LONGEST = 32  # sixteen Qu tiles

# Tiles that every cell of the class has either all or none of. A tile's *rank* is its place here.
cdef struct Group:
    uint64_t tiles
    uint32_t cells  # that have them
    uint32_t edges  # of the trie, with which the tiles begin
    uint32_t second_edges[LETTER_EDGES + 1]  # by first edge. Bit 0 stands for "none is needed"

cdef struct Path:
    uint16_t used, next_cells
    uint8_t cells[MOST_CELLS]  # by step

# Neither of these may be larger than a Path, by which their room is reckoned.
cdef struct Prefix:
    uint32_t node
    uint8_t ranks[MOST_CELLS]  # by step

cdef struct Word:
    uint8_t ranks[MOST_CELLS]
    uint8_t kind  # words of one kind have the same weight
    uint8_t mark  # see _terms

cdef struct Pattern:
    Pattern* next
    size_t steps, word_count, path_count
    Word* words
    Path* paths
    uint8_t groups[MOST_CELLS]  # by step


@cython.final
cdef class Patterns:
    cdef Trie trie
    cdef Meter meter
    cdef size_t cell_count, tile_count, kind_count
    cdef uint32_t neighbours[MOST_CELLS]
    cdef Route routes[MOST_TILES]  # by tile
    cdef uint8_t kinds[LONGEST + 1]  # by length
    cdef int32_t weights[LONGEST]  # by kind

    cdef Group groups[MOST_TILES]
    cdef size_t group_count
    cdef uint8_t ranks[LETTER_EDGES + 1][LETTER_EDGES + 1]  # by route
    cdef uint8_t taken[MOST_CELLS]  # by step: the group that the walk has taken
    cdef Arena kept
    cdef Pattern* first
    cdef size_t word_count
    cdef uint64_t whole_weight  # of those words, each once
    cdef uint64_t uses[MOST_CELLS]  # by cell: how many pairs of a word and a path have it

    cdef int collect(self, const uint64_t* sets, Arena* arena) except -1 nogil
    cdef void form_groups(self, const uint64_t* sets) noexcept nogil
    cdef int walk(
        self, size_t steps, const Path* paths, size_t path_count,
        const Prefix* prefixes, size_t prefix_count, Arena stack,
    ) except -1 nogil
    cdef size_t extend_paths(
        self, const Group* group, size_t step, const Path* paths, size_t count, Path* out
    ) noexcept nogil
    cdef size_t extend_prefixes(
        self, const Group* group, size_t step, const Prefix* prefixes, size_t count, Prefix* out
    ) noexcept nogil
    cdef int keep(
        self, size_t steps, const Path* paths, size_t path_count,
        const Prefix* prefixes, size_t prefix_count,
    ) noexcept nogil
