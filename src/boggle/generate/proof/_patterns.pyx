"""Finds how the words can lie on the boards of a class.

A walk of the board and the trie together would visit each prefix once for each of its paths. But a
class tells apart only a few groups of tiles, so this walk goes by *patterns*, sequences of groups.
It keeps the paths that fit the pattern and the words that fit it in two lists. Every word in the
one can be laid along every path in the other, and that product is left to `_terms`.
"""

cimport cython
from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memcpy, memset

from boggle._core.bits cimport bit, bit_count, lowest_bit
from boggle._core.meter cimport Meter
from boggle._core.trie cimport EDGE_BITS, LOOK_UP_LENGTH, QU_EDGE, ROOT, Node, Route, Trie
from boggle.generate.proof._arena cimport TOO_LARGE, Arena, room, take


cdef enum:
    WORTHLESS = 255  # in place of a kind


@cython.final
cdef class Patterns:
    """`neighbours` has a mask of cells for each cell, and `weights` a word's worth by length."""

    def __cinit__(self, Trie trie not None, tiles, neighbours, weights, Meter meter not None):
        self.trie, self.meter = trie, meter
        self.cell_count, self.tile_count = len(neighbours), len(tiles)
        if self.tile_count > MOST_TILES or not 0 < self.cell_count <= MOST_CELLS:
            raise ValueError("there are too many letters or cells")
        for tile, text in enumerate(tiles):
            self.routes[tile] = Route(QU_EDGE, 0) if text == "qu" else trie.routes[trie.codes[text]]
        for cell, cells in enumerate(neighbours):
            self.neighbours[cell] = cells
        kinds, self.kinds[0] = {}, WORTHLESS
        for length in range(1, LONGEST + 1):
            weight = weights[length]
            self.kinds[length] = kinds.setdefault(weight, len(kinds)) if weight else WORTHLESS
        for weight, kind in kinds.items():
            self.weights[kind] = weight
        self.kind_count = len(kinds)

    cdef int collect(self, const uint64_t* sets, Arena* arena) except -1 nogil:
        """List the patterns at the front of the arena. `sets` has a mask of tiles for each cell."""
        cdef Path start
        cdef Prefix empty
        cdef Arena stack = arena[0]
        memset(&start, 0, sizeof(Path))
        memset(&empty, 0, sizeof(Prefix))
        memset(self.uses, 0, sizeof(self.uses))
        start.next_cells, empty.node = bit(self.cell_count) - 1, ROOT
        self.form_groups(sets)
        take(&stack, room(&stack, 2), 1)
        self.kept, self.first = Arena(arena.next, stack.next), NULL
        self.word_count = self.whole_weight = 0
        if self.walk(0, &start, 1, &empty, 1, stack):
            return TOO_LARGE
        arena.next = self.kept.next
        return 0

    cdef void form_groups(self, const uint64_t* sets) noexcept nogil:
        cdef size_t tile, cell
        cdef uint32_t cells
        cdef Group* group
        cdef Route route
        memset(self.groups, 0, sizeof(self.groups))
        self.group_count = 0
        for tile in range(self.tile_count):
            cells, group, route = 0, self.groups, self.routes[tile]
            for cell in range(self.cell_count):
                cells |= (sets[cell] >> tile & 1) << cell
            while group.tiles and group.cells != cells:
                group += 1
            self.group_count += not group.tiles
            self.ranks[route.first][route.second] = bit_count(group.tiles)
            group.cells = cells
            group.tiles |= bit(tile)
            group.edges |= bit(route.first)
            group.second_edges[route.first] |= bit(route.second)

    cdef int walk(
        self, size_t steps, const Path* paths, size_t path_count,
        const Prefix* prefixes, size_t prefix_count, Arena stack,
    ) except -1 nogil:
        """Keep this pattern, which has `steps` groups, and all that go on from it."""
        cdef const Group* group
        cdef Arena rest
        cdef Path* longer_paths
        cdef Prefix* longer_prefixes
        cdef size_t number, at, longer_path_count, longer_prefix_count
        cdef uint32_t next_cells = 0, next_edges = 0
        if self.keep(steps, paths, path_count, prefixes, prefix_count):
            return TOO_LARGE
        for at in range(path_count):
            next_cells |= paths[at].next_cells
        for at in range(prefix_count):
            next_edges |= self.trie.nodes[prefixes[at].node].edges
        self.meter.spend(1 + path_count + prefix_count)

        for number in range(self.group_count):
            group, rest = &self.groups[number], stack
            if not (group.cells & next_cells and group.edges & next_edges):
                continue
            if room(&rest, sizeof(Path)) <= (
                bit_count(group.cells) * path_count + bit_count(group.tiles) * prefix_count
            ):
                return TOO_LARGE
            longer_path_count = self.extend_paths(group, steps, paths, path_count, <Path*>rest.next)
            longer_paths = <Path*>take(&rest, longer_path_count, sizeof(Path))
            longer_prefix_count = self.extend_prefixes(
                group, steps, prefixes, prefix_count, <Prefix*>rest.next
            )
            longer_prefixes = <Prefix*>take(&rest, longer_prefix_count, sizeof(Prefix))
            self.taken[steps] = number
            if self.walk(
                steps + 1, longer_paths, longer_path_count,
                longer_prefixes, longer_prefix_count, rest,
            ):
                return TOO_LARGE
        return 0

    cdef size_t extend_paths(
        self, const Group* group, size_t step, const Path* paths, size_t count, Path* out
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
                path.used = paths[at].used | bit(cell)
                path.next_cells = self.neighbours[cell] & ~paths[at].used
                path.cells[step] = cell
                choices &= choices - 1
                written += 1
        return written

    cdef size_t extend_prefixes(
        self, const Group* group, size_t step, const Prefix* prefixes, size_t count, Prefix* out
    ) noexcept nogil:
        """Write each prefix that is longer by one tile of `group`. Returns how many."""
        cdef size_t at, first, second, written = 0
        cdef uint32_t firsts, seconds
        cdef Node node, escape
        for at in range(count):
            node = self.trie.nodes[prefixes[at].node]
            firsts = node.edges & group.edges
            while firsts:
                first = lowest_bit(firsts)
                firsts &= firsts - 1
                if self.trie.escapes >> first & 1:
                    escape = self.trie.nodes[node.base + first]
                else:  # as if a second edge, number 0, led to the child
                    escape = Node(1, node.base + first)
                seconds = escape.edges & group.second_edges[first]
                while seconds:
                    second = lowest_bit(seconds)
                    seconds &= seconds - 1
                    out[written] = prefixes[at]
                    out[written].node = escape.base + second
                    out[written].ranks[step] = self.ranks[first][second]
                    written += 1
        return written

    cdef int keep(
        self, size_t steps, const Path* paths, size_t path_count,
        const Prefix* prefixes, size_t prefix_count,
    ) noexcept nogil:
        """Keep the pattern, if any of its prefixes is a word that scores."""
        cdef size_t at, step, length, word_count = 0
        cdef Word* words = <Word*>self.kept.next
        if room(&self.kept, 1) < sizeof(Path) * (prefix_count + path_count) + 2 * sizeof(Pattern):
            return TOO_LARGE
        for at in range(prefix_count):
            length = self.trie.nodes[prefixes[at].node].edges >> EDGE_BITS
            if length == LOOK_UP_LENGTH:
                length = self.trie.length(self.trie.word_ids[prefixes[at].node])
            memcpy(words[word_count].ranks, prefixes[at].ranks, MOST_CELLS)
            words[word_count].kind = self.kinds[length]
            word_count += self.kinds[length] != WORTHLESS
        if not word_count:
            return 0

        take(&self.kept, word_count, sizeof(Word))
        cdef Pattern* pattern = <Pattern*>take(&self.kept, 1, sizeof(Pattern))
        pattern.next, pattern.steps, pattern.groups = self.first, steps, self.taken
        pattern.words, pattern.word_count, pattern.path_count = words, word_count, path_count
        pattern.paths = <Path*>take(&self.kept, path_count, sizeof(Path))
        memcpy(pattern.paths, paths, path_count * sizeof(Path))
        self.first = pattern
        self.word_count += word_count
        for at in range(word_count):
            self.whole_weight += self.weights[words[at].kind]
        for at in range(path_count):
            for step in range(steps):
                self.uses[paths[at].cells[step]] += word_count
        return 0
