# Fills in a Trie, in four passes over its words. Part of _trie.pyx.

cdef enum:
    BLOCK = 1 << 20  # about this many letters are handled between two looks at Ctrl-C
    RARE = 0xFF  # the code of a letter that has no place in the alphabet
    FEW_WORDS = 24  # insertion sort is the quicker up to here
    LOOK_BACK = 128  # gaps further than this from the end of the array are given up

# Words whose first `depth` letters are the same, and which are yet to be sorted.
cdef struct Pile:
    uint32_t start, stop, depth

# A node that is complete, but has no slot until its last sibling is known.
cdef struct Orphan:
    Node node
    int32_t word_id
    uint32_t edge
    uint64_t wide_edges

# A node on the way to the latest word, which may yet get more children.
cdef struct OpenNode:
    int32_t word_id
    uint32_t first_orphan


@cython.final
@cython.internal
cdef class Builder:
    cdef Trie trie
    cdef object progress
    cdef size_t text_size, line_count
    cdef size_t code_point_limit
    cdef uint32_t* counts  # by code point
    cdef uint8_t* code_of  # by code point; a line's end is 0
    cdef uint32_t* spare_starts
    cdef Pile* piles

    cdef uint32_t q, u
    cdef Orphan* orphans
    cdef size_t orphan_count
    cdef uint64_t* taken  # a bit for each slot
    cdef size_t capacity, first_gap

    def __cinit__(self, Trie trie not None, progress):
        self.trie = trie
        self.progress = progress

    def __dealloc__(self):
        free(self.counts)
        free(self.code_of)
        free(self.spare_starts)
        free(self.piles)
        free(self.orphans)
        free(self.taken)

    cdef int report(self, int passes_done, size_t done, size_t total) except -1:
        PyErr_CheckSignals()
        if self.progress is not None:
            self.progress((passes_done + done / (total + 1.0)) / 4)
        return 0

    cdef int choose_alphabet(self, list chunks) except -1:
        """Number the 64 commonest letters in code point order."""
        cdef Trie trie = self.trie
        cdef size_t start, at, size, done = 0
        cdef int kind
        cdef const void* data
        self.code_point_limit = 256
        for chunk in chunks:
            if not isinstance(chunk, str):
                raise TypeError("a trie is built from strings")
            self.text_size += len(<str>chunk) + 1
            if PyUnicode_KIND(chunk) != PyUnicode_1BYTE_KIND:
                self.code_point_limit = 0x110000
        if self.text_size > INT32_MAX:
            raise LimitError("the words come to over two billion letters: use a shorter list")

        cdef uint32_t* counts = <uint32_t*>zeroed(self.code_point_limit, sizeof(uint32_t))
        self.counts = counts
        for chunk in chunks:
            kind, data, size = PyUnicode_KIND(chunk), PyUnicode_DATA(chunk), len(<str>chunk)
            for start in range(0, size, BLOCK):
                for at in range(start, min(start + BLOCK, size)):
                    counts[<uint32_t>PyUnicode_READ(kind, data, at)] += 1
                self.report(0, done + start, self.text_size)
            done += size
        self.line_count = counts[ord("\n")] + len(chunks)
        counts[ord("\n")] = 0

        self.code_of = <uint8_t*>zeroed(self.code_point_limit, 1)
        by_frequency = []
        for at in range(self.code_point_limit):
            if counts[at]:
                self.code_of[at] = RARE
                by_frequency.append((-<int>counts[at], chr(at)))
        by_frequency.sort()
        trie.alphabet = "".join(sorted([letter for _, letter in by_frequency[:ALPHABET_SIZE]]))
        trie.codes = {letter: code for code, letter in enumerate(trie.alphabet, 1)}
        for letter, code in trie.codes.items():
            self.code_of[ord(letter)] = code
            trie.code_points[code] = ord(letter)
            if is_mark(letter):
                trie.marks |= bit(code - 1)
        return 0

    cdef int spell_words(self, list chunks) except -1:
        """Turn the text into letter codes, and note where each usable word starts."""
        cdef Trie trie = self.trie
        cdef size_t start, at, size, done = 0
        cdef int kind
        cdef const void* data
        cdef const uint8_t* code_of = self.code_of
        cdef uint8_t* spellings = <uint8_t*>resized(NULL, self.text_size, 1)
        trie.spellings = spellings
        for chunk in chunks:
            kind, data, size = PyUnicode_KIND(chunk), PyUnicode_DATA(chunk), len(<str>chunk)
            for start in range(0, size, BLOCK):
                for at in range(start, min(start + BLOCK, size)):
                    spellings[done + at] = code_of[<uint32_t>PyUnicode_READ(kind, data, at)]
                PyErr_CheckSignals()
            spellings[done + size] = 0
            done += size + 1

        cdef bint alphabet_is_full = len(trie.alphabet) == ALPHABET_SIZE
        trie.starts = <uint32_t*>resized(NULL, self.line_count, sizeof(uint32_t))
        start = 0
        for at in range(self.line_count):
            size = strlen(<const char*>spellings + start)
            if alphabet_is_full and memchr(spellings + start, RARE, size) != NULL:
                trie.too_rare += 1
            elif size > MAX_WORD_LENGTH and (
                size > MAX_SPELLING
                or count_letters(spellings + start, trie.marks) > MAX_WORD_LENGTH
            ):
                trie.too_long += 1
            elif size:
                trie.starts[trie.word_count] = start
                trie.word_count += 1
                trie.longest = max(trie.longest, size)
            if (start + size + 1) // BLOCK != start // BLOCK:
                self.report(1, start, self.text_size)
            start += size + 1
        return 0

    cdef int sort_words(self) except -1:
        """Sort `starts` by spelling: a radix sort from the first letter, unless already sorted."""
        cdef Trie trie = self.trie
        cdef size_t in_order = 1
        while in_order < trie.word_count and strcmp(
            <const char*>trie.spelling(in_order - 1), <const char*>trie.spelling(in_order)
        ) <= 0:
            in_order += 1
            if in_order % BLOCK == 0:
                PyErr_CheckSignals()
        if in_order >= trie.word_count:
            return 0

        self.spare_starts = <uint32_t*>resized(NULL, trie.word_count, sizeof(uint32_t))
        self.piles = <Pile*>resized(NULL, (MAX_SPELLING + 1) * ALPHABET_SIZE, sizeof(Pile))
        self.piles[0] = Pile(0, trie.word_count, 0)
        cdef size_t pile_count = 1, work = 0
        cdef Pile pile
        while pile_count:
            pile_count -= 1
            pile = self.piles[pile_count]
            if pile.stop - pile.start <= FEW_WORDS:
                self.sort_small_pile(pile)
            else:
                pile_count += self.split_pile(pile, self.piles + pile_count)
            work += pile.stop - pile.start
            if work >= BLOCK // 4:
                work = 0
                self.report(2, pile.start, trie.word_count)
        return 0

    cdef void sort_small_pile(self, Pile pile) noexcept:
        cdef uint32_t* starts = self.trie.starts
        cdef const char* tails = <const char*>self.trie.spellings + pile.depth
        cdef uint32_t next_word, at, moved
        for next_word in range(pile.start + 1, pile.stop):
            moved, at = starts[next_word], next_word
            while at > pile.start and strcmp(tails + starts[at - 1], tails + moved) > 0:
                starts[at] = starts[at - 1]
                at -= 1
            starts[at] = moved

    cdef int split_pile(self, Pile pile, Pile* new_piles) except -1:
        """Order a pile by its next letter. Returns how many smaller piles that leaves to sort."""
        cdef uint32_t* starts = self.trie.starts
        cdef const uint8_t* letters = self.trie.spellings + pile.depth
        cdef uint32_t places[ALPHABET_SIZE + 1]
        cdef uint32_t at, size, stop = pile.stop
        cdef int code, pile_count = 0
        memset(places, 0, sizeof(places))
        for at in range(pile.start, pile.stop):
            places[letters[starts[at]]] += 1
            if at % BLOCK == 0:
                PyErr_CheckSignals()
        for code in range(ALPHABET_SIZE, -1, -1):  # backwards, so that piles are taken in order
            size = places[code]
            places[code] = stop - size
            if code and size > 1:
                new_piles[pile_count] = Pile(stop - size, stop, pile.depth + 1)
                pile_count += 1
            stop -= size
        for at in range(pile.start, pile.stop):
            code = letters[starts[at]]
            self.spare_starts[places[code]] = starts[at]
            places[code] += 1
            if at % BLOCK == 0:
                PyErr_CheckSignals()
        size = pile.stop - pile.start
        memcpy(starts + pile.start, self.spare_starts + pile.start, size * sizeof(uint32_t))
        return pile_count

    cdef int grow_nodes(self) except -1:
        """Build the nodes from the sorted words, leaves first, and drop repeated words."""
        cdef Trie trie = self.trie
        cdef OpenNode way[MAX_SPELLING + 1]
        cdef const uint8_t* latest = <const uint8_t*>b""
        cdef const uint8_t* spelling
        cdef size_t depth = 0, shared, at, distinct = 0, work = 0
        self.q, self.u = trie.codes.get("q", 0), trie.codes.get("u", 0)
        self.orphans = <Orphan*>resized(NULL, (MAX_SPELLING + 1) * ALPHABET_SIZE, sizeof(Orphan))
        # Starting past every edge's number keeps all bases positive.
        trie.node_count = self.first_gap = ALPHABET_SIZE + ROOT + 1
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
            work += depth
            if work >= BLOCK:
                work = 0
                self.report(3, at, trie.word_count)
        for at in range(depth + 1):
            self.close(way[depth - at], latest, depth - at)
        trie.word_count = distinct
        self.store(ROOT, self.orphans[0])
        self.store(NO_NODE, new_orphan(Node(0, 0), -1, 0))
        return 0

    cdef inline int close(self, OpenNode closing, const uint8_t* way, size_t depth) except -1:
        """Give slots to the children of the node that the first `depth` codes of `way` lead to.

        They are the last orphans, and the node takes their place among them.
        """
        cdef Orphan* children = self.orphans + closing.first_orphan
        cdef size_t child_count = self.orphan_count - closing.first_orphan, at
        cdef Orphan node = new_orphan(Node(0, 0), closing.word_id, way[depth - 1] if depth else 0)
        if child_count:
            child_count += self.add_qu_shortcut(children, child_count)
            node.node.base = self.find_base(children, child_count)
        for at in range(child_count):
            self.store(node.node.base + children[at].edge, children[at])
            if children[at].edge <= NARROW_LETTERS:
                node.node.edges |= bit(children[at].edge)
            else:
                node.wide_edges |= bit(children[at].edge - 1)

        cdef uint32_t length
        if closing.word_id >= 0:
            length = self.trie.length(closing.word_id) if self.trie.marks else depth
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
        cdef size_t at, qu
        for at in range(child_count):
            if children[at].edge == self.q and self.u and (
                children[at].node.edges & bit(self.u)
                if self.u <= NARROW_LETTERS
                else children[at].wide_edges & bit(self.u - 1)
            ):
                qu = children[at].node.base + self.u
                # The tuned kernel alone takes this edge, and it has no use for wide edges.
                children[child_count] = new_orphan(trie.nodes[qu], trie.word_ids[qu], QU_EDGE)
                return True
        return False

    cdef inline uint32_t find_base(self, const Orphan* children, size_t child_count) except 0:
        """The first base at which every child falls into a gap. Tries 64 bases at a time."""
        cdef size_t base, at
        cdef uint64_t clashes
        if self.trie.node_count + 4 * ALPHABET_SIZE > self.capacity:
            self.make_room(self.capacity + self.capacity // 2)
        if self.first_gap + LOOK_BACK < self.trie.node_count:
            self.first_gap = self.trie.node_count - LOOK_BACK
        while has_bit(self.taken, self.first_gap):
            self.first_gap += 1
        base = self.first_gap - children[0].edge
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
        if self.trie.wide_edges != NULL:
            self.trie.wide_edges[slot] = orphan.wide_edges
        set_bit(self.taken, slot)
        self.trie.node_count = max(self.trie.node_count, slot + 1)

    cdef int make_room(self, size_t slots) except -1:
        cdef Trie trie = self.trie
        slots = (slots // 64 + 16) * 64
        if slots > INT32_MAX:
            raise LimitError("the words need over two billion trie nodes: use a shorter list")
        trie.nodes = <Node*>resized(trie.nodes, slots, sizeof(Node))
        trie.word_ids = <int32_t*>resized(trie.word_ids, slots, sizeof(int32_t))
        if len(trie.alphabet) > NARROW_LETTERS:
            trie.wide_edges = <uint64_t*>resized(trie.wide_edges, slots, sizeof(uint64_t))
        self.taken = <uint64_t*>resized(self.taken, slots // 64, sizeof(uint64_t))
        memset(self.taken + self.capacity // 64, 0, (slots - self.capacity) // 8)
        self.capacity = slots
        return 0


cdef inline Orphan new_orphan(Node node, int32_t word_id, uint32_t edge) noexcept:
    cdef Orphan orphan
    orphan.node, orphan.word_id, orphan.edge, orphan.wide_edges = node, word_id, edge, 0
    return orphan


cdef inline uint64_t bits_from(const uint64_t* bits, size_t first) noexcept:
    """The 64 bits that start at number `first`."""
    cdef size_t shift = first & 63
    return bits[first >> 6] >> shift | bits[(first >> 6) + 1] << 1 << (63 - shift)


cdef bint is_mark(str letter) except -1:
    if letter.isascii():
        return False
    from unicodedata import category

    return category(letter).startswith("M")
