from typing import final

@final
class Memo:
    def __new__(cls, most_bytes: int) -> Memo: ...
