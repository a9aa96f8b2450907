import numpy as np
from numpy.typing import NDArray

def scan(
    text: bytes,
    bare_q: int,
    wanted_rows: int,
    wanted_cols: int,
    lines: NDArray[np.int64],
    codes: NDArray[np.uint8],
) -> None: ...
def write(
    grids: NDArray[np.uint32],
    tiles: tuple[bytes, ...],
    glue: tuple[bytes, ...],
    tallies: NDArray[np.int64] | None = None,
) -> bytes: ...
