"""Searches a class for the boards that reach a score.

The search fixes one level after another. Once a cell shows a tile, the terms that are left are
those that do not use the cell, and those that use that tile. It merges the two, and goes on only if
their bound cannot be brought below the goal.
"""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from boggle._core.bits cimport bit
from boggle._core.scorer cimport Scorer
from boggle._core.scoring cimport Tally
from boggle.generate.proof._arena cimport TOO_LARGE, Arena, room
from boggle.generate.proof._nodes cimport FLAG_BITS, MOST_SOURCES, Node, Nodes, lanes_of
from boggle.generate.proof._patterns cimport MOST_CELLS, Patterns
from boggle.generate.proof._terms cimport Level, Terms
from boggle.generate.proof._tree cimport (
    FAMILY, MOST_BOUND, NODE, Branch, Link, Tree,
    build, lay_out, link_to, slot_for, tag_of, terms_of,
)


cdef enum:
    MOST_MEMORY = 1 << 30  # so that a link fits in 32 bits
    BYTES_A_TERM = 24  # with its share of the tree and the search
    GRAINS = 40  # a bound below this share of the goal is not worth tightening
    # With fewer levels fixed, a bound is seldom near the goal. Merges would be wasted there, so
    # the branches are only listed. Their number can double at each level, up to MOST_SOURCES.
    FIRST_MERGE = 3
    NO_GOAL = 1 << 30  # every bound is below it, so `tighten` only adds one up


@cython.final
cdef class Search:
    """Proves classes of one shape, one after another, within `memory`. For one thread.

    A board must be scored if its bound reaches `goal`, which is `at_least` in the units of the
    patterns' weights. `cell_order` gets a class and how many terms use each of its cells, and
    returns the order in which to fix them. Any order gives the same boards.
    """

    cdef Patterns patterns
    cdef Terms terms
    cdef Nodes nodes
    cdef Scorer scorer
    cdef object cell_order, report
    cdef int goal
    cdef int64_t at_least
    cdef uint8_t[::1] memory
    cdef Arena arena
    cdef Tree tree
    cdef uint32_t grid[MOST_CELLS]

    def __cinit__(
        self, Patterns patterns not None, Scorer scorer not None, cell_order, int goal,
        int64_t at_least, uint8_t[::1] memory not None,
    ):
        if (
            patterns.cell_count != scorer.rows * scorer.cols
            or not 0 < goal <= MOST_BOUND
            or not all([0 < patterns.weights[kind] <= goal for kind in range(patterns.kind_count)])
            or not 0 < memory.shape[0] <= MOST_MEMORY
            or <size_t>&memory[0] % 8
            or memory.shape[0] % 8
        ):
            raise ValueError("the arguments do not fit these patterns")
        self.patterns, self.scorer, self.cell_order = patterns, scorer, cell_order
        self.goal, self.at_least = goal, at_least
        self.memory, self.tree.memory = memory, &memory[0]
        self.terms, self.nodes = Terms(), Nodes()
        self.nodes.tree, self.nodes.level_count = &self.tree, patterns.cell_count
        self.nodes.grain = goal // GRAINS + 1

    def bound(self, tile_sets):
        """The bound on a class before any search, or None if the class is too large."""
        cdef Branch branch
        if self.collect(tile_sets) or self.arrange(tile_sets):
            return None
        bounds = []
        for option in range(self.terms.levels[0].option_count):
            if build(&self.tree, self.terms, option, &self.arena, &branch):
                return None
            bounds.append(branch.bound)
        return min(bounds[0] + max(bounds[1:]), MOST_BOUND)

    def run(self, tile_sets, report):
        """Call `report` with the tile indexes of each board that reaches the score.

        `tile_sets` has a mask of tiles for each cell. Returns None, or if the memory has run out,
        the class that is left to prove. One board needs no memory.
        """
        cdef Branch without
        cdef const Level* first = &self.terms.levels[0]
        self.report, left = report, list(tile_sets)
        if all(tiles.bit_count() == 1 for tiles in tile_sets):
            for cell in range(self.patterns.cell_count):
                self.grid[cell] = tile_sets[cell].bit_length() - 1
            self.score()
            return None
        if self.collect(tile_sets):
            return tuple(left)
        if self.patterns.whole_weight < <uint64_t>self.goal:  # no board has more than all the words
            return None
        if self.arrange(tile_sets) or build(&self.tree, self.terms, 0, &self.arena, &without):
            return tuple(left)
        for option in range(1, first.option_count):
            if self.visit_first(option, without.link):
                return tuple(left)
            left[first.cell] -= bit(first.tiles[option])
        return None

    cdef int collect(self, tile_sets) except -1:
        cdef uint64_t sets[MOST_CELLS]
        cdef size_t at
        for at in range(self.patterns.cell_count):
            sets[at] = tile_sets[at]
            if not 0 < sets[at] < bit(self.patterns.tile_count):
                raise ValueError("each cell needs a set of the tiles")
        self.arena = Arena(self.tree.memory, self.tree.memory + self.memory.shape[0])
        with nogil:
            return self.patterns.collect(sets, &self.arena)

    cdef int arrange(self, tile_sets) except -1:
        cdef size_t order[MOST_CELLS]
        cdef size_t at, count = self.patterns.cell_count
        cdef uint64_t most = 0
        cells = self.cell_order(tile_sets, [self.patterns.uses[at] for at in range(count)])
        if sorted(cells) != list(range(count)):
            raise ValueError("the order must have each cell once")
        for at in range(count):
            order[at] = cells[at]
        if self.terms.arrange(self.patterns, order, &self.arena):
            return TOO_LARGE
        lay_out(&self.tree, self.terms)
        for at in range(1, self.terms.levels[0].option_count):
            most = max(most, self.terms.counts[at])
        return TOO_LARGE if self.terms.counts[0] + most > room(&self.arena, BYTES_A_TERM) else 0

    cdef int visit_first(self, size_t option, Link without) except -1:
        """Fix the first level. Its tile's branch is built now, and its memory then used again."""
        cdef Arena arena = self.arena
        cdef Branch branch
        cdef Link sources[2]
        with nogil:
            if build(&self.tree, self.terms, option, &arena, &branch):
                return TOO_LARGE
            self.nodes.start(arena)
            self.grid[self.terms.levels[0].cell] = self.terms.levels[0].tiles[option]
            sources = [without, branch.link]
            self.visit(sources, 2, 1)
        return TOO_LARGE if self.nodes.is_full else 0

    cdef int visit(self, const Link* sources, size_t count, size_t depth) except -1 nogil:
        """The levels before `depth` are fixed, and `sources` have the terms that are left."""
        cdef Node* node = self.nodes.merge_afresh(sources, count, depth)
        if self.nodes.is_full:
            return 0
        cdef int bound = self.nodes.tighten(
            node, depth, self.goal if depth >= FIRST_MERGE else NO_GOAL
        )
        self.patterns.meter.spend(1 + 16 * self.nodes.made)
        self.nodes.made = 0
        if bound < self.goal or self.nodes.is_full:
            return 0
        if depth == self.patterns.cell_count:
            return self.score()

        cdef const Level* level = &self.terms.levels[depth]
        cdef Link whole = link_to(&self.tree, node, NODE)
        cdef Link parts[MOST_SOURCES]
        cdef size_t option, slot, part_count
        bound -= self.nodes.top(node, depth)
        for option in range(1, level.option_count):
            slot = slot_for(&self.tree, depth, option)
            if bound + (lanes_of(node)[slot] >> FLAG_BITS) < self.goal:
                continue
            self.grid[level.cell] = level.tiles[option]
            if depth < FIRST_MERGE:
                part_count = self.fix(sources, count, depth, option, parts)
            else:
                part_count = self.fix(&whole, 1, depth, option, parts)
            self.visit(parts, part_count, depth + 1)
        return 0

    cdef size_t fix(
        self, const Link* sources, size_t count, size_t level, size_t option, Link* out
    ) noexcept nogil:
        """List what is left of the sources once `level` has a tile. Returns how many parts.

        A family or a node serves as its own part without the level, whose slots it has last.
        """
        cdef size_t at, written = 0
        for at in range(count):
            if tag_of(sources[at]) < FAMILY:
                out[written] = terms_of(&self.tree, sources[at], level, level, 0)
            else:
                out[written] = sources[at]
            written += out[written] != 0
            out[written] = self.nodes.under(sources[at], level, level, option)
            written += out[written] != 0
        return written

    cdef int score(self) except -1 nogil:
        cdef Tally tally
        self.scorer.score(self.grid, &tally)
        if tally.score >= self.at_least:
            with gil:
                self.report([self.grid[cell] for cell in range(self.patterns.cell_count)])
        return 0
