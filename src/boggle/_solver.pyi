from typing import Final, final

import numpy as np
from numpy.typing import NDArray

from boggle._checks import Progress
from boggle._trie import Trie

KERNELS: Final[tuple[str, ...]]
__pyx_capi__: dict[str, object]  # what _solver.pxd lends to other extensions

def current_kernel() -> str: ...
def choose_kernel(name: str) -> None: ...

@final
class Meter:
    def __new__(cls, progress: Progress | None = None) -> Meter: ...

@final
class Scorer:
    def __new__(
        cls,
        trie: Trie,
        tile_set: tuple[str, ...],
        rows: int,
        cols: int,
        points: tuple[int, ...],
        diagonals: bool = True,
        max_steps: int | None = None,
        progress: Progress | None = None,
    ) -> Scorer: ...
    def solve(
        self, grid: NDArray[np.uint32], through: int | None = None
    ) -> tuple[tuple[str, ...], int, dict[str, bytes] | None, str]: ...
    def score_all(self, grids: NDArray[np.uint8], tallies: NDArray[np.int64]) -> None: ...

def trace(
    grid: NDArray[np.uint32],
    tile_set: tuple[str, ...],
    word: str,
    diagonals: bool = True,
    through: int | None = None,
    max_steps: int | None = None,
) -> list[int]: ...
