"""The words of one board, with their points and paths: what a Solution holds."""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from cpython.list cimport PyList_New, PyList_SET_ITEM
from cpython.object cimport PyObject
from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_New, PyTuple_SET_ITEM
from libc.stdint cimport int32_t, uint32_t, uint64_t
from libc.stdlib cimport free

from boggle._core.bits cimport has_bit, prefetch
from boggle._core.memory cimport resized, zeroed
from boggle._core.query cimport Query
from boggle._core.trie cimport Trie
from boggle._core.word_table cimport MAX_SPELLING


cdef enum:
    NAMED_CELLS = 64

cdef dict names_by_width = {}  # the first cells as (row, column), made once


cdef class Finds:
    """A word may be asked for in any spelling that the trie takes. Others give None.

    Asking for a word writes to the object, so threads take turns at it.
    """

    def __dealloc__(self):
        free(self.finds)
        free(self.covers)

    @cython.critical_section
    def spelling(self, word):
        cdef const Find* find = self.look_up(word)
        return None if find == NULL else self.words[find - self.finds]

    @cython.critical_section
    def points(self, word):
        cdef const Find* find = self.look_up(word)
        return None if find == NULL else find.points

    @cython.critical_section
    def cells(self, word):
        cdef uint32_t path[MAX_SPELLING]
        cdef const Find* find = self.look_up(word)
        if find == NULL:
            return None
        cdef size_t size = self.trace(find, path), at, cols = self.query.cols
        if self.cell_names is None:
            self.cell_names = names_of_cells(min(cols, <size_t>NAMED_CELLS))
        cdef list cells = PyList_New(size)
        for at in range(size):
            cell = self.cell_names[path[at]] if path[at] < NAMED_CELLS else divmod(path[at], cols)
            Py_INCREF(cell)
            PyList_SET_ITEM(cells, at, cell)
        return cells

    @cython.critical_section
    def used_cells(self):
        """The numbers of the cells that lie on the words' best paths."""
        cdef uint32_t path[MAX_SPELLING]
        cdef size_t at, step
        cdef set cells = set()
        for at in range(self.count):
            for step in range(self.trace(self.finds + at, path)):
                cells.add(path[step])
        return cells

    def words_through(self, size_t cell):
        """The words that have some path over a cell, if the search was asked to note that."""
        cdef size_t size = cover_size(self.query), at
        if self.covers == NULL or cell >= self.query.rows * self.query.cols:
            raise ValueError(f"nothing is known of cell number {cell}")
        return [
            self.words[at] for at in range(self.count) if has_bit(self.covers + at * size, cell)
        ]

    cdef int reserve(self, Query query, size_t count, bint with_covers) except -1:
        self.query = query
        self.finds = <Find*>resized(NULL, count, sizeof(Find))
        if with_covers:
            self.covers = <uint64_t*>zeroed(count * cover_size(query), sizeof(uint64_t))
        return 0

    cdef int spell(self) except -1:
        """Make `words`, once the finds are in. Most of the time would go on cache misses."""
        cdef Trie trie = self.query.trie
        cdef const Find* finds = self.finds
        cdef size_t at, count = self.count
        cdef PyObject* kept
        cdef tuple words = PyTuple_New(count)
        cdef PyObject** strings
        with cython.critical_section(trie):
            if trie.strings == NULL and count:
                trie.word(finds[0].word_id)  # which makes room for them
            strings = trie.strings
            for at in range(count):
                prefetch(strings + finds[at].word_id)
            for at in range(count):
                prefetch(strings[finds[at].word_id])
            for at in range(count):
                kept = strings[finds[at].word_id]
                word = <object>kept if kept != NULL else trie.word(finds[at].word_id)
                Py_INCREF(word)
                PyTuple_SET_ITEM(words, at, word)
        self.words = words
        return PyErr_CheckSignals()

    cdef const Find* look_up(self, word) except? NULL:
        if type(word) is not str or self.count == 0:
            return NULL
        # Mostly the words are asked for in turn, by their own strings.
        cdef size_t at
        for at in range(self.latest, min(self.latest + 2, self.count)):
            if self.words[at] is word:
                self.latest = at
                return self.finds + at
        cdef int32_t word_id = self.query.trie.find(word)
        cdef const Find* first = self.finds
        cdef size_t size = self.count
        while size > 1:  # a binary search that needs no branch
            first += size // 2 * (<int32_t>first[size // 2].word_id <= word_id)
            size -= size // 2
        self.latest = first - self.finds
        return first if <int32_t>first.word_id == word_id else NULL

    cdef size_t trace(self, const Find* find, uint32_t* path) except 0:
        """Put down the cell numbers of a word's best path, and return how many they are."""
        raise NotImplementedError


cdef tuple names_of_cells(size_t cols):
    if cols not in names_by_width:
        names_by_width[cols] = tuple([divmod(cell, cols) for cell in range(NAMED_CELLS)])
    return names_by_width[cols]
