"""The tuned search for boards of more cells than a mask holds. Read _solver.pyx first.

It too takes forks off a stack in batches, in loops without a branch. But in place of the cells that
it has used, a fork has its *trail*: a 1, and then three bits for the direction of each move. A
table by the last four moves says which directions lead back to a cell of theirs. A longer loop is
not seen, so a hit of seven cells or more, which few are, is checked by unwinding its trail.

A board whose paths outgrow a trail, or are too many, is handed on to the general kernel.
"""

cimport cython
from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memset

from boggle._core.bits cimport bit, highest_bit, lowest_bit, prefetch, unlikely
from boggle._core.grid cimport columns_right, rows_down
from boggle._core.memory cimport resized
from boggle._core.query cimport ANYWHERE, TALLY, Query, Request
from boggle._core.records cimport Records
from boggle._core.scoring cimport Tally, Worth
from boggle._core.scratch cimport ROOM, length_if_new, length_of
from boggle._core.tile_table cimport END_OF_EDGES, LONG, SPECIAL
from boggle._core.trie cimport DEAD_EDGE, EDGE_BITS, EDGE_MASK, LOOK_UP_LENGTH, ROOT, Node, follow


cdef extern from "_core/steps/large_avx2.h" nogil:
    void avx2_look_around(const Node*, const Shifts*, Arrivals*, size_t) noexcept


cdef enum:
    MOST_CELLS = 22  # of a path
    SHORTEST_LOOP = 6  # in moves, of those that the table misses
    RECENT = (1 << 12) - 1  # the last four moves of a trail
    # A board is repetitive past the first figure, plus the second for each cell started from. A
    # small one may well be rich all over, so its cells get the third figure on top.
    MAX_MOVES = 1 << 18
    MOVES_A_CELL = 2000
    MORE_MOVES_A_CELL = 6000
    SMALL_CELLS = 1024

cdef uint8_t open_directions[2 * (RECENT + 1)]  # by a trail, cut to its last four moves
cdef uint8_t shift_of_edge[DEAD_EDGE + 1]
shift_of_edge[:] = [*range(31, 31 - DEAD_EDGE, -1), 32]


cdef void index_open_directions() noexcept:
    cdef int trail, rest, down, right, direction
    for trail in range(1, 2 * (RECENT + 1)):
        open_directions[trail], rest, down, right = 255, trail, 0, 0
        while rest >= 8:
            down, right = down - rows_down(rest & 7), right - columns_right(rest & 7)
            rest >>= 3
            for direction in range(8):
                if rows_down(direction) == down and columns_right(direction) == right:
                    open_directions[trail] &= ~(1 << direction)


index_open_directions()


cdef bint can_be_large(Query query) noexcept:
    """Whether a place fits beside a fork's moves, and a node's number in a hit."""
    return (query.rows + 2) * (query.cols + 2) <= 1 << 24 and query.trie.node_count <= EDGE_MASK


cdef inline uint64_t most_moves(uint64_t cells) noexcept nogil:
    return MAX_MOVES + MOVES_A_CELL * cells + MORE_MOVES_A_CELL * min(cells, <uint64_t>SMALL_CELLS)


@cython.final
cdef class LargeKernel:
    def __cinit__(self, Records records not None, bint has_avx2):
        self.records, self.grid, self.scratch = records, records.grid, records.scratch
        self.query, self.has_avx2 = self.grid.query, has_avx2
        self.shifts = <Shifts*>resized(NULL, self.grid.place_count, sizeof(Shifts))

    def __dealloc__(self):
        free(self.shifts)

    cdef int search(self, Request request) except -1 nogil:
        """Fill in `tally`, and the records if more is asked. Returns False to hand the board on."""
        cdef Arrivals arrivals
        cdef Fork* forks = <Fork*>self.scratch.room
        cdef Fork* top = forks
        cdef size_t cell = 0, cell_count = self.query.rows * self.query.cols, count, place, at
        cdef uint64_t move_count = 0, trails
        cdef Node root = self.query.trie.nodes[ROOT]
        self.grid.lay(request.grid)
        if self.grid.traits & SPECIAL:
            return False
        self.index_shifts()
        self.through = 0 if request.through == ANYWHERE else self.grid.place(request.through)
        self.needs_paths = request.detail != TALLY or self.through or self.query.scoring.has_values
        self.tally, self.stamp = Tally(0, 0), self.scratch.next_stamp()
        self.records.clear(request.detail)

        while top != forks or cell < cell_count:
            count = min(<size_t>(top - forks), <size_t>BATCH)
            top = self.make_moves(top - count, count, &arrivals)
            while count < BATCH // 2 and cell < cell_count:  # new paths fill a thin batch
                place = self.grid.place(cell)
                cell += 1
                if root.edges >> self.grid.edges[place] & 1 and (
                    not self.through
                    or self.grid.distance(place, self.through) < self.query.trie.longest
                ):
                    arrivals.trail[count], arrivals.place[count] = 1, place
                    arrivals.node[count] = root.base + self.grid.edges[place]
                    count += 1
            move_count, trails = move_count + count, 0
            for at in range(count):
                trails |= arrivals.trail[at]
            if (
                trails >> 3 * (MOST_CELLS - 1)
                or move_count > min(most_moves(cell), self.query.budget)
                or <size_t>(top - forks) + 2 * BATCH > ROOM // sizeof(Fork)
            ):
                return False
            self.query.meter.share = cell / <double>cell_count
            self.query.meter.spend(1 + count // 2)

            if self.grid.traits & LONG:
                self.finish_tiles(&arrivals, count)
            self.look_around(&arrivals, count)
            top = self.arrive(&arrivals, &count, top)
            if self.needs_paths:
                self.record(&arrivals, count)
            else:
                self.add_up(&arrivals, count)
        if self.needs_paths:
            self.records.add_up(&self.tally)
        return True

    cdef void count_words(self, int64_t* board_counts) noexcept nogil:
        """Add 1 for each word of the board, in `board_counts` or by way of the scratch."""
        if self.needs_paths:
            self.records.count_words(board_counts)
        else:
            self.scratch.count_hits(self.scratch.found, self.tally.word_count)

    cdef void index_shifts(self) noexcept nogil:
        cdef const uint8_t* edges = self.grid.edges
        cdef Shifts* shifts = self.shifts
        cdef size_t direction, place, margin = self.grid.width + 1
        cdef Py_ssize_t offsets[8]
        for direction in range(8):
            offsets[direction] = self.grid.offsets[direction]
        for place in range(margin, self.grid.place_count - margin):
            for direction in range(8):
                shifts[place][direction] = shift_of_edge[(edges + place)[offsets[direction]]]
            if not self.query.diagonals:
                memset(shifts[place] + 4, shift_of_edge[<size_t>DEAD_EDGE], 4)

    cdef Fork* make_moves(self, Fork* batch, size_t count, Arrivals* arrivals) noexcept nogil:
        """Make each fork's first move, and put the fork back if it has others."""
        cdef const Node* nodes = self.query.trie.nodes
        cdef const uint8_t* edges = self.grid.edges
        cdef const int32_t* offsets = self.grid.offsets
        cdef size_t at, direction, kept = 0
        cdef uint32_t node, place
        cdef Fork fork
        for at in range(count):
            fork = batch[at]
            direction = lowest_bit(fork.place_and_moves)
            place = (fork.place_and_moves >> 8) + offsets[direction]
            node = fork.base + edges[place]
            prefetch(nodes + node)
            arrivals.trail[at] = 8 * fork.trail + direction
            arrivals.node[at], arrivals.place[at] = node, place
            fork.place_and_moves &= fork.place_and_moves - 1
            batch[kept] = fork
            kept += <uint8_t>fork.place_and_moves != 0
        return batch + kept

    cdef void finish_tiles(self, Arrivals* arrivals, size_t count) noexcept nogil:
        """Follow the other edges of each tile that has several."""
        cdef size_t at, waiting_count = 0
        cdef const uint8_t* edge
        cdef uint32_t* node
        for at in range(count):
            arrivals.picked[waiting_count] = at
            waiting_count += self.grid.tiles[arrivals.place[at]].traits & LONG != 0
        for at in range(waiting_count):
            node = arrivals.node + arrivals.picked[at]
            edge = self.grid.tiles[arrivals.place[arrivals.picked[at]]].more_edges
            while edge[0] != END_OF_EDGES:
                node[0] = follow(self.query.trie.nodes[node[0]], edge[0])
                edge += 1

    cdef void look_around(self, Arrivals* arrivals, size_t count) noexcept nogil:
        """Find each arrival's `moves`: the directions in which its node has a tile's edge."""
        cdef const Node* nodes = self.query.trie.nodes
        cdef const Shifts* shifts = self.shifts
        cdef uint64_t edges, moves
        cdef size_t at, direction
        if self.has_avx2:
            avx2_look_around(nodes, shifts, arrivals, count)
            return
        for at in range(count):
            edges, moves = nodes[arrivals.node[at]].edges, 0
            for direction in range(8):
                moves = 2 * moves + (edges << shifts[arrivals.place[at]][7 - direction] & bit(31))
            arrivals.moves[at] = moves >> 31

    cdef Fork* arrive(self, Arrivals* arrivals, size_t* count, Fork* top) noexcept nogil:
        """Push a fork wherever a path can go on, and pick the arrivals at which a word ends."""
        cdef const Node* nodes = self.query.trie.nodes
        cdef uint32_t least = min(self.query.scoring.shortest, <size_t>LOOK_UP_LENGTH) << EDGE_BITS
        cdef size_t at, pushed = 0, hit_count = 0, arrival_count = count[0]
        cdef uint64_t trail
        cdef uint32_t moves
        cdef Node node
        for at in range(arrival_count):
            node, trail = nodes[arrivals.node[at]], arrivals.trail[at]
            moves = arrivals.moves[at] & open_directions[min(trail, trail & RECENT | RECENT + 1)]
            top[pushed] = Fork(trail, node.base, arrivals.place[at] << 8 | moves)
            pushed += moves != 0
            arrivals.picked[hit_count] = at
            hit_count += node.edges >= least
        count[0] = hit_count
        return top + pushed

    cdef inline Hit hit(self, const Arrivals* arrivals, size_t number) noexcept nogil:
        cdef size_t at = arrivals.picked[number]
        cdef uint32_t node = arrivals.node[at]
        node |= self.query.trie.nodes[node].edges & ~<uint32_t>EDGE_MASK
        return Hit(arrivals.trail[at], node, arrivals.place[at])

    cdef void add_up(self, const Arrivals* arrivals, size_t count) noexcept nogil:
        """Tally the words that are new, where points go by length alone."""
        cdef uint32_t places[MOST_CELLS + 1]
        cdef uint8_t* stamps = self.scratch.stamps
        cdef uint8_t stamp = self.stamp
        cdef uint32_t* found = self.scratch.found
        cdef const int64_t* length_points = self.query.scoring.length_points
        cdef size_t at, length
        cdef Tally tally = self.tally
        cdef Hit hit
        for at in range(count):
            prefetch(stamps + arrivals.node[arrivals.picked[at]])
        for at in range(count):
            hit = self.hit(arrivals, at)
            if unlikely(hit.trail >> 3 * SHORTEST_LOOP) and not self.unwind(hit, places):
                continue
            length = length_if_new(self.query, hit.node, stamps, stamp)
            found[tally.word_count] = hit.node
            tally.score += length_points[length]
            tally.word_count += length != 0
        self.tally = tally

    cdef int record(self, const Arrivals* arrivals, size_t count) except -1 nogil:
        cdef uint32_t places[MOST_CELLS + 1]
        cdef size_t number, at, size, length
        cdef bint counts
        cdef Worth worth
        cdef Hit hit
        for number in range(count):
            prefetch(self.query.trie.word_ids + arrivals.node[arrivals.picked[number]])
        for number in range(count):
            hit = self.hit(arrivals, number)
            size = self.unwind(hit, places)
            length = length_of(self.query.trie, hit.node)
            counts, worth = not self.through, Worth(0, 1)
            for at in range(size if self.through else 0):
                counts |= places[at] == self.through
            for at in range(size if self.query.scoring.has_values else 0):
                worth = self.query.scoring.with_cell(
                    worth, self.grid.cell(places[at]), self.grid.tiles[places[at]].readings.value
                )
            if size and counts and length >= self.query.scoring.shortest:
                self.records.offer(
                    self.query.trie.word_ids[hit.node & EDGE_MASK],
                    self.query.scoring.points(length, worth),
                    places,
                    size,
                )
        return 0

    cdef size_t unwind(self, Hit hit, uint32_t* places) noexcept nogil:
        """Put down a hit's places, and then a 0. Returns their number, or 0 if one comes twice."""
        cdef size_t size = highest_bit(hit.trail) // 3 + 1, at, later
        places[size], places[size - 1] = 0, hit.place
        for at in range(size - 1, 0, -1):
            places[at - 1] = <int>places[at] - self.grid.offsets[hit.trail & 7]
            hit.trail >>= 3
            for later in range(at - 1 + SHORTEST_LOOP, size):
                if places[later] == places[at - 1]:
                    return 0
        return size
