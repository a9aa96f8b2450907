"""Searches the tree of a class for the boards that reach a score.

The search fixes one cell after another. Once a cell shows a tile, the words that are left are those
under its option 0 and those under that tile, so the two branches are *merged*. That tightens the
bound: the two could each pick their own best tile for a later cell, and now must agree on one.

Merging is lazy. A merged node starts with the sums of its two sources' bounds, and a child is
merged only if that may bring the whole below the goal. Each bound in each node is valid at all
times, so the choice of what to tighten can cost time, but never a board.

A node is a header, a bound for each option, and then a link for each option. A node belongs to the
*depth* of the search at which its topmost ancestor was merged, and each depth has its own pile of
memory. What is worked out about a node therefore lasts until the search backs out of that depth.
"""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint16_t, uint32_t
from libc.string cimport memset

from boggle._core.bits cimport bit, prefetch
from boggle._core.scorer cimport Scorer
from boggle._core.scoring cimport Tally
from boggle.generate.proof._arena cimport TOO_LARGE, Arena, take
from boggle.generate.proof._terms cimport MOST_CELLS, Terms
from boggle.generate.proof._tree cimport COUNT_BITS, MOST_BOUND, Branch, Tree, build_tree


cdef enum:
    MOST_MEMORY = 1 << 30  # so that a branch's family and a node's links fit in 32 bits
    BLOCK_BYTES = 1 << 14
    LANES = 8  # bounds are added this many at a time, which compilers make one instruction
    GRAINS = 25  # a bound below this share of the goal is not worth tightening

cdef struct Node:
    uint32_t left, right  # the sources of a merged node, as offsets into the memory
    uint32_t depth  # 0 for a copy of a branch of the tree
    # These have a bit for each option.
    uint32_t present  # some word is under it
    uint32_t loose  # its bound may yet be tightened
    uint32_t opened  # its link is the offset of its child. Until then a copy's is a family

cdef struct Block:
    Block* next

# Blocks that are filled with nodes in turn, and emptied all at once.
cdef struct Pile:
    Block* first
    Block* current
    Arena space  # what is left of the current block

# The parts of a node, which differ in size from one cell to the next.
cdef struct Layout:
    size_t option_count
    size_t bound_count  # rounded up to whole lanes
    size_t bytes


cdef inline uint16_t* bounds_of(Node* node) noexcept nogil:
    return <uint16_t*>(node + 1)


@cython.final
cdef class Search:
    """Proves classes of one shape, one after another, within `memory`. For one thread.

    `order` has the board's cell for each cell of `terms`. A board must be scored if its bound
    reaches `goal`, which is `at_least` in the units of the terms' weights.
    """

    cdef Terms terms
    cdef Scorer scorer
    cdef size_t order[MOST_CELLS]
    cdef int goal, grain
    cdef int64_t at_least
    cdef uint8_t[::1] memory
    cdef uint8_t* start

    cdef Arena arena
    cdef Tree tree
    cdef Layout layouts[MOST_CELLS]
    cdef Pile piles[MOST_CELLS]  # by depth
    cdef bint is_full  # from then on nodes are missing, and the search is void
    cdef size_t new_nodes  # since the meter was last told
    cdef uint32_t grid[MOST_CELLS]
    cdef object report

    def __cinit__(
        self, Terms terms not None, Scorer scorer not None, order, int goal, int64_t at_least,
        uint8_t[::1] memory not None,
    ):
        if (
            sorted(order) != list(range(terms.cell_count))
            or terms.cell_count != scorer.rows * scorer.cols
            or not 0 < goal <= MOST_BOUND
            or not 0 < memory.shape[0] <= MOST_MEMORY
            or <size_t>&memory[0] % 8
            or memory.shape[0] % 8
        ):
            raise ValueError("the arguments do not fit these terms")
        self.terms, self.scorer, self.memory, self.start = terms, scorer, memory, &memory[0]
        self.goal, self.grain, self.at_least = goal, goal // GRAINS + 1, at_least
        for cell, board_cell in enumerate(order):
            self.order[cell] = board_cell

    def bound(self, tile_sets):
        """The bound on a class before any search, or None if the class is too large."""
        if self.build(tile_sets) == TOO_LARGE:
            return None
        return self.tree.levels[0].bound if self.terms.count else 0

    def run(self, tile_sets, report):
        """Call `report` with the tile indexes of each board that reaches the score.

        `tile_sets` has a mask of tiles for each cell of the board. Returns False if the class is
        too large, and then only some of its boards have been reported. One board never is.
        """
        self.report, self.is_full = report, False
        if all(tiles.bit_count() == 1 for tiles in tile_sets):
            for cell in range(self.terms.cell_count):
                self.grid[cell] = tile_sets[cell].bit_length() - 1
            self.score()
            return True
        if self.build(tile_sets) == TOO_LARGE:
            return False
        if not self.terms.count:
            return True
        with nogil:
            self.visit_root()
        return not self.is_full

    cdef int build(self, tile_sets) except -1:
        cdef uint32_t sets[MOST_CELLS]
        cdef size_t cell
        for cell in range(self.terms.cell_count):
            sets[cell] = tile_sets[self.order[cell]]
            if not 0 < sets[cell] < bit(self.terms.tile_count):
                raise ValueError("each cell needs a set of the tiles")
        self.arena = Arena(self.start, self.start + self.memory.shape[0])
        with nogil:
            if self.terms.collect(sets, &self.arena) == TOO_LARGE:
                return TOO_LARGE
            return build_tree(&self.tree, self.terms, &self.arena) if self.terms.count else 0

    cdef void lay_out(self) noexcept nogil:
        cdef size_t cell, options, bounds
        for cell in range(self.terms.cell_count):
            options = self.terms.cells[cell].option_count
            bounds = (options + LANES - 1) // LANES * LANES
            self.layouts[cell] = Layout(
                options,
                bounds,
                sizeof(Node) + bounds * sizeof(uint16_t) + options * sizeof(uint32_t),
            )

    cdef int visit_root(self) except -1 nogil:
        """Few nodes serve two tiles of the first cell, so each tile gets the whole arena."""
        cdef Arena whole = self.arena
        cdef Node* root
        cdef size_t option
        self.lay_out()
        for option in range(1, self.layouts[0].option_count):
            self.arena = whole
            memset(self.piles, 0, sizeof(self.piles))
            root = self.copy(0, self.tree.levels[0].family)
            if self.is_full:
                break
            self.visit(root, 0, option)
        return 0

    cdef int visit(self, Node* node, size_t cell, size_t option) except -1 nogil:
        """Fix `cell` to a tile. The cells before it are fixed, and `node` has what is left."""
        cdef size_t depth = cell + 1
        if self.is_full or bounds_of(node)[0] + bounds_of(node)[option] < self.goal:
            return 0
        self.grid[self.order[cell]] = self.terms.cells[cell].tiles[option]
        if depth == self.terms.cell_count:
            return self.score()

        self.piles[depth].current, self.piles[depth].space = NULL, Arena(NULL, NULL)
        cdef Node* rest = self.merge(
            self.child(node, cell, 0), self.child(node, cell, option), cell + 1, depth
        )
        cdef int bound = self.tighten(rest, cell + 1, self.goal)
        self.terms.meter.spend(1 + 4 * self.new_nodes)
        self.new_nodes = 0
        if bound >= self.goal:
            for option in range(1, self.layouts[cell + 1].option_count):
                self.visit(rest, cell + 1, option)
        return 0

    cdef int score(self) except -1 nogil:
        cdef Tally tally
        self.scorer.score(self.grid, &tally)
        if tally.score >= self.at_least:
            with gil:
                self.report([self.grid[cell] for cell in range(self.terms.cell_count)])
        return 0

    cdef int tighten(self, Node* node, size_t cell, int goal) noexcept nogil:
        """A bound on `node`: the first one found that is below `goal`, or else the best."""
        if self.is_full:
            return 0
        cdef uint16_t* bounds = bounds_of(node)
        cdef size_t option, count = self.layouts[cell].option_count
        cdef uint32_t ranked = 0
        for option in range(1, count):
            ranked = max(ranked, <uint32_t>bounds[option] << 8 | option)
        cdef size_t best = ranked & 255
        cdef int top = bounds[best]
        if bounds[0] + top < goal:
            return bounds[0] + top

        # Gains come cheapest near the top of a tree, so option 0 is first asked only for its share.
        self.tighten_option(
            node, cell, 0, max(goal - top, <int>(<int64_t>goal * bounds[0] // (bounds[0] + top)))
        )
        self.tighten_option(node, cell, best, goal - bounds[0])
        top = bounds[best]
        for option in range(1, count):
            if bounds[option] > top:
                self.tighten_option(node, cell, option, max(goal - bounds[0], top + 1))
                top = max(top, <int>bounds[option])
        self.tighten_option(node, cell, 0, goal - top)
        return bounds[0] + top

    cdef inline void tighten_option(
        self, Node* node, size_t cell, size_t option, int goal
    ) noexcept nogil:
        cdef uint16_t* bound = bounds_of(node) + option
        goal = max(goal, self.grain)
        if bound[0] < goal or not node.loose >> option & 1:
            return
        cdef int tighter = self.tighten(self.child(node, cell, option), cell + 1, goal)
        bound[0] = min(<int>bound[0], tighter)
        node.loose &= ~(<uint32_t>(tighter >= goal) << option)

    cdef inline Node* child(self, Node* node, size_t cell, size_t option) noexcept nogil:
        """The node under an option, or NULL if no word is."""
        if node.opened >> option & 1:
            return self.node_at(self.links_of(node, cell)[option])
        return self.open(node, cell, option) if node.present >> option & 1 else NULL

    cdef Node* open(self, Node* node, size_t cell, size_t option) noexcept nogil:
        cdef uint32_t* link = self.links_of(node, cell) + option
        cdef Node* left = self.node_at(node.left)
        cdef Node* right = self.node_at(node.right)
        cdef Node* child
        if node.depth:
            prefetch(right)
            prefetch(self.links_of(left, cell) + option)
            prefetch(self.links_of(right, cell) + option)
            left = self.child(left, cell, option)
            prefetch(left)
            child = self.merge(left, self.child(right, cell, option), cell + 1, node.depth)
        else:
            child = self.copy(cell + 1, link[0])
        if self.is_full:
            return NULL
        link[0] = <uint8_t*>child - self.start
        node.opened |= bit(option)
        return child

    cdef inline Node* merge(
        self, Node* left, Node* right, size_t cell, size_t depth
    ) noexcept nogil:
        if left == NULL or right == NULL:
            return right if left == NULL else left
        cdef Node* node = self.new_node(cell, depth)
        if node == NULL:
            return NULL
        node.left, node.right = <uint8_t*>left - self.start, <uint8_t*>right - self.start
        node.present = left.present | right.present
        if cell + 1 < self.terms.cell_count:
            node.loose = left.loose | right.loose | (left.present & right.present)
        cdef size_t at = 0
        while at < self.layouts[cell].bound_count:
            add_lanes(bounds_of(left) + at, bounds_of(right) + at, bounds_of(node) + at)
            at += LANES
        return node

    cdef Node* copy(self, size_t cell, uint32_t family) noexcept nogil:
        """A node for the branch of the tree whose children are `family`."""
        cdef const Branch* children = self.tree.levels[cell + 1] + (family >> COUNT_BITS)
        cdef Node* node = self.new_node(cell, 0)
        if node == NULL:
            return NULL
        cdef uint32_t* links = self.links_of(node, cell)
        cdef size_t at
        memset(bounds_of(node), 0, self.layouts[cell].bound_count * sizeof(uint16_t))
        for at in range(<size_t>(family % (1 << COUNT_BITS))):
            node.present |= bit(children[at].option)
            bounds_of(node)[children[at].option] = children[at].bound
            links[children[at].option] = children[at].family
        if cell + 1 < self.terms.cell_count:
            prefetch(self.tree.levels[cell + 2] + (children.family >> COUNT_BITS))
        return node

    cdef inline Node* new_node(self, size_t cell, size_t depth) noexcept nogil:
        cdef Pile* pile = &self.piles[depth]
        cdef size_t size = self.layouts[cell].bytes
        if <size_t>(pile.space.end - pile.space.next) < size and not self.add_block(pile):
            return NULL
        cdef Node* node = <Node*>pile.space.next
        pile.space.next += size
        node[0] = Node(0, 0, depth, 0, 0, 0)
        self.new_nodes += 1
        return node

    cdef bint add_block(self, Pile* pile) noexcept nogil:
        """Go on to the pile's next block, which may be one that it filled before."""
        cdef Block** link = &pile.first if pile.current == NULL else &pile.current.next
        if link[0] == NULL:
            link[0] = <Block*>take(&self.arena, 1, BLOCK_BYTES)
            if link[0] == NULL:
                self.is_full = True
                return False
            link[0].next = NULL
        pile.current = link[0]
        pile.space = Arena(<uint8_t*>(pile.current + 1), <uint8_t*>pile.current + BLOCK_BYTES)
        return True

    cdef inline Node* node_at(self, uint32_t offset) noexcept nogil:
        return <Node*>(self.start + offset)

    cdef inline uint32_t* links_of(self, Node* node, size_t cell) noexcept nogil:
        return <uint32_t*>(bounds_of(node) + self.layouts[cell].bound_count)


cdef inline void add_lanes(
    const uint16_t* left, const uint16_t* right, uint16_t* out
) noexcept nogil:
    """No sum overflows: a merged bound is never above the bound of the tree's root."""
    cdef uint16_t sums[LANES]  # apart from `out`, or a compiler must allow for an overlap
    cdef int lane
    for lane in range(LANES):
        sums[lane] = left[lane] + right[lane]
    for lane in range(LANES):
        out[lane] = sums[lane]
