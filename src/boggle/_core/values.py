"""The plain values that go in and out by the core's door."""

from typing import Any, Final, NamedTuple

import numpy as np

from boggle._checks import Progress

CPU: Final = "cpu"
REFUSED: Final = -1  # the score and the word count of a board that ran out of steps


class SearchOptions(NamedTuple):
    """How to search."""

    diagonals: bool = True
    max_steps: int | None = None  # for each board: None is the default budget, and 0 no limit
    progress: Progress | None = None
    device: str = CPU  # where to tally and anneal; words and paths are always found on the CPU


class Tallied(NamedTuple):
    """What many boards come to."""

    table: np.ndarray[Any, np.dtype[np.int64]]  # a row for each board: its score and its word count
    refusals: dict[int, str]  # by row: why it is REFUSED
    left_over: int = 0  # how many were meant for a device, and fell to the CPU


class UnknownTileError(ValueError):
    """A grid holds a number that is past the end of its tiles."""
