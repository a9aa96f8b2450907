"""Builds the tree of a class from its terms, with a bound on every branch.

The tree is a trie of the terms, with one level for each cell. Whatever tile a cell shows, the words
that do not use the cell can count, and so can those that use that tile. So the bound of a branch is
that of its option 0, plus the highest among its other options.

Once the terms are sorted, each level is made from the one below in a single pass. The passes use
masks in place of conditions, since no processor could predict where a family of branches ends.
"""

from libc.stdint cimport int32_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from boggle._core.bits cimport highest_bit
from boggle.generate.proof._arena cimport TOO_LARGE, Arena, room, take
from boggle.generate.proof._terms cimport LENGTH_BITS, LONGEST, Terms


cdef enum:
    CACHED_TERMS = 1 << 16
    DIGIT_BITS = 11  # at most

# The branches of one level, while their parents are being made.
cdef struct Level:
    Branch* branches
    uint64_t* keys  # by branch: the fields of all the options that lead to it
    size_t count
    uint64_t every_bound  # of all levels so far, or-ed together


cdef int build_tree(Tree* tree, Terms terms, Arena* arena) except -1 nogil:
    """Uses up the terms, of which there must be some."""
    cdef Level level = Level(NULL, terms.terms, terms.count, 0)
    cdef size_t cell = terms.cell_count
    sort(terms.terms, <uint64_t*>arena.next, terms.count, terms.bits, False)
    add_leaves(&level, terms.weights, terms.cells[cell - 1].bits, <Branch*>arena.next)
    while True:
        tree.levels[cell] = <Branch*>take(arena, level.count, sizeof(Branch))
        if level.every_bound > MOST_BOUND or room(arena, sizeof(Branch)) < level.count:
            return TOO_LARGE
        if cell == 0:
            return 0
        cell -= 1
        terms.meter.spend(level.count // 2)
        add_parents(
            &level,
            terms.cells[cell].bits,
            terms.cells[cell - 1].bits if cell else 0,
            <Branch*>arena.next,
        )


cdef void add_leaves(
    Level* level, const int32_t* weights, size_t option_bits, Branch* leaves
) noexcept nogil:
    """Make one leaf of all the terms with the same pairs."""
    cdef uint64_t* keys = level.keys
    cdef uint64_t key, last_key = ~0ULL, same, bound = 0, every_bound = 0
    cdef size_t at, made = 0, option_mask = (<size_t>1 << option_bits) - 1
    for at in range(level.count):
        key = keys[at] >> LENGTH_BITS
        made += key != last_key
        same = -<uint64_t>(key == last_key)
        bound = (bound & same) + weights[keys[at] % LONGEST]
        every_bound |= bound
        leaves[made - 1] = Branch(<uint16_t>bound, key & option_mask, 0)
        keys[made - 1] = last_key = key
    level[0] = Level(leaves, keys, made, every_bound)


cdef void add_parents(
    Level* level, size_t child_bits, size_t option_bits, Branch* parents
) noexcept nogil:
    """Make one parent of all the branches whose keys differ only in the last field."""
    cdef const Branch* children = level.branches
    cdef uint64_t* keys = level.keys
    cdef uint64_t key, last_key = ~0ULL
    cdef uint32_t same, unused, without = 0, best = 0, family = 0, every_bound = 0
    cdef size_t at, made = 0, option_mask = (<size_t>1 << option_bits) - 1
    for at in range(level.count):
        key = keys[at] >> child_bits
        made += key != last_key
        same = -<uint32_t>(key == last_key)
        unused = children[at].bound & -<uint32_t>(children[at].option == 0)
        without = (without & same) | unused
        best = max(best & same, children[at].bound - unused)
        family = max(family, <uint32_t>(at << COUNT_BITS) & ~same) + 1
        every_bound |= without + best
        parents[made - 1] = Branch(<uint16_t>(without + best), key & option_mask, family)
        keys[made - 1] = last_key = key
    level[0] = Level(parents, keys, made, level.every_bound | every_bound)


cdef void sort(
    uint64_t* terms, uint64_t* spare, size_t count, size_t bits, bint into_spare
) noexcept nogil:
    """A radix sort of terms that differ only in their lowest `bits`. Lengths stay unsorted.

    Terms are parted by their highest digit until a part fits the cache, and is sorted from its
    lowest digit up.
    """
    cdef uint32_t ends[1 << DIGIT_BITS]
    cdef size_t digit, start = 0, shift = LENGTH_BITS, passes, width
    if count > CACHED_TERMS and bits > LENGTH_BITS + DIGIT_BITS:
        bits -= DIGIT_BITS
        distribute(terms, spare, count, bits, DIGIT_BITS, ends)
        for digit in range(<size_t>1 << DIGIT_BITS):
            if ends[digit] > start:
                sort(spare + start, terms + start, ends[digit] - start, bits, not into_spare)
            start = ends[digit]
        return
    width = min(highest_bit(count) + 1, <size_t>DIGIT_BITS)
    passes = (bits - LENGTH_BITS + width - 1) // width
    while passes:
        width = (bits - shift + passes - 1) // passes
        distribute(terms, spare, count, shift, width, ends)
        terms, spare, into_spare = spare, terms, not into_spare
        shift, passes = shift + width, passes - 1
    if into_spare:
        memcpy(spare, terms, count * sizeof(uint64_t))


cdef inline void distribute(
    const uint64_t* terms, uint64_t* out, size_t count, size_t shift, size_t width, uint32_t* ends
) noexcept nogil:
    """Copy the terms in the order of one digit, and note where each value of the digit ends."""
    cdef size_t mask = (<size_t>1 << width) - 1, at, digit
    cdef uint32_t total = 0
    cdef uint64_t term
    memset(ends, 0, (mask + 1) * sizeof(uint32_t))
    for at in range(count):
        ends[terms[at] >> shift & mask] += 1
    for digit in range(mask + 1):
        ends[digit], total = total, total + ends[digit]
    for at in range(count):
        term = terms[at]
        digit = term >> shift & mask
        out[ends[digit]] = term
        ends[digit] += 1
