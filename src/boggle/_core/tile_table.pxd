cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from boggle._core.trie cimport Trie


cdef enum:
    END_OF_EDGES = 255

# One way to read a tile.
cdef struct Reading:
    const uint32_t* letters  # their codes, and then a 0
    uint32_t value

cdef struct Tile:
    const Reading* readings  # none for a hole, or a tile that is in no word
    uint32_t reading_count
    uint8_t edge  # the first that spells it; DEAD_EDGE if it is special or has no reading
    uint8_t traits
    const uint8_t* more_edges  # the others, and then END_OF_EDGES
    uint64_t openings  # a bit for each way in: a first edge, or without a trie a code modulo 64
    uint32_t lone_edges  # of a special tile: a bit for each reading that is one edge

cdef enum Trait:
    LONG = 1  # it has more edges
    ONLY_FIRST = 2
    ONLY_LAST = 4
    SPECIAL = 8  # it has a choice of readings or a place in the word
    UNEVEN = 16  # it is not worth the sum of its letters, so two paths of a word can differ
    UNEQUAL = 32  # its readings differ in value
    NESTED = 64  # one of its readings begins another, as in a/an


@cython.final
cdef class TileTable:
    cdef Tile* tiles
    cdef size_t count
    cdef Reading* readings
    cdef uint32_t* letters
    cdef uint8_t* edges

    cdef void find_edges(self, Tile* tile, Trie trie) noexcept


cdef TileTable tiles_for_trie(Trie trie, tuple tile_set, values)
