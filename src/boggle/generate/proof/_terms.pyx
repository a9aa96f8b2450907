"""Lists the terms of a class: each word, with each set of (cell, tile) pairs that spells it.

A term is 64 bits: a field for each cell, the first cell's highest, and then the word's length. A
field holds the cell's option, which is 0 if the word does not use the cell.

A walk of the board and the trie together would visit each prefix once for each of its paths. But a
class tells apart only a few groups of tiles, so this walk goes by *patterns*, sequences of groups.
It keeps the paths that fit the pattern and the prefixes that fit it in two lists. Every word in the
one can be laid along every path in the other, and only that product takes time.
"""

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memset

from boggle._core.bits cimport bit, highest_bit, lowest_bit
from boggle._core.meter cimport Meter
from boggle._core.trie cimport EDGE_BITS, LOOK_UP_LENGTH, QU_EDGE, ROOT, Node, Trie
from boggle.generate.proof._arena cimport TOO_LARGE, Arena, room, take


cdef enum:
    BYTES_A_TERM = 48  # with its share of the tree and the search. Until then the walk has the rest


@cython.final
cdef class Terms:
    """`neighbours` has a mask of cells for each cell, and `weights` a word's worth by length.

    The tiles that come first should be the commonest: the search then reads less memory.
    """

    def __cinit__(self, Trie trie not None, tiles, neighbours, weights, Meter meter not None):
        self.trie, self.meter = trie, meter
        self.cell_count, self.tile_count = len(neighbours), len(tiles)
        if trie.escapes or self.tile_count > MOST_TILES or not 0 < self.cell_count <= MOST_CELLS:
            raise ValueError("there are too many letters or cells")
        for tile in range(self.tile_count):
            self.edges[tile] = QU_EDGE if tiles[tile] == "qu" else trie.codes[tiles[tile]]
        for cell in range(self.cell_count):
            self.cells[cell].neighbours = neighbours[cell]
        for length in range(LONGEST):
            self.weights[length] = weights[length + 1]

    cdef int collect(self, const uint32_t* sets, Arena* arena) except -1 nogil:
        """List the terms at the front of the arena. `sets` has a mask of tiles for each cell."""
        cdef Path start
        cdef Prefix empty
        cdef Arena stack = arena[0]
        memset(&start, 0, sizeof(Path))
        memset(&empty, 0, sizeof(Prefix))
        start.next_cells, empty.node = bit(self.cell_count) - 1, ROOT
        self.form_groups(sets)
        self.number_options()
        if self.bits > 64:
            return TOO_LARGE
        self.count, self.capacity = 0, room(arena, BYTES_A_TERM)
        self.terms = <uint64_t*>take(&stack, self.capacity, sizeof(uint64_t))
        if self.walk(0, &start, 1, &empty, 1, stack):
            return TOO_LARGE
        take(arena, self.count, sizeof(uint64_t))
        return 0

    cdef void form_groups(self, const uint32_t* sets) noexcept nogil:
        cdef uint8_t sizes[MOST_TILES]
        cdef size_t tile, cell, group
        cdef uint32_t cells
        self.group_count = 0
        for tile in range(self.tile_count):
            cells = group = 0
            for cell in range(self.cell_count):
                cells |= (sets[cell] >> tile & 1) << cell
            while group < self.group_count and self.groups[group].cells != cells:
                group += 1
            if group == self.group_count:
                self.groups[group].cells, self.groups[group].edges, sizes[group] = cells, 0, 0
                self.group_count += 1
            self.groups[group].edges |= bit(self.edges[tile])
            self.ranks[self.edges[tile]] = sizes[group]
            sizes[group] += 1

    cdef void number_options(self) noexcept nogil:
        """Number each cell's tiles group by group, and give it a field that holds the numbers."""
        cdef size_t number, group, tile
        cdef Cell* cell
        self.bits = LENGTH_BITS
        for number in reversed(range(self.cell_count)):
            cell = &self.cells[number]
            cell.option_count = 1
            for group in range(self.group_count):
                if self.groups[group].cells >> number & 1:
                    self.groups[group].first_options[number] = cell.option_count
                    for tile in range(self.tile_count):
                        if self.groups[group].edges >> self.edges[tile] & 1:
                            cell.tiles[cell.option_count] = tile
                            cell.option_count += 1
            cell.shift, cell.bits = self.bits, highest_bit(cell.option_count - 1) + 1
            self.bits += cell.bits

    cdef int walk(
        self, size_t steps, const Path* paths, size_t path_count,
        const Prefix* prefixes, size_t prefix_count, Arena stack,
    ) except -1 nogil:
        """Add the terms of every pattern that goes on from this one, which has `steps` groups."""
        cdef const Group* group
        cdef Arena rest
        cdef Path* longer_paths
        cdef Prefix* longer_prefixes
        cdef size_t number, at, longer_path_count, longer_prefix_count
        cdef uint32_t next_cells = 0, next_edges = 0
        for at in range(path_count):
            next_cells |= paths[at].next_cells
        for at in range(prefix_count):
            next_edges |= self.trie.nodes[prefixes[at].node].edges
        self.meter.spend(1 + (path_count + prefix_count) // 2)

        for number in range(self.group_count):
            group, rest = &self.groups[number], stack
            if not (group.cells & next_cells and group.edges & next_edges):
                continue
            if room(&rest, sizeof(Path)) <= MOST_CELLS * path_count + MOST_TILES * prefix_count:
                return TOO_LARGE
            longer_path_count = extend_paths(
                self.cells, group, steps, paths, path_count, <Path*>rest.next
            )
            longer_paths = <Path*>take(&rest, longer_path_count, sizeof(Path))
            longer_prefix_count = extend_prefixes(
                self.trie.nodes, self.ranks, group, steps,
                prefixes, prefix_count, <Prefix*>rest.next,
            )
            longer_prefixes = <Prefix*>take(&rest, longer_prefix_count, sizeof(Prefix))
            for at in range(longer_prefix_count):
                if self.trie.nodes[longer_prefixes[at].node].edges >> EDGE_BITS and self.add_word(
                    steps + 1, &longer_prefixes[at], longer_paths, longer_path_count
                ):
                    return TOO_LARGE
            if self.walk(
                steps + 1, longer_paths, longer_path_count,
                longer_prefixes, longer_prefix_count, rest,
            ):
                return TOO_LARGE
        return 0

    cdef int add_word(
        self, size_t steps, const Prefix* prefix, const Path* paths, size_t path_count
    ) except -1 nogil:
        """Lay the word that `prefix` spells along each of the paths."""
        cdef size_t length = self.trie.nodes[prefix.node].edges >> EDGE_BITS
        if length == LOOK_UP_LENGTH:
            length = self.trie.length(self.trie.word_ids[prefix.node])
        if not length or not self.weights[length - 1]:
            return 0
        if self.count + path_count > self.capacity:
            return TOO_LARGE

        self.word += 1
        cdef uint64_t term, word = self.word
        cdef uint64_t* out = self.terms + self.count
        cdef Recent* recent
        cdef size_t at, step
        for at in range(path_count):
            term = paths[at].term + length - 1
            for step in range(steps):
                term += <uint64_t>prefix.ranks[step] << paths[at].shifts[step]
            # A word with a repeated letter can take the same pairs in two orders. The rare repeat
            # that this table has forgotten only loosens the bound.
            recent = &self.recent[term * 0x9E3779B97F4A7C15ULL >> (64 - RECENT_BITS)]
            out[0] = term
            out += (recent.term ^ term) | (recent.word ^ word) != 0
            recent[0] = Recent(term, word)
        self.count = out - self.terms
        return self.meter.spend(path_count // 4)


cdef inline size_t extend_paths(
    const Cell* cells, const Group* group, size_t step, const Path* paths, size_t count, Path* out
) noexcept nogil:
    """Write each path that goes one step further, to a cell of `group`. Returns how many."""
    cdef size_t at, cell, written = 0
    cdef uint32_t choices
    cdef Path* path
    for at in range(count):
        choices = paths[at].next_cells & group.cells
        while choices:
            cell, path = lowest_bit(choices), out + written
            path[0] = paths[at]
            path.term |= <uint64_t>group.first_options[cell] << cells[cell].shift
            path.used |= bit(cell)
            path.next_cells = cells[cell].neighbours & ~path.used
            path.shifts[step] = cells[cell].shift
            choices &= choices - 1
            written += 1
    return written


cdef inline size_t extend_prefixes(
    const Node* nodes, const uint8_t* ranks, const Group* group, size_t step,
    const Prefix* prefixes, size_t count, Prefix* out,
) noexcept nogil:
    """Write each prefix that is longer by one tile of `group`. Returns how many."""
    cdef size_t at, edge, written = 0
    cdef uint32_t choices
    cdef Node node
    for at in range(count):
        node = nodes[prefixes[at].node]
        choices = node.edges & group.edges
        while choices:
            edge = lowest_bit(choices)
            out[written] = prefixes[at]
            out[written].node = node.base + edge
            out[written].ranks[step] = ranks[edge]
            choices &= choices - 1
            written += 1
    return written
