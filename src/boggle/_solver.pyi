from typing import Final, final

from boggle._core.trie import Trie

KERNELS: Final[tuple[str, ...]]
__pyx_capi__: dict[str, object]  # what _solver.pxd offers to other extensions

def current_kernel() -> str: ...
def choose_kernel(name: str) -> None: ...

@final
class Scratch: ...

@final
class TunedKernel:
    def __new__(
        cls, trie: Trie, tile_set: tuple[str, ...], rows: int, cols: int, diagonals: bool
    ) -> TunedKernel: ...
