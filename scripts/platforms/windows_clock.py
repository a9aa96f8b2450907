"""Makes `time.time` tick as on Windows. windows.sh installs this as Wine's `sitecustomize`.

Wine's clock is finer, and Dask waits for ever to read the same time several times in a row.
"""

import time
from functools import partial

_TICKS_A_SECOND = 64


def _latest_tick(clock):
    return int(clock() * _TICKS_A_SECOND) / _TICKS_A_SECOND


time.time = partial(_latest_tick, time.time)  # like a builtin, a partial never becomes a method
