from typing import Final, final

from boggle._core.query import Query
from boggle._core.scratch import Scratch

__pyx_capi__: dict[str, object]  # what _solver.pxd offers to other extensions

KERNELS: Final[tuple[str, ...]]

def current_kernel() -> str: ...
def choose_kernel(name: str) -> None: ...

@final
class TunedKernel:
    def __new__(cls, query: Query, scratch: Scratch) -> TunedKernel: ...
