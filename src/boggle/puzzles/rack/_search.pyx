"""The rack's search: backtracking down the trie, with a count of the tiles that are left.

The board's letters are counted in with the tiles, and only a finished word is asked whether it has
them in the right places. So no node is reached twice: each word is found once, in alphabetical
order, and no rack can cost more than one walk over the trie.

The letters of a *long* tile, such as ch, are counted one by one too. Which tiles then cover a
finished word best is a second, small search.
"""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_New, PyTuple_SET_ITEM
from libc.stdint cimport UINT64_MAX, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memchr, memcmp, memcpy

from boggle._core.bits cimport clear_bit, lowest_bit, set_bit
from boggle._core.memory cimport zeroed
from boggle._core.trie cimport LETTER_BLOCKS, ROOT, Trie, letter_blocks
from boggle._core.word_table cimport ALPHABET_SIZE, MAX_SPELLING


# A play can be in no cycle, so the garbage collector is spared from visiting thousands of them.
cdef extern from "Python.h":
    void untrack "PyObject_GC_UnTrack"(void* instance)


cdef enum:
    STEPS_BETWEEN_POLLS = 1 << 14
    LONG_TILES = 10  # covering a word takes time and room for each subset of them
    OPEN = 0  # in place of a letter's code

MAX_LONG_TILES = LONG_TILES

cdef struct LongTile:
    const char* codes
    size_t size
    size_t value

# Tiles on the first letters of a word, or on all.
cdef struct Cover:
    size_t points
    size_t blank_count
    size_t tile_count  # with the blanks
    uint32_t long_tiles  # a bit for each that is used

cdef object new_tuple = tuple.__new__


def find_plays(
    type play_type not None,
    Trie trie not None,
    list tiles not None,
    size_t blanks,
    board,
    dict values not None,
    size_t fewest_tiles,
    tuple bingo not None,
):
    """The words in alphabetical order: (word, points, blanks' indexes, number of tiles used).

    Each is a `play_type`, a named tuple; making those in Python would take longer than the search.
    `board` holds the letters that a word must start with, contain and end with, each maybe none,
    and its length, or 0. A full stop in the start is any letter. `values` gives the points of the
    `tiles`, and of their letters and the board's. `bingo` is a number of tiles, and the points for
    using as many.
    """
    if not all([letter in trie.codes for letter in "".join(board[:3]).replace(".", "")]):
        return []
    playable = [tile for tile in tiles if all([letter in trie.codes for letter in tile])]
    cdef Search search = Search(trie, playable, board, values)
    search.play_type, search.fewest_tiles = play_type, fewest_tiles
    search.blank_count = search.blanks_left = blanks
    search.bingo_tiles, search.bingo_points = bingo
    search.extend(ROOT, 0)
    return search.plays


@cython.final
@cython.internal
cdef class Search:
    cdef Trie trie
    cdef bytes start, middle, end  # the board's letters, as codes
    cdef size_t shortest, longest
    cdef size_t fewest_tiles, blank_count, bingo_tiles, bingo_points
    cdef size_t values[ALPHABET_SIZE + 1]  # these three are by code
    cdef size_t rack[ALPHABET_SIZE + 1]  # without the long tiles
    cdef size_t supply[ALPHABET_SIZE + 1]  # tiles and board letters that are not laid yet
    cdef uint64_t in_supply[LETTER_BLOCKS]  # bit c - 1: supply[c] is not 0
    cdef size_t blanks_left
    cdef uint8_t laid[MAX_SPELLING + 1]
    cdef size_t steps
    cdef type play_type
    cdef list plays

    cdef list long_spellings  # which own the codes of `long_tiles`
    cdef LongTile long_tiles[LONG_TILES]
    cdef size_t long_count
    # These are of the word that is being covered.
    cdef size_t size
    cdef uint8_t is_on_board[MAX_SPELLING + 1]
    cdef size_t blanks[MAX_SPELLING]
    cdef size_t best_blanks[MAX_SPELLING]
    cdef Cover best
    cdef uint64_t attempt
    cdef uint64_t* visits  # by place in the word and set of long tiles: the last attempt there

    def __cinit__(self, Trie trie, list tiles, board, dict values):
        cdef size_t code
        self.trie, self.plays = trie, []
        start, middle, end, length = board
        self.start, self.middle, self.end = [self.codes_of(run) for run in (start, middle, end)]
        self.shortest = max(2, length, len(start + middle + end))
        letters = "".join([*tiles, start, middle, end])
        self.longest = length or MAX_SPELLING
        for letter in set(letters).intersection(trie.codes):
            code = trie.codes[letter]
            self.values[code] = values[letter]
            self.rack[code] += tiles.count(letter)
            self.supply[code] += letters.count(letter)
            set_bit(self.in_supply, code - 1)

        self.long_spellings = [self.codes_of(tile) for tile in tiles if len(tile) > 1]
        if len(self.long_spellings) > LONG_TILES:
            raise ValueError("there are too many long tiles")
        for tile in [tile for tile in tiles if len(tile) > 1]:
            codes = self.long_spellings[self.long_count]
            self.long_tiles[self.long_count] = LongTile(<bytes>codes, len(codes), values[tile])
            self.long_count += 1
        if self.long_count:
            self.visits = <uint64_t*>zeroed(self.longest << self.long_count, sizeof(uint64_t))

    def __dealloc__(self):
        free(self.visits)

    cdef bytes codes_of(self, str run):
        return bytes([self.trie.codes.get(letter, OPEN) for letter in run])

    cdef inline int count_step(self) except -1:
        self.steps += 1
        return PyErr_CheckSignals() if self.steps % STEPS_BETWEEN_POLLS == 0 else 0

    cdef inline uint32_t start_at(self, size_t at) noexcept:
        """The letter that the board's start has at a place in the word, or OPEN."""
        cdef const uint8_t* codes = self.start
        return codes[at] if at < <size_t>len(self.start) else OPEN

    cdef int extend(self, uint32_t node, size_t size) except -1:
        """Find every word that begins with the `size` letters laid, which lead to `node`."""
        cdef uint64_t letters
        cdef uint32_t code, block, wanted = self.start_at(size)
        self.count_step()
        if size >= self.shortest and self.trie.word_ids[node] >= 0:
            self.record(self.trie.word_ids[node], size)
        if size == self.longest:
            return 0
        for block in range(letter_blocks(self.trie)):
            letters = self.trie.next_letters(node, block)
            letters &= UINT64_MAX if self.blanks_left else self.in_supply[block]
            while letters:
                code = 64 * block + lowest_bit(letters) + 1
                letters &= letters - 1
                if wanted == OPEN or wanted == code:
                    self.lay(code, self.trie.child(node, code), size)
        return 0

    cdef inline int lay(self, uint32_t code, uint32_t node, size_t size) except -1:
        """Go on with one more letter: from a tile if there is one, else from a blank."""
        self.laid[size] = code
        if self.supply[code]:
            self.supply[code] -= 1
            if self.supply[code] == 0:
                clear_bit(self.in_supply, code - 1)
            self.extend(node, size + 1)
            self.supply[code] += 1
            set_bit(self.in_supply, code - 1)
        else:
            self.blanks_left -= 1
            self.extend(node, size + 1)
            self.blanks_left += 1
        return 0

    cdef int record(self, size_t word_id, size_t size) except -1:
        """Keep the word that is laid, if the board's letters are in their places and tiles fit."""
        cdef size_t at, middle_at, middle_size = len(self.middle), end_at = size - len(self.end)
        if not self.has_run(self.end, end_at):
            return 0
        self.size, self.best = size, Cover(0, 0, 0, 0)
        for middle_at in range(<size_t>len(self.start), end_at - middle_size + 1):
            if self.has_run(self.middle, middle_at):
                for at in range(size):
                    self.is_on_board[at] = (
                        self.start_at(at) != OPEN
                        or middle_at <= at < middle_at + middle_size
                        or at >= end_at
                    )
                self.attempt += 1
                self.cover(0, Cover(0, 0, 0, 0))
                if not (middle_size and self.long_count):
                    break  # single tiles fit around one place as well as around another
        if self.best.tile_count:
            blanks = tuple_of(self.best_blanks, self.best.blank_count)
            fields = (self.trie.word(word_id), self.best.points, blanks, self.best.tile_count)
            play = new_tuple(self.play_type, fields)
            untrack(<void*>play)
            self.plays.append(play)
        return 0

    cdef int cover(self, size_t at, Cover so_far) except -1:
        """Try each way to cover the word from `at` on."""
        if at == self.size:
            self.keep_if_best(so_far)
            return 0
        cdef size_t code = self.laid[at]
        if self.is_on_board[at]:
            so_far.points += self.values[code]
            return self.cover(at + 1, so_far)
        if self.long_count:
            # The long tiles that are used settle which letters have taken others, and so all else.
            if self.visits[at << self.long_count | so_far.long_tiles] == self.attempt:
                return 0
            self.visits[at << self.long_count | so_far.long_tiles] = self.attempt
            self.cover_with_long_tile(at, so_far)
        so_far.tile_count += 1
        if self.rack[code]:
            so_far.points += self.values[code]
            self.rack[code] -= 1
            self.cover(at + 1, so_far)
            self.rack[code] += 1
        elif so_far.blank_count < self.blank_count:
            self.blanks[so_far.blank_count] = at
            so_far.blank_count += 1
            self.cover(at + 1, so_far)
        return 0

    cdef int cover_with_long_tile(self, size_t at, Cover so_far) except -1:
        cdef size_t number
        cdef LongTile tile
        cdef Cover onward
        self.count_step()
        for number in range(self.long_count):
            tile = self.long_tiles[number]
            if not so_far.long_tiles >> number & 1 and self.fits(tile, at):
                onward = so_far
                onward.points += tile.value
                onward.tile_count += 1
                onward.long_tiles |= 1 << number
                self.cover(at + tile.size, onward)
        return 0

    cdef inline bint fits(self, LongTile tile, size_t at) noexcept:
        return (
            at + tile.size <= self.size
            and memcmp(self.laid + at, tile.codes, tile.size) == 0
            and memchr(self.is_on_board + at, True, tile.size) == NULL
        )

    cdef inline void keep_if_best(self, Cover cover) noexcept:
        if cover.tile_count >= self.bingo_tiles:
            cover.points += self.bingo_points
        if cover.tile_count < self.fewest_tiles:
            return
        if self.best.tile_count == 0 or is_better(cover, self.best):
            self.best = cover
            memcpy(self.best_blanks, self.blanks, cover.blank_count * sizeof(size_t))

    cdef inline bint has_run(self, bytes run, size_t at) noexcept:
        return len(run) == 0 or memcmp(self.laid + at, <const char*>run, len(run)) == 0


cdef inline bint is_better(Cover cover, Cover other) noexcept:
    """By more points, then fewer blanks, then more tiles."""
    if cover.points != other.points:
        return cover.points > other.points
    if cover.blank_count != other.blank_count:
        return cover.blank_count < other.blank_count
    return cover.tile_count > other.tile_count


cdef tuple tuple_of(const size_t* numbers, size_t count):
    cdef tuple result = PyTuple_New(count)
    cdef size_t at
    for at in range(count):
        number = <object>numbers[at]
        Py_INCREF(number)
        PyTuple_SET_ITEM(result, at, number)
    if count:
        untrack(<void*>result)
    return result
