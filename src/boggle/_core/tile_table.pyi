from typing import final

from boggle._core.trie import Trie
from boggle._text.tiles import WILD as WILD

__pyx_capi__: dict[str, object]  # what tile_table.pxd offers to other extensions

@final
class TileTable:
    def __new__(
        cls,
        tile_set: tuple[str, ...],
        codes: dict[str, int],
        wild_letters: list[str] | None,
        values: object,
        trie: Trie | None,
    ) -> TileTable: ...
