"""The Scrabble rack helper: every word that a hand of tiles can make, with its points."""

import re
from typing import Final, NamedTuple

from boggle._text import letters
from boggle._text.phrases import quoted
from boggle.errors import BoggleError, LimitError, option
from boggle.language import ENGLISH, Language
from boggle.lexicon import Lexicon, for_scrabble, resolve_lexicon, stated_language, trie_of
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

    A lexicon with a language has the tiles and values of that edition: the German has an Ä, and the
    Spanish a [ch] with a value of its own.
    """
    lexicon = for_scrabble(resolve_lexicon(lexicon))
    language = stated_language(lexicon)
    spell = language.spelling.folded
    tiles = [tile.strip("[]") for tile in re.findall(f"{_BRACKETED}|.", spell(read_rack(rack)))]
    if sum(len(tile) > 1 for tile in tiles) > MAX_LONG_TILES:
        raise LimitError(f"the rack has over {MAX_LONG_TILES} tiles of several letters: give fewer")
    start, contains, end = (spell(read_board_letters(run)) for run in (start, contains, end))
    if (pattern := spell(read_pattern(pattern))) and (start or contains or end):
        raise BoggleError(
            option("pattern") + " places all the board's letters: write the others into it"
        )
    board = pattern or start, contains, end
    plays = find_plays(
        Play,
        trie_of(lexicon),
        [tile for tile in tiles if tile != BLANK],
        tiles.count(BLANK),
        (*board, len(pattern)),
        {tile: tile_value(tile, language) for tile in set(tiles).union(*tiles, *board)},
        len(tiles) if all_tiles else 1,
        (_BINGO_TILES, _BINGO_POINTS if bingo else 0),
    )
    # The search scores the board letter by letter, but a ch on a Spanish board is one tile.
    more = sum(
        " ".join(board).count(tile) * (value - sum(tile_value(each, language) for each in tile))
        for tile, value in language.scrabble_values.items()
        if len(tile) > 1
    )
    return [play._replace(points=play.points + more) for play in plays] if more else plays


def tile_value(tile: str, language: Language = ENGLISH) -> int:
    """That of the language's edition, or else of the English one.

    A tile that the edition lacks is worth its letters, whatever their accents; those may be 0.
    """
    values = language.scrabble_values or SCRABBLE_VALUES
    if tile in values:
        return values[tile]
    if len(tile) > 1:
        return sum(tile_value(letter, language) for letter in tile)
    return values.get(letters.without_accents(tile), 0)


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
