"""Rolling dice around words that are laid first, and changing a roll one die at a time."""

import math
import warnings
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from boggle._text.phrases import quoted
from boggle._text.tiles import face
from boggle.batch import Codes
from boggle.dice import Dice
from boggle.errors import BoggleNote, LimitError
from boggle.generate.draws import Draws
from boggle.generate.rolling.placement import Placement, lay, spell

_STEPS_FOR_A_FIRST_PLACEMENT = 200_000
_STEPS_FOR_ANOTHER = 2_000


class Rolls(NamedTuple):
    """Dice as they lie, a row for each roll. Places past the last cell are the box."""

    dice: NDArray[np.intp]  # which die is in each place
    codes: Codes  # what it shows
    free: NDArray[np.intp]  # the places that no laid word needs, in order; the same for every row

    def only(self, row: int) -> "Rolls":
        return Rolls(self.dice[row : row + 1], self.codes[row : row + 1], self.free)


class Roller:
    """Dice, and the words that every roll of them must hold."""

    def __init__(self, dice: Dice, words: Sequence[str] = ()) -> None:
        self.dice, self.shape, self.cell_count = dice, dice.shape, math.prod(dice.shape)
        faces = {tile for die in dice.faces for tile in die}
        self.spellings = spell(words, faces, dice.shape)
        tiles = sorted({tile for spelling in self.spellings for tile in spelling})
        self.tile_set = dice.tile_set + tuple(tile for tile in tiles if tile not in dice.tile_set)
        self._code_type = np.min_scalar_type(len(self.tile_set) - 1)
        self._first_faces = dice.first_faces.astype(np.intp)
        self._face_counts = dice.face_counts.astype(np.intp)
        copies = len(self._face_counts) // len(dice.faces)
        self._has_face = {
            tile: np.tile([tile in die for die in dice.faces], copies) for tile in tiles
        }
        self._known_placement = self._first_placement()

    def roll(self, draws: Draws) -> Rolls:
        """One roll: the words along fresh paths, and the other dice at random."""
        placement = lay(self.spellings, self.shape, draws, _STEPS_FOR_ANOTHER)
        placement = placement or self._known_placement
        shuffled = draws.permutation(len(self._face_counts))
        cell_of_die = self._match(placement, shuffled)
        dice = np.full_like(shuffled, -1)
        dice[list(cell_of_die.values())] = list(cell_of_die)
        is_loose, is_free = np.ones((2, len(dice)), bool)
        is_loose[list(cell_of_die)] = is_free[list(placement)] = False
        loose = np.flatnonzero(is_loose)
        dice[dice < 0] = loose[draws.permutation(len(loose))]
        codes = self._turned(dice, draws)
        codes[list(placement)] = [self.tile_set.index(tile) for tile in placement.values()]
        return Rolls(dice[None], codes[None], np.flatnonzero(is_free))

    def can_change(self, roll: Rolls) -> bool:
        return bool((roll.free[:1] < self.cell_count).any())

    def variants(self, roll: Rolls, count: int, draws: Draws) -> Rolls:
        """`count` variants of one roll: a die is turned, or two trade places, or both."""
        rows, free = np.arange(count), roll.free
        here = free[draws.many_below(int(np.searchsorted(free, self.cell_count)), count)]
        kind = draws.many_below(3, count)
        there = np.where(kind == 0, here, free[draws.many_below(len(free), count)])
        dice, codes = roll.dice.repeat(count, axis=0), roll.codes.repeat(count, axis=0)
        for array in dice, codes:
            array[rows, here], array[rows, there] = array[rows, there], array[rows, here]
        turned = self._turned(dice[rows, here], draws)
        codes[rows, here] = np.where(kind == 1, codes[rows, here], turned)
        return Rolls(dice, codes, free)

    def grids(self, rolls: Rolls) -> Codes:
        return rolls.codes[:, : self.cell_count].reshape(-1, *self.shape)

    def _turned(self, dice: NDArray[np.intp], draws: Draws) -> Codes:
        """A random face of each of `dice`."""
        faces = self._first_faces[dice] + draws.many_below(self._face_counts[dice], len(dice))
        return np.array(self.dice.face_codes[faces], self._code_type)

    def _first_placement(self) -> Placement:
        placement = lay(self.spellings, self.shape, Draws(0, 0), _STEPS_FOR_A_FIRST_PLACEMENT)
        words = " and ".join(quoted("".join(spelling)) for spelling in self.spellings)
        if placement is None:
            raise LimitError(
                f"found no way to lay {words} on one {self.shape[0]}x{self.shape[1]} board: "
                "ask for fewer words, or a larger size"
            )
        served = self._match(placement, np.arange(len(self._face_counts))).values()
        if lacking := sorted(
            {face(tile) for cell, tile in placement.items() if cell not in served}
        ):
            warnings.warn(
                f"the dice have too few of {', '.join(lacking)} to spell {words}, "
                "so those tiles are laid without a die",
                BoggleNote,
                stacklevel=2,
            )
        return placement

    def _match(self, placement: Placement, dice: NDArray[np.intp]) -> dict[int, int]:
        """Give as many laid cells as possible a die that has their tile, by augmenting paths."""
        choices = {
            tile: dice[self._has_face[tile][dice]][: len(placement)].tolist()
            for tile in set(placement.values())
        }
        cell_of_die: dict[int, int] = {}

        def serve(cell: int, tried: set[int]) -> bool:
            for die in sorted(choices[placement[cell]], key=cell_of_die.__contains__):
                if die not in tried:
                    tried.add(die)
                    if die not in cell_of_die or serve(cell_of_die[die], tried):
                        cell_of_die[die] = cell
                        return True
            return False

        for cell in placement:
            serve(cell, set())
        return cell_of_die
