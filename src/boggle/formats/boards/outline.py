"""A size with holes, and the text that draws one: .xx./xxxx/xxxx/.xx."""

import re
import reprlib

from boggle._text.phrases import quoted
from boggle._text.tiles import HOLE, check_cell_count
from boggle.errors import BoggleError

_EXAMPLE = "write x for a tile and . for a hole, as in .xx./xxxx/xxxx/.xx."


class Outline(tuple[int, int]):
    """(rows, columns), so that it goes wherever a size does. Its `holes` count row by row."""

    holes: frozenset[int]


def holes_of(shape: tuple[int, int]) -> frozenset[int]:
    return shape.holes if isinstance(shape, Outline) else frozenset()


def read_outline(text: str) -> Outline:
    if not isinstance(text, str):
        raise BoggleError(f"a shape is text, not {reprlib.repr(text)}: {_EXAMPLE}")
    rows = re.split(r"[/\s]+", text.lower().strip("/ \t\r\n"))
    cells = "".join(rows)
    if "x" not in cells or not {"x", HOLE}.issuperset(cells):
        raise BoggleError(f"{quoted(text)} is no shape: {_EXAMPLE}")
    if len(set(map(len, rows))) > 1:
        raise BoggleError(
            f"the rows of the shape {quoted(text)} differ in length: fill them with ."
        )
    check_cell_count(len(cells))
    outline = Outline((len(rows), len(rows[0])))
    outline.holes = frozenset(at for at, cell in enumerate(cells) if cell == HOLE)
    return outline
