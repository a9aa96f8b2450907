from typing import Any

import numpy as np
from numpy.typing import NDArray

def gathered(
    grids: list[NDArray[np.uint32]], tile_sets: list[tuple[str, ...]], usual: tuple[str, ...]
) -> tuple[NDArray[np.unsignedinteger[Any]], tuple[str, ...]]: ...
