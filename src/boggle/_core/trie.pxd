cimport cython
from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t

from boggle._core.word_table cimport ALPHABET_SIZE, WordTable


cdef enum:
    QU_EDGE = 0  # a shortcut to a copy of the node that q and then u lead to
    LETTER_EDGES = 26  # numbered from 1
    EDGE_BITS = 27
    EDGE_MASK = (1 << 27) - 1
    DEAD_EDGE = 28  # no node has it, once its length bits are masked off
    LOOK_UP_LENGTH = 31  # in place of a length: "go by the word's id"
    NO_NODE = 0  # a node without edges or a word
    ROOT = 1
    LETTER_BLOCKS = 4  # of 64 codes each

cdef struct Node:
    uint32_t edges  # bit e: there is a child by edge e. Above those, the length of the word here
    uint32_t base  # the child by edge e is node number base + e

# The edges that spell a letter.
cdef struct Route:
    uint8_t first
    uint8_t second  # 0 unless `first` is an escape


cdef inline uint32_t follow(Node node, uint32_t edge) noexcept nogil:
    """The child by an edge, or NO_NODE."""
    return node.base + edge if node.edges >> edge & 1 else NO_NODE


@cython.final
cdef class Trie(WordTable):
    cdef Node* nodes
    cdef size_t node_count  # with the few gaps, which no edge leads to
    cdef int32_t* word_ids  # by node: the word that ends there, or -1
    cdef Route routes[ALPHABET_SIZE + 1]  # by code
    cdef uint8_t code_of_route[LETTER_EDGES + 1][LETTER_EDGES + 1]
    cdef uint32_t escapes  # a bit for each edge that is one
    cdef dict tile_tables  # a few that were spelled in this trie's letters, to be used again
    cdef list whole_letters  # what a ? can be, once that has been asked

    cdef int32_t find(self, str word) except -2
    cdef uint64_t letters_behind_escapes(self, uint32_t node, size_t block) noexcept nogil

    cdef inline uint32_t child(self, uint32_t node, uint32_t code) noexcept nogil:
        """The node that a letter leads to, or NO_NODE."""
        cdef Route route = self.routes[code]
        node = follow(self.nodes[node], route.first)
        return follow(self.nodes[node], route.second) if route.second else node

    cdef inline uint64_t next_letters(self, uint32_t node, size_t block) noexcept nogil:
        """Bit i for each code 64 * block + i + 1 by which `node` has a child."""
        if self.escapes:
            return self.letters_behind_escapes(node, block)
        return 0 if block else (self.nodes[node].edges & EDGE_MASK) >> 1


cdef inline size_t letter_blocks(Trie trie) noexcept:
    return (len(trie.alphabet) + 63) // 64
