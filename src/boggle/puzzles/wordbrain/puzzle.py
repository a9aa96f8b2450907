"""A WordBrain puzzle as it is written: the grid and the clues, and the hint that adds to them."""

import re
from collections.abc import Iterable
from typing import Final, NamedTuple

from boggle._checks import whole_number
from boggle._text import letters
from boggle._text.phrases import note, quoted
from boggle._text.spelling import USUAL_SPELLING, Spelling
from boggle._text.tiles import HOLE, Cell, Tiles, is_special
from boggle.board import Board, BoardLike, spelled_board
from boggle.errors import BoardError, BoggleError, LimitError, option
from boggle.puzzles.wordbrain._search import MAX_CLUES, MAX_SIDE

UNKNOWN: Final = "."
_CLUE_FORMS = "write a length (8), first letters and a length (up8), a pattern (u..t....) or a word"


class Puzzle(NamedTuple):
    tiles: Tiles  # in which no tile stands above a hole
    patterns: tuple[str, ...]  # for each word: its letters, with UNKNOWN for those not revealed


def read_puzzle(
    grid: BoardLike, clues: str | Iterable[int | str], spelling: Spelling = USUAL_SPELLING
) -> Puzzle:
    """The puzzle meant by the arguments of `solve`."""
    tiles = _read_grid(grid, spelling)
    patterns = _read_clues(clues, spelling)
    tile_count = sum(tile != HOLE for row in tiles for tile in row)
    if (letter_count := sum(map(len, patterns))) != tile_count:
        raise BoggleError(
            f"the words' lengths add up to {letter_count}, but the grid has {tile_count} tiles: "
            "give the length of every word that is left"
        )
    return Puzzle(tiles, patterns)


def columns_of(tiles: Tiles) -> tuple[str, ...]:
    """Each column's letters, from the bottom up."""
    return tuple("".join(column).replace(HOLE, "") for column in zip(*tiles[::-1], strict=True))


def after_fall(tiles: Tiles, taken: Iterable[Cell] = ()) -> Tiles:
    """The grid once the tiles at `taken` have vanished, and all others have fallen."""
    rows = [list(row) for row in tiles]
    for row, col in taken:
        rows[row][col] = HOLE
    columns = [column.ljust(len(rows), HOLE) for column in columns_of(tuple(map(tuple, rows)))]
    return tuple(zip(*columns, strict=True))[::-1]


def next_hint(puzzle: Puzzle, solution: Iterable[str], any_order: bool) -> str:
    """The pattern of a solution's first word that is not given, with one more first letter."""
    words = map(letters.normalize, solution)  # the patterns have no final letters, such as ς
    given = [pattern for pattern in puzzle.patterns if UNKNOWN not in pattern]
    for word, own_pattern in zip(words, puzzle.patterns, strict=True):
        if word in given if any_order else word == own_pattern:
            given.remove(word)
            continue
        patterns = [each for each in puzzle.patterns if UNKNOWN in each and len(each) == len(word)]
        starts = [each.partition(UNKNOWN)[0] for each in (patterns if any_order else [own_pattern])]
        known = max(len(start) for start in starts if word.startswith(start))
        return word[: known + 1].ljust(len(word), UNKNOWN)
    raise AssertionError("every word is given")


def _read_grid(grid: BoardLike, spelling: Spelling) -> Tiles:
    board = grid if isinstance(grid, Board) else spelled_board(grid, spelling.with_plain_q())
    if max(board.rows, board.cols) > MAX_SIDE:
        raise LimitError(
            f"the grid is {board.rows}x{board.cols}: "
            f"a WordBrain grid has at most {MAX_SIDE} rows and {MAX_SIDE} columns"
        )
    if special := [tile for row in board.tiles for tile in row if is_special(tile)]:
        raise BoardError(
            f"WordBrain has no special tiles such as {quoted(special[0])}: give one letter a cell"
        )
    if wide := [tile for row in board.tiles for tile in row if len(tile) > 1]:
        fix = "read the Board with plain_q=True" if wide[0] == "qu" else "give one letter a cell"
        if wide[0] in dict(spelling.replacements).values():
            fix = "for a grid with accents, use " + option("keep_accents", True)
        raise BoardError(f"the tile {quoted(wide[0])} is more than one letter: " + fix)
    tiles = after_fall(board.tiles)
    if tiles != board.tiles:
        fallen = "/".join(map("".join, tiles))
        note(f"tiles above holes have fallen, to give {fallen}")
    return tiles


def _read_clues(clues: str | Iterable[int | str], spelling: Spelling) -> tuple[str, ...]:
    if isinstance(clues, str):
        clues = re.findall(r"[^\s,]+", clues)
    if isinstance(clues, bytes) or not isinstance(clues, Iterable):
        raise BoggleError(f"clues must be a list, such as [4, 't5'], not {type(clues).__name__}")
    patterns: list[str] = []
    for clue in clues:
        if len(patterns) == MAX_CLUES:
            raise LimitError(f"there are more than {MAX_CLUES} words: give a smaller puzzle")
        patterns.append(_read_clue(clue, spelling))
    if not patterns:
        raise BoggleError("the words' lengths are missing: give them, as in thk/etc/eba 4 5")
    return tuple(patterns)


def _read_clue(clue: int | str, spelling: Spelling) -> str:
    if not isinstance(clue, str):
        return UNKNOWN * whole_number("a word's length", clue, 1, MAX_SIDE**2)
    text = re.sub("[?_*]", UNKNOWN, spelling.folded(letters.normalize(clue.strip())))
    match = re.fullmatch("([^0-9]*)([0-9]{0,9})", text)
    if not text or not match or not all(char.isalpha() or char == UNKNOWN for char in match[1]):
        raise BoggleError(f"{quoted(clue)} is no clue: {_CLUE_FORMS}")
    revealed = match[1]
    length = whole_number("a word's length", int(match[2] or len(revealed)), 1, MAX_SIDE**2)
    if len(revealed) > length:
        raise BoggleError(f"{quoted(clue)} reveals more than its {length} letters: fix the length")
    return revealed.ljust(length, UNKNOWN)
