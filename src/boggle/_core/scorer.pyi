from typing import Any, final

import numpy as np
from numpy.typing import NDArray

from boggle._core.finds import Finds
from boggle._core.values import REFUSED as REFUSED
from boggle._core.values import SearchOptions, Tallied
from boggle.board import Board
from boggle.formats.marks import BONUSES as BONUSES
from boggle.formats.marks import Marks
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

def trace(
    board: Board, word: str, options: SearchOptions, through: int | None = None
) -> list[int]: ...
