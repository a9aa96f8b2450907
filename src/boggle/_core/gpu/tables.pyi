from typing import final

import numpy as np
from numpy.typing import NDArray

from boggle._core.query import Query

MOST_CELLS: int
MOST_MOVES: int
LEFT_OVER: int
DEFINES: dict[str, int]

def suits_a_device(query: Query) -> bool: ...

@final
class Tables:
    def __new__(cls, query: Query) -> Tables: ...
    @property
    def terms(self) -> bytes: ...
    @property
    def takes_tile(self) -> NDArray[np.bool_]: ...
    @property
    def cell_count(self) -> int: ...
    @property
    def node_bytes(self) -> int: ...
    def trie_arrays(self) -> tuple[bytes, bytes, bytes]: ...
