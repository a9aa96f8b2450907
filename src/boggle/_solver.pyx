"""All path search on a grid of tiles: a bitmask depth-first search over the flattened trie.

A grid arrives as a numpy array of indexes into a tuple of tiles. Two kernels search it, both
without the GIL. The general one (_solver_general.pxi) takes any board. The tuned one, in this file,
takes boards of up to 64 cells whose tiles are each one edge of the trie: a to z, Qu, or a hole.

In the tuned kernel a set of cells is one integer, and the search is a stack of *forks*. A fork is a
path that can go on: the `base` of its trie node, the cells that it has left `unused`, and its
untried `moves`. A move is an unused neighbour whose tile the node has an edge for, so every move
reaches a node, and no work goes into dead ends.

A classic search takes one path at a time, and spends most of that time on mispredicted branches and
on waiting for memory. This one takes hundreds of forks off the stack at once, and its inner loops
have no branch: they always store a result, and move the cursor on only if it is worth keeping.
"""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport UINT64_MAX, int32_t, int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memset

from boggle._bits cimport bit, clear_bit, has_bit, lowest_bit, prefetch, set_bit, unlikely
from boggle._memory cimport resized, zeroed
from boggle._sort cimport radix_sorted
from boggle._trie cimport (
    ALPHABET_SIZE,
    EDGE_BITS,
    LOOK_UP_LENGTH,
    MAX_SPELLING,
    MAX_WORD_LENGTH,
    NARROW_LETTERS,
    NO_NODE,
    QU_EDGE,
    ROOT,
    Node,
    Trie,
)

import os
import warnings

from boggle.errors import BoggleWarning, LimitError


cdef extern from "_solver_avx2.h" nogil:
    enum:
        AVX2_CELLS
        BATCH "AVX2_BATCH"  # forks to a step, in the portable twin too

    ctypedef struct Avx2Forks:
        uint32_t* moves
        uint32_t* base
        uint32_t* unused

    ctypedef struct Avx2Board:
        uint8_t edge_of_cell[AVX2_CELLS]
        uint32_t has_left, has_right, cols

    bint avx2_is_usable() noexcept
    void avx2_index_cells(Avx2Board*, const uint64_t*) noexcept
    size_t avx2_step(
        const Avx2Board*, const Node*, Avx2Forks, size_t, size_t, uint32_t**, size_t*
    ) noexcept


cdef enum:
    TUNED_CELLS = 64
    # A board that needs more moves than this is repetitive, and goes to the general kernel, which
    # guards against that. A move adds at most one fork and one hit, so this bounds both arrays.
    MAX_MOVES = 1 << 18
    CAPACITY = MAX_MOVES + 2 * 512
    NODE_MASK = (1 << 27) - 1  # a hit is a node's number, under the length bits of that node
    DEAD_EDGE = 28  # of a tile that is in no word. It is past the 4 x 7 bits that are looked up
    NOT_AN_EDGE = 29  # of a tile that only the general kernel can spell
    STEPS_BETWEEN_POLLS = 1 << 20

cdef struct Fork:
    uint64_t moves, unused
    uint32_t base

# A move that is made, and whose node is on its way from memory.
cdef struct Arrival:
    uint64_t unused
    uint32_t node, cell

cdef struct PortableBoard:
    uint8_t edge_of_cell[TUNED_CELLS]
    uint64_t neighbours[TUNED_CELLS]
    # [i][bits]: the cells whose edge is one of 7i to 7i + 6, as `bits` selects.
    uint64_t cells_of_edges[4][128]


# ---- The tuned kernel ----

cdef size_t portable_step(
    const PortableBoard* board,
    const Node* nodes,
    Fork* forks,
    size_t size,
    size_t count,
    uint32_t** hits_end,
) noexcept nogil:
    """Take one move from each of the top `count` forks. Returns the new size of the stack."""
    cdef Arrival arrivals[BATCH]
    cdef const Fork* batch = forks + size - count
    cdef Fork* top = forks + size - count
    cdef uint32_t* hits = hits_end[0]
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
            board.cells_of_edges[0][node.edges & 127]
            | board.cells_of_edges[1][node.edges >> 7 & 127]
            | board.cells_of_edges[2][node.edges >> 14 & 127]
            | board.cells_of_edges[3][node.edges >> 21 & 127]
        )
        top.moves, top.unused, top.base = moves, arrival.unused, node.base
        top += moves != 0

    hits_end[0] = hits
    return top - forks


cdef void portable_index_cells(PortableBoard* board, const uint64_t* cells_of_edge) noexcept nogil:
    """Fill in `cells_of_edges`: each further edge doubles the part of a table that is done."""
    cdef size_t table, edge, bits, done
    cdef uint64_t* cells
    cdef uint64_t more_cells
    for table in range(4):
        cells = board.cells_of_edges[table]
        for edge in range(7):
            done, more_cells = bit(edge), cells_of_edge[7 * table + edge]
            for bits in range(done):
                cells[done + bits] = cells[bits] | more_cells


@cython.final
@cython.internal
cdef class Scratch:
    """The tuned kernel's arrays. They are large, but a search touches only their first pages."""

    cdef Fork* forks
    cdef Avx2Forks avx2_forks
    cdef uint32_t* hits
    cdef uint8_t* stamps  # by node, then by word id: the stamp of the latest board with that word
    cdef size_t stamp_count
    cdef uint8_t stamp

    def __cinit__(self):
        self.forks = <Fork*>resized(NULL, CAPACITY, sizeof(Fork))
        self.avx2_forks.moves = <uint32_t*>resized(NULL, CAPACITY, sizeof(uint32_t))
        self.avx2_forks.base = <uint32_t*>resized(NULL, CAPACITY, sizeof(uint32_t))
        self.avx2_forks.unused = <uint32_t*>resized(NULL, CAPACITY, sizeof(uint32_t))
        self.hits = <uint32_t*>resized(NULL, 2 * CAPACITY, sizeof(uint32_t))  # room to sort

    def __dealloc__(self):
        free(self.forks)
        free(self.avx2_forks.moves)
        free(self.avx2_forks.base)
        free(self.avx2_forks.unused)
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
@cython.internal
@cython.no_gc
cdef class TunedKernel:
    """The tuned kernel, set up for one lexicon, one set of tiles and one shape of board."""

    cdef Trie trie
    cdef Scratch scratch
    cdef size_t cell_count
    cdef bint use_avx2
    cdef uint8_t edge_of_tile[256]
    cdef PortableBoard portable
    cdef Avx2Board avx2
    cdef size_t hit_count, move_count  # of the latest board

    def __cinit__(self, Trie trie, tuple tile_set, size_t rows, size_t cols, bint diagonals):
        cdef size_t tile, cell
        self.trie = trie
        self.scratch = idle_scratches.pop() if idle_scratches else Scratch()
        self.scratch.reserve_stamps(trie.node_count + trie.word_count)
        self.cell_count = rows * cols
        self.use_avx2 = chosen_kernel == "avx2" and self.cell_count <= AVX2_CELLS and diagonals
        for tile in range(<size_t>len(tile_set)):
            self.edge_of_tile[tile] = edge_for(trie, tile_set[tile])

        cdef uint64_t has_left = 0, has_right = 0, beside, column
        for cell in range(self.cell_count):
            has_left |= bit(cell) if cell % cols != 0 else 0
        has_right = has_left >> 1
        self.avx2.has_left, self.avx2.has_right, self.avx2.cols = has_left, has_right, cols
        for cell in range(self.cell_count):
            beside = (bit(cell) & has_left) >> 1 | (bit(cell) & has_right) << 1
            column = bit(cell) | beside if diagonals else bit(cell)
            # Bits past the last cell do no harm: no tile is there, so no move goes there.
            self.portable.neighbours[cell] = (
                beside | column >> cols | column << cols if rows > 1 else beside
            )

    def __dealloc__(self):
        if self.scratch is not None and len(idle_scratches) < 8:
            idle_scratches.append(self.scratch)

    cdef bint search(self, const uint32_t* grid) noexcept nogil:
        """Leave a hit in the scratch for each path that spells a word.

        Returns False if the board turns out to be one for the general kernel.
        """
        cdef const Node* nodes = self.trie.nodes
        cdef Fork* forks = self.scratch.forks
        cdef Avx2Forks avx2_forks = self.scratch.avx2_forks
        cdef uint32_t* hits = self.scratch.hits
        cdef uint64_t cells_of_edge[NOT_AN_EDGE + 1]
        cdef size_t cell, edge, count, size = 0, move_count = 0

        # The search starts from a fork at the root for each cell that can begin a word.
        memset(cells_of_edge, 0, sizeof(cells_of_edge))
        for cell in range(self.cell_count):
            edge = self.edge_of_tile[grid[cell]]
            cells_of_edge[edge] |= bit(cell)
            if self.use_avx2:
                self.avx2.edge_of_cell[cell] = edge
                avx2_forks.moves[size] = bit(cell)
                avx2_forks.unused[size] = ~<uint32_t>0
                avx2_forks.base[size] = nodes[ROOT].base
            else:
                self.portable.edge_of_cell[cell] = edge
                forks[size] = Fork(bit(cell), UINT64_MAX, nodes[ROOT].base)
            size += nodes[ROOT].edges >> edge & 1  # no word is empty, so the high bits are 0
        if cells_of_edge[<size_t>NOT_AN_EDGE]:
            return False
        if self.use_avx2:
            avx2_index_cells(&self.avx2, cells_of_edge)
        else:
            portable_index_cells(&self.portable, cells_of_edge)

        while size:
            if move_count > MAX_MOVES:
                return False
            count = min(size, <size_t>BATCH)
            if self.use_avx2:
                size = avx2_step(&self.avx2, nodes, avx2_forks, size, count, &hits, &move_count)
            else:
                size = portable_step(&self.portable, nodes, forks, size, count, &hits)
                move_count += count
        self.hit_count, self.move_count = hits - self.scratch.hits, move_count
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

    cdef inline size_t length_if_new(
        self, uint32_t hit, uint8_t* stamps, uint8_t stamp
    ) noexcept nogil:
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

KERNELS = ("avx2", "portable", "general") if avx2_is_usable() else ("portable", "general")
cdef str chosen_kernel = KERNELS[0]


def current_kernel():
    """The kernel that ordinary boards go to."""
    return chosen_kernel


def choose_kernel(str name not None):
    """Send boards to one of KERNELS from now on, where it can take them."""
    global chosen_kernel
    if name in KERNELS:
        chosen_kernel = name
    else:
        warnings.warn(
            f"BOGGLE_KERNEL={name!r} is ignored: on this CPU it can be {', '.join(KERNELS)}",
            BoggleWarning,
        )


choose_kernel(os.environ.get("BOGGLE_KERNEL", "").strip().lower() or chosen_kernel)


# ---- What Python calls ----

@cython.final
cdef class Meter:
    """Counts a search's steps, and now and then gives Ctrl-C and `progress` their turn."""

    def __cinit__(self, progress=None):
        self.progress = progress
        self.next_poll = STEPS_BETWEEN_POLLS

    cdef int poll(self) except -1 nogil:
        self.next_poll = self.steps + STEPS_BETWEEN_POLLS
        with gil:
            PyErr_CheckSignals()
            if self.progress is not None:
                self.progress(self.share)
        return 0


@cython.final
cdef class Scorer:
    """Solves boards of one shape, each on the fastest kernel that can take it. For one thread.

    A grid holds indexes into `tile_set`. `points` gives the points of each length from 0 to 255,
    or -1 where that is too short. `max_steps` is the budget of each board: None for the default,
    0 for no limit. `progress` is called now and then, and may raise to stop the search.
    """

    def __cinit__(
        self,
        Trie trie not None,
        tuple tile_set not None,
        size_t rows,
        size_t cols,
        tuple points not None,
        bint diagonals=True,
        max_steps=None,
        progress=None,
    ):
        cdef size_t length
        check_shape(rows, cols)
        if len(points) != MAX_WORD_LENGTH + 1:
            raise ValueError("`points` must cover every length")
        cdef int64_t worth
        for length in range(1, <size_t>len(points)):
            worth = points[length]
            self.worth[length] = Tally(max(worth, 0), worth >= 0)
        self.trie, self.tile_set, self.rows, self.cols = trie, tile_set, rows, cols
        self.tile_count = len(tile_set)
        self.diagonals, self.max_steps, self.meter = diagonals, max_steps, Meter(progress)
        if (
            chosen_kernel != "general"
            and rows * cols <= TUNED_CELLS
            and len(tile_set) <= 256
            and trie.node_count <= NODE_MASK
        ):
            self.tuned = TunedKernel(trie, tile_set, rows, cols, diagonals)

    def solve(self, const uint32_t[:, ::1] grid not None, through=None):
        """(words, score, paths, kernel) of one board. The words are in alphabetical order.

        With `through`, the number of a cell, only paths that use it count. `paths` maps each word
        to the cell numbers of a path, as packed uint32. It is None from the tuned kernel, whose
        boards are so small that a word is quickly traced again.
        """
        cdef Tally tally
        cdef bint was_tuned
        if <size_t>grid.shape[0] != self.rows or <size_t>grid.shape[1] != self.cols:
            raise ValueError("the grid is not of this scorer's shape")
        check_tiles(&grid[0, 0], self.rows * self.cols, self.tile_count)
        if through is None:
            with nogil:
                was_tuned = self.search(&grid[0, 0], &tally)
            if was_tuned:
                kernel = "avx2" if (<TunedKernel>self.tuned).use_avx2 else "portable"
                return (<TunedKernel>self.tuned).words(self.worth), tally.score, None, kernel
        else:
            self.general = LexiconWalk(self, through)
            with nogil:
                self.search_generally(&grid[0, 0], &tally)
        paths, self.general = (<LexiconWalk>self.general).paths(), None
        return tuple(paths), tally.score, paths, "general"

    def score_all(self, const uint8_t[:, ::1] grids not None, int64_t[:, ::1] tallies not None):
        """Write each flattened grid's score and number of words to a row of `tallies`."""
        cdef Py_ssize_t board
        if (
            <size_t>grids.shape[1] != self.rows * self.cols
            or tallies.shape[0] != grids.shape[0]
            or tallies.shape[1] != 2
        ):
            raise ValueError("the arrays do not fit this scorer")
        with nogil:
            for board in range(grids.shape[0]):
                self.score(&grids[board, 0], <Tally*>&tallies[board, 0])

    cdef int score(self, const uint8_t* grid, Tally* tally) except -1 nogil:
        """Tally a grid of rows * cols tile indexes."""
        cdef uint32_t small_grid[TUNED_CELLS]
        cdef size_t cell, cell_count = self.rows * self.cols
        cdef uint32_t* wide_grid = small_grid
        if cell_count > TUNED_CELLS:
            wide_grid = <uint32_t*>resized(NULL, cell_count, sizeof(uint32_t))
        try:
            for cell in range(cell_count):
                wide_grid[cell] = grid[cell]
            # Checking the copy is safe even if another thread is writing to the caller's array.
            check_tiles(wide_grid, cell_count, self.tile_count)
            return self.search(wide_grid, tally)
        finally:
            if cell_count > TUNED_CELLS:
                free(wide_grid)

    cdef int search(self, const uint32_t* grid, Tally* tally) except -1 nogil:
        """Tally a checked grid. Returns whether the tuned kernel did it."""
        if self.tuned is not None and (<TunedKernel>self.tuned).search(grid):
            tally[0] = (<TunedKernel>self.tuned).tally(self.worth)
            self.meter.spend(16 + (<TunedKernel>self.tuned).move_count // 4)
            return True
        self.search_generally(grid, tally)
        return False

    cdef int search_generally(self, const uint32_t* grid, Tally* tally) except -1 nogil:
        if self.general is None:
            with gil:
                self.general = LexiconWalk(self, None)
        (<LexiconWalk>self.general).run(grid)
        tally[0] = (<LexiconWalk>self.general).tally
        return 0


def trace(
    const uint32_t[:, ::1] grid not None,
    tuple tile_set not None,
    str word not None,
    bint diagonals=True,
    through=None,
    max_steps=None,
):
    """The cell numbers of a path that spells `word`, or an empty list."""
    cdef size_t rows = grid.shape[0], cols = grid.shape[1]
    check_shape(rows, cols)
    check_tiles(&grid[0, 0], rows * cols, len(tile_set))
    if not word:
        return []
    cdef WordWalk walk = WordWalk(word, tile_set, rows, cols, diagonals, through, max_steps)
    with nogil:
        walk.run(&grid[0, 0])
    return [walk.cell_number(depth) for depth in range(walk.path_length)]


cdef int check_shape(size_t rows, size_t cols) except -1:
    if not (0 < rows <= 1 << 28 and 0 < cols <= (1 << 28) // rows):
        raise ValueError("a grid has from 1 to 2**28 cells")
    return 0


cdef inline int check_tiles(const uint32_t* grid, size_t cells, size_t tiles) except -1 nogil:
    cdef size_t cell
    cdef uint32_t highest = 0
    for cell in range(cells):
        highest = max(highest, grid[cell])
    if highest >= tiles:
        with gil:
            raise ValueError(f"there is no tile number {highest}")
    return 0


include "_solver_grid.pxi"
include "_solver_guards.pxi"
include "_solver_general.pxi"
include "_solver_paths.pxi"
