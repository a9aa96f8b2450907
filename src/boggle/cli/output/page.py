"""Lays out results as text for standard output. It does without Rich, which is slow to import."""

import os
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, zip_longest

import click

from boggle._text.tiles import Cell, Tiles, display_width, grid_text
from boggle.cli.output import console
from boggle.formats.render.drawing import ASCII_ARROWS, NO_BONUSES, draw_bonuses, draw_path

_INDENT = "  "
_PIPED_WIDTH = 80
_WIDEST = 120  # longer lines of words are hard to follow
_BETWEEN_BLOCKS = 7  # wider than any gap within a drawing


class Page:
    """Makes lines that suit standard output: its width, its colours and its encoding."""

    def __init__(self) -> None:
        self._colour = console.use_colour()
        self._terminal_width = _terminal_width()
        self._width = min(self._terminal_width or _PIPED_WIDTH, _WIDEST) - len(_INDENT)
        self.has_unicode = (sys.stdout.encoding or "utf").lower().startswith("utf")

    def strong(self, text: str, colour: str | None = None) -> str:
        return click.style(text, bold=True, fg=colour) if self._colour else text

    def faint(self, text: str) -> str:
        return click.style(text, dim=True) if self._colour else text

    def board(self, tiles: Tiles, bonuses: Mapping[Cell, str] = NO_BONUSES) -> list[str]:
        """The board, or only its size if lines would wrap. Without bonuses it can be read back."""
        if self._terminal_width and len(tiles[0]) * (6 if bonuses else 3) > self._terminal_width:
            return [self.faint(f"(a {len(tiles)}x{len(tiles[0])} board, too wide to show)")]
        if bonuses:
            return [_INDENT + line for line in draw_bonuses(tiles, bonuses, colour=self._colour)]
        grid = grid_text(tiles, capitals=True, gap=2)
        return [_INDENT + self.strong(line) for line in grid.split("\n")]

    def path(
        self, tiles: Tiles, path: Sequence[Cell], bonuses: Mapping[Cell, str] = NO_BONUSES
    ) -> list[str]:
        lines = draw_path(tiles, path, bonuses, colour=self._colour)
        return lines if self.has_unicode else [line.translate(ASCII_ARROWS) for line in lines]

    def columns(self, entries: Sequence[str], across: int = 0) -> Iterator[str]:
        """`entries`, which have no styles, in aligned columns: `across` or as many as fit."""
        widths = list(map(len if "".join(entries).isascii() else display_width, entries))
        column = max(widths) + 2
        across = across or max((self._width + 2) // column, 1)
        fields = [
            text + " " * (column - width) for text, width in zip(entries, widths, strict=True)
        ]
        for start in range(0, len(fields), across):
            yield _INDENT + "".join(fields[start : start + across]).rstrip()

    def side_by_side(self, blocks: Iterable[list[str]]) -> Iterator[str]:
        """Blocks of lines, as many across as fit, with a blank line before each band of them."""
        band: list[list[str]] = []
        widest = 0
        for block in blocks:
            width = max(map(_visible_width, block)) + _BETWEEN_BLOCKS
            if band and (len(band) + 1) * max(widest, width) - _BETWEEN_BLOCKS > self._width:
                yield from _band(band, widest)
                band, widest = [], 0
            band.append(block)
            widest = max(widest, width)
        if band:
            yield from _band(band, widest)


def _band(blocks: list[list[str]], width: int) -> Iterator[str]:
    yield ""
    for parts in zip_longest(*blocks, fillvalue=""):
        line = "".join(part + " " * (width - _visible_width(part)) for part in parts)
        yield (_INDENT + line).rstrip()


def _visible_width(line: str) -> int:
    return display_width(click.unstyle(line) if "\x1b" in line else line)


def _terminal_width() -> int | None:
    try:
        return os.get_terminal_size(sys.stdout.fileno()).columns or None
    except (OSError, ValueError):
        return None


def print_lines(lines: Iterable[str]) -> None:
    """Write `lines` to standard output as they come, or until its reader has gone."""
    remaining = iter(lines)
    # A terminal flushes every write, so lines go in batches.
    with console.writing_answer():
        while batch := list(islice(remaining, 256)):
            sys.stdout.write("\n".join(batch) + "\n")
