from typing import final

from boggle._core.records import Records

__pyx_capi__: dict[str, object]  # what large.pxd offers to other extensions

@final
class LargeKernel:
    def __new__(cls, records: Records, has_avx2: bool) -> LargeKernel: ...
