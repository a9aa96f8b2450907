"""The best solutions so far.

A 6x6 puzzle can have a million, so each is a row of bytes: a key, the words, the cells, and a 0.
The key is the words too, sorted if their order is free, and else it is not written twice.
"""

cimport cython
from cpython.bytearray cimport PyByteArray_Resize
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport uint8_t
from libc.stdlib cimport qsort
from libc.string cimport memcmp, memcpy, memmove, strcmp

MAX_COST = DEAD - 1


@cython.final
cdef class Ranking:
    """Keeps the `top` rows that come first by cost, and then by key. Equal keys are merged."""

    def __cinit__(self, size_t top, size_t key_size, size_t row_size):
        if not (top and key_size < row_size):
            raise ValueError("a ranking needs room for a row, and a row for its key")
        self.top, self.key_size, self.row_size = top, key_size, row_size
        self.groups, self.untidy, self.next_tidy, self.cutoff = {}, set(), top, MAX_COST

    def __len__(self):
        self.tidy()
        return self.count

    def best(self, size_t most):
        """The first rows, up to `most` of them. Sorts no more groups than it must."""
        cdef bytearray rows = bytearray()
        cdef size_t size = min(most, self.top) * self.row_size
        for cost in sorted(self.groups):
            if <size_t>len(rows) < size:
                self.tidy_group(cost)
                rows += self.groups[cost]
        del rows[size:]
        return rows

    cdef int add(self, int cost, const uint8_t* row) except -1:
        if cost not in self.untidy:
            self.untidy.add(cost)
            self.groups.setdefault(cost, bytearray())
        cdef bytearray group = self.groups[cost]
        cdef size_t size = len(group)
        PyByteArray_Resize(group, size + self.row_size)
        memcpy(<char*>group + size, row, self.row_size)
        self.count += 1
        return self.tidy() if self.count >= self.next_tidy else 0

    cdef int tidy(self) except -1:
        """Merge the repeats, and drop the rows past the first `top`."""
        cdef size_t room = self.top, size
        for cost in sorted(self.groups):
            self.tidy_group(cost)
            size = len(self.groups[cost]) // self.row_size
            if size >= room:
                del self.groups[cost][room * self.row_size:]
                self.count -= size - room
                self.cutoff = min(self.cutoff, <int>cost)
            room -= min(size, room)
        self.next_tidy = max(self.top, self.count + self.count // 4 + 1)
        return 0

    cdef int tidy_group(self, cost) except -1:
        if cost not in self.untidy:
            return 0
        cdef bytearray group = self.groups[cost]
        cdef char* rows = group
        cdef char* last = rows
        cdef size_t at, count = len(group) // self.row_size
        qsort(rows, count, self.row_size, compare_rows)
        for at in range(1, count):
            if memcmp(last, rows + at * self.row_size, self.key_size) == 0:
                self.count -= 1
            else:
                last += self.row_size
                memmove(last, rows + at * self.row_size, self.row_size)
        del group[last - rows + self.row_size:]
        self.untidy.remove(cost)
        return PyErr_CheckSignals()


cdef int compare_rows(const void* first, const void* second) noexcept nogil:
    return strcmp(<const char*>first, <const char*>second)
