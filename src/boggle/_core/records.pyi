from typing import final

from boggle._core.grid import Grid
from boggle._core.scratch import Scratch

@final
class Records:
    def __new__(cls, grid: Grid, scratch: Scratch) -> Records: ...
