from typing import final

@final
class Grid:
    def __new__(
        cls, tile_set: tuple[str, ...], codes: dict[str, int], rows: int, cols: int, diagonals: bool
    ) -> Grid: ...
