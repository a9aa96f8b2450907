"""The plain values by which a search has a device anneal."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Annealing(NamedTuple):
    """A stretch of many runs at once. Its first step tries each run's board as it is."""

    faces: NDArray[np.uint8]  # new tiles are drawn from these
    by_words: bool
    steps: int
    hot: float  # the temperature falls evenly from this
    cold: float
    seed: int


class Trials(NamedTuple):
    """Boards that were tried."""

    grids: NDArray[np.uint8]  # a row of cells for each
    tallies: NDArray[np.int64]


class OutgrownError(Exception):
    """A run has come to a board that the device cannot tally."""
