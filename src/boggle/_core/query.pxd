# What every kernel is given.

cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t

from boggle._core.meter cimport Meter
from boggle._core.scoring cimport Scoring
from boggle._core.tile_table cimport TileTable
from boggle._core.trie cimport Trie


cdef enum:
    ANYWHERE = -1

# How much a search must tell.
cdef enum Detail:
    TALLY  # the score and the number of words
    WORDS  # the words, with their points and a best path
    COVER  # and every cell that each word can use

cdef struct Request:
    const uint32_t* grid  # of indexes into the tile table
    int64_t through  # a cell that a path must use to count, or ANYWHERE
    Detail detail


@cython.final
cdef class Query:
    cdef Trie trie
    cdef TileTable tiles
    cdef Scoring scoring
    cdef size_t rows, cols
    cdef bint diagonals
    cdef uint64_t budget  # of steps, for each board
    cdef Meter meter
