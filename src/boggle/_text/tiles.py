"""Single tiles: what may be one, and how one is written so that it reads back the same."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import getitem
from typing import Final, TypeAlias

from boggle._text import letters
from boggle._text.phrases import quoted
from boggle._text.spelling import USUAL_SPELLING, Spelling
from boggle.errors import BoardError, LimitError

Cell: TypeAlias = tuple[int, int]
Tiles: TypeAlias = tuple[tuple[str, ...], ...]

HOLE: Final = "."
WILD: Final = "?"
MAX_CELLS: Final = 1_000_000
MAX_TILE_LENGTH: Final = 32  # code points
WORD_LIKE: Final = 3  # from this many letters on, a field without brackets may be a word of a title
_HOLE_SIGNS: Final = (HOLE, "#", "_")
_WIDEST_PADDING: Final = 6  # a longer tile widens only its own column


def check_cell_count(count: int) -> None:
    """Refuse a board of which `count` cells have been seen, if that is too many."""
    if count > MAX_CELLS:
        raise LimitError(f"the board has more than {MAX_CELLS:,} cells: cut it into smaller boards")


def clean_tile(text: str, spelling: Spelling) -> str:
    """The tile that `text` names, taken literally: "q" is a plain Q."""
    text = text.strip()
    if text in _HOLE_SIGNS:
        return HOLE
    if text == WILD:
        return WILD
    if not text:
        raise BoardError("a tile is empty: write . for a hole")
    start = text[:1000]  # enough to show what is wrong with a longer one
    tile = spelling.on_tiles(letters.unstyled(start))
    if not all(map(letters.is_word, readings(tile))) or tile[0] == tile[-1] == "-":
        raise BoardError(_why_no_tile(tile))
    if len(tile) > MAX_TILE_LENGTH or len(text) > 1000:
        raise LimitError(
            f"the tile {quoted(text)} has more than {MAX_TILE_LENGTH} letters: split it into tiles"
        )
    return tile


def readings(tile: str) -> list[str]:
    """The letters that a tile other than ? can stand for: one choice, or those of "a/o".

    The hyphen of "re-", which only starts a word, or of "-ing", which only ends one, is no letter.
    """
    return tile.removeprefix("-").removesuffix("-").split("/")


def is_special(tile: str) -> bool:
    """Whether `tile` is ?, an either/or, or one that only starts or only ends a word."""
    return tile == WILD or readings(tile) != [tile]


def _why_no_tile(text: str) -> str:
    strays = [char for char in text if unicodedata.category(char)[0] not in "LM"]
    stray = next((char for char in strays if char not in "-/"), (strays or text or " ")[0])
    if stray in "-/?" and len(text) > 1:
        return f"{quoted(text)} is no tile: the special ones are ?, [a/o], [re-] and [-ing]"
    if stray in "[]":
        return f"a {stray} has no partner: write a tile in brackets as [th] or [a/o], with no gap"
    if stray in _HOLE_SIGNS:
        return f"{quoted(text)} joins a hole to something else: separate them"
    return f"{stray!r} is not a letter: a tile is one or more letters, or . for a hole"


@lru_cache(maxsize=1024)
def face(tile: str, spelling: Spelling = USUAL_SPELLING) -> str:
    """`tile` as a die shows it: A, Qu, A/O."""
    return re.sub("[^-/]+", lambda reading: spelling.capitalised(reading[0]), tile)


def faces(tiles: Iterable[Iterable[str]]) -> dict[str, str]:
    """The face of each tile of a board."""
    distinct = set().union(*tiles)
    spelling = USUAL_SPELLING.for_showing(text for tile in distinct for text in readings(tile))
    return {tile: face(tile, spelling) for tile in distinct}


def display_width(text: str) -> int:
    """How many columns of a terminal `text` takes."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len  # slow to import, and a plain board does without it

    return cell_len(text)


def grid_text(tiles: Sequence[Sequence[str]], *, capitals: bool = False, gap: int = 1) -> str:
    """A row a line, in columns `gap` spaces apart. It reads back as the same board."""
    one_column = len(tiles[0]) == 1  # no separator then shows that `th` is one tile
    spelled = {}
    for tile, capital in faces(tiles).items():
        shown = capital if capitals else tile
        literal = tile == "q" or "-" in tile or len(tile) >= (2 if one_column else WORD_LIKE)
        spelled[tile] = f"[{shown}]" if literal else shown
    widths = {tile: display_width(text) for tile, text in spelled.items()}
    widest = max(widths.values())
    columns = [widest] * len(tiles[0])
    if widest > _WIDEST_PADDING:
        own = (max(map(widths.__getitem__, column)) for column in zip(*tiles, strict=True))
        columns = [max(width, _WIDEST_PADDING) for width in own]
    by_width = {
        width: {tile: text + " " * (width + gap - widths[tile]) for tile, text in spelled.items()}
        for width in set(columns)
    }
    padded = [by_width[width] for width in columns]
    text = "\n".join("".join(map(getitem, padded, row)).rstrip() for row in tiles)
    # Without the slash, one line is a flat list that fills a square.
    return f"{text} /" if len(tiles) == 1 and not one_column else text


def compact_text(tiles: Sequence[Sequence[str]]) -> str:
    """The board on one line. It reads back as the same board, whatever a bare q is taken for."""
    spelled = {
        tile: f"[{tile}]" if tile == "q" or len(tile) > 1 else tile for tile in set().union(*tiles)
    }
    spelled["qu"] = "Qu"
    rows = []
    for row in tiles:
        run = "".join(map(spelled.__getitem__, row))
        # Side by side, the parts of a Korean syllable would fuse into one letter.
        fuses = not unicodedata.is_normalized("NFC", run)
        rows.append("".join(f"[{tile}]" for tile in row) if fuses else run)
    return "/".join(rows) + ("/" if len(rows) == 1 else "")
