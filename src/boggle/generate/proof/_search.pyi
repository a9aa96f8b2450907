from collections.abc import Callable, Sequence
from typing import final

import numpy as np
from numpy.typing import NDArray

from boggle._core.scorer import Scorer
from boggle.generate.proof._terms import Terms

@final
class Search:
    def __new__(
        cls,
        terms: Terms,
        scorer: Scorer,
        order: Sequence[int],
        goal: int,
        at_least: int,
        memory: NDArray[np.uint8],
    ) -> Search: ...
    def bound(self, tile_sets: Sequence[int]) -> int | None: ...
    def run(self, tile_sets: Sequence[int], report: Callable[[list[int]], None]) -> bool: ...
