from libc.stdint cimport int32_t, uint8_t, uint16_t, uint32_t, uint64_t

from boggle._core.bits cimport highest_bit
from boggle.generate.proof._arena cimport Arena
from boggle.generate.proof._patterns cimport MOST_CELLS
from boggle.generate.proof._terms cimport Terms


cdef enum:
    LANES = 8  # each level's slots are a multiple of this, which compilers make one instruction
    # A higher bound is stored as this. No goal is higher, and bounds are only added and compared,
    # so whatever truly reaches a goal still does.
    MOST_BOUND = (1 << 13) - 1
    # The tag of a link says what it leads to. 1 to FEW stand for that many terms.
    TAG_BITS = 3
    FEW = 4
    FAMILY = 5
    NODE = 6  # of the search

# An offset into the memory, which is a multiple of 8, plus a tag. 0 leads to nothing.
ctypedef uint32_t Link

# A family is an array of these, by rising slot. The first has slot 0, and for its link the count.
cdef struct Branch:
    uint16_t slot
    uint16_t bound
    Link link

# What one bit of a term belongs to. The kind counts as a field after the last level.
cdef struct Field:
    uint64_t mask
    uint16_t level, shift
    uint32_t slot_before  # its first tile's

cdef struct Tree:
    uint8_t* memory
    const int32_t* weights  # by kind
    uint64_t kind_mask
    size_t shifts[MOST_CELLS]  # by level
    # By level, with one more for the kind.
    uint64_t masks[MOST_CELLS + 1]  # the bits of a term, from this field down
    size_t ends[MOST_CELLS + 1]  # the slot after its last
    Field fields[64]  # by bit


cdef void lay_out(Tree* tree, Terms terms) noexcept nogil
cdef int build(Tree* tree, Terms terms, size_t option, Arena* arena, Branch* root) except -1 nogil


cdef inline Link link_to(const Tree* tree, const void* target, size_t tag) noexcept nogil:
    return <size_t>(<const uint8_t*>target - tree.memory) | tag


cdef inline void* target_of(const Tree* tree, Link link) noexcept nogil:
    return tree.memory + (link >> TAG_BITS << TAG_BITS)


cdef inline size_t tag_of(Link link) noexcept nogil:
    return link % (1 << TAG_BITS)


cdef inline size_t slot_for(const Tree* tree, size_t level, size_t option) noexcept nogil:
    return tree.ends[level + 1] - 1 + option


cdef inline size_t first_slot(const Tree* tree, uint64_t term, size_t level) noexcept nogil:
    """The slot of the first tile that a term has from `level` on, or 0."""
    cdef uint64_t rest = term & tree.masks[level]
    cdef const Field* field = &tree.fields[highest_bit(rest | 1)]
    return field.slot_before + (rest >> field.shift)


cdef inline Link branch_of(const Tree* tree, Link family, size_t slot) noexcept nogil:
    """What a family has in a tile's slot."""
    cdef const Branch* branch = <const Branch*>target_of(tree, family)
    cdef size_t half, count = branch.link
    while count > 1:
        half = count // 2
        branch += half if branch[half].slot <= slot else 0
        count -= half
    return branch.link if branch.slot == slot else 0


cdef inline Link terms_of(
    const Tree* tree, Link few, size_t first, size_t level, size_t option
) noexcept nogil:
    """Those of a few terms that have `option` at `level`, and 0 from `first` until then."""
    cdef const uint64_t* terms = <const uint64_t*>target_of(tree, few)
    cdef size_t at, before = 0, count = 0
    cdef uint64_t options
    for at in range(tag_of(few)):
        options = (terms[at] & tree.masks[first]) >> tree.shifts[level]
        before += options < option
        count += options == option
    return link_to(tree, terms + before, count) if count else 0
