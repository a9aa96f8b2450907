"""Merges branches of the tree, which tightens their bound.

Apart, two branches can each pick their own best tile for a cell. Merged, they must agree on one.

A *node* stands for all the terms of its *sources*, which are branches or other nodes. It is a
header, a *lane* for each slot, and the links to its sources. A lane is a bound and two flags.

Merging is lazy. A lane starts as the sum of the sources' bounds for its slot, and what they have
under that slot is merged only if that may bring the whole below a goal. Each lane is a true bound
at all times, so the choice of what to tighten can cost time, but never a board.

A node belongs to the *depth* of the search at which its topmost ancestor was merged, and each depth
has its own pile of memory. What is worked out about a node therefore lasts until the search backs
out of that depth.
"""

cimport cython
from libc.stdint cimport int16_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memset

from boggle._core.bits cimport prefetch
from boggle.generate.proof._arena cimport Arena, take
from boggle.generate.proof._patterns cimport MOST_CELLS
from boggle.generate.proof._tree cimport (
    FAMILY, LANES, MOST_BOUND, NODE, Branch, Link, Tree,
    branch_of, first_slot, link_to, slot_for, tag_of, target_of, terms_of,
)


cdef enum:
    BLOCK_BYTES = 1 << 14  # the links of the widest node must fit
    CACHE_LINE = 64
    LOOSE = 1  # the lane is a sum that may yet be tightened. Its child is then always a node
    OPENED = 2  # the link to its child is set
    BOUND_MASK = MOST_BOUND << FLAG_BITS


@cython.final
cdef class Nodes:
    cdef void start(self, Arena arena) noexcept nogil:
        """Forget every node, and take this memory for new ones."""
        self.arena, self.is_full = arena, False
        memset(self.piles, 0, sizeof(self.piles))

    cdef Node* merge_afresh(self, const Link* sources, size_t count, size_t level) noexcept nogil:
        """The topmost node of the depth `level`, in place of all that were of that depth."""
        self.piles[level].current, self.piles[level].space = NULL, Arena(NULL, NULL)
        return self.merge(sources, count, level, level)

    cdef Node* merge(
        self, const Link* sources, size_t count, size_t level, size_t depth
    ) noexcept nogil:
        """A node of the sources' slots from `level` on, or NULL if the memory is full."""
        cdef size_t at, end = self.tree.ends[level]
        cdef Node* node = <Node*>self.allocate(
            depth, sizeof(Node) + end * sizeof(uint16_t) + (count + 1) // 2 * 2 * sizeof(Link)
        )
        if node == NULL:
            return NULL
        self.made += 1
        node[0] = Node(0, level, depth, count)
        cdef uint16_t* lanes = lanes_of(node)
        for at in range(count):
            (<Link*>(lanes + end))[at] = sources[at]
        if count == 2 and tag_of(sources[0]) == NODE == tag_of(sources[1]):  # the usual case
            add_lanes(lanes_at(self.tree, sources[0]), lanes_at(self.tree, sources[1]), lanes, end)
        else:
            memset(lanes, 0, end * sizeof(uint16_t))
            for at in range(count):
                add_source(self.tree, sources[at], level, lanes)
        return node

    cdef inline Link under(
        self, Link source, size_t first, size_t level, size_t option
    ) noexcept nogil:
        """What a source, seen from the level `first`, has for one tile of `level`."""
        cdef size_t slot = slot_for(self.tree, level, option)
        if tag_of(source) == NODE:
            return self.child(<Node*>target_of(self.tree, source), level, slot)
        if tag_of(source) == FAMILY:
            return branch_of(self.tree, source, slot)
        return terms_of(self.tree, source, first, level, option)

    cdef inline Link child(self, Node* node, size_t level, size_t slot) noexcept nogil:
        cdef uint16_t lane = lanes_of(node)[slot]
        if lane & OPENED:
            return (<Link*>target_of(self.tree, node.children))[slot]
        return self.open(node, level, slot) if lane else 0

    cdef Link open(self, Node* node, size_t level, size_t slot) noexcept nogil:
        """Make the child of a slot. Most of a proof's time goes in waiting for what this reads."""
        cdef size_t at, count = 0, end = self.tree.ends[node.level]
        cdef size_t option = slot - slot_for(self.tree, level, 0)
        cdef const Link* sources = <Link*>(lanes_of(node) + end)
        cdef Link parts[MOST_SOURCES]
        cdef const uint8_t* target
        cdef void* made
        for at in range(node.source_count):
            parts[count] = self.under(sources[at], node.level, level, option)
            target = <const uint8_t*>target_of(self.tree, parts[count])
            prefetch(target)
            prefetch(target + CACHE_LINE)
            count += parts[count] != 0
        if count > 1 or tag_of(parts[0]) != NODE and lanes_of(node)[slot] & LOOSE:
            made = self.merge(parts, count, level + 1, node.depth)
            parts[0] = link_to(self.tree, made, NODE) if made else 0
        if not node.children:
            made = self.allocate(node.depth, end * sizeof(Link))
            node.children = link_to(self.tree, made, NODE) if made else 0
        if self.is_full:
            return 0
        (<Link*>target_of(self.tree, node.children))[slot] = parts[0]
        lanes_of(node)[slot] |= OPENED
        return parts[0]

    cdef inline int top(self, const Node* node, size_t level) noexcept nogil:
        """The highest bound among the tiles of a level."""
        cdef const int16_t* lanes = <const int16_t*>lanes_of(node)
        cdef size_t start = self.tree.ends[level + 1]
        cdef int16_t top = 0
        while start < self.tree.ends[level]:
            top = max(top, highest_lane(lanes + start))
            start += LANES
        return top >> FLAG_BITS

    cdef int tighten(self, Node* node, size_t first, int goal) noexcept nogil:
        """A bound on `node`: the first one found that is below `goal`, or else the last."""
        cdef int tops[MOST_CELLS]
        cdef int share, rest = 0
        cdef size_t level
        for level in range(first, self.level_count):
            tops[level] = self.top(node, level)
            rest += tops[level]
        cdef int total = rest + (lanes_of(node)[0] >> FLAG_BITS)

        # Gains come cheapest near the top of a tree, so each level is first asked for its share of
        # the excess, and only then for all that is left. Under the last level is nothing to merge.
        for level in range(first, self.level_count - 1):
            if total >= goal and tops[level] >= self.grain:
                share = <uint64_t>(total - goal) * tops[level] // rest
                rest -= tops[level]
                total -= tops[level]
                tops[level] = self.tighten_level(node, level, tops[level], tops[level] - share)
                total += tops[level]
        for level in range(first, self.level_count - 1):
            if total >= goal and tops[level] >= self.grain:
                total -= tops[level]
                total += self.tighten_level(node, level, tops[level], goal - total)
        return total

    cdef inline int tighten_level(self, Node* node, size_t level, int top, int goal) noexcept nogil:
        """Tighten whichever tile is highest, until it is below `goal` or will go no lower."""
        cdef uint16_t* lanes = lanes_of(node)
        cdef size_t slot
        cdef Link child
        cdef int tighter
        goal = max(goal, self.grain)
        while top >= goal:
            slot = slot_for(self.tree, level, 1)
            while lanes[slot] >> FLAG_BITS != top:
                slot += 1
            if not lanes[slot] & LOOSE:
                break
            child = self.child(node, level, slot)
            if self.is_full:
                break
            tighter = self.tighten(<Node*>target_of(self.tree, child), level + 1, goal)
            lanes[slot] = min(top, tighter) << FLAG_BITS | OPENED | LOOSE * (tighter < goal)
            top = self.top(node, level)
        return top

    cdef inline void* allocate(self, size_t depth, size_t size) noexcept nogil:
        cdef Pile* pile = &self.piles[depth]
        if <size_t>(pile.space.end - pile.space.next) < size and not self.add_block(pile):
            return NULL
        pile.space.next += size
        return pile.space.next - size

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
        pile.space.next = <uint8_t*>pile.current + 8  # past the link, and aligned on any machine
        pile.space.end = <uint8_t*>pile.current + BLOCK_BYTES
        return True


cdef inline const uint16_t* lanes_at(const Tree* tree, Link node) noexcept nogil:
    return lanes_of(<const Node*>target_of(tree, node))


cdef inline void add_source(
    const Tree* tree, Link source, size_t level, uint16_t* lanes
) noexcept nogil:
    """Add its bounds from `level` on. It may have slots of earlier levels, which are left out."""
    cdef const Branch* branches = <const Branch*>target_of(tree, source)
    cdef const uint64_t* terms = <const uint64_t*>branches
    cdef size_t at, end = tree.ends[level]
    if tag_of(source) == NODE:
        add_lanes(lanes, lanes_at(tree, source), lanes, end)
    elif tag_of(source) == FAMILY:
        for at in range(branches.link):
            if branches[at].slot >= end:
                break
            add_bound(&lanes[branches[at].slot], branches[at].bound)
    else:
        for at in range(tag_of(source)):
            add_bound(
                &lanes[first_slot(tree, terms[at], level)], tree.weights[terms[at] & tree.kind_mask]
            )


cdef inline void add_bound(uint16_t* lane, uint32_t bound) noexcept nogil:
    lane[0] = min(lane[0] + (bound << FLAG_BITS), <uint32_t>BOUND_MASK) | LOOSE * (lane[0] != 0)


cdef inline void add_lanes(
    const uint16_t* lefts, const uint16_t* rights, uint16_t* out, size_t count
) noexcept nogil:
    """A sum is loose if either part is, or if neither is empty."""
    cdef int16_t sums[LANES]  # apart from `out`, or a compiler must allow for an overlap
    cdef int16_t left, right, room
    cdef size_t block
    cdef int lane
    for block in range(count // LANES):
        for lane in range(LANES):
            left, right = lefts[block * LANES + lane], rights[block * LANES + lane]
            room = BOUND_MASK - (left & BOUND_MASK)
            sums[lane] = (left & BOUND_MASK) + min(<int16_t>(right & BOUND_MASK), room)
            sums[lane] |= (left | right | (min(left, right) > 0)) & LOOSE
        for lane in range(LANES):
            out[block * LANES + lane] = sums[lane]


cdef inline int16_t highest_lane(const int16_t* lanes) noexcept nogil:
    cdef int16_t top = 0
    cdef int lane
    for lane in range(LANES):
        top = max(top, lanes[lane])
    return top
