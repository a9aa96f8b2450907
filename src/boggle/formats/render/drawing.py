"""Draws a path on a board, in text.

a    t    R1   u       Each tile of the path is in capitals and carries its step's number,
        ↙              so the order is plain even where two steps cross, at a ╳.
s    E2   a    n       A bonus follows its tile, as in E2:dw.
"""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from types import MappingProxyType

from boggle._text.tiles import Cell, display_width, faces

ARROWS = {
    (-1, -1): "↖", (-1, 0): "↑", (-1, 1): "↗",
    (0, -1): "←", (0, 1): "→",
    (1, -1): "↙", (1, 0): "↓", (1, 1): "↘",
}  # fmt: skip
CROSSING = "╳"
ASCII_ARROWS = str.maketrans("↖↑↗←→↙↓↘╳", "\\^/<>/v\\X")

_LARGEST_WHOLE_SIDE = 10
_GAP = 3
_FIRST, _STEP, _NUMBER, _ARROW, _IDLE = "1;32", "1", "35", "36", "2"  # terminal styles
_BONUS_STYLES = {"l": "1;34", "w": "1;31"}  # by what is multiplied: the letter or the word
NO_BONUSES: Mapping[Cell, str] = MappingProxyType({})


def window(tiles: Sequence[Sequence[str]], path: Sequence[Cell], side: int) -> tuple[range, range]:
    """The rows and columns to draw: all, or on a side longer than `side`, those near the path."""

    def near(places: list[int], length: int) -> range:
        if length <= side or not places:
            return range(min(length, side))
        return range(max(min(places) - 1, 0), min(max(places) + 2, length))

    rows = near([row for row, _ in path], len(tiles))
    return rows, near([col for _, col in path], len(tiles[0]))


def window_caption(tiles: Sequence[Sequence[str]], rows: range, cols: range) -> str:
    """Says which part of the board is drawn. Empty if all of it is."""
    if (len(rows), len(cols)) == (len(tiles), len(tiles[0])):
        return ""
    return f"rows {rows[0]}-{rows[-1]}, columns {cols[0]}-{cols[-1]}"


def draw_bonuses(
    tiles: Sequence[Sequence[str]],
    bonuses: Mapping[Cell, str],
    values: Mapping[Cell, str] = MappingProxyType({}),
    *,
    colour: bool = False,
) -> list[str]:
    """The lines of the whole grid, with any value and bonus after its tile, as in K(5):dw."""
    shown = faces(tiles)

    def label(cell: Cell, colour: bool = False) -> str:
        text = shown[tiles[cell[0]][cell[1]]] + (f"({values[cell]})" if cell in values else "")
        return _labelled(text, _STEP, bonuses.get(cell, ""), colour)

    rows = [[(row, col) for col in range(len(tiles[0]))] for row in range(len(tiles))]
    widths = {cell: display_width(label(cell)) for row in rows for cell in row}
    pitch = max(widths.values()) + 2
    return [
        "".join(label(cell, colour) + " " * (pitch - widths[cell]) for cell in row).rstrip()
        for row in rows
    ]


def draw_path(
    tiles: Sequence[Sequence[str]],
    path: Sequence[Cell],
    bonuses: Mapping[Cell, str] = NO_BONUSES,
    *,
    colour: bool = False,
) -> list[str]:
    """The lines of a grid on which `path` is plain to follow. A large board is cropped to it."""
    rows, cols = window(tiles, path, _LARGEST_WHOLE_SIDE)
    # The canvas has twice the board's resolution: tiles at even places, arrows between them.
    canvas = {(2 * row, 2 * col): (tiles[row][col], _IDLE) for row in rows for col in cols}
    shown = faces(tiles[row][cols.start : cols.stop] for row in rows)
    for step, (row, col) in enumerate(path, 1):
        label = f"{shown[tiles[row][col]]}{step}"
        canvas[2 * row, 2 * col] = (label, _FIRST if step == 1 else _STEP)
    marks = {(y, x): bonuses.get((y // 2, x // 2), "") for y, x in canvas}
    widths = {at: display_width(_labelled(*canvas[at], marks[at])) for at in canvas}
    width = max(2, *widths.values())
    for (row, col), (next_row, next_col) in pairwise(path):
        between = (row + next_row, col + next_col)
        arrow = CROSSING if between in canvas else ARROWS[next_row - row, next_col - col]
        # Beside wide labels, the middle of the gap is too near the next column for a diagonal.
        centred = next_col != col and (next_row == row or width == 2)
        canvas[between] = (f" {arrow}" if centred else arrow, _ARROW)

    lines = []
    for y in range(2 * rows.start, 2 * rows.stop - 1):
        line = ""
        for x in range(2 * cols.start, 2 * cols.stop - 1):
            text, style = canvas.get((y, x), ("", ""))
            line += _labelled(text, style, marks.get((y, x), ""), colour)
            line += " " * ((_GAP if x % 2 else width) - widths.get((y, x), len(text)))
        lines.append(line.rstrip())
    caption = window_caption(tiles, rows, cols)
    return [*lines, f"({caption})"] if caption else lines


def _labelled(text: str, style: str, bonus: str, colour: bool = False) -> str:
    if not (colour and text):
        return f"{text}:{bonus}" if bonus else text
    return _styled(text, style) + (_styled(f":{bonus}", _BONUS_STYLES[bonus[-1]]) if bonus else "")


def _styled(text: str, style: str) -> str:
    """`text` for a terminal. A step's number gets its own colour, or I3 would look like 13."""
    tile = text.rstrip("0123456789")
    number = f"\x1b[0;{_NUMBER}m{text[len(tile) :]}" if tile != text else ""
    return f"\x1b[{style}m{tile}{number}\x1b[0m"
