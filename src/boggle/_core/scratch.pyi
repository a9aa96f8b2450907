from typing import final

__pyx_capi__: dict[str, object]  # what scratch.pxd offers to other extensions

@final
class Scratch: ...
