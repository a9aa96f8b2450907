"""Rolling dice around words that are laid first, and nudging a roll one die at a time."""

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
from boggle.generate.rolling import laying

_STEPS_FOR_A_FIRST_LAYOUT = 200_000
_STEPS_FOR_ANOTHER = 2_000


class Throws(NamedTuple):
    """Dice as they lie, a row for each throw. Places past the last cell are the box."""

    dice: NDArray[np.intp]  # which die is in each place
    codes: Codes  # what it shows
    free: NDArray[np.intp]  # the places that no laid word needs, in order; the same for every row

    def only(self, row: int) -> "Throws":
        return Throws(self.dice[row : row + 1], self.codes[row : row + 1], self.free)


class Tray:
    """Dice, and the words that every throw of them must hold."""

    def __init__(self, dice: Dice, words: Sequence[str] = ()) -> None:
        self.dice, self.shape, self.cell_count = dice, dice.shape, math.prod(dice.shape)
        faces = {tile for die in dice.faces for tile in die}
        self.spellings = laying.spell(words, faces, dice.shape)
        tiles = sorted({tile for spelling in self.spellings for tile in spelling})
        self.tile_set = dice.tile_set + tuple(tile for tile in tiles if tile not in dice.tile_set)
        self._code_type = np.min_scalar_type(len(self.tile_set) - 1)
        self._first_faces = dice.first_faces.astype(np.intp)
        self._face_counts = dice.face_counts.astype(np.intp)
        copies = len(self._face_counts) // len(dice.faces)
        self._has_face = {
            tile: np.tile([tile in die for die in dice.faces], copies) for tile in tiles
        }
        self._known_layout = self._first_layout()

    def throw(self, draws: Draws) -> Throws:
        """One throw: the words along fresh paths, and the other dice at random."""
        layout = laying.lay(self.spellings, self.shape, draws, _STEPS_FOR_ANOTHER)
        layout = layout or self._known_layout
        shuffled = draws.permutation(len(self._face_counts))
        cell_of_die = self._match(layout, shuffled)
        dice = np.full_like(shuffled, -1)
        dice[list(cell_of_die.values())] = list(cell_of_die)
        is_loose, is_free = np.ones((2, len(dice)), bool)
        is_loose[list(cell_of_die)] = is_free[list(layout)] = False
        loose = np.flatnonzero(is_loose)
        dice[dice < 0] = loose[draws.permutation(len(loose))]
        codes = self._turned(dice, draws)
        codes[list(layout)] = [self.tile_set.index(tile) for tile in layout.values()]
        return Throws(dice[None], codes[None], np.flatnonzero(is_free))

    def can_nudge(self, throw: Throws) -> bool:
        return bool((throw.free[:1] < self.cell_count).any())

    def nudged(self, throw: Throws, count: int, draws: Draws) -> Throws:
        """`count` variants of one throw: a die is turned, or two trade places, or both."""
        rows, free = np.arange(count), throw.free
        here = free[draws.many_below(int(np.searchsorted(free, self.cell_count)), count)]
        kind = draws.many_below(3, count)
        there = np.where(kind == 0, here, free[draws.many_below(len(free), count)])
        dice, codes = throw.dice.repeat(count, axis=0), throw.codes.repeat(count, axis=0)
        for array in dice, codes:
            array[rows, here], array[rows, there] = array[rows, there], array[rows, here]
        turned = self._turned(dice[rows, here], draws)
        codes[rows, here] = np.where(kind == 1, codes[rows, here], turned)
        return Throws(dice, codes, free)

    def grids(self, throws: Throws) -> Codes:
        return throws.codes[:, : self.cell_count].reshape(-1, *self.shape)

    def _turned(self, dice: NDArray[np.intp], draws: Draws) -> Codes:
        """A random face of each of `dice`."""
        faces = self._first_faces[dice] + draws.many_below(self._face_counts[dice], len(dice))
        return np.array(self.dice.face_codes[faces], self._code_type)

    def _first_layout(self) -> laying.Layout:
        layout = laying.lay(self.spellings, self.shape, Draws(0, 0), _STEPS_FOR_A_FIRST_LAYOUT)
        words = " and ".join(quoted("".join(spelling)) for spelling in self.spellings)
        if layout is None:
            raise LimitError(
                f"found no way to lay {words} on one {self.shape[0]}x{self.shape[1]} board: "
                "ask for fewer words, or a larger size"
            )
        served = self._match(layout, np.arange(len(self._face_counts))).values()
        if lacking := sorted({face(tile) for cell, tile in layout.items() if cell not in served}):
            warnings.warn(
                f"the dice have too few of {', '.join(lacking)} to spell {words}, "
                "so those tiles are laid without a die",
                BoggleNote,
                stacklevel=2,
            )
        return layout

    def _match(self, layout: laying.Layout, dice: NDArray[np.intp]) -> dict[int, int]:
        """Give as many laid cells as possible a die that has their tile, by augmenting paths."""
        choices = {
            tile: dice[self._has_face[tile][dice]][: len(layout)].tolist()
            for tile in set(layout.values())
        }
        cell_of_die: dict[int, int] = {}

        def serve(cell: int, tried: set[int]) -> bool:
            for die in sorted(choices[layout[cell]], key=cell_of_die.__contains__):
                if die not in tried:
                    tried.add(die)
                    if die not in cell_of_die or serve(cell_of_die[die], tried):
                        cell_of_die[die] = cell
                        return True
            return False

        for cell in layout:
            serve(cell, set())
        return cell_of_die
