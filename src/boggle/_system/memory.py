"""How much memory there is to spend."""

import os
import sys
from contextlib import suppress
from functools import cache

_CONTAINER_LIMIT = "/sys/fs/cgroup/memory.max"


@cache
def memory_budget() -> int:
    """Half the memory of the machine, or of the container or the process if that may use less."""
    memory = 8 << 30  # a guess, for Windows, which has no sysconf
    with suppress(AttributeError, ValueError, OSError):
        memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    # pathlib would add a tenth to the time that `wbc` takes to start.
    with suppress(ValueError, OSError), open(_CONTAINER_LIMIT, "rb") as limit:  # noqa: PTH123
        memory = min(memory, int(limit.read()))
    if sys.platform != "win32":
        import resource

        address_space, _ = resource.getrlimit(resource.RLIMIT_AS)
        if address_space != resource.RLIM_INFINITY:
            memory = min(memory, address_space)
    return memory // 2
