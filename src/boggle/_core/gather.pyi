from typing import Any

import numpy as np
from numpy.typing import NDArray

def gathered(
    grids: tuple[NDArray[np.uint32], ...],
    tile_sets: tuple[tuple[str, ...], ...],
    usual: tuple[str, ...],
) -> tuple[NDArray[np.unsignedinteger[Any]], tuple[str, ...]]: ...
