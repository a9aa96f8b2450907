"""Random choices that no release of Python or numpy can change: see dice.py."""

from collections.abc import Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from boggle.dice import Dice, seed_key, splitmix64

Item = TypeVar("Item")


class Draws:
    """A stream of random numbers, which depends only on a seed and on the stream's number."""

    def __init__(self, seed: int, stream: int) -> None:
        # The streams count down from the top, clear of the numbers that Dice.roll uses.
        self._state = splitmix64(seed_key(seed), ~np.array([stream], np.uint64))
        self._drawn = 0
        self._spare: list[int] = []

    def bits(self, count: int) -> NDArray[np.uint64]:
        self._drawn += count
        return splitmix64(self._state, np.arange(self._drawn - count, self._drawn, dtype=np.uint64))

    def many_below(self, bounds: int | NDArray[np.intp], count: int) -> NDArray[np.intp]:
        """`count` numbers, each from 0 to before its bound."""
        return (self.bits(count) % np.asarray(bounds).astype(np.uint64)).astype(np.intp)

    def faces(self, dice: Dice, numbers: NDArray[np.intp]) -> NDArray[np.unsignedinteger[Any]]:
        """The code of a random face of each of the dice that have these `numbers`."""
        faces = self.many_below(dice.face_counts[numbers].astype(np.intp), len(numbers))
        return np.asarray(dice.face_codes[dice.first_faces[numbers].astype(np.intp) + faces])

    def below(self, bound: int) -> int:
        if not self._spare:
            self._spare = self.bits(128).tolist()
        return self._spare.pop() % bound

    def permutation(self, count: int) -> NDArray[np.intp]:
        return np.argsort(self.bits(count), kind="stable")

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self.below(1 << 64))
