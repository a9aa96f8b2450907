"""The Scrabble rack helper: every word that a hand of tiles can make, with its points."""

import re
from typing import Final, NamedTuple

from boggle._text import letters
from boggle._text.phrases import quoted
from boggle.errors import BoggleError, LimitError
from boggle.lexicon import Lexicon, resolve_lexicon, trie_of
from boggle.puzzles.rack._search import find_plays
from boggle.rules import MAX_WORD_LENGTH

__all__ = ["Play", "find_words"]

BLANK: Final = "?"
_BINGO_TILES: Final = 7
_BINGO_POINTS: Final = 50
_LETTERS_BY_VALUE = {1: "aeilnorstu", 2: "dg", 3: "bcmp", 4: "fhvwy", 5: "k", 8: "jx", 10: "qz"}
_VALUES = {letter: value for value, group in _LETTERS_BY_VALUE.items() for letter in group}


class Play(NamedTuple):
    """A word that the rack can make."""

    word: str
    points: int
    blanks: tuple[int, ...]  # the indexes in `word` of the letters that blanks play
    tile_count: int  # how many of the letters come from the rack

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
    all_tiles: bool = False,
    bingo: bool = False,
) -> list[Play]:
    """Every word of two letters or more that some of the rack's tiles make, alphabetically.

    `rack` has a letter for each tile, and ? for a blank. A blank is worth 0, so it plays only a
    letter for which no tile is left.

    `start`, `end` and `contains` are letters on the board, which score too. A word has each of
    these runs, without overlap, and at least one tile. `all_tiles` keeps only the words that use
    the whole rack. `bingo` adds 50 points to those that use seven tiles.
    """
    tiles = read_rack(rack)
    board = (read_board_letters(start), read_board_letters(contains), read_board_letters(end))
    plays = find_plays(
        Play,
        trie_of(resolve_lexicon(lexicon)),
        tiles.replace(BLANK, ""),
        tiles.count(BLANK),
        board,
        {letter: letter_value(letter) for letter in set(tiles).union(*board)},
        len(tiles) if all_tiles else 1,
    )
    if bingo:
        return [
            play._replace(points=play.points + _BINGO_POINTS) if play.is_bingo else play
            for play in plays
        ]
    return plays


def letter_value(letter: str) -> int:
    """The standard value of a letter, whatever its accent; 0 if the English set has no such."""
    return _VALUES.get(letters.fold_accents(letter), 0)


def read_rack(text: str) -> str:
    """The tiles in `text`, in lower case."""
    tiles = _read(text, "the rack", BLANK, "give letters, and ? for a blank")
    if not tiles:
        raise BoggleError("the rack is empty: give its letters, as in ABCDEFG")
    return tiles


def read_board_letters(text: str) -> str:
    """The letters in `text`, in lower case. There may be none."""
    return _read(text, "the board's letters", "", "give letters only")


def _read(text: str, name: str, signs: str, fix: str) -> str:
    if not isinstance(text, str):
        raise BoggleError(f"{name} must be a str, not {type(text).__name__}: {fix}")
    run = re.sub(r"[\s,]+", "", letters.normalize(text))
    if len(run) > MAX_WORD_LENGTH:
        raise LimitError(f"there are over {MAX_WORD_LENGTH} letters in {name}: give fewer")
    for char in run:
        if not (char.isalpha() or letters.is_mark(char) or char in signs):
            raise BoggleError(f"{char!r} in {name}, {quoted(text)}, is not a letter: {fix}")
    return run
