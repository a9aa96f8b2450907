"""The flattened array trie, and its builder.

The trie is a double array. A node is 8 bytes: a mask of its edges, the length of the word that
ends there, and a base. The child by edge e is node number base + e, so a step down is one
addition. The builder slides each family of children along the array until it fits into the gaps
that earlier families left, which fills nearly every slot. Most visits are to the few nodes near
the root, so nodes are kept apart in three *tiers* by depth, and the first stays in the cache.

There are 26 edges for letters, and up to 26 letters take one each, in order. A larger alphabet is
spelled as UTF-8 spells one: a few edges become *escapes*, and each of the rarer letters is an
escape and then a second edge. To a kernel such a letter is like any tile of two letters.

Edge 0 serves the Qu tile. It leads to a copy of the node that q and then u lead to, so one trie
serves both kinds of Q, and a Qu tile costs one step like any other.

The words themselves are in the table that the trie extends: see word_table.pyx.
"""

cimport cython
from libc.stdint cimport INT32_MAX, int32_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memset

from boggle._core.bits cimport bit, has_bit, highest_bit, lowest_bit, set_bit
from boggle._core.memory cimport resized
from boggle._core.word_table cimport ALPHABET_SIZE, BLOCK, MAX_SPELLING, WordTable, report

from boggle.errors import LimitError


cdef enum:
    LOOK_BACK = 128  # gaps further than this from a tier's end are given up
    TIERS = 3
    STRETCH = 1024  # the slots that a tier takes at a time

# Where the nodes of some depths are going.
cdef struct Tier:
    size_t first_gap, end, limit

# A node that is complete, but has no slot until its last sibling is known.
cdef struct Orphan:
    Node node
    int32_t word_id
    uint32_t edge  # at first, the code of its letter

# A node on the way to the latest word, which may yet get more children.
cdef struct OpenNode:
    int32_t word_id
    uint32_t first_orphan


@cython.final
cdef class Trie(WordTable):
    """An immutable set of words. The arguments are WordTable's."""

    def __cinit__(self, chunks, progress=None):
        cdef NodeBuilder builder = NodeBuilder(self, progress)
        builder.choose_routes()
        builder.grow_nodes()
        self.tile_tables = {}

    def __dealloc__(self):
        free(self.nodes)
        free(self.word_ids)

    def __reduce__(self):
        # Words travel, not nodes: the receiver builds its own, and so trusts no index.
        return Trie, ([self.text()],)

    def index(self, str word not None):
        """The id of `word`, or -1."""
        return self.find(word)

    def indexes_in(self, Trie other not None):
        """For each word, its id in `other` or -1."""
        cdef uint32_t recoded[ALPHABET_SIZE + 1]
        for letter, code in self.codes.items():
            recoded[code] = other.codes.get(letter, 0)
        cdef bytearray result = bytearray(self.word_count * sizeof(int32_t))
        cdef int32_t* ids = <int32_t*><char*>result
        cdef const uint8_t* spelling
        cdef uint32_t node
        cdef size_t word_id
        for word_id in range(self.word_count):
            spelling, node = self.spelling(word_id), ROOT
            while spelling[0] and node != NO_NODE:
                node = other.child(node, recoded[spelling[0]]) if recoded[spelling[0]] else NO_NODE
                spelling += 1
            ids[word_id] = other.word_ids[node]
        return memoryview(result).cast("i")

    def indexes_of_lines(self, str text not None):
        """For each line of `text` that a line feed ends, the id of that word or -1."""
        cdef bytearray result = bytearray(text.count("\n") * sizeof(int32_t))
        cdef int32_t* ids = <int32_t*><char*>result
        cdef uint32_t node = ROOT, code, highest = max(map(ord, self.codes), default=0)
        cdef bytearray table = bytearray(highest + 2)  # its last entry is for all letters beyond
        cdef const uint8_t* code_of = table
        cdef Py_UCS4 letter
        for letter, code in self.codes.items():
            table[<uint32_t>letter] = code
        for letter in text:
            if letter == "\n":
                ids[0] = self.word_ids[node]
                ids += 1
                node = ROOT
            else:
                code = code_of[min(<uint32_t>letter, highest + 1)]
                node = self.child(node, code) if code else NO_NODE
        return memoryview(result).cast("i")

    def subset(self, bytes keep not None):
        """A trie of the words whose byte in `keep` is not 0."""
        if <size_t>len(keep) != self.word_count:
            raise ValueError("`keep` must have one byte for each word")
        return Trie(self.lines(0, self.word_count, keep))

    cdef int32_t find(self, str word) except -2:
        cdef uint32_t node = ROOT, code
        cdef Py_UCS4 letter
        for letter in word:
            code = self.ascii_codes[<uint32_t>letter] if letter < 128 else self.codes.get(letter, 0)
            if code == 0:
                return -1
            node = self.child(node, code)
        return self.word_ids[node]

    cdef uint64_t letters_behind_escapes(self, uint32_t node, size_t block) noexcept nogil:
        cdef uint32_t firsts = self.nodes[node].edges & EDGE_MASK & ~1, seconds, first, index
        cdef uint64_t letters = 0
        while firsts:
            first, seconds = lowest_bit(firsts), 1  # bit 0 stands for no second edge
            firsts &= firsts - 1
            if self.escapes >> first & 1:
                seconds = self.nodes[self.nodes[node].base + first].edges
            while seconds:
                index = self.code_of_route[first][lowest_bit(seconds)] - 1
                seconds &= seconds - 1
                letters |= bit(index) if index // 64 == block else 0
        return letters


@cython.final
@cython.internal
cdef class NodeBuilder:
    cdef Trie trie
    cdef object progress
    cdef uint32_t q, u
    cdef Orphan* orphans
    cdef size_t orphan_count
    cdef uint64_t* taken  # a bit for each slot
    cdef size_t capacity, allotted
    cdef Tier tiers[TIERS]
    cdef Tier* tier  # that of the family in hand

    def __cinit__(self, Trie trie not None, progress):
        self.trie = trie
        self.progress = progress

    def __dealloc__(self):
        free(self.orphans)
        free(self.taken)

    cdef int choose_routes(self) except -1:
        """Give the commonest letters an edge each, and deal the others out among the escapes."""
        cdef Trie trie = self.trie
        cdef size_t size = len(trie.alphabet), at, code
        # An escape takes the place of one letter, and makes room for 26.
        cdef size_t escapes = (size - 2) // (LETTER_EDGES - 1) if size > 2 else 0
        cdef size_t singles = LETTER_EDGES - escapes
        for at, code in enumerate(sorted(trie.commonest_first[:singles])):
            trie.routes[code] = Route(1 + at, 0)
        # In code order, each script is spread over all escapes, so fewer moves to one are in vain.
        for at, code in enumerate(sorted(trie.commonest_first[singles:])):
            trie.routes[code] = Route(1 + singles + at % escapes, 1 + at // escapes)
            trie.escapes |= bit(trie.routes[code].first)
        for code in range(1, size + 1):
            trie.code_of_route[trie.routes[code].first][trie.routes[code].second] = code
        return 0

    cdef int grow_nodes(self) except -1:
        """Build the nodes from the sorted words, leaves first, and drop repeated words."""
        cdef Trie trie = self.trie
        cdef OpenNode way[MAX_SPELLING + 1]
        cdef const uint8_t* latest = <const uint8_t*>b""
        cdef const uint8_t* spelling
        cdef size_t depth = 0, shared, at, distinct = 0, work = 0
        self.q, self.u = trie.codes.get("q", 0), trie.codes.get("u", 0)
        self.orphans = <Orphan*>resized(NULL, (MAX_SPELLING + 2) * ALPHABET_SIZE, sizeof(Orphan))
        # Starting past every edge's number keeps all bases positive.
        trie.node_count = self.allotted = LETTER_EDGES + ROOT + 1
        self.make_room(3 * trie.word_count)

        way[0] = OpenNode(-1, 0)
        for at in range(trie.word_count):
            spelling, shared = trie.spelling(at), 0
            while spelling[shared] and spelling[shared] == latest[shared]:
                shared += 1
            while depth > shared:
                self.close(way[depth], latest, depth)
                depth -= 1
            if spelling[depth]:
                while spelling[depth]:
                    depth += 1
                    way[depth] = OpenNode(-1, self.orphan_count)
                way[depth].word_id = distinct
                trie.starts[distinct] = trie.starts[at]
                distinct += 1
                latest = spelling
            elif trie.finals != NULL and has_bit(trie.finals, trie.starts[at] + depth - 1):
                trie.starts[distinct - 1] = trie.starts[at]  # of two spellings, the proper one
            work += depth
            if work >= BLOCK:
                work = 0
                report(self.progress, 3, at, trie.word_count)
        for at in range(depth + 1):
            self.close(way[depth - at], latest, depth - at)
        trie.word_count = distinct
        self.store(ROOT, self.orphans[0])
        self.store(NO_NODE, Orphan(Node(0, 0), -1, 0))
        return 0

    cdef inline int close(self, OpenNode closing, const uint8_t* way, size_t depth) except -1:
        """Give slots to the children of the node that the first `depth` codes of `way` lead to.

        They are the last orphans, and the node takes their place among them.
        """
        cdef Orphan* children = self.orphans + closing.first_orphan
        cdef size_t child_count = self.orphan_count - closing.first_orphan
        cdef Orphan node = Orphan(Node(0, 0), closing.word_id, way[depth - 1] if depth else 0)
        if child_count:
            self.tier = &self.tiers[(depth >= 4) + (depth >= 6)]
            child_count += self.add_qu_shortcut(children, child_count)
            if self.trie.escapes:
                child_count = self.route_children(children, child_count)
            node.node = self.settle(children, child_count)

        cdef uint32_t length
        if closing.word_id >= 0:
            length = self.trie.length(closing.word_id) if self.trie.has_marks else depth
            # A word that ends in "qu" has two nodes, so only its id tells if it was found before.
            if not 0 < length < LOOK_UP_LENGTH or (
                depth >= 2 and way[depth - 2] == self.q and way[depth - 1] == self.u
            ):
                length = LOOK_UP_LENGTH
            node.node.edges |= length << EDGE_BITS
        children[0] = node
        self.orphan_count = closing.first_orphan + 1
        return 0

    cdef inline bint add_qu_shortcut(self, Orphan* children, size_t child_count) noexcept:
        """Append a copy of the grandchild by q and u, if there is one."""
        cdef Trie trie = self.trie
        cdef Route u = trie.routes[self.u]
        cdef size_t at, qu
        for at in range(child_count):
            if children[at].edge == self.q and self.u:
                qu = follow(children[at].node, u.first)
                if u.second and qu != NO_NODE:
                    qu = follow(trie.nodes[qu], u.second)
                if qu != NO_NODE:
                    children[child_count] = Orphan(trie.nodes[qu], trie.word_ids[qu], QU_EDGE)
                    return True
        return False

    cdef size_t route_children(self, Orphan* children, size_t child_count) except 0:
        """Turn codes into edges, with a node for each escape. Returns how many children remain."""
        cdef Orphan families[LETTER_EDGES + 1][LETTER_EDGES]  # by escape
        cdef uint8_t sizes[LETTER_EDGES + 1]
        cdef uint32_t escapes = 0, escape
        cdef size_t at, kept = 0
        cdef Route route
        memset(sizes, 0, sizeof(sizes))
        for at in range(child_count):
            route = self.trie.routes[children[at].edge]  # that of code 0 is QU_EDGE
            children[at].edge = route.second or route.first
            if route.second:
                families[route.first][sizes[route.first]] = children[at]
                sizes[route.first] += 1
                escapes |= bit(route.first)
            else:
                children[kept] = children[at]
                kept += 1
        while escapes:
            escape = lowest_bit(escapes)
            escapes &= escapes - 1
            children[kept] = Orphan(self.settle(families[escape], sizes[escape]), -1, escape)
            kept += 1
        return kept

    cdef inline Node settle(self, const Orphan* children, size_t child_count) except *:
        """Give slots to a family, and return its parent."""
        cdef Node parent = Node(0, self.find_base(children, child_count))
        cdef size_t at
        for at in range(child_count):
            self.store(parent.base + children[at].edge, children[at])
            parent.edges |= bit(children[at].edge)
        self.tier.end = max(self.tier.end, parent.base + highest_bit(parent.edges) + 1)
        return parent

    cdef inline uint32_t find_base(self, const Orphan* children, size_t child_count) except 0:
        """The first base at which every child falls into a gap. Tries 64 bases at a time."""
        cdef size_t base, at
        cdef uint64_t clashes
        cdef Tier* tier = self.tier
        if tier.end + LETTER_EDGES >= tier.limit:
            tier[0] = Tier(self.allotted, self.allotted, self.allotted + STRETCH)
            self.allotted += STRETCH
        if max(self.allotted, self.trie.node_count) + 256 > self.capacity:
            self.make_room(self.capacity + self.capacity // 2 + STRETCH)
        if tier.first_gap + LOOK_BACK < tier.end:
            tier.first_gap = tier.end - LOOK_BACK
        while has_bit(self.taken, tier.first_gap):
            tier.first_gap += 1
        base = tier.first_gap - children[0].edge
        while child_count > 1:
            clashes = 0
            for at in range(child_count):
                clashes |= bits_from(self.taken, base + children[at].edge)
            if ~clashes:
                return base + lowest_bit(~clashes)
            base += 64
        return base

    cdef inline void store(self, size_t slot, Orphan orphan) noexcept:
        self.trie.nodes[slot] = orphan.node
        self.trie.word_ids[slot] = orphan.word_id
        set_bit(self.taken, slot)
        self.trie.node_count = max(self.trie.node_count, slot + 1)

    cdef int make_room(self, size_t slots) except -1:
        cdef Trie trie = self.trie
        slots = (slots // 64 + 16) * 64
        if slots > INT32_MAX:
            raise LimitError("the words need over two billion trie nodes: use a shorter list")
        trie.nodes = <Node*>resized(trie.nodes, slots, sizeof(Node))
        trie.word_ids = <int32_t*>resized(trie.word_ids, slots, sizeof(int32_t))
        self.taken = <uint64_t*>resized(self.taken, slots // 64, sizeof(uint64_t))
        memset(self.taken + self.capacity // 64, 0, (slots - self.capacity) // 8)
        self.capacity = slots
        return 0


cdef inline uint64_t bits_from(const uint64_t* bits, size_t first) noexcept:
    """The 64 bits that start at number `first`."""
    cdef size_t shift = first & 63
    return bits[first >> 6] >> shift | bits[(first >> 6) + 1] << 1 << (63 - shift)
