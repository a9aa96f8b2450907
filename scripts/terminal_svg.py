"""Turns the lines of a terminal into SVG.

Rich can do this too, but it fetches a web font, which GitHub blocks, and sets block and box
characters as text, which leaves seams across the dice. Here those are shapes.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from html import escape

from rich.segment import Segment
from rich.style import Style

from boggle.game.terminal.screen import palette
from boggle.game.terminal.screen.tiles import QUADRANTS

WIDTH, HEIGHT, MARGIN = 9, 18, 14  # of a character, and around the whole
FONTS = "'DejaVu Sans Mono',Menlo,Consolas,'Liberation Mono',monospace"
ARMS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}


def terminal_svg(lines: Sequence[Iterable[Segment]], columns: int, title: str) -> str:
    grounds, blocks, strokes, texts = defaultdict(str), defaultdict(str), defaultdict(str), []
    for row, line in enumerate(lines):
        x, y = 0, row * HEIGHT
        for segment in Segment.simplify(line):
            style = segment.style or Style()
            ink = style.color.get_truecolor().hex if style.color else palette.TEXT
            if style.bgcolor and style.bgcolor.get_truecolor().hex != palette.BACKGROUND:
                box = _box(x, y, segment.cell_length * WIDTH, HEIGHT)
                grounds[style.bgcolor.get_truecolor().hex] += box
            for piece in re.finditer(r"([▀▄█])\1*|([─━])\2*|[!-~]+|\S", segment.text):
                text, left = piece[0], x + piece.start() * WIDTH
                if text[0] in QUADRANTS:
                    blocks[ink] += "".join(_quadrants(text, left, y))
                elif stroke := _box_drawing(text, left, y):
                    strokes[ink, 4 if "HEAVY" in unicodedata.name(text[0]) else 1.5] += stroke
                else:
                    texts.append(_text(text, left, y, ink, style))
            x += segment.cell_length * WIDTH
    width, height = columns * WIDTH + 2 * MARGIN, len(lines) * HEIGHT + 2 * MARGIN
    fills = [*grounds.items(), *blocks.items()]
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" role="img" font-family="{FONTS}" font-size="15">',
            f"<title>{escape(title)}</title>",
            f'<rect width="100%" height="100%" rx="10" fill="{palette.BACKGROUND}"/>',
            f'<g transform="translate({MARGIN} {MARGIN})">',
            *(f'<path fill="{c}" shape-rendering="crispEdges" d="{d}"/>' for c, d in fills),
            *(
                f'<path fill="none" stroke="{colour}" stroke-width="{weight}" d="{d}"/>'
                for (colour, weight), d in strokes.items()
            ),
            *texts,
            "</g>\n</svg>\n",
        ]
    )


def _box(x: float, y: float, width: float, height: float) -> str:
    return f"M{x:g} {y:g}h{width:g}v{height:g}h{-width:g}z"


def _quadrants(run: str, x: int, y: int) -> Iterator[str]:
    width, height = len(run) * WIDTH / 2, HEIGHT / 2
    for row in (0, 1):
        halves = QUADRANTS.index(run[0]) >> 2 * row & 3
        if halves:
            yield _box(
                x + width * (halves == 2), y + row * height, width * halves.bit_count(), height
            )


def _box_drawing(run: str, x: int, y: int) -> str:
    """The strokes of a run of one box-drawing character, read from its Unicode name."""
    name = unicodedata.name(run[0], "")
    name = name.replace("HORIZONTAL", "LEFT RIGHT").replace("VERTICAL", "UP DOWN")
    if not name.startswith("BOX DRAWINGS") or "DIAGONAL" in name:
        return ""
    across, down = len(run) * WIDTH / 2, HEIGHT / 2
    centre = f"{x + across:g} {y + down:g}"
    ends = [
        f"{x + across * (1 + dx):g} {y + down * (1 + dy):g}"
        for word, (dx, dy) in ARMS.items()
        if word in name.split()
    ]
    if "ARC" in name:
        return f"M{ends[0]}Q{centre} {ends[1]}"
    return "".join(f"M{centre}L{end}" for end in ends)


def _text(text: str, x: int, y: int, ink: str, style: Style) -> str:
    looks = {
        f'textLength="{len(text) * WIDTH}"': len(text) > 1,  # keeps any font on the grid
        'font-weight="bold"': style.bold,
        'font-style="italic"': style.italic,
        'text-decoration="line-through"': style.strike,
        'text-decoration="underline"': style.underline and not style.strike,
    }
    attributes = "".join(f" {look}" for look, is_on in looks.items() if is_on)
    return f'<text x="{x}" y="{y + 14}" fill="{ink}"{attributes}>{escape(text)}</text>'
