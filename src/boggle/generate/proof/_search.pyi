from collections.abc import Callable, Sequence
from typing import final

import numpy as np
from numpy.typing import NDArray

from boggle._core.scorer import Scorer
from boggle.generate.proof._patterns import Patterns

@final
class Search:
    def __new__(
        cls,
        patterns: Patterns,
        scorer: Scorer,
        cell_order: Callable[[Sequence[int], Sequence[int]], Sequence[int]],
        goal: int,
        at_least: int,
        memory: NDArray[np.uint8],
    ) -> Search: ...
    def bound(self, tile_sets: Sequence[int]) -> int | None: ...
    def run(
        self, tile_sets: Sequence[int], report: Callable[[list[int]], None]
    ) -> tuple[int, ...] | None: ...
