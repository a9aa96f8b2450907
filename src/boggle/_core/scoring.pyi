from collections.abc import Mapping, Sequence
from typing import final

@final
class Scoring:
    def __new__(
        cls,
        min_length: int,
        by_length: Sequence[tuple[int, int]],
        has_values: bool,
        cell_count: int = 0,
        marks: Mapping[int, tuple[int, int, int]] | None = None,
    ) -> Scoring: ...
