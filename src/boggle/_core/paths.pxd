from libc.stdint cimport uint8_t, uint32_t, uint64_t

from boggle._core.meter cimport Meter
from boggle._core.trie cimport Trie


cdef enum:
    WALK_SIDE = 8
    WALK_CELLS = 64
    WALK_MARGIN = 16  # so that a look at a neighbour beyond the edge stays inside the array
    NOT_REFUSED = 256

cdef struct PathWalk:
    # The caller fills these in.
    uint8_t letters[WALK_MARGIN + WALK_CELLS + WALK_MARGIN]  # by WALK_MARGIN + cell: code - 1
    const uint8_t* costs  # by node: that of the cheapest word at or below it
    int allowance  # a path that can lead only to dearer words is refused
    # These tell of the latest word, and of the paths refused so far.
    uint8_t path[WALK_CELLS]
    size_t length
    int cost, least_refused
    # The stack.
    size_t depth
    uint64_t unused  # the cells with a tile that are not among the first `depth` of the path
    uint32_t nodes[WALK_CELLS]  # by depth: the node that the path has led to
    uint64_t moves[WALK_CELLS]  # by depth: the cells that are still to be tried there

cdef void start_walk(PathWalk* walk, Trie trie, uint64_t cells, size_t length) noexcept nogil
cdef int next_word(PathWalk* walk, Trie trie, Meter meter) except -2 nogil
