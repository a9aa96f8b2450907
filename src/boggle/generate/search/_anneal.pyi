import numpy as np
from numpy.typing import NDArray

from boggle._core.matching import Matching
from boggle._core.scorer import Scorer

def anneal(
    scorer: Scorer,
    dice: Matching,
    board: NDArray[np.uint8],
    tiles: NDArray[np.uint8],
    by_words: bool,
    hot: float,
    cold: float,
    seed: int,
    grids: NDArray[np.uint8],
    tallies: NDArray[np.int64],
) -> int: ...
