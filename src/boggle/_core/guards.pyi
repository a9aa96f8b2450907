from typing import final

from boggle._core.grid import Grid
from boggle._core.meter import Meter

@final
class Guard:
    def __new__(cls, grid: Grid, meter: Meter, through: int, codes: int, longest: int) -> Guard: ...
