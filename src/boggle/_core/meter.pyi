from typing import final

from boggle._checks import Progress

@final
class Meter:
    def __new__(cls, progress: Progress | None = None) -> Meter: ...
