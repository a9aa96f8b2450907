"""Makes a rectangle of rows, or of a flat list of tiles, or says why there is none."""

import math
from collections import Counter
from collections.abc import Sequence

from boggle._text.phrases import note
from boggle._text.tiles import check_cell_count
from boggle.errors import BoardError, option
from boggle.formats.boards.rows import Row, Shape, joined_at_capitals, name_row
from boggle.formats.boards.tiles import refuse_strays


def square_side(count: int) -> int:
    """The side of a square of `count` cells, or 0 if there is none."""
    side = math.isqrt(count)
    return side if side * side == count else 0


def folded(flat: Row, size: Shape | None) -> list[Row]:
    """Lay a flat list of tiles out as a square, or in the given size."""
    check_cell_count(min(flat.widths))
    for fields in [*flat.readings, joined_at_capitals(flat).fields]:
        side = square_side(len(fields))
        height, width = size or (side, side)
        if height * width == len(fields):
            check_cell_count(len(fields))
            chunks = (fields[start : start + width] for start in range(0, len(fields), width))
            return [Row("", [chunk], flat.separated, literal=flat.literal) for chunk in chunks]
    refuse_strays([flat])
    count = len(flat.fields)
    if size:
        raise BoardError(
            f"a {shape_text(size)} board has {size[0] * size[1]:,} tiles, not {count:,}: "
            "mend the tiles or the size"
        )
    height = next(rows for rows in range(math.isqrt(count), 0, -1) if count % rows == 0)
    raise BoardError(
        f"{count:,} tiles make no square: end each row with /, or give the shape, as in "
        + option("size", (height, count // height))
    )


def fitted(rows: list[Row], size: Shape | None, *, titled: bool = False) -> list[Row]:
    """`rows`, each with the one reading that makes a rectangle of them."""
    margin = min((row.indent for row in rows if row.separated), default=0)
    for index, row in enumerate(rows):
        if row.indent > margin or not row.fields or ("" in row.fields and not row.literal):
            fault = "has an empty field" if any(row.fields) else "is empty"
            raise BoardError(f"{name_row(rows, index)} {fault}: write . for a hole")
    try:
        width = _common_width(rows, size[1] if size else None, titled=titled)
    except BoardError:
        if joined := _with_joined_tiles(rows, size):
            return joined
        refuse_strays(rows)
        raise
    check_cell_count(len(rows) * width)
    rows = [row._replace(readings=[row.cut(width)]) if row.readings[1:] else row for row in rows]
    if not size or size == (len(rows), width):
        return rows
    if width == 1 and len(rows) == size[0] * size[1]:  # a flat list, a tile a line
        return folded(Row("", [[row.fields[0] for row in rows]], literal=rows[0].literal), size)
    if joined := _with_joined_tiles(rows, size):
        return joined
    raise BoardError(
        f"the board should be {shape_text(size)} (rows, then columns), but its tiles make it "
        f"{shape_text((len(rows), width))}: mend the tiles or the size"
    )


def _with_joined_tiles(rows: list[Row], size: Shape | None) -> list[Row] | None:
    """`rows` with tiles such as the Th of ThEAT, if they then make a rectangle of that size."""
    joined = list(map(joined_at_capitals, rows))
    shapes = {(len(rows), len(row.fields)) for row in joined}
    return joined if len(shapes) == 1 and size in (None, *shapes) else None


def _common_width(rows: Sequence[Row], expected: int | None, *, titled: bool) -> int:
    """The width at which `rows` make a rectangle: `expected`, if they can make that one.

    `titled` says whether the first row could be meant as a title.
    """
    widths = rows[0].widths
    for row in rows:
        widths &= row.widths
        if not widths:
            raise BoardError(_why_ragged(rows, titled))
    if expected in widths:
        return expected
    as_written = {len(row.fields) for row in rows}
    for candidates in (as_written, widths):
        if len(candidates) == 1:
            return candidates.pop()
    raise BoardError(
        "qu could be one tile or two here: write [qu] for the Qu tile, and [qu]u for Qu, then U"
    )


def _why_ragged(rows: Sequence[Row], titled: bool) -> str:
    [(usual, _)] = Counter(len(row.fields) for row in rows).most_common(1)
    model = next(index for index, row in enumerate(rows) if len(row.fields) == usual)
    odd = next(index for index, row in enumerate(rows) if usual not in row.widths)
    count = len(rows[odd].fields)
    mend = "make the rows equal"
    if count < usual:
        mend += ", with . for a hole"
    elif not (rows[odd].literal or rows[odd].separated):
        mend += ", with brackets around a tile such as [th]"
    if odd == 0 and titled:
        mend += ", or end the line with a colon if it is a title"
    return (
        f"{name_row(rows, odd)} has {count:,} tile{'s' * (count != 1)}, "
        f"but {name_row(rows, model)} has {usual:,}: {mend}"
    )


def note_column(rows: list[Row], size: Shape | None, what: str) -> None:
    """A column of 9, 16 or 25 tiles is likely a square, as the grid of a web page pastes."""
    if not size and len(rows[0].fields) == 1 and (side := square_side(len(rows))) > 2:
        note(
            f"read the {len(rows)} {what} as rows of one tile: for a square, use "
            + option("size", side)
        )


def shape_text(size: tuple[int, int]) -> str:
    return f"{size[0]}x{size[1]}"
