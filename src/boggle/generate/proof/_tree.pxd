from libc.stdint cimport uint16_t, uint32_t

from boggle.generate.proof._arena cimport Arena
from boggle.generate.proof._terms cimport MOST_CELLS, Terms


cdef enum:
    COUNT_BITS = 5
    MOST_BOUND = (1 << 16) - 1

cdef struct Branch:
    uint16_t bound
    uint16_t option  # that leads here
    uint32_t family  # the number of its first child in the next level; below that, how many it has

cdef struct Tree:
    Branch* levels[MOST_CELLS + 1]  # the root, and then the branches for each cell's options


cdef int build_tree(Tree* tree, Terms terms, Arena* arena) except -1 nogil
