"""Draws a path on a board, in text.

a    t    R1   u       Each tile of the path is in capitals and carries its step's number,
        ↙              so the order is plain even where two steps cross, at a ╳.
s    E2   a    n
"""

from collections.abc import Sequence
from itertools import pairwise

from boggle._text.tiles import Cell, display_width, faces

_ARROWS = {
    (-1, -1): "↖", (-1, 0): "↑", (-1, 1): "↗",
    (0, -1): "←", (0, 1): "→",
    (1, -1): "↙", (1, 0): "↓", (1, 1): "↘",
}  # fmt: skip
_CROSSING = "╳"
ASCII_ARROWS = str.maketrans("↖↑↗←→↙↓↘╳", "\\^/<>/v\\X")

_LARGEST_WHOLE_SIDE = 10
_GAP = 3
_FIRST, _STEP, _NUMBER, _ARROW, _IDLE = "1;32", "1", "35", "36", "2"  # terminal styles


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


def draw_path(
    tiles: Sequence[Sequence[str]], path: Sequence[Cell], *, colour: bool = False
) -> list[str]:
    """The lines of a grid on which `path` is plain to follow. A large board is cropped to it."""
    rows, cols = window(tiles, path, _LARGEST_WHOLE_SIDE)
    # The canvas has twice the board's resolution: tiles at even places, arrows between them.
    canvas = {(2 * row, 2 * col): (tiles[row][col], _IDLE) for row in rows for col in cols}
    shown = faces(tiles[row][cols.start : cols.stop] for row in rows)
    for step, (row, col) in enumerate(path, 1):
        label = f"{shown[tiles[row][col]]}{step}"
        canvas[2 * row, 2 * col] = (label, _FIRST if step == 1 else _STEP)
    width = max(2, *(display_width(text) for text, _ in canvas.values()))
    for (row, col), (next_row, next_col) in pairwise(path):
        between = (row + next_row, col + next_col)
        arrow = _CROSSING if between in canvas else _ARROWS[next_row - row, next_col - col]
        # Beside wide labels, the middle of the gap is too near the next column for a diagonal.
        centred = next_col != col and (next_row == row or width == 2)
        canvas[between] = (f" {arrow}" if centred else arrow, _ARROW)

    lines = []
    for y in range(2 * rows.start, 2 * rows.stop - 1):
        line = ""
        for x in range(2 * cols.start, 2 * cols.stop - 1):
            text, style = canvas.get((y, x), ("", ""))
            line += _styled(text, style) if colour and text else text
            used = len(text) if style == _ARROW else display_width(text)
            line += " " * ((_GAP if x % 2 else width) - used)
        lines.append(line.rstrip())
    caption = window_caption(tiles, rows, cols)
    return [*lines, f"({caption})"] if caption else lines


def _styled(text: str, style: str) -> str:
    """`text` for a terminal. A step's number gets its own colour, or I3 would look like 13."""
    tile = text.rstrip("0123456789")
    number = f"\x1b[0;{_NUMBER}m{text[len(tile) :]}" if tile != text else ""
    return f"\x1b[{style}m{tile}{number}\x1b[0m"
