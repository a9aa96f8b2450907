"""Builds the tree of a class from its terms, with a bound on every branch.

Each pair of a level and a tile has a number, its *slot*. The last level has the lowest. A set of
terms is parted by the first slot that each has yet to match, and the parts are a *family* of
branches. The terms that have nothing left to match are in slot 0. A cell shows only one tile, so
the bound of a family is the sum, over the levels, of the highest bound among that level's slots.

The terms are sorted, so each branch is a run of them. Most runs are of a few terms, and these get
no family: a link leads to the terms themselves.

Between two neighbouring terms is a *joint*: twice the level at which they part, plus 1 if both
have a tile there. A run's bound is then an expression in its weights. An even joint adds, an odd
one takes the higher, and the higher joint binds more tightly.
"""

from libc.stdint cimport int16_t, uint64_t
from libc.string cimport memcpy, memset

from boggle._core.bits cimport bit, highest_bit
from boggle.generate.proof._arena cimport TOO_LARGE, Arena, room, take
from boggle.generate.proof._terms cimport SPARE_TERMS, Level, Terms


cdef enum:
    STRETCH = 1024  # terms that are looked at together
    AHEAD = STRETCH + 2 * FEW
    MOST_PENDING = 1 << 13  # above the slots of 15 levels, plus those of 14, and so on

cdef struct Builder:
    const Tree* tree
    Arena* arena
    bint is_full
    const uint64_t* terms
    size_t count
    Branch* pending  # the end of a stack, which has the branches of the unfinished families
    size_t start  # of the stretch
    int16_t joints[AHEAD]  # after each of its terms
    int16_t bounds[FEW + 1][AHEAD]  # by length and start: of each short run


cdef void lay_out(Tree* tree, Terms terms) noexcept nogil:
    """Number the slots."""
    cdef size_t at, place, last = terms.patterns.cell_count, tail = terms.levels[last - 1].shift
    cdef const Level* level
    cdef uint64_t mask
    tree.weights, tree.kind_mask = &terms.patterns.weights[0], bit(tail) - 1
    tree.masks[last], tree.ends[last] = tree.kind_mask, LANES
    for place in range(tail):
        tree.fields[place] = Field(0, last, tail, 0)
    for at in reversed(range(last)):
        level = &terms.levels[at]
        mask = (bit(level.bits) - 1) << level.shift
        tree.masks[at], tree.shifts[at] = tree.masks[at + 1] | mask, level.shift
        tree.ends[at] = tree.ends[at + 1] + (level.option_count + LANES - 2) // LANES * LANES
        for place in range(level.shift, level.shift + level.bits):
            tree.fields[place] = Field(mask, at, level.shift, slot_for(tree, at, 0))


cdef int build(Tree* tree, Terms terms, size_t option, Arena* arena, Branch* root) except -1 nogil:
    """Make `root` the branch of the terms whose first level has `option`."""
    cdef Branch pending[MOST_PENDING]
    cdef Builder builder
    cdef uint64_t* listed = <uint64_t*>arena.next
    if room(arena, sizeof(uint64_t)) < terms.counts[option] + SPARE_TERMS:
        return TOO_LARGE
    cdef Py_ssize_t count = terms.list_sorted(option, listed)
    root[0] = Branch(0, 0, 0)
    if not count:
        return 0
    take(arena, count + 1, sizeof(uint64_t))  # `look_ahead` reads one more, and ignores it
    terms.patterns.meter.spend(count)

    memset(&builder, 0, sizeof(Builder))
    builder.tree, builder.arena, builder.terms, builder.count = tree, arena, listed, count
    builder.pending = &pending[0]
    look_ahead(&builder, 0)
    add_branch(&builder, 0, 1, root)
    return TOO_LARGE if builder.is_full else 0


cdef void look_ahead(Builder* builder, size_t start) noexcept nogil:
    """Find the joints of a stretch, and the bound of every short run, be it a branch or not.

    Compilers make vector instructions of that, and it beats asking where each branch ends.
    """
    cdef const Tree* tree = builder.tree
    cdef const uint64_t* terms = builder.terms + start
    cdef size_t at, length, cut, count = min(builder.count - start, <size_t>AHEAD)
    cdef const Field* field
    cdef int16_t places[AHEAD]
    cdef int16_t lowest[AHEAD]
    builder.start = start
    for at in range(count):  # on its own, as x86 would make this wait for the loads below
        places[at] = highest_bit(terms[at] ^ terms[at + 1] | 1)
        builder.bounds[1][at] = tree.weights[terms[at] & tree.kind_mask]
    for at in range(count):
        field = &tree.fields[places[at]]
        builder.joints[at] = 2 * field.level + (terms[at] & field.mask != 0)
    builder.joints[count - 1] = 0  # ends the last run. In a full stretch, no branch reaches it

    for length in range(2, <size_t>FEW + 1):
        memset(lowest, 127, sizeof(lowest))
        for cut in range(1, length):
            join_runs(
                builder.bounds[cut], builder.joints + cut - 1, builder.bounds[length - cut] + cut,
                min(count, <size_t>STRETCH + FEW), lowest, builder.bounds[length],
            )


cdef inline void join_runs(
    const int16_t* lefts, const int16_t* joints, const int16_t* rights, size_t count,
    int16_t* lowest, int16_t* bounds,
) noexcept nogil:
    """Bound each run by its two parts, if no joint that was tried before is as low as this."""
    cdef size_t at
    cdef int16_t left, joint, right, is_lower
    for at in range(count):
        left, joint, right = lefts[at], joints[at], rights[at]
        left += right - (min(left, right) & -(joint & 1))
        is_lower = -<int16_t>(joint < lowest[at])
        bounds[at] = left & is_lower | bounds[at] & ~is_lower
        lowest[at] = min(lowest[at], joint)


cdef inline size_t place_of(Builder* builder, size_t at) noexcept nogil:
    """Where a term is in the stretch, which moves on as needed."""
    if at - builder.start >= STRETCH:
        look_ahead(builder, at)
    return at - builder.start


cdef inline size_t add_branch(
    Builder* builder, size_t at, size_t level, Branch* out
) noexcept nogil:
    """Link and bound the terms from `at` on that agree before `level`. Returns where they end."""
    cdef size_t each, count = 1, goes_on = 1, place = place_of(builder, at)
    for each in range(<size_t>FEW):
        goes_on &= <size_t>builder.joints[place + each] >= 2 * level
        count += goes_on
    if goes_on:
        return add_family(builder, at, level, out)
    out.bound = min(builder.bounds[count][place], <int16_t>MOST_BOUND)
    out.link = link_to(builder.tree, builder.terms + at, count)
    return at + count


cdef size_t add_family(Builder* builder, size_t at, size_t first, Branch* out) noexcept nogil:
    cdef const Tree* tree = builder.tree
    cdef Branch* branches = builder.pending
    cdef uint64_t points = 0, total = 0, top = 0, same_level, mask = tree.masks[first]
    cdef size_t level, count = 1, joint = 2 * first
    while joint >= 2 * first and builder.terms[at] & mask <= tree.kind_mask:
        points += tree.weights[builder.terms[at] & tree.kind_mask]
        joint = builder.joints[place_of(builder, at)]
        at += 1
    if not points:
        joint = 2 * tree.fields[highest_bit(builder.terms[at] & mask)].level

    while joint >= 2 * first:
        level, builder.pending = joint // 2, branches + count + 1
        branches[count].slot = slot_for(
            tree, level, (builder.terms[at] & mask) >> tree.shifts[level]
        )
        at = add_branch(builder, at, level + 1, &branches[count])
        same_level = -<uint64_t>(joint & 1)  # a mask, as no processor could predict it
        total += top & ~same_level
        top = max(top & same_level, <uint64_t>branches[count].bound)
        joint = builder.joints[at - 1 - builder.start]
        count += 1

    branches[0] = Branch(0, min(points, <uint64_t>MOST_BOUND), count)
    cdef void* family = take(builder.arena, count, sizeof(Branch))
    if family == NULL:
        builder.is_full = True
    else:
        memcpy(family, branches, count * sizeof(Branch))
        out.link = link_to(tree, family, FAMILY)
    out.bound = min(points + total + top, <uint64_t>MOST_BOUND)
    return at
