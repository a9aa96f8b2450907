"""The Scrabble rack helper: every word that a hand of tiles can make, with its points."""

import re
from typing import Final, NamedTuple

from boggle._text import letters
from boggle._text.phrases import quoted
from boggle.errors import BoggleError, LimitError, option
from boggle.lexicon import Lexicon, resolve_lexicon, trie_of
from boggle.puzzles.rack._search import MAX_LONG_TILES, find_plays
from boggle.rules import MAX_WORD_LENGTH, SCRABBLE_VALUES

__all__ = ["Play", "find_words"]

BLANK: Final = "?"
OPEN: Final = "."  # in a pattern, a letter that is not on the board yet
_BINGO_TILES: Final = 7
_BINGO_POINTS: Final = 50
_BRACKETED: Final = r"\[[^\[\]?.*_]++\]"
_NO_BRACKETS: Final = str.maketrans("", "", "[]")


class Play(NamedTuple):
    """A word that the rack can make."""

    word: str
    points: int
    blanks: tuple[int, ...]  # the indexes in `word` of the letters that blanks play
    tile_count: int  # how many of the rack's tiles it takes

    @property
    def is_bingo(self) -> bool:
        """Whether the word takes a full hand of seven tiles, or more from a larger rack."""
        return self.tile_count >= _BINGO_TILES


def find_words(
    rack: str,
    lexicon: Lexicon | None = None,
    *,
    start: str = "",
    end: str = "",
    contains: str = "",
    pattern: str = "",
    all_tiles: bool = False,
    bingo: bool = False,
) -> list[Play]:
    """Every word of two letters or more that some of the rack's tiles make, alphabetically.

    `rack` has a letter for each tile, ? for a blank, and [ch] for a tile of several letters, which
    is worth their sum. A blank is worth 0, so it plays only a letter for which no tile is left.

    `start`, `end` and `contains` are letters on the board, which score too. A word has each of
    these runs, without overlap, and at least one tile. In their place, a `pattern` such as "..a.e"
    gives the word's length, and the board's letters where they stand.

    `all_tiles` keeps only the words that use the whole rack. `bingo` adds 50 points to those that
    use seven tiles.
    """
    tiles = [tile.strip("[]") for tile in re.findall(f"{_BRACKETED}|.", read_rack(rack))]
    if sum(len(tile) > 1 for tile in tiles) > MAX_LONG_TILES:
        raise LimitError(f"the rack has over {MAX_LONG_TILES} tiles of several letters: give fewer")
    start, contains, end = map(read_board_letters, (start, contains, end))
    if (pattern := read_pattern(pattern)) and (start or contains or end):
        raise BoggleError(
            option("pattern") + " places all the board's letters: write the others into it"
        )
    return find_plays(
        Play,
        trie_of(resolve_lexicon(lexicon)),
        [tile for tile in tiles if tile != BLANK],
        tiles.count(BLANK),
        (pattern or start, contains, end, len(pattern)),
        {
            letter: letter_value(letter)
            for letter in set().union(*tiles, pattern, start, contains, end)
        },
        len(tiles) if all_tiles else 1,
        (_BINGO_TILES, _BINGO_POINTS if bingo else 0),
    )


def letter_value(letter: str) -> int:
    """The standard value of a letter, whatever its accent; 0 if the English set has no such."""
    return SCRABBLE_VALUES.get(letters.without_accents(letter), 0)


def read_rack(text: str) -> str:
    """The tiles in `text`, in lower case."""
    tiles = _read(text, "the rack", BLANK, "give letters, ? for a blank, or a tile such as [ch]")
    if not tiles:
        raise BoggleError("the rack is empty: give its letters, as in ABCDEFG")
    return tiles


def read_board_letters(text: str) -> str:
    """The letters in `text`, in lower case. There may be none."""
    return _read(text, "the board's letters", "", "give letters only").translate(_NO_BRACKETS)


def read_pattern(text: str) -> str:
    """The pattern in `text`, in lower case, with OPEN for each gap. It may be empty."""
    run = _read(text, "the pattern", ".?*_", "give letters, and . for each gap, as in ..a.e")
    pattern = re.sub("[?*_]", OPEN, run.translate(_NO_BRACKETS))
    if pattern and OPEN not in pattern:
        raise BoggleError(f"the pattern {quoted(text)} has no gap for a tile: write . for each")
    return pattern


def _read(text: str, name: str, signs: str, fix: str) -> str:
    if not isinstance(text, str):
        raise BoggleError(f"{name} must be a str, not {type(text).__name__}: {fix}")
    run = re.sub(r"[\s,]+", "", letters.normalize(text))
    if len(run) > MAX_WORD_LENGTH:
        raise LimitError(f"there are over {MAX_WORD_LENGTH} letters in {name}: give fewer")
    for char in re.sub(_BRACKETED, lambda tile: tile[0][1:-1], run):
        if not (char.isalpha() or letters.is_mark(char) or char in signs):
            raise BoggleError(f"{char!r} in {name}, {quoted(text)}, is not a letter: {fix}")
    return run
