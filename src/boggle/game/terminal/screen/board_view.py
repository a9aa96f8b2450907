"""The board on the screen: dice, a path over them, and the tile under the mouse."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, product
from typing import Final, NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from boggle._text.tiles import faces
from boggle.board import HOLE, Board, Cell
from boggle.formats.render.drawing import ARROWS, CROSSING
from boggle.game.terminal.screen import palette
from boggle.game.terminal.screen.palette import DieColours
from boggle.game.terminal.screen.tiles import Canvas, TileSize, draw_die, largest_fit, write

_GROUND: Final = Style(color=palette.TEXT, bgcolor=palette.BACKGROUND)
_CORNER: Final = 2  # the columns beside a large letter
_RIBBON_ENDS: Final = {0: ("█", "█"), 1: ("▀", "▄"), -1: ("▄", "▀")}  # by the slope


class Scene(NamedTuple):
    """Everything that is drawn on the board."""

    path: Sequence[Cell] = ()
    lit: DieColours = palette.GOLD_DIE
    unlit: DieColours = palette.IVORY_DIE
    counts: Mapping[Cell, int] | None = None  # the hint on each tile
    cover: str = ""  # if given, the dice are blank and this is written across them


class BoardView(Widget):
    """Cells are always those of the Board. Rotation changes only where each is drawn."""

    def __init__(
        self, board: Board, turns: int = 0, values: Mapping[Cell, str] | None = None
    ) -> None:
        super().__init__()
        self.turns = turns
        self.scene = Scene()
        self._board = board
        self._faces = faces(board.tiles)
        self._labels = {face for tile, face in self._faces.items() if tile != HOLE}
        self._bonuses = board.bonuses
        self._values = values or {}
        # A longer value would cover a large letter. As a label it rules out the fonts.
        self._labels |= {value for value in self._values.values() if len(value) > _CORNER}
        self._canvas: Canvas = []

    def show(self, scene: Scene) -> None:
        if scene != self.scene:
            self.scene = scene
            self._redraw()

    def rotate(self) -> None:
        self.turns = (self.turns + 1) % 4
        self._redraw()

    @property
    def tile_size(self) -> TileSize | None:
        """None if the board cannot fit."""
        return largest_fit(self._labels, *self._shape(), *self.size)

    def tile_regions(self) -> dict[Cell, Region]:
        """Where each cell is drawn."""
        size = self.tile_size
        if size is None:
            return {}
        width, height = size.extent(*self._shape())
        left, top = (self.size.width - width) // 2, (self.size.height - height + 1) // 2
        across, down = size.width + size.gap_across, size.height + size.gap_down
        return {
            cell: Region(left + col * across, top + row * down, size.width, size.height)
            for cell, (row, col) in self._places()
        }

    def cell_at(self, x: int, y: int, *, corners: bool = True) -> Cell | None:
        """The tile at a point. A drag ignores corners, or no diagonal could miss its neighbours."""
        for cell, region in self.tile_regions().items():
            if region.contains(x, y) and self._board[cell] != HOLE:
                across = abs(2 * (x - region.x) + 1 - region.width) / region.width
                down = abs(2 * (y - region.y) + 1 - region.height) / region.height
                return cell if corners or across + down <= 1 else None
        return None

    def on_resize(self) -> None:
        self._redraw()

    def render_line(self, y: int) -> Strip:
        if y < len(self._canvas):
            return Strip(Segment.simplify(self._canvas[y]))
        return Strip.blank(self.size.width, _GROUND)

    def _redraw(self) -> None:
        """Repaint only the lines that change: a keystroke lights one die of a large picture."""
        before, self._canvas = self._canvas, self._draw()
        for y, row in enumerate(self._canvas):
            if before[y : y + 1] != [row]:
                self.refresh(Region(0, y, self.size.width, 1))

    def _shape(self) -> tuple[int, int]:
        rows, cols = self._board.rows, self._board.cols
        return (cols, rows) if self.turns % 2 else (rows, cols)

    def _places(self) -> Iterator[tuple[Cell, Cell]]:
        """Each cell, and its row and column after the clockwise turns."""
        for cell in product(range(self._board.rows), range(self._board.cols)):
            (row, col), rows, cols = cell, self._board.rows, self._board.cols
            for _ in range(self.turns):
                row, col, rows, cols = col, rows - 1 - row, cols, rows
            yield cell, (row, col)

    def _draw(self) -> Canvas:
        width, height = self.size
        canvas = [[Segment(" ", _GROUND)] * width for _ in range(height)]
        size, regions = self.tile_size, self.tile_regions()
        if size is None:
            _write_across(
                canvas, "Too small for this board:", "enlarge the window, or use plain text"
            )
            return canvas
        for cell, region in regions.items():
            for y, row in enumerate(self._draw_cell(cell, size), region.y):
                canvas[y][region.x : region.right] = row
        if self.scene.cover:
            _write_across(canvas, "", self.scene.cover, "")
        elif size.gap_across:
            self._draw_links(canvas, size, regions)
        return canvas

    def _draw_cell(self, cell: Cell, size: TileSize) -> Canvas:
        scene = self.scene
        if scene.cover:
            return draw_die(" ", size._replace(font_height=0), palette.IDLE_DIE)
        if self._board[cell] == HOLE:
            return draw_die("·", size._replace(font_height=0), palette.HOLE_DIE)
        is_spent = scene.counts is not None and not scene.counts[cell]
        bonus, unlit = self._bonuses.get(cell, ""), palette.IDLE_DIE if is_spent else scene.unlit
        if bonus and unlit == palette.IVORY_DIE:
            unlit = palette.BONUS_DICE[bonus]
        colours = scene.lit if cell in scene.path else unlit
        die = [list(row) for row in draw_die(self._faces[self._board[cell]], size, colours)]
        on_face = Style(color=colours.ink, bgcolor=colours.face)
        inset = int(size.width > 11)
        if value := self._values.get(cell):
            left = size.width - inset - len(value)
            if left >= 0 and _has_room(die[0][left : left + len(value)], value):
                write(die, left, 0, value, on_face)
        if cell in scene.path:
            step = str(scene.path.index(cell) + 1)
            if _has_room(die[0][inset : inset + len(step)], step):
                write(die, inset, 0, step, on_face + Style(bold=True))
        if scene.counts is not None:
            _write_count(die, scene.counts[cell], colours)
        if bonus and _has_room(die[-1][inset : inset + len(bonus)], bonus):
            badge = Style(
                color=palette.BACKGROUND, bgcolor=palette.BONUS_DICE[bonus].side, bold=True
            )
            write(die, inset, -1, bonus.upper(), badge)
        return die

    def _draw_links(self, canvas: Canvas, size: TileSize, regions: dict[Cell, Region]) -> None:
        """Join the path's dice by a ribbon, with an arrow on each link."""
        lit = self.scene.lit
        ribbon = _GROUND + Style(color=lit.face, bold=True)
        arrow = Style(color=lit.ink, bgcolor=lit.face, bold=True)
        taken = set()
        for one, other in pairwise(regions[cell] for cell in self.scene.path):
            down, across = _sign(other.y - one.y), _sign(other.x - one.x)
            x, y = min(one.x, other.x), min(one.y, other.y)
            x += size.width + size.gap_across // 2 if across else (size.width - 1) // 2
            y += size.height + size.gap_down - 1 if down else (size.height - 1) // 2
            if (down and size.height == 1) or not _has_room(canvas[y][x : x + 1], " "):
                continue
            crosses = (x, y) in taken
            taken.add((x, y))
            write(canvas, x, y, CROSSING if crosses else ARROWS[down, across], arrow)
            if size.gap_down:
                left, right = _RIBBON_ENDS[0 if crosses else down * across]
                write(canvas, x - 1, y, left, ribbon)
                write(canvas, x + 1, y, right, ribbon)


def _write_count(die: Canvas, count: int, colours: DieColours) -> None:
    """Put a hint on the die's side, which grows to a whole row to hold it."""
    text, width = str(count), len(die[-1])
    style = Style(color=colours.ink, bgcolor=colours.side)
    if _has_room(die[-1], " " * width):
        die[-1] = [Segment(" ", style)] * width
    if _has_room(die[-1][-len(text) :], text):
        write(die, width - len(text) - (width > 7), -1, text, style)


def _has_room(segments: Sequence[Segment], text: str) -> bool:
    """Whether `text` can replace `segments` without hiding a letter or a number."""
    is_free = (s.text and not any(map(str.isalnum, s.text)) for s in segments)
    return len(segments) == len(text) and all(is_free)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _write_across(canvas: Canvas, *lines: str) -> None:
    width = len(canvas[0]) if canvas else 0
    top = max(0, (len(canvas) - len(lines) + 1) // 2)
    for y, line in zip(range(top, len(canvas)), lines, strict=False):
        canvas[y] = [Segment(line.center(width)[:width], _GROUND + Style(bold=True))]
