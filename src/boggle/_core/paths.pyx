"""Every path that spells a word of a given length, for puzzles where it matters which tiles go.

The grid is 8 lines of 8 cells, so a set of cells is one integer, and each tile is one letter. The
search keeps its stack in a PathWalk and stops at each word, so the caller can start further walks
before it asks for the next one.
"""

from libc.stdint cimport uint8_t, uint32_t, uint64_t

from boggle._core.bits cimport bit, lowest_bit
from boggle._core.meter cimport Meter
from boggle._core.trie cimport ROOT, Trie

cdef uint64_t walk_neighbours[WALK_CELLS]


cdef void index_walk_neighbours() noexcept:
    cdef int cell, other
    for cell in range(WALK_CELLS):
        for other in range(WALK_CELLS):
            if abs(cell // 8 - other // 8) <= 1 and abs(cell % 8 - other % 8) <= 1:
                walk_neighbours[cell] |= bit(other)


index_walk_neighbours()


cdef void start_walk(PathWalk* walk, Trie trie, uint64_t cells, size_t length) noexcept nogil:
    """Begin on the tiles in `cells`. `length` is from 1 to 64."""
    cdef uint64_t first_letters = trie.next_letters(ROOT, 0), moves = 0, rest = cells
    cdef size_t cell
    while rest:
        cell = lowest_bit(rest)
        rest &= rest - 1
        moves |= (first_letters >> walk.letters[WALK_MARGIN + cell] & 1) << cell
    walk.length, walk.depth, walk.unused, walk.least_refused = length, 0, cells, NOT_REFUSED
    walk.nodes[0], walk.moves[0] = ROOT, moves


cdef int next_word(PathWalk* walk, Trie trie, Meter meter) except -2 nogil:
    """Go on to the next path that spells a word. Returns the word's id, or -1 if there is none."""
    cdef size_t depth = walk.depth, cell
    cdef uint64_t unused = walk.unused, moves = walk.moves[depth], onward
    cdef uint32_t node
    cdef int cost
    while True:
        while moves == 0:
            if depth == 0:
                walk.depth = walk.moves[0] = 0
                return -1
            depth -= 1
            unused |= bit(walk.path[depth])
            moves = walk.moves[depth]
        meter.spend(1)
        cell = walk.path[depth] = lowest_bit(moves)
        moves &= moves - 1
        node = trie.child(walk.nodes[depth], walk.letters[WALK_MARGIN + cell] + 1)
        cost = walk.costs[node]
        if cost > walk.allowance:
            walk.least_refused = min(walk.least_refused, cost)
        elif depth + 1 < walk.length:
            onward = neighbours_with(walk, cell, trie.next_letters(node, 0)) & unused
            if onward:
                walk.moves[depth], moves = moves, onward
                unused ^= bit(cell)
                depth += 1
                walk.nodes[depth] = node
        elif trie.word_ids[node] >= 0:
            walk.depth, walk.unused, walk.moves[depth], walk.cost = depth, unused, moves, cost
            return trie.word_ids[node]


cdef inline uint64_t neighbours_with(
    const PathWalk* walk, size_t cell, uint64_t letters
) noexcept nogil:
    """The neighbours of `cell` that show one of `letters`, found without a branch."""
    cdef const uint8_t* corner = walk.letters + WALK_MARGIN + cell - 9
    cdef uint64_t around = (
        (letters >> corner[0] & 1)
        | (letters >> corner[1] & 1) << 1
        | (letters >> corner[2] & 1) << 2
        | (letters >> corner[8] & 1) << 8
        | (letters >> corner[10] & 1) << 10
        | (letters >> corner[16] & 1) << 16
        | (letters >> corner[17] & 1) << 17
        | (letters >> corner[18] & 1) << 18
    )
    cdef size_t turn = (cell - 9) & 63  # what wraps round is no neighbour, and is masked off
    return (around << turn | around >> (-turn & 63)) & walk_neighbours[cell]
