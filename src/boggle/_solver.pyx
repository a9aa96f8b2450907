"""The tuned kernel: a bitmask depth-first search over the flattened trie.

It takes boards of up to 64 cells whose tiles are each one edge of the trie: a to z, Qu, or a hole.
_core/scorer.pyx gives any other board to the general kernel.

A set of cells is one integer, and the search is a stack of *forks*. A fork is a
path that can go on: the `base` of its trie node, the cells that it has left `unused`, and its
untried `moves`. A move is an unused neighbour whose tile the node has an edge for, so every move
reaches a node, and no work goes into dead ends.

A classic search takes one path at a time, and spends most of that time on mispredicted branches and
on waiting for memory. This one takes hundreds of forks off the stack at once, and its inner loops
have no branch: they always store a result, and move the cursor on only if it is worth keeping.
"""

cimport cython
from libc.stdint cimport UINT64_MAX, int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memset

from boggle._core.bits cimport bit, lowest_bit, prefetch, unlikely
from boggle._core.memory cimport resized, zeroed
from boggle._core.sort cimport radix_sorted
from boggle._core.tally cimport Tally
from boggle._core.trie cimport EDGE_BITS, LOOK_UP_LENGTH, NARROW_LETTERS, QU_EDGE, ROOT, Node, Trie

import os
import warnings

from boggle.errors import BoggleWarning


cdef extern from "_core/steps/avx2.h" nogil:
    int avx2_is_usable() noexcept
    void avx2_start(Search*, uint64_t, uint32_t) noexcept
    void avx2_step(Search*) noexcept


cdef enum:
    NODE_MASK = (1 << 27) - 1  # a hit is a node's number, under the length bits of that node
    DEAD_EDGE = 28  # of a tile that is in no word. It is past the 4 x 7 bits that are looked up
    NOT_AN_EDGE = 29  # of a tile that only the general kernel can spell

cdef struct Fork:
    uint64_t moves, unused
    uint32_t base

# A move that is made, and whose node is on its way from memory.
cdef struct Arrival:
    uint64_t unused
    uint32_t node, cell


cdef void portable_step(Search* board) noexcept nogil:
    """Take one move from each of the top forks."""
    cdef Arrival arrivals[BATCH]
    cdef const Node* nodes = board.nodes
    cdef size_t count = min(board.fork_count, <size_t>BATCH)
    cdef Fork* top = <Fork*>board.forks + board.fork_count - count
    cdef const Fork* batch = top
    cdef uint32_t* hits = board.hits_end
    cdef uint64_t other_moves, moves
    cdef size_t i, cell
    cdef Fork fork
    cdef Arrival arrival
    cdef Node node

    # Make each fork's lowest move, and put the fork back if it has others.
    for i in range(count):
        fork = batch[i]
        cell = lowest_bit(fork.moves)
        other_moves = fork.moves & (fork.moves - 1)
        arrival.unused = fork.unused ^ fork.moves ^ other_moves
        arrival.node = fork.base + board.edge_of_cell[cell]
        arrival.cell = cell
        arrivals[i] = arrival
        prefetch(nodes + arrival.node)
        top.moves, top.unused, top.base = other_moves, fork.unused, fork.base
        top += other_moves != 0

    # At each node reached, note a hit if a word ends there, and push a fork if the path can go on.
    for i in range(count):
        arrival = arrivals[i]
        node = nodes[arrival.node]
        hits[0] = node.edges & ~<uint32_t>NODE_MASK | arrival.node
        hits += node.edges > NODE_MASK
        moves = board.neighbours[arrival.cell] & arrival.unused & (
            board.tables[node.edges & 127]
            | board.tables[128 + (node.edges >> 7 & 127)]
            | board.tables[256 + (node.edges >> 14 & 127)]
            | board.tables[384 + (node.edges >> 21 & 127)]
        )
        top.moves, top.unused, top.base = moves, arrival.unused, node.base
        top += moves != 0

    board.hits_end, board.fork_count = hits, top - <Fork*>board.forks
    board.move_count += count


cdef void portable_start(Search* board, uint64_t first_cells, uint32_t root_base) noexcept nogil:
    """Fill in four tables, each from seven edges to their cells, and push the first forks."""
    cdef size_t table, edge, bits, done
    cdef uint64_t* cells
    cdef uint64_t more_cells
    for table in range(4):
        cells = board.tables + 128 * table
        for edge in range(7):
            done, more_cells = bit(edge), board.cells_of_edge[7 * table + edge]
            for bits in range(done):
                cells[done + bits] = cells[bits] | more_cells
    board.fork_count = 0
    while first_cells:
        (<Fork*>board.forks)[board.fork_count] = Fork(
            first_cells & -first_cells, UINT64_MAX, root_base
        )
        board.fork_count += 1
        first_cells &= first_cells - 1


cdef int always() noexcept nogil:
    return True


# Fastest first. A new instruction set is a header in _core/steps, and a row here.
cdef Steps[2] STEPS = [
    Steps("avx2", 32, True, avx2_is_usable, avx2_start, avx2_step),
    Steps("portable", 64, False, always, portable_start, portable_step),
]


@cython.final
cdef class Scratch:
    """The tuned kernel's arrays. They are large, but a search touches only their first pages."""

    def __cinit__(self):
        self.forks = resized(NULL, CAPACITY, sizeof(Fork))
        self.hits = <uint32_t*>resized(NULL, 2 * CAPACITY, sizeof(uint32_t))  # room to sort

    def __dealloc__(self):
        free(self.forks)
        free(self.hits)
        free(self.stamps)

    cdef int reserve_stamps(self, size_t count) except -1:
        if count > self.stamp_count:
            free(self.stamps)
            self.stamps, self.stamp_count = NULL, 0
            self.stamps = <uint8_t*>zeroed(count, 1)
            self.stamp_count = count
        return 0

    cdef uint8_t next_stamp(self) noexcept nogil:
        """A stamp that is not in use. Only one board in 255 pays for clearing the old ones."""
        if self.stamp == 255:
            memset(self.stamps, 0, self.stamp_count)
        self.stamp = self.stamp % 255 + 1
        return self.stamp


# Allocating a Scratch costs more than solving a board, so each is lent out and handed back.
cdef list idle_scratches = []


@cython.final
@cython.no_gc
cdef class TunedKernel:
    """The tuned kernel, set up for one lexicon, one set of tiles and one shape of board."""

    def __cinit__(self, Trie trie, tuple tile_set, size_t rows, size_t cols, bint diagonals):
        cdef size_t tile, cell
        self.trie = trie
        self.scratch = idle_scratches.pop() if idle_scratches else Scratch()
        self.scratch.reserve_stamps(trie.node_count + trie.word_count)
        self.cell_count = rows * cols
        self.steps = STEPS + first_row
        while self.cell_count > self.steps.most_cells or self.steps.needs_diagonals > diagonals:
            self.steps += 1
        self.state.nodes, self.state.forks = trie.nodes, self.scratch.forks
        for tile in range(<size_t>len(tile_set)):
            self.edge_of_tile[tile] = edge_for(trie, tile_set[tile])

        cdef uint64_t has_left = 0, has_right = 0, beside, column
        for cell in range(self.cell_count):
            has_left |= bit(cell) if cell % cols != 0 else 0
        has_right = has_left >> 1
        self.state.has_left, self.state.has_right, self.state.cols = has_left, has_right, cols
        for cell in range(self.cell_count):
            beside = (bit(cell) & has_left) >> 1 | (bit(cell) & has_right) << 1
            column = bit(cell) | beside if diagonals else bit(cell)
            # Bits past the last cell do no harm: no tile is there, so no move goes there.
            self.state.neighbours[cell] = (
                beside | column >> cols | column << cols if rows > 1 else beside
            )

    def __dealloc__(self):
        if self.scratch is not None and len(idle_scratches) < 8:
            idle_scratches.append(self.scratch)

    cdef bint search(self, const uint32_t* grid) noexcept nogil:
        """Leave a hit in the scratch for each path that spells a word.

        Returns False if the board turns out to be one for the general kernel.
        """
        cdef Search* state = &self.state
        cdef Node root = self.trie.nodes[ROOT]
        cdef uint64_t first_cells = 0
        cdef size_t cell, edge
        memset(state.cells_of_edge, 0, sizeof(state.cells_of_edge))
        for cell in range(self.cell_count):
            edge = state.edge_of_cell[cell] = self.edge_of_tile[grid[cell]]
            state.cells_of_edge[edge] |= bit(cell)
            first_cells |= <uint64_t>(root.edges >> edge & 1) << cell  # its length bits are 0
        if state.cells_of_edge[<size_t>NOT_AN_EDGE]:
            return False

        state.hits_end, state.move_count = self.scratch.hits, 0
        self.steps.start(state, first_cells, root.base)
        while state.fork_count:
            if state.move_count > MAX_MOVES:
                return False
            self.steps.step(state)
        self.hit_count = state.hits_end - self.scratch.hits
        return True

    cdef Tally tally(self, const Tally* worth) noexcept nogil:
        """Add up the hits. `worth` is what a word adds, by its length."""
        cdef const uint32_t* hits = self.scratch.hits
        cdef uint8_t* stamps = self.scratch.stamps
        cdef uint8_t stamp = self.scratch.next_stamp()
        cdef size_t i, length
        cdef int64_t score = 0, word_count = 0
        for i in range(self.hit_count):
            length = self.length_if_new(hits[i], stamps, stamp)
            score += worth[length].score
            word_count += worth[length].word_count
        return Tally(score, word_count)

    cdef tuple words(self, const Tally* worth):
        """The words of the hits that count, each once, in alphabetical order."""
        cdef uint32_t* hits = self.scratch.hits
        cdef uint32_t* word_ids = hits  # they take the place of the hits
        cdef uint8_t* stamps = self.scratch.stamps
        cdef uint8_t stamp = self.scratch.next_stamp()
        cdef size_t i, count = 0
        for i in range(self.hit_count):
            hits[count] = hits[i]
            count += worth[self.length_if_new(hits[i], stamps, stamp)].word_count
        # From here on most of the time would go on cache misses, so each array is sent for early.
        for i in range(count):
            word_ids[i] = self.trie.word_ids[hits[i] & NODE_MASK]
        for i in range(count):
            prefetch(self.trie.starts + word_ids[i])
        word_ids = radix_sorted(word_ids, word_ids + count, count, self.trie.word_count)
        for i in range(count):
            prefetch(self.trie.spelling(word_ids[i]))
            prefetch(self.trie.spelling(word_ids[i]) + 31)  # strlen reads that far
        return tuple([self.trie.word(word_ids[i]) for i in range(count)])

    cdef size_t length_if_new(self, uint32_t hit, uint8_t* stamps, uint8_t stamp) noexcept nogil:
        """Stamp the word of a hit. Returns its length, or 0 if it had the stamp already."""
        cdef size_t key = hit & NODE_MASK, length = hit >> EDGE_BITS
        if unlikely(length == LOOK_UP_LENGTH):
            length = self.trie.length(self.trie.word_ids[key])
            key = self.trie.node_count + self.trie.word_ids[key]
        length &= -<size_t>(stamps[key] != stamp)  # an `if` would be mispredicted
        stamps[key] = stamp
        return length


cdef int edge_for(Trie trie, str tile) except -1:
    """The one edge that `tile` stands for in the tuned kernel, DEAD_EDGE or NOT_AN_EDGE."""
    cdef int code
    if tile == "qu":
        return QU_EDGE
    if len(tile) != 1:
        return NOT_AN_EDGE
    code = trie.codes.get(tile, 0)
    return DEAD_EDGE if code == 0 else code if code <= NARROW_LETTERS else NOT_AN_EDGE


# ---- Choosing a kernel ----

cdef dict row_of_kernel = {
    STEPS[row].name.decode(): row for row in (0, 1) if STEPS[row].is_usable()
}
KERNELS = (*row_of_kernel, "general")
cdef str chosen_kernel = KERNELS[0]
cdef size_t first_row


cdef TunedKernel tuned_kernel(Trie trie, tuple tile_set, size_t rows, size_t cols, bint diagonals):
    """The kernel for such boards, or None if it can take none of them."""
    if chosen_kernel == "general" or rows * cols > TUNED_CELLS:
        return None
    if len(tile_set) > 256 or trie.node_count > NODE_MASK:
        return None
    return TunedKernel(trie, tile_set, rows, cols, diagonals)


def current_kernel():
    """The kernel that ordinary boards go to."""
    return chosen_kernel


def choose_kernel(str name not None):
    """Send boards to one of KERNELS from now on, where it can take them."""
    global chosen_kernel, first_row
    if name in KERNELS:
        chosen_kernel, first_row = name, row_of_kernel.get(name, 0)
    else:
        warnings.warn(
            f"BOGGLE_KERNEL={name!r} is ignored: on this CPU it can be {', '.join(KERNELS)}",
            BoggleWarning,
        )


choose_kernel(os.environ.get("BOGGLE_KERNEL", "").strip().lower() or chosen_kernel)
