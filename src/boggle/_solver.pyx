"""The tuned kernel: a bitmask depth-first search over the flattened trie, for up to 64 cells.

A set of cells is one integer, and the search is a stack of *forks*. A fork is a path that can go
on: the `base` of its trie node, the cells that it has left `unused`, and its untried `moves`. A
move is an unused neighbour whose tile the node has an edge for, so every move reaches a node, and
no work goes into dead ends. A *long* tile, such as Th, is entered by its first edge, and the few
moves to one follow its other edges before the node is read.

A classic search takes one path at a time, and spends most of that time on mispredicted branches and
on waiting for memory. This one takes hundreds of forks off the stack at once, and its inner loops
have no branch: they always store a result, and move the cursor on only if it is worth keeping.

Each path that spells a word leaves a *hit*: its node and, when asked, the cells that it has used.
Those cells are all that `through`, hints and bonuses need to know of a path.
"""

cimport cython
from libc.stdint cimport UINT32_MAX, UINT64_MAX, int64_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from boggle._core.bits cimport bit, lowest_bit, prefetch, unlikely
from boggle._core.finds cimport Find, Finds
from boggle._core.query cimport ANYWHERE, COVER, Query, Request
from boggle._core.scoring cimport Tally, Worth, boosted
from boggle._core.scratch cimport Scratch, count_hits, length_if_new, length_of
from boggle._core.sort cimport Keyed, radix_sorted
from boggle._core.tile_table cimport LONG, SPECIAL, UNEVEN, Tile
from boggle._core.tracer cimport TracedFinds
from boggle._core.trie cimport EDGE_BITS, EDGE_MASK, LOOK_UP_LENGTH, ROOT, Node

import os
import warnings

from boggle.errors import BoggleWarning


cdef extern from "_core/steps/avx512.h" nogil:
    int avx512_is_usable() noexcept
    void avx512_start(Search*, uint64_t, uint32_t) noexcept
    void avx512_step(Search*) noexcept

cdef extern from "_core/steps/avx2.h" nogil:
    int avx2_is_usable() noexcept
    void avx2_start(Search*, uint64_t, uint32_t) noexcept
    void avx2_step(Search*) noexcept


# ---- The portable steps ----

cdef struct Fork:
    uint64_t moves, unused
    uint32_t base


cdef void portable_start(Search* search, uint64_t first_cells, uint32_t root_base) noexcept nogil:
    """Fill in four tables, each from seven edges to their cells, and push the first forks."""
    cdef size_t table, edge, bits, done
    cdef uint64_t* cells
    cdef uint64_t more_cells
    for table in range(4):
        cells = search.tables + 128 * table
        for edge in range(7):  # each doubles the part of the table that is done
            done, more_cells = bit(edge), search.cells_of_edge[7 * table + edge]
            for bits in range(done):
                cells[done + bits] = cells[bits] | more_cells
    cdef Fork* top = <Fork*>search.forks
    while first_cells:
        top[0] = Fork(first_cells & -first_cells, UINT64_MAX, root_base)
        top += 1
        first_cells &= first_cells - 1
    search.fork_count = top - <Fork*>search.forks


cdef void portable_step(Search* search) noexcept nogil:
    """Take one move from each of the top forks."""
    cdef uint32_t reached[BATCH]  # these three are by move
    cdef uint32_t cells[BATCH]
    cdef uint64_t unused[BATCH]
    cdef uint32_t waiting[BATCH]
    cdef const Node* nodes = search.nodes
    cdef size_t count = min(search.fork_count, <size_t>BATCH), i, cell, kept = 0
    cdef Fork* top = <Fork*>search.forks + search.fork_count - count
    cdef const Fork* batch = top
    cdef uint64_t moves
    cdef Fork fork
    cdef Node node

    # Make each fork's lowest move, and put the fork back if it has others.
    for i in range(count):
        fork = batch[i]
        cell, moves = lowest_bit(fork.moves), fork.moves & (fork.moves - 1)
        reached[i], cells[i] = fork.base + search.edge_of_cell[cell], cell
        unused[i] = fork.unused ^ fork.moves ^ moves
        prefetch(nodes + reached[i])
        top.moves, top.unused, top.base = moves, fork.unused, fork.base
        top += moves != 0

    if search.long_cells:
        for i in range(count):
            waiting[kept] = i
            kept += search.long_cells >> cells[i] & 1
        finish_tiles(search, waiting, kept, cells, reached)

    # At each node reached, note a hit if a word ends there, and push a fork if the path can go on.
    cdef uint32_t* hits = search.hits + search.hit_count
    cdef uint32_t least_edges = search.least_edges
    for i in range(count):
        node = nodes[reached[i]]
        hits[0] = node.edges & ~<uint32_t>EDGE_MASK | reached[i]
        hits += node.edges >= least_edges
        moves = search.neighbours[cells[i]] & unused[i] & (
            search.tables[node.edges & 127]
            | search.tables[128 + (node.edges >> 7 & 127)]
            | search.tables[256 + (node.edges >> 14 & 127)]
            | search.tables[384 + (node.edges >> 21 & 127)]
        )
        top.moves, top.unused, top.base = moves, unused[i], node.base
        top += moves != 0

    kept = search.hit_count
    for i in range(count if search.wants_cells else 0):
        search.unused_low[kept], search.unused_high[kept] = <uint32_t>unused[i], unused[i] >> 32
        kept += nodes[reached[i]].edges >= least_edges
    search.hit_count, search.fork_count = hits - search.hits, top - <Fork*>search.forks
    search.move_count += count


cdef int always() noexcept nogil:
    return True


# ---- Choosing the steps ----

cdef enum:
    ROW_COUNT = 3
    UNCHOSEN = -1

# Fastest first. A new instruction set is a header in _core/steps, and a row here.
cdef Steps[ROW_COUNT] STEPS = [
    Steps("avx512", 32, False, avx512_is_usable, avx512_start, avx512_step),
    Steps("avx2", 32, True, avx2_is_usable, avx2_start, avx2_step),
    Steps("portable", 64, False, always, portable_start, portable_step),
]
cdef dict rows = {
    STEPS[row].name.decode(): row for row in range(ROW_COUNT) if STEPS[row].is_usable()
} | {"general": ROW_COUNT}
KERNELS = tuple(rows)
cdef int chosen_row = UNCHOSEN


def current_kernel():
    """The kernel that ordinary boards go to."""
    return STEPS[chosen_row].name.decode() if may_tune() else "general"


def choose_kernel(str name not None):
    """Send boards to one of KERNELS from now on, where it can take them."""
    global chosen_row
    if name in rows:
        chosen_row = rows[name]
        return
    if chosen_row == UNCHOSEN:
        chosen_row = rows[KERNELS[0]]
    warnings.warn(
        f"BOGGLE_KERNEL={name!r} is ignored: on this CPU it can be {', '.join(KERNELS)}",
        BoggleWarning,
    )


cdef bint may_tune() except -1:
    """False if the user wants the general kernel alone."""
    if chosen_row == UNCHOSEN:
        choose_kernel(os.environ.get("BOGGLE_KERNEL", "").strip().lower() or KERNELS[0])
    return chosen_row != ROW_COUNT


cdef bint can_be_tuned(Query query) noexcept:
    return query.rows * query.cols <= TUNED_CELLS and query.trie.node_count <= EDGE_MASK


# ---- The search, and what is made of its hits ----

@cython.final
cdef class TunedKernel:
    """The tuned kernel, set up for one query."""

    def __cinit__(self, Query query not None, Scratch scratch not None):
        cdef size_t cell, cols = query.cols
        cdef Search* state = &self.state
        cdef uint64_t beside, column
        if not can_be_tuned(query):
            raise ValueError("the board or the trie is too large for this kernel")
        self.query, self.scratch, self.cell_count = query, scratch, query.rows * cols
        self.steps = STEPS + min(<size_t>chosen_row, <size_t>ROW_COUNT - 1)
        while (
            self.cell_count > self.steps.most_cells or self.steps.needs_diagonals > query.diagonals
        ):
            self.steps += 1

        state.nodes, state.cols = query.trie.nodes, cols
        state.least_edges = min(query.scoring.shortest, <size_t>LOOK_UP_LENGTH) << EDGE_BITS
        state.hits = <uint32_t*>scratch.room
        state.unused_low, state.unused_high = state.hits + CAPACITY, state.hits + 2 * CAPACITY
        state.forks = state.hits + 3 * CAPACITY  # and later the room in which hits are sorted
        for cell in range(self.cell_count):
            state.has_left |= bit(cell) if cell % cols != 0 else 0
            if query.scoring.marks != NULL and query.scoring.marks[cell].word_bonus > 1:
                self.bonus_cells |= bit(cell)
        state.has_right = state.has_left >> 1
        for cell in range(self.cell_count):
            beside = (bit(cell) & state.has_left) >> 1 | (bit(cell) & state.has_right) << 1
            column = bit(cell) | beside if query.diagonals else bit(cell)
            # Bits past the last cell do no harm: no tile is there, so no move goes there.
            state.neighbours[cell] = (
                beside | column >> cols | column << cols if query.rows > 1 else beside
            )

    cdef bint search(self, Request request) noexcept nogil:
        """Leave a hit for each path that counts. Returns False to hand the board on."""
        cdef Search* state = &self.state
        cdef const Tile* tiles = self.query.tiles.tiles
        cdef const Tile* tile
        cdef Node root = self.query.trie.nodes[<size_t>ROOT]
        cdef uint64_t first_cells = 0, long_cells = 0
        cdef size_t cell, edge
        cdef uint8_t traits = 0
        memset(state.cells_of_edge, 0, sizeof(state.cells_of_edge))
        for cell in range(self.cell_count):
            tile = tiles + request.grid[cell]
            edge = state.edge_of_cell[cell] = tile.edge
            state.cells_of_edge[edge] |= bit(cell)
            first_cells |= <uint64_t>(root.edges >> edge & 1) << cell  # its length bits are 0
            traits |= tile.traits
        if traits & SPECIAL:
            return False
        for cell in range(self.cell_count if traits & LONG else 0):
            tile = tiles + request.grid[cell]
            state.more_edges[cell] = tile.more_edges
            long_cells |= <uint64_t>(tile.traits & LONG != 0) << cell

        self.request = request
        self.paths_differ = (
            request.detail == COVER or self.query.scoring.marks != NULL or traits & UNEVEN
        )
        state.wants_cells = (
            request.detail == COVER or self.query.scoring.has_values or request.through != ANYWHERE
        )
        state.long_cells, state.hit_count, state.move_count = long_cells, 0, 0
        self.steps.start(state, first_cells, root.base)
        while state.fork_count:
            if state.move_count > MAX_MOVES:
                return False
            self.steps.step(state)

        if request.through != ANYWHERE:
            self.keep_hits_through(request.through)
        if self.query.scoring.has_values:
            self.index_values()
        return True

    cdef int add_up(self, Tally* tally) except -1 nogil:
        if self.paths_differ:
            return self.add_up_best(tally, None)
        cdef const uint32_t* hits = self.state.hits
        cdef const int64_t* length_points = self.query.scoring.length_points
        cdef uint8_t* stamps = self.scratch.stamps
        cdef uint8_t stamp = self.scratch.next_stamp()
        cdef size_t i, hit, length, is_new, count = 0, hit_count = self.state.hit_count
        cdef int64_t score = 0
        cdef Keyed* firsts = <Keyed*>self.state.forks
        if not self.query.scoring.has_values:
            for i in range(hit_count):
                hit = hits[i]
                if unlikely(hit >= <size_t>LOOK_UP_LENGTH << EDGE_BITS):
                    length = length_if_new(self.query, hit, stamps, stamp)
                    score, count = score + length_points[length], count + (length != 0)
                    continue
                # The same, spelled out: this loop is a fifth of the whole.
                is_new = stamps[hit & EDGE_MASK] != stamp
                stamps[hit & EDGE_MASK] = stamp
                score, count = score + is_new * length_points[hit >> EDGE_BITS], count + is_new
            tally[0] = Tally(score, count)
            return 0
        for i in range(hit_count):
            length = length_if_new(self.query, hits[i], stamps, stamp)
            firsts[count].key, firsts[count].item = length, i
            count += length != 0
        for i in range(count):
            score += self.points_of(firsts[i].item, firsts[i].key)
        tally[0] = Tally(score, count)
        return 0

    cdef void count_words(self, int64_t* board_counts) noexcept nogil:
        """Add 1 for each word of the hits."""
        cdef const uint32_t* hits = self.state.hits
        cdef uint32_t* found = self.scratch.found
        cdef uint8_t* stamps = self.scratch.stamps
        cdef uint8_t stamp = self.scratch.next_stamp()
        cdef size_t i, count = 0
        for i in range(self.state.hit_count):
            found[count] = hits[i]
            count += length_if_new(self.query, hits[i], stamps, stamp) != 0
        count_hits(self.query.trie, found, count, board_counts)

    cdef Finds finds(self):
        """The words of the hits."""
        cdef TracedFinds finds = TracedFinds.__new__(TracedFinds)
        finds.reserve(self.query, self.state.hit_count, self.request.detail == COVER)
        cdef Tally tally
        self.add_up_best(&tally, finds)
        finds.score, finds.count = tally.score, tally.word_count
        finds.kernel = self.steps.name.decode()
        finds.through = 0 if self.request.through == ANYWHERE else bit(self.request.through)
        memcpy(finds.grid, self.request.grid, self.cell_count * sizeof(uint32_t))
        memcpy(finds.neighbours, self.state.neighbours, self.cell_count * sizeof(uint64_t))
        finds.spell()
        return finds

    cdef void keep_hits_through(self, size_t cell) noexcept nogil:
        cdef Search* state = &self.state
        cdef size_t i, kept = 0
        for i in range(state.hit_count):
            state.hits[kept], state.unused_low[kept] = state.hits[i], state.unused_low[i]
            state.unused_high[kept] = state.unused_high[i]
            kept += self.cells_of(i) >> cell & 1
        state.hit_count = kept

    cdef void index_values(self) noexcept nogil:
        """Fill in `values`: each further cell doubles the part of its table that is done."""
        cdef const Tile* tile
        cdef uint32_t* table
        cdef uint32_t value
        cdef size_t cell, bits, done
        for cell in range(self.cell_count):
            tile = self.query.tiles.tiles + self.request.grid[cell]
            value = tile.readings.value if tile.reading_count else 0
            value = self.query.scoring.with_cell(Worth(0, 1), cell, value).value
            table, done = self.values[cell // 7], bit(cell % 7)
            for bits in range(done):
                table[done + bits] = table[bits] + value

    cdef size_t list_words(self, Keyed* pairs) noexcept nogil:
        """Pair word ids with hits: all that count, or just each word's first if that tells all."""
        cdef const uint32_t* hits = self.state.hits
        cdef uint8_t* stamps = self.scratch.stamps
        cdef uint8_t stamp = self.scratch.next_stamp()
        cdef size_t i, count = 0, shortest = self.query.scoring.shortest
        for i in range(self.state.hit_count):
            pairs[count].item = i
            if self.paths_differ:
                count += length_of(self.query.trie, hits[i]) >= shortest
            else:
                count += length_if_new(self.query, hits[i], stamps, stamp) != 0
        for i in range(count):
            pairs[i].key = self.query.trie.word_ids[hits[pairs[i].item] & EDGE_MASK]
        return count

    cdef int add_up_best(self, Tally* tally, Finds finds) except -1 nogil:
        """Sort the hits by word, and add up the best of each. They go into `finds`, if given."""
        cdef Keyed* pairs = <Keyed*>self.state.forks
        cdef size_t count = self.list_words(pairs), i, hit
        cdef int64_t best = 0
        cdef bint is_last
        tally[0] = Tally(0, 0)
        pairs = radix_sorted(pairs, pairs + count, count, self.query.trie.word_count)
        pairs[count].key = UINT32_MAX
        for i in range(count):
            hit = pairs[i].item
            best = max(best, self.points_of(hit, length_of(self.query.trie, self.state.hits[hit])))
            if self.request.detail == COVER:
                finds.covers[tally.word_count] |= self.cells_of(hit)
            if finds is not None:
                finds.finds[tally.word_count] = Find(pairs[i].key, 0, best)
            is_last = pairs[i + 1].key != pairs[i].key  # an `if` would be mispredicted
            self.query.scoring.add(tally, best * is_last, is_last)
            best *= not is_last
        return 0

    cdef inline uint64_t cells_of(self, size_t hit) noexcept nogil:
        cdef uint64_t unused = self.state.unused_low[hit]
        if self.cell_count <= 32:
            return <uint32_t>~unused
        return ~(unused | <uint64_t>self.state.unused_high[hit] << 32)

    cdef inline int64_t points_of(self, size_t hit, size_t length) except -1 nogil:
        if not self.query.scoring.has_values:
            return self.query.scoring.length_points[length]
        cdef uint64_t cells = self.cells_of(hit), bonuses = self.bonus_cells
        cdef Worth worth = Worth(0, 1)
        cdef size_t table, cell, extra
        for table in range((self.cell_count + 6) // 7):
            worth.value += self.values[table][cells >> 7 * table & 127]
        while bonuses:  # all of the board's, so that the loop is always as long
            cell, bonuses = lowest_bit(bonuses), bonuses & (bonuses - 1)
            extra = (cells >> cell & 1) * (self.query.scoring.marks[cell].word_bonus - 1)
            worth.times = boosted(worth.times, 1 + extra)
        return self.query.scoring.points(length, worth)
