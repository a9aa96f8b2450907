cimport cython
from libc.stdint cimport int32_t, uint32_t, uint64_t

from boggle._core.word_table cimport WordTable


cdef enum:
    NARROW_LETTERS = 26  # those whose edges fit in a Node: a to z, in a Latin alphabet
    QU_EDGE = 0  # a shortcut to a copy of the node that q and then u lead to
    EDGE_BITS = 27
    LOOK_UP_LENGTH = 31  # in place of a length: "go by the word's id"
    NO_NODE = 0  # a node without edges or a word
    ROOT = 1

cdef struct Node:
    uint32_t edges  # bit c: there is a child by edge c. Above those, the length of the word here
    uint32_t base  # the child by edge c is node number base + c


@cython.final
cdef class Trie(WordTable):
    cdef Node* nodes
    cdef size_t node_count  # with the few gaps, which no edge leads to
    cdef int32_t* word_ids  # by node: the word that ends there, or -1
    cdef uint64_t* wide_edges  # by node: bit c - 1 for each letter c past the narrow ones; or NULL

    cdef inline uint64_t next_letters(self, uint32_t node) noexcept nogil:
        """Bit c - 1 for each letter c by which `node` has a child."""
        cdef uint64_t narrow = self.nodes[node].edges >> 1 & ((1 << <int>NARROW_LETTERS) - 1)
        return narrow | self.wide_edges[node] if self.wide_edges != NULL else narrow

    cdef inline uint32_t child(self, uint32_t node, uint32_t code) noexcept nogil:
        """The node that a letter leads to, or NO_NODE. `code` is from 1 to 64."""
        if self.next_letters(node) >> (code - 1) & 1:
            return self.nodes[node].base + code
        return NO_NODE
