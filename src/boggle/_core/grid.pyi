from typing import final

from boggle._core.query import Query

@final
class Grid:
    def __new__(cls, query: Query) -> Grid: ...
