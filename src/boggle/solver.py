"""Solving one board: checks the arguments, then calls the compiled search."""

import reprlib
from itertools import product

from boggle._checks import Progress, checked_progress, whole_number
from boggle._core.scorer import Scorer, trace
from boggle._core.values import SearchOptions
from boggle._text.tiles import WILD
from boggle.board import (
    HOLE,
    Board,
    BoardLike,
    Cell,
    board_of,
    grid_of,
    marks_of,
    resolve_board,
    tile_set_of,
)
from boggle.errors import BoggleError
from boggle.lexicon import Lexicon, resolve_lexicon
from boggle.rules import Rules, board_under, resolve_rules, rules_for
from boggle.solution import Solution, tidy_word

_USUAL_OPTIONS = SearchOptions()  # made once, as a solve takes only microseconds


def solve(
    board: BoardLike,
    lexicon: Lexicon | None = None,
    *,
    rules: Rules | str = "standard",
    min_length: int | None = None,
    diagonals: bool = True,
    through: Cell | None = None,
    max_steps: int | None = None,
    progress: Progress | None = None,
) -> Solution:
    """Every word of `lexicon` (the bundled one by default) that can be traced on `board`.

    Without `diagonals` a path moves only along rows and columns. With `through`, only paths that
    use that cell count. A board with too many paths raises LimitError after `max_steps` steps; the
    default grows with the board, and 0 is no limit. A long solve calls `progress` now and then
    with the share that is done.
    """
    lexicon = resolve_lexicon(lexicon)
    rules = rules_for(resolve_rules(rules, min_length), lexicon)
    board = board_under(rules, board, lexicon)
    options = _USUAL_OPTIONS
    if diagonals is not True or max_steps is not None or progress is not None:
        options = SearchOptions(diagonals, checked_max_steps(max_steps), checked_progress(progress))
    grid = grid_of(board)
    scorer = Scorer(lexicon, rules, tile_set_of(board), grid.shape, options, marks_of(board))
    return Solution(board, rules, scorer.solve(grid, cell_number(board, through)), lexicon)


def traceable_words(board: Board, lexicon: Lexicon) -> tuple[str, ...]:
    """The words that the tiles can spell, whatever the rules, the bonuses and the values."""
    return solve(board_of(board.tiles), lexicon, min_length=1).words


def words_by_cell(
    board: Board, lexicon: Lexicon, rules: Rules, max_steps: int | None = None
) -> dict[Cell, frozenset[str]]:
    """For each tile, the words that have some path over it. It takes one search."""
    grid, options = grid_of(board), SearchOptions(max_steps=max_steps)
    scorer = Scorer(lexicon, rules, tile_set_of(board), grid.shape, options, marks_of(board))
    finds = scorer.solve(grid, covers=True)
    cells = enumerate(product(range(board.rows), range(board.cols)))
    return {cell: frozenset(finds.words_through(at)) for at, cell in cells if board[cell] != HOLE}


def cells_for_word(
    board: BoardLike,
    word: str,
    *,
    diagonals: bool = True,
    through: Cell | None = None,
    max_steps: int | None = None,
) -> list[Cell]:
    """A path on `board` that spells `word`, or an empty list. No lexicon or rules are asked.

    The options are those of `solve`.
    """
    board, word = resolve_board(board), tidy_word(word)
    target, max_steps = cell_number(board, through), checked_max_steps(max_steps)
    if not word or HOLE in word or WILD in word:
        return []
    numbers = trace(board, word, SearchOptions(diagonals, max_steps), target)
    cols = board.cols
    return [divmod(number, cols) for number in numbers]


def cell_number(board: Board, cell: Cell | None) -> int | None:
    """The kernels' number for the `through` argument: cells count row by row."""
    if cell is None:
        return None
    if not isinstance(cell, tuple | list) or len(cell) != 2:
        raise BoggleError(f"a cell is (row, column), not {reprlib.repr(cell)}")
    row = whole_number("the cell's row", cell[0], 0, board.rows - 1)
    return row * board.cols + whole_number("the cell's column", cell[1], 0, board.cols - 1)


def checked_max_steps(max_steps: int | None) -> int | None:
    return None if max_steps is None else whole_number("max_steps", max_steps, 0)


def _unpack_path(paths: dict[str, bytes], cols: int, word: str) -> list[Cell]:
    """Pickled solutions of release 1.0.0 name this function."""
    return [divmod(number, cols) for number in memoryview(paths[word]).cast("I")]
