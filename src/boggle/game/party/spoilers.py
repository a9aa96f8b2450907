"""Whether solving one board would give away the words of another."""

from collections import Counter
from collections.abc import Iterator

from boggle._text.tiles import WILD, Tiles, readings
from boggle.board import HOLE, Board, Cell


def gives_away(asked: Board, secret: Board) -> bool:
    """Whether `asked` holds more than half of the tiles of `secret`, each in its place.

    It may hold them turned, mirrored or shifted, so it is no way round this to leave a tile out,
    to change one, or to add a row.
    """
    asked_tiles = _by_cell(asked.tiles)
    for form in map(_by_cell, _forms(secret.tiles)):
        matches_by_shift = Counter(
            (asked_row - row, asked_col - col)
            for (row, col), tile in form.items()
            for (asked_row, asked_col), asked_tile in asked_tiles.items()
            if _may_stand_for(asked_tile, tile)
        )
        if 2 * max(matches_by_shift.values(), default=0) > len(form):
            return True
    return False


def _forms(tiles: Tiles) -> Iterator[Tiles]:
    for _ in range(4):
        tiles = tuple(zip(*reversed(tiles), strict=True))
        yield tiles
        yield tiles[::-1]


def _by_cell(tiles: Tiles) -> dict[Cell, str]:
    return {
        (row, col): tile
        for row, line in enumerate(tiles)
        for col, tile in enumerate(line)
        if tile != HOLE
    }


def _may_stand_for(asked: str, tile: str) -> bool:
    return asked in (tile, WILD) or tile in readings(asked)
