"""Rolling dice around words that are laid first, and changing a roll one die at a time."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from boggle._text.phrases import note
from boggle._text.tiles import HOLE, face
from boggle.batch import Codes
from boggle.dice import Dice
from boggle.errors import LimitError
from boggle.formats.boards.outline import holes_of
from boggle.generate.draws import Draws
from boggle.generate.rolling.family import AvoidedWordFinder
from boggle.generate.rolling.packing import pack, reflected
from boggle.generate.rolling.placement import Placement, lay, named, spell
from boggle.lexicon import Lexicon

_MOST_CLEANINGS = 200


class _Effort(NamedTuple):
    """How long to seek a placement, by either method. These figures choose a seed's boards."""

    steps: int  # of `lay`
    passes: int  # of `pack`


_FIRST_EFFORT, _LATER_EFFORT = _Effort(200_000, 1_000), _Effort(2_000, 4)


class Rolls(NamedTuple):
    """Dice as they lie, a row for each roll. Places past the last cell are the box."""

    dice: NDArray[np.intp]  # which die is in each place
    codes: Codes  # what it shows
    free: NDArray[np.intp]  # the places that no laid word needs, in order; the same for every row

    def only(self, row: int) -> "Rolls":
        return Rolls(self.dice[row : row + 1], self.codes[row : row + 1], self.free)


class Roller:
    """Dice, the words that every roll of them must hold, and those that none may.

    One placement of the words is sought at once, and serves any roll that finds none of its own.
    A theme gives `draws` for that, and the number of `passes` in which to pack the words.
    """

    def __init__(
        self,
        dice: Dice,
        words: Sequence[str] = (),
        avoided: Lexicon | None = None,
        *,
        draws: Draws | None = None,
        passes: int = _FIRST_EFFORT.passes,
    ) -> None:
        self.avoided = avoided
        self.dice, self.shape, self.cell_count = dice, dice.shape, math.prod(dice.shape)
        faces = {tile for die in dice.faces for tile in die}
        self.spellings = spell(words, faces, dice.shape)
        self.words = ["".join(spelling) for spelling in self.spellings]
        tiles = sorted({tile for spelling in self.spellings for tile in spelling})
        self.tile_set = dice.tile_set + tuple(tile for tile in tiles if tile not in dice.tile_set)
        self._code_type = np.min_scalar_type(len(self.tile_set) - 1)
        self._die_count = len(dice.face_counts)
        self._has_face = {
            tile: np.tile([tile in die for die in dice.faces], dice.copies) for tile in tiles
        }
        # Packing is the better method, but what seeds roll without a theme or a family is promised.
        self._packs = bool(self.spellings and (draws or avoided))
        placement = self._lay(draws or Draws(0, 0), _FIRST_EFFORT._replace(passes=passes))
        if placement is None:
            raise LimitError(
                f"found no way to lay {named(self.words)} on one {self.shape[0]}x{self.shape[1]} "
                f"board{' without the words to avoid' * bool(avoided)}: ask for fewer words, or a "
                "larger size"
            )
        self._known_placement = placement

    def avoiding(self, avoided: Lexicon, draws: Draws | None = None) -> "Roller":
        """The same dice and words, for a board whose draft had one of `avoided`."""
        return Roller(self.dice, self.words, avoided, draws=draws)

    def note_lacking_faces(self) -> None:
        """Say so if the real dice cannot spell the words."""
        placement = self._known_placement
        served = self._match(placement, np.arange(self._die_count, dtype=np.intp)).values()
        lacking = sorted({face(tile) for cell, tile in placement.items() if cell not in served})
        if lacking:
            note(
                f"the dice have too few of {', '.join(lacking)} to spell {named(self.words)}, "
                "so those tiles are laid without a die"
            )

    def roll(self, draws: Draws) -> Rolls:
        """One roll: the words along fresh paths, and the other dice at random.

        It is all but sure to be clean, where the dice allow that: `are_clean` tells.
        """
        placement = self._lay(draws, _LATER_EFFORT) or self._spare_placement(draws)
        shuffled = draws.permutation(self._die_count)
        cell_of_die = self._match(placement, shuffled)
        dice = np.full_like(shuffled, -1)
        dice[list(cell_of_die.values())] = list(cell_of_die)
        is_loose, is_free = np.ones((2, len(dice)), bool)
        holes = list(holes_of(self.shape))  # whose dice are out of the game
        is_loose[list(cell_of_die)] = is_free[[*placement, *holes]] = False
        loose = np.flatnonzero(is_loose)
        dice[dice < 0] = loose[draws.permutation(len(loose))]
        codes = self._turned(dice, draws)
        codes[list(placement)] = [self.tile_set.index(tile) for tile in placement.values()]
        codes[holes] = self.tile_set.index(HOLE)
        roll = Rolls(dice[None], codes[None], np.flatnonzero(is_free))
        self._clean(roll, draws)
        return roll

    def are_clean(self, grids: Codes, avoided: Lexicon | None = None) -> NDArray[np.bool_]:
        """For each of `grids`, whether it has none of `avoided`, or else of the Roller's own."""
        finder = self._finder(avoided)
        return finder.are_clean(grids) if finder else np.ones(len(grids), bool)

    def can_change(self, roll: Rolls) -> bool:
        return bool((roll.free[:1] < self.cell_count).any())

    def variants(self, roll: Rolls, count: int, draws: Draws) -> Rolls:
        """`count` variants of one roll: a die is turned, or two trade places, or both.

        A change that would bring an avoided word is not made.
        """
        rows, free = np.arange(count), roll.free
        here = free[draws.many_below(int(np.searchsorted(free, self.cell_count)), count)]
        kind = draws.many_below(3, count)
        there = np.where(kind == 0, here, free[draws.many_below(len(free), count)])
        dice, codes = roll.dice.repeat(count, axis=0), roll.codes.repeat(count, axis=0)
        for array in dice, codes:
            array[rows, here], array[rows, there] = array[rows, there], array[rows, here]
        turned = self._turned(dice[rows, here], draws)
        codes[rows, here] = np.where(kind == 1, codes[rows, here], turned)
        variants = Rolls(dice, codes, free)
        spoiled = ~self.are_clean(self.grids(variants))
        dice[spoiled], codes[spoiled] = roll.dice, roll.codes
        return variants

    def grids(self, rolls: Rolls) -> Codes:
        return rolls.codes[:, : self.cell_count].reshape(-1, *self.shape)

    def _turned(self, dice: NDArray[np.intp], draws: Draws) -> Codes:
        """A random face of each of `dice`."""
        return draws.faces(self.dice, dice).astype(self._code_type)

    def _finder(self, avoided: Lexicon | None = None) -> AvoidedWordFinder | None:
        """A new one each time, as threads share a Roller."""
        avoided = avoided or self.avoided
        return AvoidedWordFinder(avoided, self.tile_set, self.shape) if avoided else None

    def _lay(self, draws: Draws, effort: _Effort) -> Placement | None:
        if not self._packs:
            return lay(self.spellings, self.shape, draws, effort.steps)
        finder = self._finder()
        faults = finder.faults if finder else None
        return pack(self.spellings, self.shape, draws, effort.passes, faults)

    def _spare_placement(self, draws: Draws) -> Placement:
        known = self._known_placement
        return reflected(known, self.shape, draws) if self._packs else known

    def _clean(self, roll: Rolls, draws: Draws) -> None:
        """Turn the free dice that spell avoided words, until none do.

        Hardly any large board is clean by chance, but each word is a small, local fault.
        """
        if finder := self._finder():
            for _ in range(_MOST_CLEANINGS):
                offending = np.array(finder.offending_cells(self.grids(roll)[0]), np.intp)
                cells = offending[np.isin(offending, roll.free)]
                if not len(cells):
                    return
                roll.codes[0, cells] = self._turned(roll.dice[0, cells], draws)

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
