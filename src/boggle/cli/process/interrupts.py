"""What Ctrl-C does, before a command runs and while it does.

A KeyboardInterrupt within an import gives a traceback, or is turned into an ImportError, or is
lost. Outside a command there is nothing to put in order, so there Ctrl-C just ends the process.
"""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager

EXIT_INTERRUPTED = 130


def _exit_at_once(signal_number: int, frame: object) -> None:
    os._exit(EXIT_INTERRUPTED)


def exit_on_interrupt() -> None:
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # a background job ignores it
        signal.signal(signal.SIGINT, _exit_at_once)


@contextmanager
def keyboard_interrupts() -> Iterator[None]:
    """Within this, Ctrl-C raises KeyboardInterrupt as usual."""
    if signal.getsignal(signal.SIGINT) is not _exit_at_once:
        yield
        return
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, _exit_at_once)
