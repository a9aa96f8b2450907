from typing import Final, final

from boggle._checks import Progress
from boggle.puzzles.wordbrain._clue import Clue
from boggle.puzzles.wordbrain._ranking import Ranking

MAX_SIDE: Final[int]
MAX_CLUES: Final[int]

@final
class Search:
    def __new__(
        cls, clues: tuple[Clue, ...], any_order: bool, top: int, memo_bytes: int
    ) -> Search: ...
    @property
    def ranking(self) -> Ranking: ...
    @property
    def walks_begun(self) -> int: ...
    def run(self, budget: int, progress: Progress | None) -> int | None: ...
