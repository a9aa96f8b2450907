import numpy as np
from numpy.typing import NDArray

LEFT_OVER: int
TALLY: np.dtype[np.void]

def read_tallies(
    output: NDArray[np.uint8], table: NDArray[np.int64]
) -> tuple[NDArray[np.intp], int]: ...
