/* What a set of steps must offer the tuned kernel. _solver.pyx gives an account of the search. */
#ifndef BOGGLE_STEPS_H
#define BOGGLE_STEPS_H

#include <stddef.h>
#include <stdint.h>

enum { BATCH = 512, TUNED_CELLS = 64, MAX_MOVES = 1 << 18, CAPACITY = MAX_MOVES + 2 * BATCH };

typedef struct {
    /* The board. */
    const void *nodes;
    uint8_t edge_of_cell[TUNED_CELLS];
    uint64_t cells_of_edge[32];
    uint64_t neighbours[TUNED_CELLS];
    uint64_t has_left, has_right, cols; /* the cells that have a neighbour on that side */
    /* Each set of steps lays these two out in its own way. */
    uint64_t tables[4 * 128];
    void *forks;
    /* How far the search has got. */
    size_t fork_count, move_count;
    uint32_t *hits_end;
} Search;

#endif
