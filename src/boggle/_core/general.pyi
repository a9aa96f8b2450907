from typing import final

from typing_extensions import disjoint_base

from boggle._core.grid import Grid
from boggle._core.meter import Meter
from boggle._core.trie import Trie

@disjoint_base
class Walk: ...

@final
class WordWalk(Walk):
    def __new__(
        cls,
        word: str,
        tile_set: tuple[str, ...],
        rows: int,
        cols: int,
        diagonals: bool,
        through: int | None,
        max_steps: int | None,
    ) -> WordWalk: ...

@final
class LexiconWalk(Walk):
    def __new__(
        cls, trie: Trie, grid: Grid, meter: Meter, through: int | None, max_steps: int | None
    ) -> LexiconWalk: ...
