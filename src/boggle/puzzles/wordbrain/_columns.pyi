from typing import final

@final
class Columns:
    def __new__(cls, texts: tuple[str, ...]) -> Columns: ...
    @property
    def alphabet(self) -> str: ...
