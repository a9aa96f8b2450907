"""The inner loop of packed.py, which describes the records that it reads."""

from cpython.bytes cimport PyBytes_FromStringAndSize
from libc.stdint cimport uint8_t
from libc.string cimport memcpy

cdef enum:
    END = 128  # the first code that is no letter
    CHUNK = 1 << 17


def unpack(const uint8_t[::1] records not None, const uint8_t[::1] keep not None):
    """Chunks of the words whose byte in `keep` is not 0, in letter codes. A 0 ends each word."""
    cdef uint8_t word[END]
    cdef bytearray space = bytearray(CHUNK + END)
    cdef char* chunk = space
    cdef Py_ssize_t at, length = 0, size = 0, number = 0
    cdef uint8_t code
    cdef list chunks = []
    for at in range(records.shape[0]):
        code = records[at]
        if code < END and length < END - 1:
            word[length] = code
            length += 1
            continue
        if code < END or code - END > length or number == keep.shape[0]:
            raise ValueError("the records are damaged")
        if keep[number]:
            memcpy(chunk + size, word, length)
            chunk[size + length] = 0
            size += length + 1
        if size >= CHUNK:
            chunks.append(PyBytes_FromStringAndSize(chunk, size))
            size = 0
        length -= code - END
        number += 1
    return [*chunks, PyBytes_FromStringAndSize(chunk, size)] if size else chunks
