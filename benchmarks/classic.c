/* The classic Boggle scorer, as a baseline: a trie of pointers and a recursive search.
 *
 * It is given every usual advantage: precomputed neighbour lists, a bitmask of used cells, points
 * stored in the nodes, and a stamp in place of clearing the words found. Tile 16 is Qu.
 */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

struct prefix {
    struct prefix *longer[26];
    uint32_t found_on; /* the number of the latest board that had this word */
    int32_t points;
};

struct solver {
    struct prefix empty;
    uint32_t board_number;
    const uint8_t *tiles;
    struct { uint8_t count, cells[8]; } near[64];
    int64_t score, visits;
};

struct solver *classic_new(void) { return calloc(1, sizeof(struct solver)); }

/* `word` is in a to z, and spells the Qu tile as a single q. */
void classic_add(struct solver *solver, const char *word, int points) {
    struct prefix *prefix = &solver->empty;
    for (; *word; word++) {
        if (!prefix->longer[*word - 'a']) prefix->longer[*word - 'a'] = calloc(1, sizeof *prefix);
        prefix = prefix->longer[*word - 'a'];
    }
    prefix->points = points;
}

static void extend(struct solver *solver, struct prefix *prefix, int cell, uint64_t unused) {
#ifdef COUNT_VISITS
    solver->visits++;
#endif
    if (prefix->points && prefix->found_on != solver->board_number) {
        prefix->found_on = solver->board_number;
        solver->score += prefix->points;
    }
    unused &= ~(UINT64_C(1) << cell);
    const uint8_t *near = solver->near[cell].cells;
#pragma GCC unroll 8
    for (int i = 0, count = solver->near[cell].count; i < count; i++) {
        struct prefix *longer = prefix->longer[solver->tiles[near[i]]];
        if (longer && unused >> near[i] & 1) extend(solver, longer, near[i], unused);
    }
}

/* Scores `count` square boards of up to 64 cells. Returns the trie visits, if they are counted. */
int64_t classic_score(struct solver *solver, const uint8_t *boards, int count, int side,
                      int64_t *scores) {
    memset(solver->near, 0, sizeof solver->near);
    for (int cell = 0; cell < side * side; cell++)
        for (int row = cell / side - 1; row <= cell / side + 1; row++)
            for (int col = cell % side - 1; col <= cell % side + 1; col++)
                if (row >= 0 && row < side && col >= 0 && col < side && row * side + col != cell)
                    solver->near[cell].cells[solver->near[cell].count++] = row * side + col;

    solver->visits = 0;
    for (int board = 0; board < count; board++) {
        solver->tiles = boards + board * side * side;
        solver->board_number++;
        solver->score = 0;
        for (int cell = 0; cell < side * side; cell++) {
            struct prefix *first = solver->empty.longer[solver->tiles[cell]];
            if (first) extend(solver, first, cell, UINT64_MAX);
        }
        scores[board] = solver->score;
    }
    return solver->visits;
}
