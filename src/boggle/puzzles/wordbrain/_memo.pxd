cimport cython
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t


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
cdef class Memo:
    cdef object memory
    cdef Entry* entries
    cdef size_t bucket_count, most_buckets, entry_count

    cdef int allocate(self, size_t bucket_count) except -1
    cdef int grow(self) except -1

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

    cdef inline int put(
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
