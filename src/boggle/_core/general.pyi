from typing import final

from typing_extensions import disjoint_base

from boggle._core.records import Records
from boggle._core.values import SearchOptions
from boggle._text.tiles import WILD as WILD

@disjoint_base
class Walk: ...

@final
class WordWalk(Walk):
    def __new__(
        cls, word: str, tile_set: tuple[str, ...], shape: tuple[int, ...], options: SearchOptions
    ) -> WordWalk: ...

@final
class LexiconWalk(Walk):
    def __new__(cls, records: Records) -> LexiconWalk: ...
