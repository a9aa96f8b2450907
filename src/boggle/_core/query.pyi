from typing import final

from boggle._core.scoring import Scoring
from boggle._core.tile_table import TileTable
from boggle._core.trie import Trie
from boggle._core.values import SearchOptions

@final
class Query:
    def __new__(
        cls,
        trie: Trie | None,
        tiles: TileTable,
        scoring: Scoring | None,
        shape: tuple[int, ...],
        options: SearchOptions,
    ) -> Query: ...
