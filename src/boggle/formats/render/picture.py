"""Draws a board as SVG, for notebooks."""

import math
import reprlib
from collections.abc import Iterable, Iterator, Mapping
from html import escape
from itertools import islice, pairwise

from boggle._checks import whole_number
from boggle._text.tiles import HOLE, Cell, Tiles, display_width, faces
from boggle.errors import BoggleError
from boggle.formats.render.drawing import NO_BONUSES, window, window_caption

_LARGEST_WHOLE_SIDE = 30
_PITCH, _DIE, _MARGIN = 64, 52, 6  # pixels
_TRAY, _IVORY, _INK = "#23405f", "#fbf7ec", "#1c2430"
_FIRST, _STEP, _ARROW = "#a9e3a4", "#ffe08a", "#ff6a3d"
_BONUS_COLOURS = {
    "dl": "#1f7a4d", "tl": "#1f66c2", "4l": "#0f7480",
    "dw": "#a85a00", "tw": "#c22f2f", "4w": "#8a35b8",
}  # fmt: skip


class Picture(str):
    """SVG text, which a notebook shows as the picture itself."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def draw_picture(
    tiles: Tiles, path: Iterable[Cell], bonuses: Mapping[Cell, str] = NO_BONUSES
) -> Picture:
    """The board, with the steps of `path` numbered and joined. A large board is cropped."""
    cells = _checked_path(tiles, path)
    rows, cols = window(tiles, cells, _LARGEST_WHOLE_SIDE)
    caption = window_caption(tiles, rows, cols)
    width = max(len(cols) * _PITCH + 2 * _MARGIN, 8 * len(caption))
    height = len(rows) * _PITCH + 2 * _MARGIN + (20 if caption else 0)
    centres = {
        (row, col): (_MARGIN + _PITCH * x + _PITCH // 2, _MARGIN + _PITCH * y + _PITCH // 2)
        for y, row in enumerate(rows)
        for x, col in enumerate(cols)
    }
    steps = {cell: step for step, cell in enumerate(cells, 1)}
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle">',
        f'<rect width="{width}" height="{height}" rx="12" fill="{_TRAY}"/>',
    ]
    shown = faces(tiles)
    for (row, col), centre in centres.items():
        if tiles[row][col] != HOLE:
            parts += _die(shown[tiles[row][col]], *centre, steps.get((row, col)))
    parts += (_arrow(*centres[start], *centres[end]) for start, end in pairwise(cells))
    for cell, centre in centres.items():
        if cell in bonuses:
            parts += _badge(bonuses[cell], *centre)
    if caption:
        parts.append(_text(caption, width / 2, height - 9, 13, _IVORY))
    return Picture("\n".join([*parts, "</svg>"]))


def _checked_path(tiles: Tiles, path: Iterable[Cell]) -> list[Cell]:
    height, width = len(tiles), len(tiles[0])
    try:
        pairs = [(row, col) for row, col in islice(path, height * width + 1)]
    except (TypeError, ValueError):
        raise BoggleError(
            f"a path is a list of cells, not {reprlib.repr(path)}: "
            "get a word's from cells_for_word(board, word)"
        ) from None
    cells = [
        (whole_number("a row", row, 0, height - 1), whole_number("a column", col, 0, width - 1))
        for row, col in pairs
    ]
    jumps = any(max(abs(a[0] - b[0]), abs(a[1] - b[1])) > 1 for a, b in pairwise(cells))
    holes = any(tiles[row][col] == HOLE for row, col in cells)
    if jumps or holes or len(set(cells)) < len(cells):
        raise BoggleError("that is no path: go from tile to neighbouring tile, and use each once")
    return cells


def _die(shown: str, x: int, y: int, step: int | None) -> Iterator[str]:
    fill = _IVORY if step is None else _FIRST if step == 1 else _STEP
    left, top = x - _DIE // 2, y - _DIE // 2
    yield f'<rect x="{left}" y="{top}" width="{_DIE}" height="{_DIE}" rx="8" fill="{fill}"/>'
    size = min(26, 62 / (display_width(shown) + 0.6))
    yield _text(shown, x, y + 0.36 * size, size, _INK)
    if step is not None:
        # Between the top edge and the corner, where no arrow passes.
        yield _text(str(step), x - 11, y - 15, 11, _INK)


def _badge(bonus: str, x: int, y: int) -> Iterator[str]:
    """A bonus, on the top edge of its die, clear of the number and the arrows."""
    fill = _BONUS_COLOURS[bonus]
    yield f'<rect x="{x + 3}" y="{y - 31}" width="19" height="12" rx="4" fill="{fill}"/>'
    yield _text(bonus.upper(), x + 12.5, y - 21.8, 9, _IVORY)


def _text(text: str, x: float, y: float, size: float, fill: str) -> str:
    return (
        f'<text x="{x:g}" y="{y:.1f}" font-size="{size:.1f}" font-weight="bold" fill="{fill}">'
        f"{escape(text)}</text>"
    )


def _arrow(x: int, y: int, to_x: int, to_y: int) -> str:
    """An arrow across the gap between two dice, clear of their letters."""
    reach = 11 if x == to_x or y == to_y else 19
    angle = math.degrees(math.atan2(to_y - y, to_x - x))
    return (
        f'<path d="M{-reach} -2H{reach - 10}V-6L{reach} 0L{reach - 10} 6V2H{-reach}Z" '
        f'transform="translate({(x + to_x) // 2} {(y + to_y) // 2}) rotate({angle:g})" '
        f'fill="{_ARROW}"/>'
    )
