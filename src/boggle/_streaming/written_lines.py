"""Writes boards one a line, as `roll` does, and with their tallies, as `score` does."""

import json
import unicodedata
from functools import lru_cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from boggle._core.values import REFUSED
from boggle._text.tiles import compact_text
from boggle.batch import Chunk, Group
from boggle.formats.boards import _lines
from boggle.formats.boards.marks import marks_json

CSV_HEADING: Final = "board,score,word_count\n"
# A compact board has no comma or quote, and never starts as a sheet's formula does.
_SEPARATORS: Final = {"text": "\t", "csv": ","}


def board_lines(group: Group) -> str:
    """Each board in its compact form."""
    return _compact_lines(group, "", None)


def score_lines(chunk: Chunk, table: NDArray[np.int64], output_format: str) -> str:
    """Each board that was not refused, with its tally, as "text", "csv" or "jsonl"."""
    is_scored = table[:, 0] != REFUSED
    if len(chunk) == 1 and is_scored.all():
        return _score_lines(chunk[0], table, output_format)
    lines = np.empty(len(table), object)
    for group in chunk:
        text = _score_lines(group, table[group.places], output_format)
        lines[group.places] = text.splitlines(keepends=True)
    return "".join(lines[is_scored])


def _score_lines(group: Group, table: NDArray[np.int64], output_format: str) -> str:
    if output_format == "jsonl":
        keys = marks_json(group.marks).items()
        marks = "".join(f'"{kind}": {json.dumps(given)}, ' for kind, given in keys)
        glue = '{"board": [[', ", ", "], [", f']], {marks}"score": ', ', "word_count": ', "}\n"
        return _write(group, _json_tiles(group.tile_set), glue, table)
    return _compact_lines(group, _SEPARATORS[output_format], table)


def _compact_lines(group: Group, separator: str, table: NDArray[np.int64] | None) -> str:
    last_slash = "/" if group.grids.shape[1] == 1 else ""
    glue = "", "", "/", last_slash + separator, separator, "\n"
    text = _write(group, _compact_tiles(group.tile_set), glue, table)
    if unicodedata.is_normalized("NFC", text):
        return text
    # Some tiles would fuse with their neighbours, which `compact_text` knows how to prevent.
    boards = ([[group.tile_set[code] for code in row] for row in grid] for grid in group.grids)
    return "".join(
        separator.join([compact_text(tiles), *map(str, () if table is None else table[at])]) + "\n"
        for at, tiles in enumerate(boards)
    )


def _write(
    group: Group, tiles: tuple[bytes, ...], glue: tuple[str, ...], table: NDArray[np.int64] | None
) -> str:
    grids = np.ascontiguousarray(group.grids, np.uint32)
    return _lines.write(grids, tiles, tuple(map(str.encode, glue)), table).decode()


@lru_cache(maxsize=64)
def _compact_tiles(tile_set: tuple[str, ...]) -> tuple[bytes, ...]:
    return tuple(compact_text([[tile]]).removesuffix("/").encode() for tile in tile_set)


@lru_cache(maxsize=64)
def _json_tiles(tile_set: tuple[str, ...]) -> tuple[bytes, ...]:
    return tuple(json.dumps(tile).encode() for tile in tile_set)
