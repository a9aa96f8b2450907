"""The drawn board of the peg window."""

import math
import tkinter as tk
from collections.abc import Callable
from tkinter import font

from boggle.puzzles.pegs import Jump, rows_of_holes

_BACKGROUND = "#f7f4ee"
_WOOD = "#dcb67f"
_HOLE = "#f1e0c2"
_HOLE_EDGE = "#6b4c25"
_PEG = "#2b5d9c"
_JUMPER = "#c8402b"
_FINISH = "#1d7a46"
_ROW_HEIGHT = math.sqrt(3) / 2  # lengths are in units of the distance between two holes
_MARGIN = 0.62  # from an outer hole to the board's edge
_PEG_RADIUS = 0.33
_HOLE_RADIUS = 0.23


class PegCanvas(tk.Canvas):
    """Draws a position at any size, and calls `on_click` with the hole that is clicked."""

    def __init__(
        self, parent: tk.Misc, side: int, finish: int | None, on_click: Callable[[int], None]
    ) -> None:
        super().__init__(parent, width="12c", height="10.5c")
        self.configure(background=_BACKGROUND, highlightthickness=0)
        self._side, self._finish, self._on_click = side, finish, on_click
        self._pegs: frozenset[int] = frozenset()
        self._jump: Jump | None = None
        self._font = font.nametofont("TkDefaultFont").copy()
        self.bind("<Configure>", lambda _: self._draw())
        self.bind("<Button-1>", self._click)
        self.bind("<Motion>", self._hover)

    def show(self, pegs: frozenset[int], jump: Jump | None) -> None:
        """Draw these pegs, and the jump that led to them."""
        self._pegs, self._jump = pegs, jump
        self._draw()

    def centres(self) -> list[tuple[float, float]]:
        """Where each hole is, in pixels."""
        unit = self._unit()
        top = (self.winfo_height() - unit * _ROW_HEIGHT * (self._side - 1)) / 2
        return [
            (self.winfo_width() / 2 + unit * (col - row / 2), top + unit * _ROW_HEIGHT * row)
            for row, holes in enumerate(rows_of_holes(self._side))
            for col in range(len(holes))
        ]

    def _unit(self) -> float:
        span, border = self._side - 1, 2 * _MARGIN + 0.4
        return min(
            self.winfo_width() / (span + border),
            self.winfo_height() / (span * _ROW_HEIGHT + border),
        )

    def _draw(self) -> None:
        unit, centres = self._unit(), self.centres()
        self.delete("all")
        self._font.configure(size=-max(1, round(0.25 * unit)), weight="bold")  # minus: in pixels
        corners = [centres[0], centres[-self._side], centres[-1]]
        self.create_polygon(
            corners, fill=_WOOD, outline=_WOOD, width=2 * _MARGIN * unit, joinstyle="round"
        )
        if self._finish is not None:
            ring = _square(centres[self._finish], 0.41 * unit)
            self.create_oval(ring, outline=_FINISH, width=0.06 * unit, tags="finish")
        if self._jump:
            (x, y), (end_x, end_y) = centres[self._jump.source], centres[self._jump.target]
            share = 1 - _PEG_RADIUS / 2  # of the way, to stop at the peg's edge
            self.create_line(
                [x, y, x + (end_x - x) * share, y + (end_y - y) * share],
                fill=_JUMPER,
                width=0.07 * unit,
                arrow="last",
                arrowshape=(0.2 * unit, 0.24 * unit, 0.1 * unit),
            )
        for hole, centre in enumerate(centres):
            if hole in self._pegs:
                colour = _JUMPER if self._jump and hole == self._jump.target else _PEG
                self.create_oval(_square(centre, _PEG_RADIUS * unit), fill=colour, width=0)
                self.create_text(centre, text=str(hole), fill="white", font=self._font, tags="peg")
            else:
                self.create_oval(
                    _square(centre, _HOLE_RADIUS * unit), fill=_HOLE, outline=_HOLE_EDGE
                )
                self.create_text(centre, text=str(hole), fill=_HOLE_EDGE, font=self._font)

    def _hole_at(self, event: "tk.Event[tk.Canvas]") -> int | None:
        for hole, centre in enumerate(self.centres()):
            if math.dist(centre, (event.x, event.y)) < 0.45 * self._unit():
                return hole
        return None

    def _click(self, event: "tk.Event[tk.Canvas]") -> None:
        if (hole := self._hole_at(event)) is not None:
            self._on_click(hole)

    def _hover(self, event: "tk.Event[tk.Canvas]") -> None:
        self.configure(cursor="" if self._hole_at(event) is None else "hand2")


def _square(centre: tuple[float, float], radius: float) -> tuple[float, float, float, float]:
    x, y = centre
    return x - radius, y - radius, x + radius, y + radius
