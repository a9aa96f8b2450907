from typing import final

from boggle._core.trie import Trie
from boggle.puzzles.wordbrain._columns import Columns

def words_that_fit(trie: Trie, columns: Columns, pattern: str) -> list[str]: ...

@final
class Clue:
    def __new__(cls, columns: Columns, length: int, words: Trie, costs: bytes) -> Clue: ...
