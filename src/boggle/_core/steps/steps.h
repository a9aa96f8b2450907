/* What the tuned kernel shares with each set of steps. _solver.pyx explains the search. */
#ifndef BOGGLE_STEPS_H
#define BOGGLE_STEPS_H

#include <stddef.h>
#include <stdint.h>

enum {
    BATCH = 512,
    TUNED_CELLS = 64,
    MAX_MOVES = 1 << 18,
    CAPACITY = MAX_MOVES + 2 * BATCH + 16 /* not a multiple of a page, or the arrays would alias */
};

typedef struct {
    /* The lexicon and the rules. */
    const void *nodes;
    uint32_t least_edges; /* a node with at least these ends a word that is long enough */
    /* The shape. */
    uint64_t neighbours[TUNED_CELLS];
    uint64_t has_left, has_right, cols; /* the cells that have a neighbour on that side */
    /* The board. */
    uint8_t edge_of_cell[TUNED_CELLS];
    uint64_t cells_of_edge[32];
    uint64_t long_cells; /* those whose tile has more edges */
    const uint8_t *more_edges[TUNED_CELLS];
    /* Each set of steps lays these out in its own way. */
    uint64_t tables[4 * 128];
    uint32_t lane_tables[9][32];
    void *forks;
    /* How far the search has got. */
    size_t fork_count, move_count, hit_count;
    uint32_t *hits;
    /* If `wants_cells`, the cells that each hit has left unused: the first 32, and the others. */
    int wants_cells;
    uint32_t *unused_low, *unused_high;
} Search;

/* Takes each of the `waiting` moves, which went to a long tile, along the rest of its edges. */
static inline void finish_tiles(const Search *search, const uint32_t *waiting, size_t count,
                                const uint32_t *cells, uint32_t *reached) {
    const uint32_t(*nodes)[2] = (const uint32_t(*)[2])search->nodes;
    for (size_t i = 0; i < count; i++) {
        const uint8_t *edge = search->more_edges[cells[waiting[i]]];
        uint32_t node = reached[waiting[i]];
        do node = (nodes[node][1] + *edge) & -(nodes[node][0] >> *edge & 1);
        while (*++edge != 255);
        reached[waiting[i]] = node;
    }
}

/* The stack of forks for vector steps, a field an array. */
typedef struct {
    uint32_t *moves, *base, *unused;
} Forks;

static inline Forks forks_of(const Search *search) {
    uint32_t *all = (uint32_t *)search->forks;
    Forks forks = {all, all + CAPACITY, all + 2 * CAPACITY};
    return forks;
}

#endif
