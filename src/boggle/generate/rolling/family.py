"""Family boards: those on which no hidden word can be traced, whatever the lexicon and rules."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from boggle._core.scorer import Scorer
from boggle._text.phrases import note, quoted
from boggle.batch import Codes
from boggle.board import HOLE, Board, board_of
from boggle.errors import LimitError, option
from boggle.generate.rolling.placement import Placement, named
from boggle.language import Language
from boggle.lexicon import Lexicon, language_of
from boggle.rules import MAX_WORD_LENGTH, Rules
from boggle.solution import tidy_word
from boggle.solver import solve

_ANY_LENGTH: Final = Rules({1: 1})


def note_borrowed_words(lexicon: Lexicon) -> None:
    """Say so if family boards of `lexicon` avoid the hidden words of another language."""
    language = language_of(lexicon)
    if language.for_families is not language:
        note(
            "the word list is of no known language, so only the English slurs and obscenities "
            "are kept off the boards: give its " + option("language")
        )


@cache
def hidden_lexicon(language: Language) -> Lexicon:
    return Lexicon(language.hidden_words)


def is_family_board(board: Board, language: Language) -> bool:
    return not solve(board_of(board.tiles), hidden_lexicon(language), rules=_ANY_LENGTH).words


def words_to_avoid(language: Language, laid: Iterable[str], trust_theme: bool = False) -> Lexicon:
    """The hidden words, for family boards that must hold the words `laid`.

    A path can be walked both ways, so "night" and "begin" each bring a hidden word with them.
    Such a word is refused, unless `trust_theme` lets what it brings pass.
    """
    hidden = language.hidden_words
    inside = {word: found for word in map(tidy_word, laid) if (found := _parts(word) & hidden)}
    if inside and not trust_theme:
        first, which = next(iter(inside)), "each" if len(inside) > 1 else "it"
        raise LimitError(
            f"no family board can hold {named(list(inside))}, as {which} "
            f"has a hidden word inside, forwards or backwards ({quoted(min(inside[first]))} in "
            f"{quoted(first)}): choose other words, or let just those hidden words pass with "
            + option("trust_theme", True)
        )
    return hidden_lexicon(language).edited(exclude=set[str]().union(*inside.values()))


def _parts(word: str) -> set[str]:
    """Every run of letters in `word`, forwards and backwards."""
    size = min(len(word), MAX_WORD_LENGTH)  # a longer word is refused when it is laid
    runs = {word[start:end] for end in range(size + 1) for start in range(end)}
    return runs | {run[::-1] for run in runs}


class AvoidedWordFinder:
    """Looks for the `avoided` words on boards of one shape. For one thread."""

    def __init__(self, avoided: Lexicon, tile_set: Sequence[str], shape: tuple[int, int]) -> None:
        self._scorer = Scorer(avoided, _ANY_LENGTH, tuple(tile_set), shape)
        self._codes, self._shape = {tile: code for code, tile in enumerate(tile_set)}, shape

    def are_clean(self, grids: Codes) -> NDArray[np.bool_]:
        word_counts: NDArray[np.int64] = self._scorer.tally(grids).table[:, 1]
        return np.logical_not(word_counts)

    def faults(self, placement: Placement) -> list[int]:
        """The offending cells among laid tiles."""
        grid = np.full(self._shape, self._codes[HOLE], np.uint32)
        grid.flat[list(placement)] = [self._codes[tile] for tile in placement.values()]
        return self.offending_cells(grid)

    def offending_cells(self, grid: Codes) -> list[int]:
        """The cells of one path of each avoided word on the board."""
        return sorted(self._scorer.solve(grid.astype(np.uint32)).used_cells())
