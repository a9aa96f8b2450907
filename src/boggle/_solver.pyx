"""The tuned kernel: a bitmask depth-first search over the flattened trie, for up to 64 cells.

A set of cells is one integer, and the search is a stack of *forks*. A fork is a path that can go
on: the `base` of its trie node, the cells that it has left `unused`, and its untried `moves`. A
move is an unused neighbour whose tile the node has an edge for, so every move reaches a node, and
no work goes into dead ends. A path that has just moved is an *arrival*. A *long* tile, such as Th,
is entered by its first edge, and the few arrivals on one follow its other edges before the node is
read. The moves to special tiles are in _core/special.pyx.

A classic search takes one path at a time, and spends most of that time on mispredicted branches and
on waiting for memory. This one takes hundreds of forks off the stack at once, and its inner loops
have no branch: they always store a result, and move the cursor on only if it is worth keeping.

Each path that spells a word leaves a *hit*: its node and, when asked, the cells that it has used.
Those cells are all that `through`, hints and bonuses need to know of a path.
"""

cimport cython
from libc.stdint cimport UINT32_MAX, UINT64_MAX, int32_t, int64_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from boggle._core.bits cimport bit, lowest_bit, prefetch, unlikely
from boggle._core.finds cimport Find, Finds
from boggle._core.query cimport ANYWHERE, COVER, Query, Request
from boggle._core.scoring cimport Tally, Worth, boosted
from boggle._core.scratch cimport ROOM, Scratch, length_if_new, length_of
from boggle._core.search cimport (
    BATCH,
    CELL_BITS,
    MAX_MOVES,
    TUNED_CELLS,
    WINDOW_COLS,
    Room,
    Search,
    get_cells,
    put_cells,
)
from boggle._core.sort cimport Keyed, radix_sorted
from boggle._core.special cimport Specials, find_specials, move_to_specials
from boggle._core.tile_table cimport END_OF_EDGES, LONG, SPECIAL, UNEVEN, Tile
from boggle._core.tracer cimport TracedFinds
from boggle._core.trie cimport EDGE_BITS, EDGE_MASK, LOOK_UP_LENGTH, ROOT, Node

import os
import warnings

from boggle.errors import BoggleWarning


cdef extern from "_core/steps/avx512.h" nogil:
    int avx512_is_usable() noexcept
    void avx512_start(Search*) noexcept
    void avx512_move(Search*) noexcept
    size_t avx512_pick(const Search*, uint64_t) noexcept
    void avx512_arrive(Search*) noexcept

cdef extern from "_core/steps/avx2.h" nogil:
    int avx2_is_usable() noexcept
    void avx2_start(Search*) noexcept
    void avx2_move(Search*) noexcept
    size_t avx2_pick(const Search*, uint64_t) noexcept
    void avx2_arrive(Search*) noexcept


# ---- The portable steps ----

ctypedef fused Cells:  # each step is compiled for both widths
    uint32_t
    uint64_t


cdef void start(Search* search, Cells* tables) noexcept nogil:
    """Fill in three tables, each from nine edges to their cells, and those by cell."""
    cdef Cells by_four[16]
    cdef Cells by_five[32]
    cdef size_t table, high, low, cell
    for table in range(3):
        fill_table(&by_five[0], search.cells_of_edge + 9 * table, 5)
        fill_table(&by_four[0], search.cells_of_edge + 9 * table + 5, 4)
        for high in range(16):
            for low in range(32):
                tables[512 * table + 32 * high + low] = by_four[high] | by_five[low]
    for cell in range(search.cell_count):  # one addition then follows its edge, and uses it up
        search.change_by_cell[cell] = search.edge_of_cell[cell] - (bit(cell) << 32)
        search.high_bit_by_cell[cell] = bit(cell) >> 32


cdef inline void fill_table(Cells* table, const uint64_t* cells, size_t edge_count) noexcept nogil:
    cdef size_t edge, bits
    table[0] = 0
    for edge in range(edge_count):  # each doubles the part of the table that is done
        for bits in range(bit(edge)):
            table[bit(edge) + bits] = table[bits] | <Cells>cells[edge]


cdef void move(Search* search, const Cells* tables) noexcept nogil:
    """Make the lowest move of each of the top forks, and put back those that have others."""
    cdef Room* room = search.room
    cdef const Node* nodes = search.nodes
    cdef size_t count = min(search.fork_count, <size_t>BATCH), first = search.fork_count - count
    cdef uint64_t* all_moves = room.portable_forks.moves + first
    cdef uint64_t* paths = room.portable_forks.base_and_unused + first
    cdef uint32_t* more_unused = room.portable_forks.more_unused + first
    cdef size_t kept = 0, i, cell
    cdef uint64_t moves, others, path
    cdef uint32_t more
    for i in range(count):
        moves, path = all_moves[i], paths[i]
        cell, others = lowest_bit(moves), moves & (moves - 1)
        all_moves[kept], paths[kept] = others, path
        if Cells is uint64_t:
            more_unused[kept] = more = more_unused[i]
            room.arrivals.unused[1][i] = more ^ search.high_bit_by_cell[cell]
        kept += others != 0
        path += search.change_by_cell[cell]
        prefetch(nodes + <uint32_t>path)
        room.arrivals.node[i], room.arrivals.cell[i] = <uint32_t>path, cell
        room.arrivals.unused[0][i] = path >> 32
    search.fork_count, search.arrival_count = first + kept, count


cdef void arrive(Search* search, const Cells* tables) noexcept nogil:
    """At each arrival, note a hit if a word ends there, and push a fork if the path can go on."""
    cdef bint is_wide = Cells is uint64_t
    cdef Room* room = search.room
    cdef const Node* nodes = search.nodes
    cdef size_t count = search.arrival_count, top = search.fork_count, hit = search.hit_count, i
    cdef size_t least_edges = search.least_edges, node, edges, base, half
    cdef uint64_t moves, unused
    for i in range(count):
        node, unused = room.arrivals.node[i], get_cells(room.arrivals.unused, i, is_wide)
        edges, base = nodes[node].edges, nodes[node].base
        if is_wide:
            room.portable_forks.more_unused[top] = room.arrivals.unused[1][i]
        room.portable_forks.base_and_unused[top] = base | unused << 32
        room.hits.node[hit] = edges & ~<uint32_t>EDGE_MASK | node
        hit += edges >= least_edges
        moves = search.neighbours[room.arrivals.cell[i]] & unused & (
            tables[edges & 511]
            | (tables + 512)[edges >> 9 & 511]
            | (tables + 1024)[edges >> 18 & 511]
        )
        room.portable_forks.moves[top] = moves
        top += moves != 0

    if search.wants_cells:  # in a loop of its own, which the usual search is spared
        hit = search.hit_count
        for i in range(count):
            for half in range(sizeof(Cells) // 4):
                room.hits.unused[half][hit] = room.arrivals.unused[half][i]
            hit += nodes[room.arrivals.node[i]].edges >= least_edges
    search.fork_count, search.hit_count = top, hit


cdef size_t portable_pick(const Search* search, uint64_t cells) noexcept nogil:
    """List in `spare` the arrivals on any of `cells`, and return how many they are."""
    cdef Room* room = search.room
    cdef size_t i, picked = 0
    for i in range(search.arrival_count):
        room.spare[picked] = i
        picked += cells >> room.arrivals.cell[i] & 1
    return picked


cdef void portable_start(Search* search) noexcept nogil:
    if search.is_wide:
        start(search, <uint64_t*>search.room.tables)
    else:
        start(search, <uint32_t*>search.room.tables)


cdef void portable_move(Search* search) noexcept nogil:
    if search.is_wide:
        move(search, <uint64_t*>search.room.tables)
    else:
        move(search, <uint32_t*>search.room.tables)


cdef void portable_arrive(Search* search) noexcept nogil:
    if search.is_wide:
        arrive(search, <uint64_t*>search.room.tables)
    else:
        arrive(search, <uint32_t*>search.room.tables)


cdef int always() noexcept nogil:
    return True


# ---- Choosing the steps ----

cdef enum:
    ROW_COUNT = 3
    UNCHOSEN = -1

# Fastest first. A new instruction set is a header in _core/steps, and a row here.
cdef Steps[ROW_COUNT] STEPS = [
    Steps("avx512", False, WINDOW_COLS, avx512_is_usable,
          avx512_start, avx512_move, avx512_pick, avx512_arrive),
    Steps("avx2", True, WINDOW_COLS, avx2_is_usable,
          avx2_start, avx2_move, avx2_pick, avx2_arrive),
    Steps("portable", False, TUNED_CELLS, always,
          portable_start, portable_move, portable_pick, portable_arrive),
]
cdef list names = [STEPS[row].name.decode() for row in range(ROW_COUNT)] + ["general"]
cdef dict rows = {
    name: row for row, name in enumerate(names) if row == ROW_COUNT or STEPS[row].is_usable()
}
KERNELS = tuple(rows)
cdef int chosen_row = UNCHOSEN


def current_kernel():
    """The kernel that ordinary boards go to."""
    return names[chosen_row if may_tune() else ROW_COUNT]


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


cdef bint may_use_avx2() noexcept:
    """Whether the chosen steps are vector steps, all of whose CPUs have it."""
    return 0 <= chosen_row < ROW_COUNT - 1


cdef bint can_be_tuned(Query query) noexcept:
    return query.rows * query.cols <= TUNED_CELLS and query.trie.node_count <= EDGE_MASK


# ---- The search, and what is made of its hits ----

cdef enum:
    AHEAD = 32  # how many hits early each one's stamp is sent for


@cython.final
cdef class TunedKernel:
    """The tuned kernel, set up for one query."""

    def __cinit__(self, Query query not None, Scratch scratch not None):
        cdef Search* state = &self.state
        cdef size_t cell
        if not can_be_tuned(query):
            raise ValueError("the board or the trie is too large for this kernel")
        assert sizeof(Room) <= ROOM
        self.query, self.scratch = query, scratch
        state.nodes, state.room = query.trie.nodes, <Room*>scratch.room
        state.cell_count, state.cols = query.rows * query.cols, query.cols
        state.is_wide = state.cell_count > 32
        state.least_edges = min(query.scoring.shortest, <size_t>LOOK_UP_LENGTH) << EDGE_BITS
        self.steps = STEPS + min(<size_t>chosen_row, <size_t>ROW_COUNT - 1)
        while (
            query.cols > self.steps.most_cols
            if state.is_wide
            else self.steps.needs_diagonals > query.diagonals
        ):
            self.steps += 1
        self.index_neighbours()
        for cell in range(self.state.cell_count if query.scoring.marks != NULL else 0):
            self.bonus_cells |= bit(cell) if query.scoring.marks[cell].word_bonus > 1 else 0

    cdef bint search(self, Request request) noexcept nogil:
        """Leave a hit for each path that counts. Returns False to hand the board on."""
        cdef Search* state = &self.state
        cdef Specials specials
        cdef uint8_t traits = self.lay(request.grid)
        if traits & SPECIAL and not find_specials(&specials, self.query, request.grid):
            return False
        self.request = request
        self.paths_differ = (
            request.detail == COVER or self.query.scoring.marks != NULL or traits & UNEVEN
        )
        state.wants_cells = (
            request.detail == COVER or self.query.scoring.has_values or request.through != ANYWHERE
        )
        state.fork_count = state.hit_count = self.move_count = 0
        self.steps.start(state)
        while True:
            if self.long_cells:
                self.finish_long_tiles()
            if traits & SPECIAL and not move_to_specials(
                &specials, self.query, state, self.move_count == 0
            ):
                return False
            self.move_count += state.arrival_count
            self.steps.arrive(state)
            if state.fork_count == 0:
                break
            if self.move_count > MAX_MOVES:
                return False
            self.steps.move(state)

        if request.through != ANYWHERE:
            self.keep_hits_through(request.through)
        if self.query.scoring.has_values:
            self.index_values()
        return True

    cdef int add_up(self, Tally* tally) except -1 nogil:
        if self.paths_differ:
            return self.add_up_best(tally, None)
        if not self.query.scoring.has_values:
            tally[0] = self.drop_repeats()
            return 0
        cdef Room* room = self.state.room
        cdef size_t i, length, count = 0
        cdef int64_t score = 0
        cdef Keyed* firsts = <Keyed*>room
        cdef uint8_t* stamps = self.scratch.stamps
        cdef uint8_t stamp = self.scratch.next_stamp()
        for i in range(self.state.hit_count):
            prefetch(stamps + (room.hits.node[i + AHEAD] & EDGE_MASK))
            length = length_if_new(self.query, room.hits.node[i], stamps, stamp)
            firsts[count].key, firsts[count].item = length, i
            count += length != 0
        for i in range(count):
            score += self.points_of(firsts[i].item, firsts[i].key)
        tally[0] = Tally(score, count)
        return 0

    cdef void count_words(self) noexcept nogil:
        """Add 1 for each word of the hits, to the counts in the scratch."""
        self.scratch.count_hits(self.state.room.spare, self.drop_repeats().word_count)

    cdef Finds finds(self):
        """The words of the hits."""
        cdef TracedFinds finds = TracedFinds.__new__(TracedFinds)
        finds.reserve(self.query, self.state.hit_count, self.request.detail == COVER)
        cdef Tally tally
        if self.paths_differ or self.query.scoring.has_values:
            self.add_up_best(&tally, finds)
        else:
            tally = self.list_by_length(finds.finds)
        finds.score, finds.count = tally.score, tally.word_count
        finds.kernel = names[self.steps - STEPS]
        finds.through = 0 if self.request.through == ANYWHERE else bit(self.request.through)
        memcpy(finds.grid, self.request.grid, self.state.cell_count * sizeof(uint32_t))
        memcpy(finds.neighbours, self.state.neighbours, self.state.cell_count * sizeof(uint64_t))
        finds.spell()
        return finds

    cdef void index_neighbours(self) noexcept:
        """Bits past the last cell do no harm: no tile is there, so no move goes there."""
        cdef Search* state = &self.state
        cdef size_t row, cell, sides, cols = state.cols
        cdef uint64_t beside, column
        state.has_left = UINT64_MAX >> (64 - self.state.cell_count)
        for row in range(self.query.rows):
            state.has_left ^= bit(row * cols)
        for cell in range(self.state.cell_count):
            beside = (bit(cell) & state.has_left) >> 1 | bit(cell) << 1 & state.has_left
            column = bit(cell) | beside if self.query.diagonals else bit(cell)
            state.neighbours[cell] = (
                beside | column >> cols | column << cols if self.query.rows > 1 else beside
            )
            state.around[cell] = <uint32_t>state.neighbours[cell]
        if state.is_wide and cols <= WINDOW_COLS:
            for sides in range(8):
                beside = (sides & 1 | (sides & 2) << 1) << CELL_BITS
                column = 2 << CELL_BITS | (beside if self.query.diagonals else 0)
                state.windows[sides] = column | beside << cols | column << 2 * cols
            for cell in range(self.state.cell_count):
                state.around[cell] = state.windows[state.has_left >> cell & 7]

    cdef uint8_t lay(self, const uint32_t* grid) noexcept nogil:
        """Index a board's tiles, and make the first arrivals. Returns the traits of all tiles."""
        cdef Search* state = &self.state
        cdef Room* room = state.room
        cdef const Tile* tiles = self.query.tiles.tiles
        cdef const Tile* tile
        cdef Node root = self.query.trie.nodes[<size_t>ROOT]
        cdef size_t cell, edge, count = 0, cell_count = self.state.cell_count
        cdef uint8_t traits = 0
        memset(state.cells_of_edge, 0, sizeof(state.cells_of_edge))
        for cell in range(cell_count):
            tile = tiles + grid[cell]
            edge, traits = tile.edge, traits | tile.traits
            state.edge_of_cell[cell] = edge
            state.cells_of_edge[edge] |= bit(cell)
            room.arrivals.node[count], room.arrivals.cell[count] = root.base + edge, cell
            put_cells(room.arrivals.unused, count, ~bit(cell), True)
            count += root.edges >> edge & 1  # its length bits are 0
        state.arrival_count, self.long_cells = count, 0
        for cell in range(cell_count if traits & LONG else 0):
            tile = tiles + grid[cell]
            self.more_edges[cell] = tile.more_edges
            self.long_cells |= <uint64_t>(tile.traits & LONG != 0) << cell
        return traits

    cdef void finish_long_tiles(self) noexcept nogil:
        """Take each arrival on a long tile along the rest of its edges."""
        cdef Room* room = self.state.room
        cdef const Node* nodes = self.state.nodes
        cdef const uint8_t* edge
        cdef size_t i, arrival, node
        for i in range(self.steps.pick(&self.state, self.long_cells)):
            arrival = room.spare[i]
            edge, node = self.more_edges[room.arrivals.cell[arrival]], room.arrivals.node[arrival]
            while True:  # an `if` for the edge would be mispredicted
                node = (nodes[node].base + edge[0]) & -(nodes[node].edges >> edge[0] & 1)
                edge += 1
                if edge[0] == END_OF_EDGES:
                    break
            prefetch(nodes + node)
            room.arrivals.node[arrival] = node

    cdef void keep_hits_through(self, size_t cell) noexcept nogil:
        cdef Room* room = self.state.room
        cdef size_t i, kept = 0
        cdef uint64_t cells
        for i in range(self.state.hit_count):
            cells, room.hits.node[kept] = self.cells_of(i), room.hits.node[i]
            put_cells(room.hits.unused, kept, ~cells, self.state.is_wide)
            kept += cells >> cell & 1
        self.state.hit_count = kept

    cdef void index_values(self) noexcept nogil:
        """Fill in `values`: each further cell doubles the part of its table that is done."""
        cdef const Tile* tile
        cdef uint32_t* table
        cdef uint32_t value
        cdef size_t cell, bits, done
        for cell in range(self.state.cell_count):
            tile = self.query.tiles.tiles + self.request.grid[cell]
            value = tile.readings.value if tile.reading_count else 0
            value = self.query.scoring.with_cell(Worth(0, 1), cell, value).value
            table, done = self.state.room.values[cell // 7], bit(cell % 7)
            table[0] = 0
            for bits in range(done):
                table[done + bits] = table[bits] + value

    cdef Tally drop_repeats(self) noexcept nogil:
        """List in `spare` one hit of each word. Returns their tally, with points by length."""
        cdef Room* room = self.state.room
        cdef const int64_t* length_points = self.query.scoring.length_points
        cdef uint8_t* stamps = self.scratch.stamps
        cdef uint8_t stamp = self.scratch.next_stamp()
        cdef size_t first, i, hit, length, count = 0, hit_count = self.state.hit_count
        cdef int64_t score = 0
        # This loop is a seventh of the whole, so it takes four hits a turn. Repeats fill the last.
        for i in range(hit_count, hit_count + 4):
            room.hits.node[i] = room.hits.node[0]
        for first in range(0, hit_count, 4):
            for i in range(4):
                prefetch(stamps + (room.hits.node[first + i + AHEAD] & EDGE_MASK))
                room.spare[count] = hit = room.hits.node[first + i]
                count += stamps[hit & EDGE_MASK] < stamp
                stamps[hit & EDGE_MASK] = stamp

        for i in range(count, 0, -1):
            length = room.spare[i - 1] >> EDGE_BITS
            if unlikely(length == LOOK_UP_LENGTH):  # its node does not tell if it counts
                length = length_if_new(self.query, room.spare[i - 1], stamps, stamp)
                if length == 0:
                    count -= 1
                    room.spare[i - 1] = room.spare[count]
            score += length_points[length]
        return Tally(score, count)

    cdef Tally list_by_length(self, Find* finds) noexcept nogil:
        """Put down the words in order, where any hit of a word tells all, and length the points."""
        cdef const uint32_t* hits = self.state.room.spare
        cdef const int32_t* word_ids = self.query.trie.word_ids
        cdef const int64_t* length_points = self.query.scoring.length_points
        cdef Keyed* pairs = <Keyed*>self.state.room
        cdef Tally tally = self.drop_repeats()
        cdef size_t count = tally.word_count, i
        for i in range(count):
            pairs[i] = Keyed(word_ids[hits[i] & EDGE_MASK], length_of(self.query.trie, hits[i]))
        pairs = radix_sorted(pairs, pairs + count, count, self.query.trie.word_count)
        for i in range(count):
            finds[i] = Find(pairs[i].key, 0, length_points[pairs[i].item])
        return tally

    cdef size_t list_words(self, Keyed* pairs) noexcept nogil:
        """Pair word ids with hits: all that count, or just each word's first if that tells all."""
        cdef const uint32_t* hits = self.state.room.hits.node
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
        cdef Keyed* pairs = <Keyed*>self.state.room
        cdef const uint32_t* hits = self.state.room.hits.node
        cdef size_t count = self.list_words(pairs), i, hit
        cdef int64_t best = 0
        cdef bint is_last
        tally[0] = Tally(0, 0)
        pairs = radix_sorted(pairs, pairs + count, count, self.query.trie.word_count)
        pairs[count].key = UINT32_MAX
        for i in range(count):
            hit = pairs[i].item
            best = max(best, self.points_of(hit, length_of(self.query.trie, hits[hit])))
            if self.request.detail == COVER:
                finds.covers[tally.word_count] |= self.cells_of(hit)
            if finds is not None:
                finds.finds[tally.word_count] = Find(pairs[i].key, 0, best)
            is_last = pairs[i + 1].key != pairs[i].key  # an `if` would be mispredicted
            self.query.scoring.add(tally, best * is_last, is_last)
            best *= not is_last
        return 0

    cdef inline uint64_t cells_of(self, size_t hit) noexcept nogil:
        cdef uint64_t cells = ~get_cells(self.state.room.hits.unused, hit, self.state.is_wide)
        return cells if self.state.is_wide else <uint32_t>cells

    cdef inline int64_t points_of(self, size_t hit, size_t length) except -1 nogil:
        if not self.query.scoring.has_values:
            return self.query.scoring.length_points[length]
        cdef uint64_t cells = self.cells_of(hit), bonuses = self.bonus_cells
        cdef Worth worth = Worth(0, 1)
        cdef size_t table, cell, extra
        for table in range((self.state.cell_count + 6) // 7):
            worth.value += self.state.room.values[table][cells >> 7 * table & 127]
        while bonuses:  # all of the board's, so that the loop is always as long
            cell, bonuses = lowest_bit(bonuses), bonuses & (bonuses - 1)
            extra = (cells >> cell & 1) * (self.query.scoring.marks[cell].word_bonus - 1)
            worth.times = boosted(worth.times, 1 + extra)
        return self.query.scoring.points(length, worth)
