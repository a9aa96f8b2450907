"""Draws one die, at the largest size that lets the whole board fit.

A character cell is two pixels high, and each pixel two halves wide: the quadrant blocks.
"""

from collections.abc import Collection
from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias

from rich.segment import Segment
from rich.style import Style

from boggle._text.tiles import display_width
from boggle.game.terminal.screen import font, palette
from boggle.game.terminal.screen.palette import DieColours

# One segment for each column. A wide letter's segment is followed by an empty one.
Canvas: TypeAlias = list[list[Segment]]

# By the bits top left, top right, bottom left, bottom right, lowest first.
QUADRANTS: Final = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
_FONTS: Final = {5: font.SHORT, 7: font.TALL}
_CONDENSED: Final = (2, 1, 2, 1, 2)  # the widths of a capital's columns, when it shares a die


class TileSize(NamedTuple):
    width: int
    height: int
    gap_across: int
    gap_down: int
    font_height: int = 0  # in pixels; 0 is the terminal's own letters
    scale: int = 1

    def extent(self, rows: int, cols: int) -> tuple[int, int]:
        """The width and height of a board of such tiles."""
        across, down = self.width + self.gap_across, self.height + self.gap_down
        return cols * across - self.gap_across, rows * down - self.gap_down

    def can_show(self, label: str) -> bool:
        if not self.font_height:
            return display_width(label) <= self.width
        return len(label) <= 2 and all(letter in _FONTS[self.font_height] for letter in label)


SIZES: Final = (
    TileSize(20, 10, 3, 1, 7, scale=2),
    TileSize(16, 8, 3, 1, 5, scale=2),
    TileSize(13, 6, 3, 1, 7),
    TileSize(11, 5, 3, 1, 7),
    TileSize(9, 4, 3, 1, 5),
    TileSize(9, 4, 1, 0, 5),
    TileSize(9, 4, 3, 1),
    TileSize(7, 3, 1, 0),
    TileSize(5, 3, 1, 0),
    TileSize(5, 2, 1, 0),
    TileSize(5, 1, 1, 0),
    TileSize(3, 1, 1, 0),
    TileSize(2, 1, 0, 0),
)


def largest_fit(
    labels: Collection[str], rows: int, cols: int, width: int, height: int
) -> TileSize | None:
    """The largest tiles that show every label, and fit `rows` by `cols` of them in the space."""
    widest = max(map(display_width, labels), default=1)
    for usual in SIZES:
        size = usual if usual.font_height else usual._replace(width=max(usual.width, widest))
        across, down = size.extent(rows, cols)
        if across <= width and down <= height and all(map(size.can_show, labels)):
            return size
    return None


@lru_cache(maxsize=512)
def draw_die(label: str, size: TileSize, colours: DieColours) -> Canvas:
    """A die seen from above and a little in front. The result is shared: copy, do not change it."""
    face = Style(color=colours.ink, bgcolor=colours.face, bold=not size.font_height)
    ink = _ink(label, size) if size.font_height else set()
    blocks = ([_quadrant(ink, x, y) for x in range(size.width)] for y in range(size.height))
    # Ink behind a full block closes the seams that some fonts leave between lines.
    solid = face + Style(bgcolor=colours.ink)
    die = [[Segment(block, solid if block == "█" else face) for block in row] for row in blocks]
    if size.height > 1:
        # Where no row parts the dice, the lowest pixel must do that, and the side is left out.
        below = colours.side if size.gap_down else palette.BACKGROUND
        # In many fonts the upper half block stops short of the line above, and the lower does not.
        die[-1] = [Segment("▄", Style(color=below, bgcolor=colours.face))] * size.width
    if not size.font_height:
        write(
            die, (size.width - display_width(label) + 1) // 2, (size.height - 1) // 2, label, face
        )
    return die


def write(canvas: Canvas, x: int, y: int, text: str, style: Style) -> None:
    """Put `text` on the canvas as one piece."""
    width = max(1, display_width(text))
    canvas[y][x : x + width] = [Segment(text, style), *[Segment("", style)] * (width - 1)]


def _ink(label: str, size: TileSize) -> set[tuple[int, int]]:
    """The half pixels, as (x, y), that `label` covers when it is centred on the die's face."""
    columns: list[tuple[str, ...]] = []
    for letter in label:
        if columns:
            columns.append(())
        glyph = list(zip(*_FONTS[size.font_height][letter], strict=True))
        widths = _CONDENSED if len(label) > 1 and letter.isupper() else [2] * len(glyph)
        columns += [column for column, n in zip(glyph, widths, strict=True) for _ in range(n)]
    scale = size.scale
    left = size.width - (len(columns) * scale + 1) // 2
    top = size.height - 1 - size.font_height * scale // 2
    return {
        (left + x, top + y)
        for x in range(len(columns) * scale)
        for y in range(len(columns[x // scale]) * scale)
        if columns[x // scale][y // scale] == "#"
    }


def _quadrant(ink: set[tuple[int, int]], x: int, y: int) -> str:
    corners = ((2 * x + across, 2 * y + down) for down in (0, 1) for across in (0, 1))
    return QUADRANTS[sum(1 << bit for bit, corner in enumerate(corners) if corner in ink)]
