"""The tuned kernel's moves to special tiles: ?, an either/or, and those of one place in a word.

The steps never move to such a tile, as they take a cell to have one edge and a way in and out.
Instead, each arrival beside one is read on here, and every reading that the trie has joins the
same step as a further arrival. One on a tile that only ends a word is a hit or nothing.
"""

from libc.stdint cimport UINT64_MAX, uint32_t, uint64_t

from boggle._core.bits cimport bit, lowest_bit, prefetch
from boggle._core.query cimport Query
from boggle._core.search cimport MAX_MOVES, Room, Search, get_cells, put_cells
from boggle._core.tile_table cimport NESTED, ONLY_FIRST, ONLY_LAST, SPECIAL, UNEQUAL, Tile
from boggle._core.trie cimport EDGE_MASK, NO_NODE, ROOT, Node


cdef enum:
    # The most steps that the general kernel spends on a move. A board is left to it wherever it
    # might run out of its budget, so that a refusal does not depend on the kernel.
    STEPS_A_MOVE = 300
    MANY_READINGS = 8
    MOST_WILD = 2  # tiles of many readings: with more, the moves are nearly always too many


cdef bint find_specials(Specials* specials, Query query, const uint32_t* grid) noexcept nogil:
    """Returns False if the board is one for the general kernel.

    A hit keeps only its cells, so those must tell how each tile was read and what it is worth.
    """
    cdef const Tile* tile
    cdef size_t cell, wild_count = 0
    specials[0] = Specials(grid, 0, 0, 0, min(query.budget // STEPS_A_MOVE, <uint64_t>MAX_MOVES))
    for cell in range(query.rows * query.cols):
        tile = query.tiles.tiles + grid[cell]
        if not tile.traits & SPECIAL:
            continue
        if tile.traits & NESTED or tile.traits & UNEQUAL and (
            query.scoring.marks == NULL or query.scoring.marks[cell].value < 0
        ):
            return False
        wild_count += tile.reading_count > MANY_READINGS
        specials.cells |= bit(cell)
        if not tile.traits & ONLY_FIRST:
            specials.later_cells |= bit(cell)
            specials.openings |= tile.openings
    return wild_count <= MOST_WILD


cdef bint move_to_specials(
    Specials* specials, Query query, Search* search, bint from_root
) noexcept nogil:
    """Add to the arrivals all that they lead to. Returns False if the moves become too many."""
    cdef Room* room = search.room
    cdef const Node* nodes = search.nodes
    cdef size_t done = 0, count, i, at
    cdef uint64_t unused, later_cells = specials.later_cells
    cdef uint32_t openings = specials.openings
    if search.arrival_count > specials.moves_left:
        return False
    specials.moves_left -= search.arrival_count
    if from_root and not read_on(specials, query, search, ROOT, specials.cells, UINT64_MAX):
        return False
    while later_cells and done < search.arrival_count:  # one special tile may lie beside another
        count = 0
        for i in range(done, search.arrival_count):
            unused = get_cells(room.arrivals.unused, i, search.is_wide)
            room.spare[count] = i
            count += (search.neighbours[room.arrivals.cell[i]] & unused & later_cells != 0) & (
                nodes[room.arrivals.node[i]].edges & openings != 0
            )
        done = search.arrival_count
        for i in range(count):
            at = room.spare[i]
            unused = get_cells(room.arrivals.unused, at, search.is_wide)
            if not read_on(
                specials,
                query,
                search,
                room.arrivals.node[at],
                search.neighbours[room.arrivals.cell[at]] & unused & later_cells,
                unused,
            ):
                return False
    return True


cdef inline bint read_on(
    Specials* specials, Query query, Search* search, size_t parent, uint64_t cells, uint64_t unused
) noexcept nogil:
    """Move from a node to each of `cells`, by every reading that it has."""
    cdef Node node = query.trie.nodes[parent]
    cdef const Tile* tile
    cdef const uint32_t* letters
    cdef uint32_t edges, child
    cdef size_t cell, reading
    while cells:
        cell, cells = lowest_bit(cells), cells & (cells - 1)
        tile = query.tiles.tiles + specials.grid[cell]
        if tile.reading_count > specials.moves_left:
            return False
        edges = node.edges & tile.lone_edges
        while edges:
            child, edges = node.base + lowest_bit(edges), edges & (edges - 1)
            add_arrival(specials, search, tile, child, cell, unused)
        if not node.edges & tile.openings & ~tile.lone_edges:
            continue
        for reading in range(tile.reading_count):
            letters, child = tile.readings[reading].letters, parent
            if tile.lone_edges >> query.trie.routes[letters[0]].first & 1:
                continue
            while letters[0]:
                child = query.trie.child(child, letters[0])
                letters += 1
            if child != NO_NODE:
                add_arrival(specials, search, tile, child, cell, unused)
    return True


cdef inline void add_arrival(
    Specials* specials, Search* search, const Tile* tile, size_t node, size_t cell, uint64_t unused
) noexcept nogil:
    cdef Room* room = search.room
    cdef const Node* nodes = search.nodes
    cdef uint32_t edges
    specials.moves_left -= 1
    if tile.traits & ONLY_LAST:
        edges = nodes[node].edges
        room.hits.node[search.hit_count] = edges & ~<uint32_t>EDGE_MASK | node
        put_cells(room.hits.unused, search.hit_count, unused ^ bit(cell), search.is_wide)
        search.hit_count += edges >= search.least_edges
        return
    prefetch(nodes + node)
    room.arrivals.node[search.arrival_count], room.arrivals.cell[search.arrival_count] = node, cell
    put_cells(room.arrivals.unused, search.arrival_count, unused ^ bit(cell), search.is_wide)
    search.arrival_count += 1
