"""Board: a rectangle of tiles, and its encoding for the kernels."""

import operator
import os
from collections.abc import Iterable, Mapping
from functools import partial
from itertools import chain
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Final, NoReturn, TypeAlias, final

import numpy as np

from boggle._checks import whole_number
from boggle._marks import NO_MARKS, Marks
from boggle._text.phrases import quoted
from boggle._text.spelling import Spelling
from boggle._text.tiles import (
    HOLE,
    MAX_CELLS,
    Cell,
    Tiles,
    check_cell_count,
    compact_text,
    grid_text,
)
from boggle.errors import BoardError, BoggleError, message_of
from boggle.formats import files
from boggle.formats.boards.marks import BonusesLike, ValuesLike, marks_json, read_marks
from boggle.formats.boards.outline import Outline
from boggle.formats.boards.reader import MAX_TEXT_LENGTH, read_board

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

    from boggle.formats.render.picture import Picture

__all__ = ["HOLE", "MAX_CELLS", "STANDARD_TILES", "Board", "BoardLike", "Cell", "resolve_board"]

# A tile's place here is its code in an array of boards.
STANDARD_TILES: Final = (*"abcdefghijklmnop", "qu", *"rstuvwxyz", "q", HOLE)
_STANDARD_CODES: Final = {tile: code for code, tile in enumerate(STANDARD_TILES)}

BoardLike: TypeAlias = "Board | str | Iterable[str | Iterable[str]]"


@final
class Board:
    """A rectangle of tiles. Immutable, hashable and picklable.

    `source` is text, such as "pers/latg/sine/ters", or rows, each a string or a list of tiles.
    A tile is a lower-case string: "qu" is the Qu tile, "q" a plain Q and "." a hole. "?" is any
    one letter and "a/o" either of two; "re-" only starts a word, and "-ing" only ends one.

    `size`, a side or (rows, columns), shapes a flat list of tiles and is checked against any other.
    In text a bare q is the Qu tile, unless `plain_q` is set. `fold_accents` reads é as e.

    `bonuses` and `values` are for rules with letter values. Bonuses map cells to "dl", "tl", "dw",
    "tw", "4l" or "4w", or are rows of those marks. Values map letters or cells to numbers.
    Each takes the place of those that a Board or a JSON object brings as the `source`.
    """

    __slots__ = ("__weakref__", "_grid", "_marks", "_tile_set", "_tiles")
    _tiles: Tiles
    _marks: Marks
    # The kernels' form: `_grid` holds indexes into `_tile_set`, which is from `coded_tiles`.
    _grid: "NDArray[np.uint32]"
    _tile_set: tuple[str, ...]

    def __new__(
        cls,
        source: BoardLike,
        *,
        size: int | tuple[int, int] | None = None,
        plain_q: bool = False,
        fold_accents: bool = False,
        bonuses: BonusesLike | None = None,
        values: ValuesLike | None = None,
    ) -> "Board":
        return spelled_board(source, Spelling(fold_accents, plain_q), size, bonuses, values)

    @classmethod
    def from_file(
        cls,
        path: str | os.PathLike[str],
        *,
        size: int | tuple[int, int] | None = None,
        plain_q: bool = False,
        fold_accents: bool = False,
    ) -> "Board":
        """The board in a file of any form that `Board` reads as text. "-" is standard input."""
        return board_in_file(path, Spelling(fold_accents, plain_q), size)

    @classmethod
    def from_array(cls, codes: "ArrayLike") -> "Board":
        """The board of an integer array (rows, columns) of the codes that `score_boards` takes.

        0 to 25 is a to z, with 16 the Qu tile; 26 is a plain Q and 27 a hole.
        """
        wanted = "a board's array holds integers, in the shape (rows, columns)"
        try:
            array = np.asarray(codes)
        except (TypeError, ValueError):
            raise BoardError(f"{wanted}: make its rows equal") from None
        if array.dtype.kind not in "iu" or array.ndim != 2 or not array.size:
            raise BoardError(f"{wanted}, not {array.dtype} in the shape {array.shape}")
        check_cell_count(array.size)
        for code in (array.min(), array.max()):
            if not 0 <= code < len(STANDARD_TILES):
                raise BoardError(f"{code} is no tile's code: use 0 to {len(STANDARD_TILES) - 1}")
        return board_from_codes(array, STANDARD_TILES)

    def to_array(self) -> "NDArray[np.uint8]":
        """A new array (rows, columns) of the codes that `score_boards` takes."""
        if self._tile_set is not STANDARD_TILES:
            raise BoardError(
                f"the tile {self._tile_set[-1]!r} has no code, as only a to z, Qu and holes do: "
                "pass the Board itself"
            )
        if self._marks != NO_MARKS:
            raise BoardError("an array has no room for bonuses or values: pass the Board itself")
        return self._grid.astype(np.uint8)

    @property
    def rows(self) -> int:
        """The number of rows."""
        return len(self._tiles)

    @property
    def cols(self) -> int:
        """The number of columns."""
        return len(self._tiles[0])

    @property
    def tiles(self) -> Tiles:
        """The rows, each a tuple of tiles."""
        return self._tiles

    @property
    def bonuses(self) -> Mapping[Cell, str]:
        """The cells that have a bonus, each with its mark."""
        return MappingProxyType(dict(self._marks.bonuses))

    @property
    def values(self) -> Mapping[str | Cell, int]:
        """The values of letters and of cells that take the place of the rules' own."""
        return MappingProxyType(self._marks.values())

    @property
    def compact(self) -> str:
        """The tiles on one line, such as "pers/latg/sine/ters", which reads back as they are."""
        return compact_text(self._tiles)

    def rotated(self, turns: int = 1) -> "Board":
        """The board after `turns` quarter turns clockwise. It holds the same words."""
        try:
            turns = operator.index(turns)
        except TypeError:
            raise BoggleError(f"turns must be a whole number, not {type(turns).__name__}") from None
        tiles, marks = self._tiles, self._marks
        for _ in range(turns % 4):
            tiles, marks = tuple(zip(*reversed(tiles), strict=True)), marks.turned(len(tiles))
        return board_of(tiles, marks)

    def picture(self, path: Iterable[Cell] = ()) -> "Picture":
        """The board as SVG text that a notebook shows as a picture, with `path` drawn on it."""
        from boggle.formats.render.picture import draw_picture  # html would slow every start

        return draw_picture(self._tiles, path, self.bonuses)

    def _repr_svg_(self) -> str:
        return str(self.picture())

    def __getitem__(self, cell: Cell) -> str:
        """The tile at (row, column). Negative indexes count from the end, as in a list."""
        if not isinstance(cell, tuple | list) or len(cell) != 2:
            raise TypeError("a board is indexed by row and column, as in board[0, 1]")
        row, col = map(operator.index, cell)
        if not (-self.rows <= row < self.rows and -self.cols <= col < self.cols):
            raise IndexError(f"a {self.rows}x{self.cols} board has no cell ({row}, {col})")
        return self._tiles[row][col]

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Board cannot be changed: make a new one")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a Board cannot be changed: make a new one")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return (self._tiles, self._marks) == (other._tiles, other._marks)

    def __hash__(self) -> int:
        return hash(self._tiles)

    def __reduce__(self) -> tuple[Any, ...]:
        # By way of the constructor, so that unpickling checks it all again.
        if self._marks == NO_MARKS:
            return Board, (self._tiles,)
        return partial(Board, bonuses=dict(self.bonuses), values=dict(self.values)), (self._tiles,)

    def __repr__(self) -> str:
        marks = {"bonuses": dict(self.bonuses), "values": dict(self.values)}
        keywords = "".join(f", {name}={given}" for name, given in marks.items() if given)
        return f"Board({self.compact!r}{keywords})"

    def __str__(self) -> str:
        return grid_text(self._tiles)


def spelled_board(
    source: BoardLike,
    spelling: Spelling,
    size: int | tuple[int, int] | None = None,
    bonuses: BonusesLike | None = None,
    values: ValuesLike | None = None,
    *,
    is_typed: bool = False,
) -> Board:
    """What `Board` makes of its arguments, for callers that have a Spelling."""
    if isinstance(source, Board):
        bonuses = source.bonuses if bonuses is None else bonuses
        values = source.values if values is None else values
        source = source.tiles
    tiles, own = read_board(source, resolve_shape(size), spelling, is_typed=is_typed)
    if bonuses is None and values is None:
        return board_of(tiles, own)
    bonuses = dict(own.bonuses) if bonuses is None else bonuses
    values = own.values() if values is None else values
    return board_of(tiles, read_marks(tiles, bonuses, values, spelling))


def board_in_file(
    path: files.FilePath,
    spelling: Spelling,
    size: int | tuple[int, int] | None = None,
    *,
    is_typed: bool = False,
) -> Board:
    text = files.read_text(path, MAX_TEXT_LENGTH, error=BoardError)
    try:
        return spelled_board(text, spelling, size, is_typed=is_typed)
    except BoggleError as error:
        raise type(error)(f"{files.file_name(path)}: " + message_of(error)) from None


def coded_tiles(groups: Iterable[Iterable[str]]) -> tuple[tuple[str, ...], Mapping[str, int]]:
    """A tile set that has all the tiles of `groups`, and each tile's index in it.

    It starts with STANDARD_TILES, and is that very tuple if there is no other tile.
    """
    others = set().union(*groups).difference(_STANDARD_CODES)
    if not others:
        return STANDARD_TILES, _STANDARD_CODES
    tile_set = (*STANDARD_TILES, *sorted(others))
    return tile_set, {tile: code for code, tile in enumerate(tile_set)}


def board_of(tiles: Tiles, marks: Marks = NO_MARKS) -> Board:
    """The board of a rectangle of tiles that are known to be clean."""
    tile_set, codes = coded_tiles(tiles)
    flat = np.fromiter(map(codes.__getitem__, chain.from_iterable(tiles)), np.uint32)
    # An array over bytes can never be made writeable again, so the kernels may trust it.
    grid = np.frombuffer(flat.tobytes(), np.uint32).reshape(len(tiles), -1)
    board = object.__new__(Board)
    object.__setattr__(board, "_tiles", tiles)
    object.__setattr__(board, "_marks", marks)
    object.__setattr__(board, "_grid", grid)
    object.__setattr__(board, "_tile_set", tile_set)
    return board


def board_from_codes(
    codes: "NDArray[np.integer[Any]]", tile_set: tuple[str, ...], marks: Marks = NO_MARKS
) -> Board:
    """The board of a grid of indexes into `tile_set`."""
    return board_of(tuple(tuple(map(tile_set.__getitem__, row)) for row in codes.tolist()), marks)


def board_without_holes(rows: int, cols: int) -> Board:
    """Stands for any board of its shape, where only the cells matter."""
    return board_of((("a",) * cols,) * rows)


def grid_of(board: Board) -> "NDArray[np.uint32]":
    """The read-only grid of indexes into `tile_set_of(board)`, as the core takes it."""
    return board._grid


def tile_set_of(board: Board) -> tuple[str, ...]:
    return board._tile_set


def marks_of(board: Board) -> Marks:
    return board._marks


def board_json(board: Board) -> dict[str, object]:
    """The keys by which a JSON object gives a board, so that `Board` reads it back."""
    return {"board": board.tiles, **marks_json(board._marks)}


def resolve_board(board: BoardLike) -> Board:
    """The Board meant by the `board` argument of a public function."""
    return board if isinstance(board, Board) else Board(board)


def resolve_shape(size: int | tuple[int, int] | None) -> tuple[int, int] | None:
    if size is None or isinstance(size, Outline):
        return size
    if isinstance(size, str):
        raise BoggleError(
            f"a board's size is a number or (rows, columns), not the text {quoted(size)}"
        )
    sides = size if isinstance(size, tuple | list) and len(size) == 2 else (size, size)
    rows, cols = (whole_number("a board's size", side, 1) for side in sides)
    check_cell_count(rows * cols)
    return rows, cols
