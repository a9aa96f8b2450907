"""A query as the device reads it: the trie's arrays, and one struct of everything else."""

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memset

from boggle._core.bits cimport bit
from boggle._core.query cimport Query
from boggle._core.tile_table cimport END_OF_EDGES, LONG, SPECIAL, Tile
from boggle._core.trie cimport EDGE_BITS, LOOK_UP_LENGTH, Node, Trie
from boggle._core.word_table cimport MAX_WORD_LENGTH

from boggle._core.gpu.tallies import LEFT_OVER


cdef extern from "_core/steps/steps.h":
    enum:
        TUNED_CELLS
        MAX_MOVES

cdef enum:
    TILE_CODES = 256  # a cell goes to the device as one byte, whose last value stands for all above
    BITS_AN_EDGE = 5
    NOT_TAKEN = 31  # in place of a tile's edges: a board that has this tile is left over

cdef struct Terms:  # as in tally.cl
    uint64_t neighbours[TUNED_CELLS]
    uint32_t points[MAX_WORD_LENGTH + 1]
    uint32_t tiles[TILE_CODES]
    uint32_t rows, cols, shortest, padding

MOST_CELLS = TUNED_CELLS
# Past this the CPU counts steps against a budget, and may refuse a board: so it must get them all.
MOST_MOVES = MAX_MOVES
DEFINES = {
    "EDGE_BITS": EDGE_BITS,
    "LOOK_UP_LENGTH": LOOK_UP_LENGTH,
    "MOST_CELLS": MOST_CELLS,
    "LEFT_OVER": LEFT_OVER,
    "NOT_TAKEN": NOT_TAKEN,
}


def suits_a_device(Query query not None):
    """Whether the boards are small enough, and a word's points go by its length alone."""
    return (
        query.rows * query.cols <= TUNED_CELLS
        and not query.scoring.has_values
        and query.scoring.marks == NULL
    )


@cython.final
cdef class Tables:
    """The tables of a query that suits a device."""

    cdef Trie trie
    cdef readonly bytes terms
    cdef readonly size_t cell_count, node_bytes

    def __cinit__(self, Query query not None):
        if not suits_a_device(query):
            raise ValueError("this query does not suit a device")
        self.trie, self.cell_count = query.trie, query.rows * query.cols
        self.node_bytes = query.trie.node_count * sizeof(Node)
        cdef Terms terms
        cdef size_t at
        memset(&terms, 0, sizeof(terms))
        terms.rows, terms.cols, terms.shortest = query.rows, query.cols, query.scoring.shortest
        for at in range(self.cell_count):
            terms.neighbours[at] = neighbours(query, at)
        for at in range(<size_t>MAX_WORD_LENGTH + 1):
            terms.points[at] = query.scoring.length_points[at]  # Rules keeps them below 2**32
        cdef size_t tile_count = min(query.tiles.count, <size_t>TILE_CODES - 1)
        for at in range(<size_t>TILE_CODES):
            terms.tiles[at] = packed_edges(query.tiles.tiles + at) if at < tile_count else NOT_TAKEN
        self.terms = (<char*>&terms)[:sizeof(terms)]

    def takes_tiles(self, bytes codes not None):
        """Whether the device can take every one of these tiles."""
        cdef const Terms* terms = <const Terms*><const char*>self.terms
        cdef uint8_t code
        for code in codes:
            if terms.tiles[code] == NOT_TAKEN:
                return False
        return True

    def trie_arrays(self):
        """The nodes, each node's word id, and each word's length. None is empty."""
        cdef Trie trie = self.trie
        cdef bytearray lengths = bytearray(trie.word_count + 1)
        cdef size_t word_id
        for word_id in range(trie.word_count):
            lengths[word_id] = trie.length(word_id)
        return (
            (<char*>trie.nodes)[:self.node_bytes],
            (<char*>trie.word_ids)[:trie.node_count * sizeof(uint32_t)],
            bytes(lengths),
        )


cdef uint64_t neighbours(Query query, size_t cell) noexcept:
    cdef size_t row = cell // query.cols, col = cell % query.cols, near_row, near_col
    cdef uint64_t cells = 0
    for near_row in range(row - (row > 0), min(row + 2, query.rows)):
        for near_col in range(col - (col > 0), min(col + 2, query.cols)):
            if query.diagonals or near_row == row or near_col == col:
                cells |= bit(near_row * query.cols + near_col)
    return cells ^ bit(cell)


cdef uint32_t packed_edges(const Tile* tile) noexcept:
    """A tile's edges in one integer, or NOT_TAKEN."""
    cdef const uint8_t* edge = tile.more_edges
    cdef uint32_t edges = tile.edge, shift = BITS_AN_EDGE
    if tile.traits & SPECIAL:
        return NOT_TAKEN
    while tile.traits & LONG and edge[0] != END_OF_EDGES:  # only a first edge can be 0
        if shift + BITS_AN_EDGE > 32:
            return NOT_TAKEN
        edges |= <uint32_t>edge[0] << shift
        edge, shift = edge + 1, shift + BITS_AN_EDGE
    return edges
