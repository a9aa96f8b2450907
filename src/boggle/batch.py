"""Scoring many boards: cuts them into chunks, and has the workers tally each."""

import warnings
from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence, Set
from contextlib import closing
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from boggle._core.gather import gathered
from boggle._core.gpu.devices import checked_device
from boggle._core.scorer import Scorer, open_device
from boggle._core.values import CPU, SearchOptions, Tallied, UnknownTileError
from boggle._marks import NO_MARKS, Marks
from boggle._parallel.jobs import Poll, Result, Task
from boggle._parallel.workers import Workers, resolve_workers
from boggle._text.phrases import counted
from boggle._text.tiles import check_cell_count
from boggle.board import (
    STANDARD_TILES,
    Board,
    BoardLike,
    grid_of,
    marks_of,
    tile_set_of,
)
from boggle.errors import BoardError, BoggleError, BoggleNote, LimitError
from boggle.lexicon import Lexicon, resolve_lexicon
from boggle.rules import Rules, board_under, resolve_rules
from boggle.solver import checked_max_steps

if TYPE_CHECKING:
    from concurrent.futures import Executor

Boards: TypeAlias = Iterable[BoardLike] | NDArray[np.integer[Any]]
Codes: TypeAlias = NDArray[np.unsignedinteger[Any]]

# A cell takes some 0.3 µs, handing a chunk to a thread 50 µs, and to another process 1 to 5 ms.
_LEAST_CELLS = 1 << 13
THREAD_CELLS = 1 << 16
EXECUTOR_CELLS = 1 << 19
DEVICE_CELLS = 1 << 21  # enough for a launch that fills the largest GPU
_MOST_ROWS_AHEAD = 1 << 26  # of results to set memory aside for: an array's view can be endless
_UNSUITED = "cannot take their size, tiles or rules, or so many words or paths"


class Tallies(NamedTuple):
    """What `tally_boards` returns: two int64 arrays, with an item for each board."""

    scores: NDArray[np.int64]
    word_counts: NDArray[np.int64]


class Group(NamedTuple):
    """Boards of one shape, one set of tiles, and the same bonuses and values."""

    grids: Codes  # (count, rows, cols), of indexes into `tile_set`
    tile_set: tuple[str, ...] = STANDARD_TILES
    places: NDArray[np.intp] | slice = slice(None)  # in the chunk
    marks: Marks = NO_MARKS

    def by_place(self, by_row: dict[int, str]) -> dict[int, str]:
        """What is told of some of the grids, by their places in the chunk."""
        if isinstance(self.places, slice):
            return by_row
        return {int(self.places[row]): told for row, told in by_row.items()}


Chunk: TypeAlias = list[Group]


def score_boards(
    boards: Boards,
    lexicon: Lexicon | None = None,
    *,
    rules: Rules | str = "standard",
    min_length: int | None = None,
    workers: int | None = None,
    executor: "Executor | None" = None,
    max_steps: int | None = None,
    device: str = "cpu",
) -> NDArray[np.int64]:
    """The score of each board, in order.

    `boards` holds Boards or their text, of any sizes and tiles. Quickest is an integer array
    (count, rows, columns): 0 to 25 is a to z, with 16 the Qu tile; 26 is a plain Q and 27 a hole.

    The work is shared by `workers` threads, by default one for each core. With an `executor` it
    runs there instead, and `workers` is how many jobs that can run at once. `max_steps` is the
    budget of each board, as in `solve`. With a `device` of "gpu", "opencl" or "opencl:N", the
    workers hand the boards to it. The scores are the same.
    """
    options = search_options(max_steps, device, executor)
    rules = resolve_rules(rules, min_length)
    return _columns(1, boards, lexicon, rules, workers, executor, options)[0]


def tally_boards(
    boards: Boards,
    lexicon: Lexicon | None = None,
    *,
    rules: Rules | str = "standard",
    min_length: int | None = None,
    workers: int | None = None,
    executor: "Executor | None" = None,
    max_steps: int | None = None,
    device: str = "cpu",
) -> Tallies:
    """The score and the number of words of each board. The arguments are `score_boards`'s."""
    rules, options = resolve_rules(rules, min_length), search_options(max_steps, device, executor)
    return Tallies(*_columns(2, boards, lexicon, rules, workers, executor, options))


def search_options(max_steps: int | None, device: str, executor: object) -> SearchOptions:
    """The options of a public function, checked. An executor's workers find their own devices."""
    options = SearchOptions(max_steps=checked_max_steps(max_steps), device=checked_device(device))
    if options.device != CPU and executor is None:
        open_device(options.device)  # so that it fails before any work, or even without any
    return options


def chunk_cells(options: SearchOptions, executor: object) -> int:
    """How many cells are worth handing over at once."""
    if options.device != CPU:
        return DEVICE_CELLS
    return THREAD_CELLS if executor is None else EXECUTOR_CELLS


def note_left_over(left_over: int, board_count: int, reason: str = _UNSUITED) -> None:
    """Tell the user if the device that they chose did less than half of the work."""
    if 2 * left_over > board_count:
        warnings.warn(
            f"the CPU scored {left_over:,} of {counted(board_count, 'board')}, "
            f"as the device {reason}",
            BoggleNote,
            stacklevel=4,
        )


def tally_chunk(
    rules: Rules, options: SearchOptions, lexicon: Lexicon, chunk: Chunk, poll: Poll
) -> Tallied:
    """The task that a worker runs."""
    if len(chunk) == 1 and isinstance(chunk[0].places, slice):  # from an array: nothing to sort
        return tally_group(rules, options, lexicon, chunk[0], poll)
    count = sum(len(group.grids) for group in chunk)
    table, left_over = np.empty((count, 2), np.int64), 0
    refusals: dict[int, str] = {}
    for group in chunk:
        table[group.places], refused, more = tally_group(rules, options, lexicon, group, poll)
        left_over += more
        refusals |= group.by_place(refused)
    return Tallied(table, refusals, left_over)


def tally_group(
    rules: Rules, options: SearchOptions, lexicon: Lexicon, group: Group, poll: Poll
) -> Tallied:
    options = options._replace(progress=poll)
    scorer = Scorer(lexicon, rules, group.tile_set, group.grids.shape[1:], options, group.marks)
    return scorer.tally(group.grids)


def grouped(boards: Sequence[Board], places: Iterable[int]) -> Chunk:
    """`boards`, which stand at `places` in their chunk, sorted into groups."""
    members = defaultdict(list)
    for board, place in zip(boards, places, strict=True):
        grid = grid_of(board)
        members[grid.shape, marks_of(board)].append((grid, tile_set_of(board), place))
    chunk = []
    for (_, marks), alike in members.items():
        grids, tile_sets, where = zip(*alike, strict=True)
        codes, tile_set = gathered(grids, tile_sets, STANDARD_TILES)
        chunk.append(Group(codes, tile_set, np.array(where, np.intp), marks))
    return chunk


def run_on_boards(
    task: Task[Chunk, Result],
    boards: Boards,
    lexicon: Lexicon,
    rules: Rules,
    pool: Workers,
    most_cells: int,
    is_for_cpu: bool = True,
) -> Generator[Result, None, None]:
    """What `task` makes of each chunk of `boards`, in order. Close this to stop the work."""
    read = partial(board_under, rules, lexicon=lexicon)
    chunks = _chunks(boards, read, most_cells, pool if is_for_cpu else Workers())
    first_two = list(islice(chunks, 2))
    if len(first_two) < 2 and pool.executor is None:
        pool = Workers()
    try:
        yield from pool.run(task, lexicon, chain(first_two, chunks))
    except UnknownTileError:
        _check_codes(np.asarray(boards))  # the core cannot tell where its chunk stands
        raise


def raise_refusal(refusals: dict[int, str], done: int) -> None:
    """Fail with the first board that was refused, in a chunk that follows `done` boards."""
    if refusals:
        raise LimitError(f"boards[{done + min(refusals)}]: " + refusals[min(refusals)])


def _columns(
    column_count: int,
    boards: Boards,
    lexicon: Lexicon | None,
    rules: Rules,
    workers: int | None,
    executor: "Executor | None",
    options: SearchOptions,
) -> list[NDArray[np.int64]]:
    """The first columns of the tallies of `boards`: their scores, and then their word counts."""
    task = partial(tally_chunk, rules, options)
    lexicon, pool = resolve_lexicon(lexicon), resolve_workers(workers, executor)
    cells, done, left_over = chunk_cells(options, executor), 0, 0
    count = len(boards) if isinstance(boards, np.ndarray) and boards.ndim == 3 else 0
    if count and options.device != CPU:
        cells *= 4  # a slice takes no memory, and each chunk has a cost of its own
    results = run_on_boards(task, boards, lexicon, rules, pool, cells, options.device == CPU)
    # Each table is copied to its place as it comes: to gather them first would hold up a GPU.
    columns = [np.empty(min(count, _MOST_ROWS_AHEAD), np.int64) for _ in range(column_count)]
    with closing(results):
        for table, refusals, more in results:
            raise_refusal(refusals, done)
            start, done, left_over = done, done + len(table), left_over + more
            for column, values in zip(columns, table.T, strict=False):
                if len(column) < done:
                    column.resize(2 * done, refcheck=False)
                column[start:done] = values
    for column in columns:
        column.resize(done, refcheck=False)
    note_left_over(left_over, done)
    return columns


def _chunks(
    boards: Any, read: Callable[[Any], Board], most_cells: int, sharers: Workers
) -> Iterator[Chunk]:
    if hasattr(boards, "__array__") or isinstance(boards, memoryview):
        boards = np.asarray(boards)
        if boards.ndim != 1 or (boards.dtype.kind not in "OUT" and boards.size):
            share = most_cells if sharers == Workers() else boards.size // (8 * sharers.size)
            return _array_chunks(boards, min(max(share, _LEAST_CELLS), most_cells))
    if isinstance(boards, str | bytes | Mapping | Set) or not isinstance(boards, Iterable):
        raise BoardError(
            f"boards must be a list of boards or an array, not one {type(boards).__name__}: "
            "write [board], or use solve for a single board"
        )
    return _board_chunks(boards, read, most_cells // 8)  # gathering Boards is slower than slicing


def _array_chunks(array: NDArray[Any], cells: int) -> Iterator[Chunk]:
    if array.dtype.kind not in "iu" or array.ndim != 3 or 0 in array.shape[1:]:
        raise BoardError(
            "an array of boards holds integers, in the shape (count, rows, columns), "
            f"not {array.dtype} in the shape {array.shape}"
        )
    _, rows, cols = array.shape
    check_cell_count(rows * cols)
    step = max(cells // (rows * cols), 1)
    for start in range(0, len(array), step):
        grids = array[start : start + step]
        if array.dtype != np.uint8:  # bytes are passed on as they are, and the core checks them
            _check_codes(grids, start)
        yield [Group(np.ascontiguousarray(grids, np.uint8))]


def _check_codes(grids: NDArray[Any], first: int = 0) -> None:
    """Fail with the first code that is no tile's, in grids that follow `first` boards."""
    if grids.max() >= len(STANDARD_TILES) or (grids.dtype.kind == "i" and grids.min() < 0):
        is_bad = (grids < 0) | (grids >= len(STANDARD_TILES))
        board, row, col = np.unravel_index(is_bad.argmax(), grids.shape)
        raise BoardError(
            f"boards[{first + board}, {row}, {col}] is {grids[board, row, col]}, which is no "
            "tile's code: 0 to 25 is a to z, 26 a plain Q and 27 a hole"
        ) from None


def _board_chunks(
    items: Iterable[Any], read: Callable[[Any], Board], cells: int
) -> Iterator[Chunk]:
    boards: list[Board] = []
    so_far = 0
    for index, item in enumerate(items):
        try:
            if isinstance(item, Board):
                boards.append(item)
            else:
                is_codes = isinstance(item, np.ndarray) and item.dtype.kind in "iu"
                boards.append(Board.from_array(item) if is_codes else read(item))
        except BoggleError as error:
            raise type(error)(f"boards[{index}]: {error}") from None
        so_far += grid_of(boards[-1]).size
        if so_far >= cells:
            yield grouped(boards, range(len(boards)))
            boards, so_far = [], 0
    if boards:
        yield grouped(boards, range(len(boards)))
