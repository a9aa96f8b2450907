"""A built trie in a file, and back.

The kernels trust every index in a trie, so nothing is taken from a file unchecked. A file is a row
of *blocks*: a size, that many bytes, and a checksum. Each checksum starts from the one before, so a
block counts only in its own place in its own file. Blocks are read into memory and not mapped, so
that nothing that happens to the file later can reach a search.

Numbers are in the machine's own form: whoever opens a file must know that this build wrote it.
"""

cimport cython
from cpython.buffer cimport PyBUF_READ, PyBUF_WRITE
from cpython.bytes cimport PyBytes_FromStringAndSize
from cpython.exc cimport PyErr_CheckSignals
from cpython.memoryview cimport PyMemoryView_FromMemory
from libc.stdint cimport int32_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memcpy, memset, strlen

from boggle._core.memory cimport resized
from boggle._core.trie cimport Node, Trie


cdef extern from *:
    """
    #ifdef __linux__
    #include <sys/mman.h>
    #endif

    /* Most of the time of a read goes on faults for fresh pages, so let those be few. */
    static void prefer_huge_pages(void* start, size_t size) {
    #ifdef MADV_HUGEPAGE
        size_t skipped = -(uintptr_t)start % 65536;
        if (size > skipped) madvise((char*)start + skipped, size - skipped, MADV_HUGEPAGE);
    #endif
    }
    """
    void prefer_huge_pages(void* start, size_t size)


cdef enum:
    PIECE = 1 << 18  # bytes: they are summed while they are still in the processor's cache
    LANES = 4

cdef uint64_t ODD = 0x9E3779B97F4A7C15

cdef struct Counts:
    size_t words, nodes, letters, longest


class DamagedError(Exception):
    """The file is not as it was written."""


@cython.final
cdef class Writer:
    cdef object file
    cdef uint64_t checksum

    def __cinit__(self, file):
        self.file = file

    def write_bytes(self, bytes data not None):
        self.block(<const char*>data, len(data))

    def write_trie(self, Trie trie not None):
        cdef Counts counts = Counts(trie.word_count, trie.node_count, 0, trie.longest)
        cdef size_t word_id, last = 0
        for word_id in range(trie.word_count):
            last = max(last, <size_t>trie.starts[word_id])
        if trie.word_count:
            counts.letters = last + strlen(<const char*>trie.spellings + last) + 1
        self.write_bytes("".join([trie.alphabet[c - 1] for c in trie.commonest_first]).encode())
        self.block(&counts, sizeof(counts))
        self.block(trie.nodes, counts.nodes * sizeof(Node))
        self.block(trie.word_ids, counts.nodes * sizeof(int32_t))
        self.block(trie.starts, counts.words * sizeof(uint32_t))
        self.block(trie.spellings, counts.letters)
        if trie.finals != NULL:
            self.block(trie.finals, size_of_bits(counts.letters))

    cdef int block(self, const void* data, size_t size) except -1:
        cdef uint64_t stated = size
        self.put(&stated, sizeof(stated))
        self.seal()
        self.put(data, size)
        return self.seal()

    cdef int seal(self) except -1:
        cdef uint64_t checksum = self.checksum
        return self.put(&checksum, sizeof(checksum))

    cdef int put(self, const void* data, size_t size) except -1:
        cdef size_t at, length
        for at in range(0, size, PIECE):
            length = min(size - at, <size_t>PIECE)
            self.checksum = summed(self.checksum, <const char*>data + at, length)
            self.file.write(PyMemoryView_FromMemory(<char*>data + at, length, PyBUF_READ))
            PyErr_CheckSignals()
        return 0


@cython.final
cdef class Reader:
    """Reads what a Writer wrote, in the same order, or raises DamagedError."""

    cdef object file
    cdef uint64_t checksum

    def __cinit__(self, file):
        self.file = file

    def read_bytes(self):
        cdef size_t size = self.size()
        cdef bytes data = PyBytes_FromStringAndSize(NULL, size)
        self.fill(<char*>data, size)
        return data

    def read_trie(self):
        # Words of one letter, as often as their ranks say, give a trie the same codes and routes.
        letters = self.read_bytes().decode()
        cdef Trie trie = Trie([f"{each}\n" * times for times, each in enumerate(letters[::-1], 1)])
        cdef Counts counts
        self.expect(sizeof(counts))
        self.fill(&counts, sizeof(counts))
        trie.nodes = <Node*>self.array(trie.nodes, counts.nodes * sizeof(Node))
        trie.word_ids = <int32_t*>self.array(trie.word_ids, counts.nodes * sizeof(int32_t))
        trie.starts = <uint32_t*>self.array(trie.starts, counts.words * sizeof(uint32_t))
        trie.spellings = <unsigned char*>self.array(trie.spellings, counts.letters)
        if trie.finals != NULL:
            trie.finals = <uint64_t*>self.array(trie.finals, size_of_bits(counts.letters))
        trie.word_count, trie.node_count, trie.longest = counts.words, counts.nodes, counts.longest
        return trie

    cdef void* array(self, void* old, size_t size) except NULL:
        """The next block, in place of `old`, which stays valid if that fails."""
        self.expect(size)
        cdef void* data = resized(NULL, size, 1)
        prefer_huge_pages(data, size)
        try:
            self.fill(data, size)
        except BaseException:
            free(data)
            raise
        free(old)
        return data

    cdef int expect(self, size_t size) except -1:
        if self.size() != size:
            raise DamagedError
        return 0

    cdef size_t size(self) except? 0:
        """That of the next block. It has a checksum of its own, as memory is taken on its word."""
        cdef uint64_t stated
        self.fill(&stated, sizeof(stated))
        return stated

    cdef int fill(self, void* data, size_t size) except -1:
        cdef uint64_t stated, found
        self.get(data, size)
        found = self.checksum
        self.get(&stated, sizeof(stated))
        if stated != found:
            raise DamagedError
        return 0

    cdef int get(self, void* data, size_t size) except -1:
        cdef size_t at, length
        for at in range(0, size, PIECE):
            length = min(size - at, <size_t>PIECE)
            space = PyMemoryView_FromMemory(<char*>data + at, length, PyBUF_WRITE)
            if self.file.readinto(space) != length:
                raise DamagedError
            self.checksum = summed(self.checksum, <const char*>data + at, length)
            PyErr_CheckSignals()
        return 0


def checksum_of(file):
    """Of all that is left in a file of bytes."""
    cdef bytearray piece = bytearray(PIECE)
    cdef uint64_t checksum = 0
    while length := file.readinto(piece):
        checksum = summed(checksum, <const char*>piece, length)
        PyErr_CheckSignals()
    return checksum


cdef inline size_t size_of_bits(size_t count) noexcept:
    return (count // 64 + 1) * sizeof(uint64_t)


cdef uint64_t summed(uint64_t checksum, const char* data, size_t size) noexcept:
    """As quick as memory is. zlib's CRC would take longer than the reading."""
    cdef uint64_t lanes[LANES]
    cdef uint64_t words[LANES]
    cdef int lane
    cdef size_t at, whole = size - size % sizeof(words)
    for lane in range(LANES):
        lanes[lane] = lane
    for at in range(whole // sizeof(words)):
        memcpy(words, data + at * sizeof(words), sizeof(words))
        for lane in range(LANES):
            lanes[lane] = mixed(lanes[lane], words[lane])
    memset(words, 0, sizeof(words))
    memcpy(words, data + whole, size - whole)
    for lane in range(LANES):
        checksum = mixed(checksum, mixed(lanes[lane], words[lane]))
    return mixed(checksum, size)


cdef inline uint64_t mixed(uint64_t state, uint64_t word) noexcept:
    """Each step can be undone, so a change to one word always changes the sum."""
    state = (state ^ word) * ODD
    return state ^ state >> 32
