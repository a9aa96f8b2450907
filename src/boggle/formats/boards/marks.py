"""Reads and writes a board's marks: its bonuses, and its values of letters and cells."""

import re
import reprlib
from collections.abc import Iterable, Mapping
from typing import Any, Final, TypeAlias

from boggle._checks import whole_number
from boggle._marks import BONUSES, MAX_VALUE, NO_MARKS, Marks
from boggle._text import letters
from boggle._text.phrases import counted, quoted
from boggle._text.spelling import USUAL_SPELLING, Spelling
from boggle._text.tiles import HOLE, MAX_TILE_LENGTH, Cell, Tiles, is_special
from boggle.errors import BoardError

BonusesLike: TypeAlias = (
    Mapping[Cell, str] | Mapping[str, str] | str | Iterable[str | Iterable[str]]
)
ValuesLike: TypeAlias = Mapping[str, int] | Mapping[Cell, int] | Mapping[str | Cell, int]

_OTHER_NAMES: Final = {"2l": "dl", "3l": "tl", "2w": "dw", "3w": "tw", ".": "", "-": ""}
_SEPARATOR: Final = re.compile(r"\s*+[,;]\s*+|\s++")  # an empty field is a cell without a bonus
_CELL: Final = re.compile(r"[\s(]*+(-?[0-9]{1,18}) *+, *+(-?[0-9]{1,18})[\s)]*+")


def read_marks(
    tiles: Tiles, bonuses: BonusesLike, values: ValuesLike, spelling: Spelling = USUAL_SPELLING
) -> Marks:
    """The Marks meant by a Board's `bonuses` and `values` arguments."""
    if not isinstance(values, Mapping):
        raise BoardError("values must map letters or cells to numbers, as in {'z': 8, (1, 2): 20}")
    named = bonuses if isinstance(bonuses, Mapping) else bonus_grid(bonuses, tiles)
    cleaned = {
        _cell(place_of(at), tiles, "a bonus"): bonus_name(mark) for at, mark in named.items()
    }
    placed = {place_of(place): value for place, value in values.items()}
    by_cell = {
        _cell(cell, tiles, "a value"): whole_number("a value", value, 0, MAX_VALUE)
        for cell, value in placed.items()
        if not isinstance(cell, str)
    }
    by_letter = {key: value for key, value in placed.items() if isinstance(key, str)}
    marks = Marks(
        tuple(sorted((at, mark) for at, mark in cleaned.items() if mark)),
        tuple(sorted(by_cell.items())),
        read_letter_values(by_letter, spelling),
    )
    for what, pairs in ("a bonus", marks.bonuses), ("a value", marks.cell_values):
        for (row, col), _ in pairs:
            if tiles[row][col] == HOLE:
                raise BoardError(
                    f"{what} at {row},{col} is on a hole: move it (cells count from 0,0)"
                )
    return NO_MARKS if marks == NO_MARKS else marks


def marks_json(marks: Marks) -> dict[str, Mapping[str, object]]:
    """What `marks` add to a board's JSON object: arguments of Board, with "1,2" for a cell."""
    bonuses = {f"{row},{col}": mark for (row, col), mark in marks.bonuses}
    of_cells = {f"{row},{col}": value for (row, col), value in marks.cell_values}
    values = dict(marks.letter_values) | of_cells
    return {kind: given for kind, given in (("bonuses", bonuses), ("values", values)) if given}


def place_of(key: str | Cell) -> str | Cell:
    """The cell, if `key` is text such as "1,2". Any other key stays as it is."""
    if isinstance(key, str) and (cell := _CELL.fullmatch(key)):
        return int(cell[1]), int(cell[2])
    return key


def read_letter_values(
    values: Mapping[str, int], spelling: Spelling = USUAL_SPELLING
) -> tuple[tuple[str, int], ...]:
    """Sorted pairs of a letter, or the letters of one tile, and its value."""
    cleaned = {}
    for text, value in values.items():
        tile = letters.normalize(text.strip()) if isinstance(text, str) else ""
        if not letters.is_word(tile) or len(tile) > MAX_TILE_LENGTH:
            fix = ": give one to its cell" if is_special(tile.strip("[]")) else ""
            raise BoardError(f"{reprlib.repr(text)} is no letter, so it can have no value{fix}")
        tile = spelling.folded(tile)
        cleaned[tile] = whole_number(f"the value of {tile}", value, 0, MAX_VALUE)
    return tuple(sorted(cleaned.items()))


def bonus_grid(grid: Any, tiles: Tiles) -> dict[Cell, Any]:
    """What rows of marks, or their text, have on each cell."""
    try:
        lines = re.split("[/\n]", grid.strip(" \r\n/")) if isinstance(grid, str) else grid
        rows = [_SEPARATOR.split(row.strip()) if isinstance(row, str) else [*row] for row in lines]
    except TypeError:
        raise BoardError(
            "bonuses must map cells to marks, as in {(0, 1): 'dw'}, or be rows of marks"
        ) from None
    wanted = (
        f"the board is {len(tiles)}x{len(tiles[0])}: "
        "write . for each cell without a bonus, and / between the rows"
    )
    if len(rows) != len(tiles):
        raise BoardError(f"the grid of bonuses has {counted(len(rows), 'row')}, but {wanted}")
    for number, row in enumerate(rows, 1):
        if len(row) != len(tiles[0]):
            raise BoardError(
                f"row {number} of the bonuses has {counted(len(row), 'mark')}, but {wanted}"
            )
    return {(row, col): mark for row, marks in enumerate(rows) for col, mark in enumerate(marks)}


def bonus_name(mark: object) -> str:
    """The usual name of a bonus, or "" for none."""
    name = mark.strip().lower() if isinstance(mark, str) else "" if mark is None else "?"
    name = _OTHER_NAMES.get(name, name)
    if name and name not in BONUSES:
        shown = quoted(mark) if isinstance(mark, str) else reprlib.repr(mark)
        raise BoardError(f"{shown} is no bonus: write dl, tl, dw or tw, 2l to 4l, or 2w to 4w")
    return name


def _cell(cell: Any, tiles: Tiles, what: str) -> Cell:
    if not isinstance(cell, tuple) or len(cell) != 2:
        raise BoardError(f"{what} belongs on a cell, (row, column), not {reprlib.repr(cell)}")
    row, col = (whole_number("a cell's row or column", each, -(10**18), 10**18) for each in cell)
    if not (0 <= row < len(tiles) and 0 <= col < len(tiles[0])):
        raise BoardError(
            f"{what} at {row},{col} is off the board: "
            f"its cells run from 0,0 to {len(tiles) - 1},{len(tiles[0]) - 1}"
        )
    return row, col
