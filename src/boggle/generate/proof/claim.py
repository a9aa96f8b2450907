"""What a proof is about: which boards there are, and how each is valued."""

import hashlib
import unicodedata
from collections.abc import Iterable
from typing import Final, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from boggle._text.letters import with_one_twin, without_final_forms
from boggle._text.spelling import Spelling
from boggle.errors import BoggleError, LimitError, WordListError, option
from boggle.generate.proof.classes import Classes, Shape, find_vowels
from boggle.lexicon import Lexicon, alphabet_of, letter_counts
from boggle.rules import Rules

MOST_CELLS: Final = 16
MOST_LETTERS: Final = 63
MOST_BOARDS: Final = 1_000_000


class Claim(NamedTuple):
    """The boards of `shape` and `tiles` that reach `at_least` points, or words, are to be listed.

    Within a proof a board is *spelled* as a string, with the first letter of each tile.
    """

    shape: Shape
    tiles: tuple[str, ...]  # the commonest first
    counts: tuple[int, ...]  # by tile: how often the words have it
    rules: Rules
    by: Literal["points", "words"]
    at_least: int

    @property
    def counting_rules(self) -> Rules:
        """The rules whose score is what must reach `at_least`."""
        return (
            self.rules if self.by == "points" else Rules({1: 1}, min_length=self.rules.min_length)
        )

    @property
    def letters(self) -> str:
        return "".join(tile[0] for tile in self.tiles)

    def grids(self, spellings: Iterable[str]) -> NDArray[np.uint8]:
        """The tile indexes of spelled boards."""
        codes = "".join(spellings).translate(_indexes(self.letters)).encode("latin-1")
        return np.frombuffer(codes, np.uint8).reshape(-1, *self.shape)

    def check_room(self, board_count: int) -> None:
        if board_count > MOST_BOARDS:
            raise LimitError(
                f"over {MOST_BOARDS:,} boards reach {self.at_least:,}, too many to hold: raise "
                + option("at_least")
            )


def check_provable(shape: Shape, lexicon: Lexicon, rules: Rules) -> None:
    if shape[0] * shape[1] > MOST_CELLS:
        raise LimitError(
            f"a proof takes at most {MOST_CELLS} cells, not {shape[0]}x{shape[1]}: use a smaller "
            + option("size")
        )
    if rules.letter_values is not None:
        raise BoggleError(
            f"a proof needs points that go by length alone, and the rules {rules.name} have letter "
            "values: choose other " + option("rules")
        )
    if (letter_count := len(alphabet_of(lexicon))) > MOST_LETTERS:
        raise LimitError(
            f"a proof takes at most {MOST_LETTERS} letters, and the words have {letter_count}: "
            "leave out those with the rarest, or try " + option("fold_accents", True)
        )
    if not len(lexicon):
        raise WordListError("there are no words, so no board scores: give some")


def counted_tiles(lexicon: Lexicon, spelling: Spelling) -> dict[str, int]:
    """A tile for each letter of the words, with its count, the commonest first."""
    counts = sorted(letter_counts(lexicon).items(), key=lambda item: (-item[1], item[0]))
    return {
        spelling.tile_for(letter): count
        for letter, count in counts
        if count and unicodedata.category(letter).startswith("L")
    }


def classes_of(claim: Claim, lexicon: Lexicon) -> Classes:
    gap = len(claim.tiles)  # stands for whatever is no tile
    indexes = dict.fromkeys(map(ord, alphabet_of(lexicon) + "\n"), gap) | _indexes(claim.letters)
    text = np.frombuffer(_text(lexicon).translate(indexes).encode("latin-1"), np.uint8)
    pairs = np.bincount(text[:-1].astype(np.uint16) * (gap + 1) + text[1:], None, (gap + 1) ** 2)
    return Classes(claim.shape, claim.counts, find_vowels(pairs.reshape(gap + 1, -1)[:gap, :gap]))


def digest_of(lexicon: Lexicon) -> str:
    """The SHA-256 of the sorted words, each on a line of its own, in UTF-8."""
    return hashlib.sha256(_text(lexicon).encode()).hexdigest()


def _text(lexicon: Lexicon) -> str:
    return with_one_twin(without_final_forms("\n".join(lexicon) + "\n"), alphabet_of(lexicon))


def _indexes(letters: str) -> dict[int, int]:
    return {ord(letter): index for index, letter in enumerate(letters)}
