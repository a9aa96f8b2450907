"""What the terminal game asks of the operating system, apart from the plain screen's keys."""

import codecs
import os
import re
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Final

_STOP_SIGNALS: Final = "SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"
_HUNG_UP: Final = 129  # the status of a program that SIGHUP ended
_OLD_MOUSE_REPORT: Final = re.compile(rb"\x1b\[M...", re.DOTALL)
_OPEN_URL: Final = "import sys, webbrowser; sys.exit(not webbrowser.open(sys.argv[1]))"


def exit_if_hung_up() -> None:
    """End at once if the terminal on standard input was closed.

    Nothing is left to restore, each move is already saved, and any write would fail.
    """
    if not os.isatty(0):
        os._exit(_HUNG_UP)


@contextmanager
def on_stop_signal(stop: Callable[[int], object]) -> Iterator[None]:
    """Call `stop` with the exit status that is due, when the process is asked to end."""
    numbers = [getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)]
    usual = {
        number: signal.signal(number, lambda number, frame: stop(128 + number))
        for number in numbers
        if signal.getsignal(number) is not signal.SIG_IGN
    }
    try:
        yield
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)


def open_in_browser(url: str) -> bool:
    """Whether a browser took `url`. This may wait until the browser exits.

    It runs cut off from the terminal, which a text browser would otherwise take from the game.
    """
    with suppress(OSError):
        return not subprocess.call(
            [sys.executable, "-P", "-c", _OPEN_URL, url],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env={name: value for name, value in os.environ.items() if name != "TERM"},
            start_new_session=True,
        )
    return False


class _KeyDecoder(codecs.IncrementalDecoder):
    """UTF-8, less whatever is not: stray bytes, and mouse reports that give a place as bytes."""

    def __init__(self) -> None:
        self._utf8 = codecs.getincrementaldecoder("utf-8")("ignore")

    def decode(self, input: bytes, final: bool = False) -> str:  # type: ignore[override]
        return self._utf8.decode(_OLD_MOUSE_REPORT.sub(b"", input), final)


def ignore_undecodable_keys() -> None:
    """Textual's POSIX driver dies of a byte that is not UTF-8, and has no setting for it."""
    if sys.platform != "win32":
        from textual.drivers import linux_driver  # heavy, and the plain screen does without it

        # This is no public interface, so pyproject.toml bounds Textual's version.
        vars(linux_driver)["getincrementaldecoder"] = lambda encoding: _KeyDecoder
