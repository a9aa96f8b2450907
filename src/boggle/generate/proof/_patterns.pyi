from collections.abc import Sequence
from typing import final

from boggle._core.meter import Meter
from boggle._core.trie import Trie

@final
class Patterns:
    def __new__(
        cls,
        trie: Trie,
        tiles: Sequence[str],
        neighbours: Sequence[int],
        weights: Sequence[int],
        meter: Meter,
    ) -> Patterns: ...
