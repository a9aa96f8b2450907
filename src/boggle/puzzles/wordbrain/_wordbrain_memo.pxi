# What is known of the grids that have been searched. Part of _wordbrain.pyx.

cdef enum:
    LINE = 64  # the bytes of a cache line
    BUCKET = 4  # the entries that fill one
    FIRST_BUCKETS = 256

cdef struct Verdict:
    int floor
    bint is_solvable

cdef struct Entry:
    uint64_t tiles  # 0 in an entry that is free
    uint32_t clues_left
    uint16_t floor
    uint8_t is_solvable, depth


cdef inline uint64_t scrambled(uint64_t number) noexcept nogil:
    number = (number ^ number >> 32) * 0x9E3779B97F4A7C15ULL
    number = (number ^ number >> 29) * 0xD6E8FEB86659FD93ULL
    return number ^ number >> 32


@cython.final
@cython.internal
cdef class Memo:
    """A hash table that grows to a limit, and then forgets the grids that are quickest to redo.

    Keys are kept whole, so a collision can cost time but never a solution.
    """

    cdef object memory
    cdef Entry* entries
    cdef size_t bucket_count, most_buckets, entry_count

    def __cinit__(self, size_t most_bytes):
        self.most_buckets = most_bytes // LINE
        self.allocate(FIRST_BUCKETS if self.most_buckets >= FIRST_BUCKETS else 1)

    cdef int allocate(self, size_t bucket_count) except -1:
        # numpy asks the system for huge pages, without which nearly every look-up misses the TLB.
        cdef uint8_t[::1] memory = np.zeros((bucket_count + 1) * LINE, np.uint8)
        self.memory, self.bucket_count, self.entry_count = memory.base, bucket_count, 0
        self.entries = <Entry*>(&memory[0] + -<size_t>&memory[0] % LINE)
        return 0

    cdef inline Entry* bucket(self, uint64_t tiles, uint32_t clues_left) noexcept nogil:
        cdef uint64_t mixed = scrambled(scrambled(tiles) + clues_left)
        # By the high bits, so that entries keep their order when the table grows.
        return self.entries + BUCKET * ((mixed >> 32) * self.bucket_count >> 32)

    cdef inline Verdict get(self, uint64_t tiles, uint32_t clues_left) noexcept nogil:
        cdef const Entry* bucket = self.bucket(tiles, clues_left)
        cdef size_t at
        for at in range(<size_t>BUCKET):
            if bucket[at].tiles == tiles and bucket[at].clues_left == clues_left:
                return Verdict(bucket[at].floor, bucket[at].is_solvable)
        return Verdict(0, False)

    cdef int put(
        self, uint64_t tiles, uint32_t clues_left, Verdict verdict, size_t depth
    ) except -1 nogil:
        if self.entry_count > 2 * self.bucket_count and 2 * self.bucket_count <= self.most_buckets:
            with gil:
                self.grow()
        self.insert(Entry(tiles, clues_left, verdict.floor, verdict.is_solvable, depth))
        return 0

    cdef inline void insert(self, Entry entry) noexcept nogil:
        cdef Entry* bucket = self.bucket(entry.tiles, entry.clues_left)
        cdef size_t at, deepest = 0
        for at in range(<size_t>BUCKET):
            if bucket[at].tiles == 0 or (
                bucket[at].tiles == entry.tiles and bucket[at].clues_left == entry.clues_left
            ):
                self.entry_count += bucket[at].tiles == 0
                bucket[at] = entry
                return
            if bucket[at].depth > bucket[deepest].depth:
                deepest = at
        bucket[deepest] = entry

    cdef int grow(self) except -1:
        cdef object _old_memory = self.memory  # held until its entries are copied
        cdef const Entry* old = self.entries
        cdef size_t at, old_size = self.bucket_count * BUCKET
        self.allocate(2 * self.bucket_count)
        for at in range(old_size):
            if old[at].tiles:
                self.insert(old[at])
        return 0
