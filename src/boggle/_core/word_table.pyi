from collections.abc import Sequence
from typing import Final, Self

from typing_extensions import disjoint_base

from boggle._checks import Progress

MAX_LETTERS: Final[int]
FINAL_FORMS: Final[dict[str, str]]

__pyx_capi__: dict[str, object]  # what word_table.pxd offers to other extensions

@disjoint_base
class WordTable:
    def __new__(cls, chunks: Sequence[str], progress: Progress | None = None) -> Self: ...
    @property
    def alphabet(self) -> str: ...
    @property
    def too_long(self) -> int: ...
    @property
    def too_rare(self) -> int: ...
    def __len__(self) -> int: ...
    def letter_counts(self) -> dict[str, int]: ...
    def text(self, start: int = 0, stop: int | None = None) -> str: ...
