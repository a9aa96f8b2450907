from collections.abc import Sequence
from typing import final

@final
class Scoring:
    def __new__(
        cls,
        min_length: int,
        by_length: Sequence[tuple[int, int]],
        has_values: bool,
    ) -> Scoring: ...
