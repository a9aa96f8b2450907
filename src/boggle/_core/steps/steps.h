/* What the tuned kernel shares with each set of steps. _solver.pyx explains the search.
 *
 * Each field has an array of its own, in lanes of 32 bits. So a set of cells has two *halves*, and
 * only a *wide* board, of over 32 cells, uses the second. Each step is written once, and compiled
 * for both widths.
 */
#ifndef BOGGLE_STEPS_H
#define BOGGLE_STEPS_H

#include <stddef.h>
#include <stdint.h>

enum {
    BATCH = 512,
    TUNED_CELLS = 64,
    MAX_MOVES = 1 << 18,
    /* A little short of whole pages, so that the arrays start in different sets of the cache. */
    CAPACITY = MAX_MOVES + 2048 - 144,

    /* A fork's moves lie within three rows, so on a wide board the vector steps still keep them in
     * one lane. Its lowest bits are the fork's cell. Above them is a *window*: a bit for each cell
     * from its upper left neighbour on. */
    CELL_BITS = 6,
    CELL_MASK = (1 << CELL_BITS) - 1,
    WINDOW_COLS = 11 /* the most for which a window stops short of the sign bit */
};

/* Paths that can go on. */
typedef struct {
    uint32_t moves[CAPACITY], base[CAPACITY], unused[2][CAPACITY];
} Forks;

/* The same for the portable steps, which keep the first half of `unused` above `base`. */
typedef struct {
    uint64_t moves[CAPACITY], base_and_unused[CAPACITY];
    uint32_t more_unused[CAPACITY];
} PortableForks;

/* Paths that have just made a move. */
typedef struct {
    uint32_t node[CAPACITY], cell[CAPACITY], unused[2][CAPACITY];
} Arrivals;

/* Paths that spell a word. Each node is under its length bits. */
typedef struct {
    uint32_t node[CAPACITY], unused[2][CAPACITY];
} Hits;

typedef struct {
    union {
        Forks forks;
        PortableForks portable_forks;
    };
    Arrivals arrivals;
    uint32_t spare[CAPACITY]; /* a list that one loop leaves for the next */
    Hits hits;
    uint32_t tables[2][3 * 512]; /* from edges to cells: each set of steps has its own layout */
    uint32_t values[10][128];    /* [i][bits]: what the cells 7i to 7i + 6 are worth */
} Room;

typedef struct {
    /* The lexicon and the rules. */
    const void *nodes;
    uint32_t least_edges; /* a node with at least these ends a word that is long enough */
    /* The shape. */
    size_t cell_count;
    int is_wide;
    uint64_t neighbours[TUNED_CELLS];
    uint64_t has_left, cols; /* the cells that have a neighbour on that side */
    uint32_t around[TUNED_CELLS]; /* the neighbours in one lane: on a wide board, as a window */
    uint32_t windows[8];          /* the same, by the three bits of `has_left` from the cell on */
    /* The board. */
    uint8_t edge_of_cell[TUNED_CELLS];
    uint64_t cells_of_edge[32];
    /* What a move to a cell adds to `base_and_unused`, and what it takes from `more_unused`. */
    uint64_t change_by_cell[TUNED_CELLS];
    uint32_t high_bit_by_cell[TUNED_CELLS];
    /* How far the search has got. */
    Room *room;
    size_t fork_count, arrival_count, hit_count;
    int wants_cells; /* whether the hits keep their `unused` */
} Search;

static inline uint32_t half_of(uint64_t cells, int half) { return (uint32_t)(cells >> 32 * half); }

#endif
