cimport cython
from libc.stdint cimport uint8_t, uint16_t

from boggle.generate.proof._arena cimport Arena
from boggle.generate.proof._patterns cimport MOST_CELLS
from boggle.generate.proof._tree cimport Link, Tree


cdef enum:
    MOST_SOURCES = 8
    FLAG_BITS = 2  # of a lane, below its bound

cdef struct Node:
    Link children  # an array of links by slot, once any is opened
    uint8_t level  # the first that it has slots for
    uint8_t depth
    uint16_t source_count

cdef struct Block:
    Block* next

# Blocks that are filled in turn, and emptied all at once.
cdef struct Pile:
    Block* first
    Block* current
    Arena space  # what is left of the current block


cdef inline uint16_t* lanes_of(const Node* node) noexcept nogil:
    return <uint16_t*>(node + 1)


@cython.final
cdef class Nodes:
    cdef const Tree* tree
    cdef size_t level_count
    cdef int grain  # a lower bound than this is not worth tightening
    cdef Arena arena
    cdef Pile piles[MOST_CELLS + 1]  # by depth
    cdef bint is_full  # from then on nodes are missing, and every answer is void
    cdef size_t made  # a count of nodes, which the owner may reset

    cdef void start(self, Arena arena) noexcept nogil
    cdef Node* merge_afresh(self, const Link* sources, size_t count, size_t level) noexcept nogil
    cdef Node* merge(
        self, const Link* sources, size_t count, size_t level, size_t depth
    ) noexcept nogil
    cdef Link under(self, Link source, size_t first, size_t level, size_t option) noexcept nogil
    cdef Link child(self, Node* node, size_t level, size_t slot) noexcept nogil
    cdef Link open(self, Node* node, size_t level, size_t slot) noexcept nogil
    cdef int top(self, const Node* node, size_t level) noexcept nogil
    cdef int tighten(self, Node* node, size_t first, int goal) noexcept nogil
    cdef int tighten_level(self, Node* node, size_t level, int top, int goal) noexcept nogil
    cdef void* allocate(self, size_t depth, size_t size) noexcept nogil
    cdef bint add_block(self, Pile* pile) noexcept nogil
