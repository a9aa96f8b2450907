"""Words that must not be traced on a board: those unfit for a family, and the user's own.

A board is first *drafted* without the game's hidden words, and then checked against all that it
must avoid. Only a draft that fails is made again. So one more word to avoid changes only the boards
that had it, and a seed keeps the others, as is promised.
"""

from collections.abc import Iterable, Sequence, Set
from functools import cache
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from boggle._core.scorer import Scorer
from boggle._text.letters import split_letters, with_one_twin
from boggle._text.phrases import note, quoted
from boggle.batch import Codes
from boggle.board import HOLE, Board
from boggle.errors import LimitError, option
from boggle.generate.rolling.placement import Placement, named, word_to_lay
from boggle.language import Language
from boggle.lexicon import Lexicon, language_of
from boggle.rules import MAX_WORD_LENGTH, Rules
from boggle.solution import tidy_word
from boggle.solver import traceable_words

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
def _lexicon(words: frozenset[str]) -> Lexicon:
    return Lexicon(words)


def is_family_board(board: Board, language: Language) -> bool:
    return not traceable_words(board, _lexicon(language.words_off_family_boards))


class Avoidance(NamedTuple):
    """What boards must not have.

    A path can be walked both ways, so "class" and "traffic" each bring a hidden word with them.
    """

    family: Language | None = None  # for family boards: whose words they avoid
    trust_theme: bool = False
    words: tuple[str, ...] = ()  # the user's own

    @classmethod
    def asked_for(
        cls, lexicon: Lexicon, family: bool, trust_theme: bool, words: Iterable[str]
    ) -> "Avoidance":
        """The Avoidance meant by a user's options. Notes it if the hidden words are borrowed."""
        if family:
            note_borrowed_words(lexicon)
        language = language_of(lexicon).for_families if family else None
        return cls(language, bool(trust_theme), tuple(words))

    def check(self, laid: Sequence[str]) -> None:
        """Refuse words to lay that bring a word which may not pass."""
        if inside := _inside(laid, set(map(word_to_lay, self.words))):
            raise LimitError(
                f"no board can hold {_with_example(inside, 'a word to avoid')}: drop either"
            )
        if not self.family or self.trust_theme:
            return
        if inside := _inside(laid, self.family.words_off_family_boards - self.family.obscure_words):
            raise LimitError(
                f"no family board can hold {_with_example(inside, 'a hidden word')}: choose other "
                "words, or let just those hidden words pass with " + option("trust_theme", True)
            )

    def for_drafts(self, laid: Sequence[str]) -> Lexicon | None:
        """What the drafts avoid, if each has some of the words `laid`."""
        return self.family and _without_parts(self.family.hidden_words, laid)

    def for_board(self, laid: Sequence[str]) -> Lexicon | None:
        """All that a board with the words `laid` avoids."""
        if not self.family:
            return Lexicon(self.words) if self.words else None
        return _without_parts(self.family.words_off_family_boards, laid).edited(add=self.words)


def _without_parts(words: frozenset[str], laid: Sequence[str]) -> Lexicon:
    return _lexicon(words).edited(exclude=set[str]().union(*_inside(laid, words).values()))


def _inside(laid: Iterable[str], words: Set[str]) -> dict[str, set[str]]:
    """Those of `laid` that have some of `words` inside, each with those."""
    by_tiles = {with_one_twin(tidy_word(word)): word for word in words}
    found = {word: _parts(with_one_twin(word)) & by_tiles.keys() for word in map(tidy_word, laid)}
    return {word: {by_tiles[part] for part in parts} for word, parts in found.items() if parts}


def _with_example(inside: dict[str, set[str]], kind: str) -> str:
    first, which = next(iter(inside)), "each" if len(inside) > 1 else "it"
    return (
        f"{named(list(inside))}, as {which} has {kind} inside, forwards or backwards "
        f"({quoted(min(inside[first]))} in {quoted(first)})"
    )


def _parts(word: str) -> set[str]:
    """Every run of letters in `word`, forwards and backwards."""
    letters = split_letters(word)[:MAX_WORD_LENGTH]  # a longer word is refused when it is laid
    runs = [letters[start:end] for end in range(len(letters) + 1) for start in range(end)]
    return {"".join(each) for run in runs for each in (run, run[::-1])}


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
