"""Ctrl-C for code that runs in the test's own process."""

import signal
import threading
from contextlib import contextmanager


@contextmanager
def ctrl_c_after(seconds):
    timer = threading.Timer(seconds, signal.raise_signal, [signal.SIGINT])
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
