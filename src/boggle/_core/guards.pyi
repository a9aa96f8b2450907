from typing import final

from boggle._core.grid import Grid

@final
class Guard:
    def __new__(cls, grid: Grid, through: int, codes: int, longest: int) -> Guard: ...
