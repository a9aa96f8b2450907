"""A set of tiles as the kernels read them: in letter codes, and in the edges of a trie."""

cimport cython
from libc.stdint cimport uint8_t, uint32_t
from libc.stdlib cimport free

from boggle._core.bits cimport bit
from boggle._core.memory cimport zeroed
from boggle._core.trie cimport DEAD_EDGE, QU_EDGE, Route, Trie

from boggle._text.letters import split_letters
from boggle._text.tiles import WILD, readings


cdef enum:
    MOST_KEPT = 32


@cython.final
cdef class TileTable:
    """`codes` numbers the letters that matter, from 1. A ? is any one of `wild_letters`.

    `values` is the TileValues, or None if points go by length alone.
    """

    def __cinit__(
        self, tuple tile_set not None, dict codes not None, wild_letters, values, Trie trie
    ):
        cdef list texts = [], choices
        cdef size_t size = 0, reading_count = 0, number
        cdef str tile, text
        cdef set known = set(codes)
        for tile in tile_set:
            choices = wild_letters if tile == WILD else readings(tile)
            texts.append([text for text in choices if text and known.issuperset(text)])
            reading_count += len(choices)
            size += sum(map(len, choices)) + len(choices)
        self.count = len(tile_set)
        self.tiles = <Tile*>zeroed(self.count, sizeof(Tile))
        self.readings = <Reading*>zeroed(reading_count, sizeof(Reading))
        self.letters = <uint32_t*>zeroed(size, sizeof(uint32_t))
        self.edges = <uint8_t*>zeroed(2 * size, 1)

        cdef Reading* reading = self.readings
        cdef uint32_t* letters = self.letters
        cdef Tile* entry
        for number, tile in enumerate(tile_set):
            entry = self.tiles + number
            entry.readings, entry.reading_count = reading, len(texts[number])
            entry.traits = ONLY_FIRST * tile.endswith("-") | ONLY_LAST * tile.startswith("-")
            entry.traits |= SPECIAL if entry.traits or entry.reading_count > 1 else 0
            for text in texts[number]:
                reading.letters = letters
                for letter in text:
                    letters[0] = codes[letter]
                    letters += 1
                letters += 1
                entry.openings |= bit(
                    reading.letters[0] if trie is None else trie.routes[reading.letters[0]].first
                )
                if values is not None:
                    reading.value = 0 if tile == WILD else values.of(text)
                    if reading.value != sum(map(values.of, split_letters(text))):
                        entry.traits |= UNEVEN
                    if reading.value != entry.readings.value:
                        entry.traits |= UNEQUAL
                reading += 1
            entry.edge = DEAD_EDGE
            if tile == "qu" and entry.reading_count:
                entry.edge = QU_EDGE
            elif trie is not None and entry.traits & SPECIAL:
                find_lone_edges(entry, trie)
                entry.traits |= NESTED * is_nested(texts[number])
            elif trie is not None and entry.reading_count:
                self.find_edges(entry, trie)

    def __dealloc__(self):
        free(self.tiles)
        free(self.readings)
        free(self.letters)
        free(self.edges)

    cdef void find_edges(self, Tile* tile, Trie trie) noexcept:
        cdef const uint32_t* letters = tile.readings.letters
        cdef uint8_t* edges = self.edges + 2 * (letters - self.letters)
        cdef size_t size = 0
        cdef Route route
        while letters[0]:
            route = trie.routes[letters[0]]
            edges[size], edges[size + 1] = route.first, route.second
            size += 1 + (route.second != 0)
            letters += 1
        edges[size] = END_OF_EDGES
        tile.edge, tile.more_edges = edges[0], edges + 1
        tile.traits |= LONG if size > 1 else 0


cdef void find_lone_edges(Tile* tile, Trie trie) noexcept:
    cdef const uint32_t* letters
    cdef size_t reading
    for reading in range(tile.reading_count):
        letters = tile.readings[reading].letters
        if letters[1] == 0 and trie.routes[letters[0]].second == 0:
            tile.lone_edges |= bit(trie.routes[letters[0]].first)


cdef bint is_nested(list texts) except -1:
    texts = sorted(texts)
    return any(map(str.startswith, texts[1:], texts))


cdef TileTable tiles_for_trie(Trie trie, tuple tile_set, values):
    """Spelling the tiles takes longer than solving a board, so the trie keeps a few tables."""
    cdef TileTable table = trie.tile_tables.get((tile_set, values))
    if table is None:
        with cython.critical_section(trie):
            if trie.whole_letters is None and WILD in tile_set:
                trie.whole_letters = whole_letters(trie)
            wild_letters = trie.whole_letters
        table = TileTable(tile_set, trie.codes, wild_letters, values, trie)
        if len(trie.tile_tables) >= MOST_KEPT:
            trie.tile_tables.clear()
        trie.tile_tables[tile_set, values] = table
    return table


cdef list whole_letters(Trie trie):
    """The letters of the words as a reader sees them, each with its marks."""
    if not trie.has_marks:
        return list(trie.alphabet)
    cdef set letters = set()
    for chunk in trie.lines(0, trie.word_count, NULL):
        letters.update(split_letters(chunk))
    return sorted(letters)
