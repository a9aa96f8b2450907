/* A few steps of many runs of simulated annealing, a run to each work-group. Follows tally.cl.
 *
 * The steps are those of generate/search/_anneal.pyx. Thread 0 changes the board, the whole group
 * tallies it, and thread 0 keeps the change or takes it back. The random numbers of a step depend
 * only on the seed, the run and the step, so the host may cut a run into launches as it likes, and
 * may repeat a launch.
 */

/* In percent: the steps that pick a second cell, of those the ones that pick it anywhere rather
 * than next door, and the ones that give it a new tile rather than the first cell's. */
#define PAIRED 60
#define FAR 30
#define RENEWED 25

typedef struct {
    Tally tally;
    uchar grid[MOST_CELLS];
} Trial;

/* Two cells, which may be the same one, and the codes of their tiles. */
typedef struct {
    uint cell, other, tile, other_tile;
} Change;

/* SplitMix64's output function. */
static ulong mixed(ulong bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9UL;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBUL;
    return bits ^ bits >> 31;
}

/* A random number from 0 to before `bound`. */
static uint below(ulong *state, uint bound) {
    *state += 0x9E3779B97F4A7C15UL;
    return mul_hi((uint)(mixed(*state) >> 32), bound);
}

/* `place` or one beside it, on a side of `size` cells. */
static uint beside(ulong *state, uint place, uint size) {
    uint first = max(place, 1u) - 1, last = min(place + 1, size - 1);
    return first + below(state, last - first + 1);
}

/* The second cell of a step: `cell` again, if only its tile is to change. */
static uint partner(ulong *state, uint cell, uint rows, uint cols) {
    if (below(state, 100) >= PAIRED) return cell;
    if (below(state, 100) < FAR) return below(state, rows * cols);
    uint row = beside(state, cell / cols, rows);
    return row * cols + beside(state, cell % cols, cols);
}

static Change random_change(ulong *state, __global const Terms *terms, __local const uchar *grid,
                            __global const uchar *faces, uint face_count) {
    uint cell = below(state, terms->rows * terms->cols);
    uint other = partner(state, cell, terms->rows, terms->cols);
    Change change = {cell, other, grid[other], grid[cell]};
    if (other == cell || below(state, 100) < RENEWED)
        change.other_tile = faces[below(state, face_count)];
    return change;
}

/* Returns the change that takes this one back. */
static Change apply(const Search *search, __local uchar *grid, Change change) {
    Change undo = {change.cell, change.other, grid[change.cell], grid[change.other]};
    grid[change.cell] = (uchar)change.tile;
    grid[change.other] = (uchar)change.other_tile;
    search->shared->tiles[change.cell] = search->terms->tiles[change.tile];
    search->shared->tiles[change.other] = search->terms->tiles[change.other_tile];
    return undo;
}

static void record(__global Trial *trial, Tally result, __local const uchar *grid, uint cells) {
    trial->tally = result;
    for (uint cell = 0; cell < cells; cell++) trial->grid[cell] = grid[cell];
}

/* Makes `steps` steps of each run, from its board in `starts`. Step 0 tries that board unchanged.
 *
 * `trials` has a column for each run. It gets a row for each step, and then one of the boards that
 * were kept. The temperature is the share of its value that a step may lose, on average.
 */
__kernel void anneal(SEARCH_PARAMETERS, __global const Trial *starts, __global Trial *trials,
                     __global const uchar *faces, uint face_count, uint by_words, ulong seed,
                     uint first_run, uint first_step, uint steps, float hot, float cooling) {
    __local Shared shared;
    __local uchar grid[MOST_CELLS]; /* thread 0 alone uses it */
    const Search search = SEARCH(&shared);
    const uint run = get_group_id(0), runs = get_num_groups(0);
    const uint cell_count = terms->rows * terms->cols;
    const bool leads = get_local_id(0) == 0;

    Tally kept = starts[run].tally;
    for (uint cell = 0; leads && cell < cell_count; cell++) {
        grid[cell] = starts[run].grid[cell];
        shared.tiles[cell] = terms->tiles[grid[cell]];
    }
    for (uint row = 0; row < steps; row++) {
        const uint number = first_step + row;
        ulong state = mixed(seed + mixed((ulong)(first_run + run) << 32 | number));
        Change undo = {0, 0, 0, 0};
        if (leads && number > 0)
            undo = apply(&search, grid, random_change(&state, terms, grid, faces, face_count));
        Tally tried = tally(&search);
        if (leads) {
            record(trials + row * runs + run, tried, grid, cell_count);
            long value = by_words ? kept.word_count : kept.score;
            long loss = value - (by_words ? tried.word_count : tried.score);
            float luck = -log((float)(below(&state, 1u << 24) + 1) * 0x1p-24f);
            float temperature = hot - cooling * (float)number;
            if (number == 0 || (float)loss <= (float)value * temperature * luck)
                kept = tried;
            else
                apply(&search, grid, undo);
        }
    }
    if (leads) record(trials + steps * runs + run, kept, grid, cell_count);
}
