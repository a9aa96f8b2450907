/* The tally of one board, by one work-group. OpenCL C 1.2.
 *
 * This is the search of _solver.pyx, over the same trie. A set of cells is one integer, and a
 * *fork* is a path that can go on. The group keeps a stack of forks in local memory, beside a hash
 * set of the words that it has counted. In each turn every thread pops a fork, makes one of its
 * moves, and pushes at most two forks: the rest of the old one, and the path that is now longer.
 *
 * Nothing here knows the size of a group, or counts on threads keeping in step. Between two
 * barriers a place in local memory is only read, or only changed by atomics, or belongs to one
 * thread. Every thread reaches every barrier, as each loop around one ends on values that all of
 * them have read alike.
 *
 * The host defines Cells (uint or ulong), and the constants that it shares with this file.
 */

#define ROOT 1
#define NO_NODE 0
#define WIDTH (8 * sizeof(Cells))
#define TABLES 6 /* of 5 edges each */

/* Aligned, so that it takes one load. */
typedef struct __attribute__((aligned(8))) {
    uint edges; /* bit e: there is a child by edge e. Above those, the length of the word here */
    uint base;  /* the child by edge e is node number base + e */
} Node;

/* The shape, the rules and the tiles. tables.pyx fills it in. */
typedef struct {
    ulong neighbours[MOST_CELLS];
    uint points[256]; /* by length */
    uint tiles[256];  /* by code: the edges that spell it, 5 bits each, the first one lowest */
    uint rows, cols, shortest, padding;
} Terms;

typedef struct {
    Cells moves, unused;
    uint base;
} Fork;

/* What a group shares, beside its stack and its set. */
typedef struct {
    uint pushes, word_count;
    uint score_low, score_high; /* OpenCL 1.2 has no atomics of 64 bits */
    Cells cells_by_edges[TABLES][32]; /* [i][bits]: those entered by the edges `bits << 5 * i` */
    Cells cells_of_edge[32];
    Cells neighbours[WIDTH];
    uint tiles[WIDTH]; /* by cell */
} Shared;

/* All that a search works with. Each thread has a copy. */
typedef struct {
    __global const Node *nodes;
    __global const uint *word_ids; /* by node */
    __global const uchar *lengths; /* by word id */
    __global const Terms *terms;
    __local Shared *shared;
    __local Fork *stack;
    __local uint *set; /* 0 is an empty slot */
    uint stack_size, set_size, most_words, most_moves;
    uint least_edges; /* a node with at least these ends a word that may be long enough */
} Search;

typedef struct {
    long score; /* or LEFT_OVER */
    int word_count, moves; /* the moves include one for each cell, for the work of starting */
} Tally;

/* Every kernel starts with these parameters, and makes its Search of them. */
#define SEARCH_PARAMETERS                                                                       \
    __global const Node *nodes, __global const uint *word_ids, __global const uchar *lengths,   \
        __global const Terms *terms, __local Fork *stack, __local uint *set, uint stack_size,   \
        uint set_size, uint most_words, uint most_moves
#define SEARCH(shared)                                                                          \
    {nodes, word_ids, lengths, terms, shared, stack, set, stack_size, set_size, most_words,     \
     most_moves, min(terms->shortest, (uint)LOOK_UP_LENGTH) << EDGE_BITS}

/* Whether `key` is new. The set always has an empty slot for each thread: see `tally`. */
static bool insert(const Search *search, uint key) {
    uint slot = mul_hi(key * 0x9E3779B1u, search->set_size), found;
    while ((found = atomic_cmpxchg(search->set + slot, 0u, key)) != 0 && found != key)
        slot = slot + 1 == search->set_size ? 0 : slot + 1;
    return found == 0;
}

/* Counts the word that ends at a node, if it is long enough and new. Returns what that scores. */
static uint count_word(const Search *search, uint node_number, uint letters) {
    uint key = node_number;
    if (letters == LOOK_UP_LENGTH) { /* it is very long, or ends in "qu" and so has two nodes */
        uint word_id = search->word_ids[node_number];
        letters = search->lengths[word_id];
        key = word_id | 0x80000000u;
        if (letters < search->terms->shortest) return 0;
    }
    if (!insert(search, key)) return 0;
    atomic_inc(&search->shared->word_count);
    return search->terms->points[letters];
}

/* Makes one move of a popped fork, and returns what that scores. `pops` counts this turn's too. */
static uint make_move(const Search *search, Fork fork, uint pops) {
    __local Shared *shared = search->shared;
    uint cell = WIDTH - 1 - (uint)clz(fork.moves);
    Cells here = (Cells)1 << cell;
    fork.moves ^= here;

    uint tile = shared->tiles[cell], number = fork.base + (tile & 31);
    Node node = search->nodes[number];
    while ((tile >>= 5) != 0) { /* a long tile, or a rare letter */
        number = (node.edges >> (tile & 31) & 1) ? node.base + (tile & 31) : NO_NODE;
        node = search->nodes[number];
    }

    Fork longer = {0, fork.unused ^ here, node.base};
    for (uint table = 0; table < TABLES; table++)
        longer.moves |= shared->cells_by_edges[table][node.edges >> 5 * table & 31];
    longer.moves &= shared->neighbours[cell] & longer.unused;

    /* One at a time: a compiler can merge the increments of many threads into one atomic. */
    if (fork.moves) search->stack[atomic_inc(&shared->pushes) - pops] = fork;
    if (longer.moves) search->stack[atomic_inc(&shared->pushes) - pops] = longer;
    if (node.edges < search->least_edges) return 0;
    return count_word(search, number, node.edges >> EDGE_BITS);
}

/* Atomics take 32 bits, so a wider set is changed by halves. */
static void add_cell(__local Cells *cells, uint cell) {
    union {
        Cells whole;
        uint halves[WIDTH / 32];
    } added = {(Cells)1 << cell};
    for (uint part = 0; part < WIDTH / 32; part++)
        atomic_or((__local uint *)cells + part, added.halves[part]);
}

/* Empties the set, indexes the board, and pushes a fork for each cell at which a word may start. */
static void start(const Search *search, uint cell_count) {
    __local Shared *shared = search->shared;
    const uint thread = get_local_id(0), threads = get_local_size(0);
    for (uint slot = thread; slot < search->set_size; slot += threads) search->set[slot] = 0;
    for (uint edge = thread; edge < 32; edge += threads) shared->cells_of_edge[edge] = 0;
    if (thread == 0) {
        shared->pushes = shared->word_count = 0;
        shared->score_low = shared->score_high = 0;
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    Node root = search->nodes[ROOT];
    for (uint cell = thread; cell < cell_count; cell += threads) {
        shared->neighbours[cell] = (Cells)search->terms->neighbours[cell];
        uint edge = shared->tiles[cell] & 31;
        if (edge < EDGE_BITS) add_cell(shared->cells_of_edge + edge, cell);
        if (edge == NOT_TAKEN) atomic_add(&shared->word_count, search->most_words + 1);
        if (root.edges >> edge & 1) {
            Fork fork = {(Cells)1 << cell, ~(Cells)0, root.base};
            search->stack[atomic_inc(&shared->pushes)] = fork;
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    for (uint entry = thread; entry < 32 * TABLES; entry += threads) {
        Cells cells = 0;
        for (uint bit = 0; bit < 5; bit++)
            if (entry >> bit & 1) cells |= shared->cells_of_edge[entry / 32 * 5 + bit];
        shared->cells_by_edges[entry / 32][entry % 32] = cells;
    }
}

/* The tally of the board in `shared->tiles`, which any thread may just have written. The whole
 * group calls this, and only thread 0 gets the answer.
 *
 * A board with over `most_words` words or `most_moves` moves is LEFT_OVER, as is one with a tile
 * that is NOT_TAKEN. Neither total depends on the order in which threads run, so the answer does
 * not. The host keeps `most_words` a whole turn short of the size of the set, and gives the stack
 * at least two places for each cell.
 */
static Tally tally(const Search *search) {
    __local Shared *shared = search->shared;
    const uint thread = get_local_id(0), threads = get_local_size(0);
    const uint cell_count = search->terms->rows * search->terms->cols;
    start(search, cell_count);

    /* The stack cannot overflow. Each pop makes it at most one higher, so a turn pops no more than
     * would bring it to `crowded`. From there a turn pops one fork, which is a plain depth-first
     * search, and that needs at most a place for each cell. */
    const int crowded = search->stack_size - cell_count;
    uint pops = 0; /* the height is pushes - pops: so no thread ever has to lower a shared count */
    ulong score = 0;
    bool overflows, is_done;
    do {
        barrier(CLK_LOCAL_MEM_FENCE);
        int height = shared->pushes - pops;
        overflows = shared->word_count > search->most_words || pops > search->most_moves;
        is_done = overflows || height == 0;
        uint count = is_done ? 0 : min(clamp(crowded - height, 1, (int)threads), height);
        Fork fork = {0, 0, 0};
        if (thread < count) fork = search->stack[height - 1 - thread];
        pops += count;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (thread < count) score += make_move(search, fork, pops);
    } while (!is_done);

    atomic_add(&shared->score_low, (uint)(score & 0xFFFFF));
    atomic_add(&shared->score_high, (uint)(score >> 20));
    barrier(CLK_LOCAL_MEM_FENCE);
    Tally result = {LEFT_OVER, LEFT_OVER, pops + cell_count};
    if (thread == 0 && !overflows) {
        result.score = ((long)shared->score_high << 20) + shared->score_low;
        result.word_count = shared->word_count;
    }
    return result;
}

/* Group i tallies board i of `grids`, which holds a tile's code for each cell. */
__kernel void tally_boards(SEARCH_PARAMETERS, __global const uchar *grids, __global Tally *table) {
    __local Shared shared;
    const Search search = SEARCH(&shared);
    const uint board = get_group_id(0), cell_count = terms->rows * terms->cols;
    for (uint cell = get_local_id(0); cell < cell_count; cell += get_local_size(0))
        shared.tiles[cell] = terms->tiles[grids[board * cell_count + cell]];
    Tally result = tally(&search);
    if (get_local_id(0) == 0) table[board] = result;
}
