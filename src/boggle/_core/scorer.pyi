from collections.abc import Callable
from typing import Any, final

import numpy as np
from numpy.typing import NDArray

from boggle._core.finds import Finds
from boggle._core.gpu.runtime import Runtime
from boggle._core.gpu.values import Annealing, Trials
from boggle._core.values import CPU as CPU
from boggle._core.values import REFUSED as REFUSED
from boggle._core.values import SearchOptions, Tallied
from boggle._marks import BONUSES as BONUSES
from boggle._marks import Marks
from boggle.board import Board
from boggle.lexicon import Lexicon
from boggle.rules import Rules

@final
class Scorer:
    def __new__(
        cls,
        lexicon: Lexicon,
        rules: Rules,
        tile_set: tuple[str, ...],
        shape: tuple[int, ...],
        options: SearchOptions = ...,
        marks: Marks = ...,
    ) -> Scorer: ...
    def solve(
        self, grid: NDArray[np.uint32], through: int | None = None, covers: bool = False
    ) -> Finds: ...
    def tally(self, grids: NDArray[np.unsignedinteger[Any]]) -> Tallied: ...
    def tally_on_cpu(self, grids: NDArray[np.unsignedinteger[Any]]) -> Tallied: ...
    def count_words(
        self, grids: NDArray[np.unsignedinteger[Any]], board_counts: NDArray[np.int64]
    ) -> dict[int, str]: ...
    def confirm(
        self, grids: NDArray[np.unsignedinteger[Any]], table: NDArray[np.int64]
    ) -> None: ...
    def runs_at_once(self, faces: NDArray[np.uint8]) -> int: ...
    def anneal_on_device(
        self, boards: NDArray[np.uint8], annealing: Annealing, report: Callable[[Trials], None]
    ) -> None: ...

def open_device(name: str) -> Runtime: ...
def trace(
    board: Board, word: str, options: SearchOptions, through: int | None = None
) -> list[int]: ...
