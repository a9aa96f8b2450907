"""All that the terminal game asks of the operating system, and so all that is POSIX in it."""

import codecs
import io
import os
import re
import select
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Final

_PAUSE_IN_TYPING: Final = 0.6
_LONGEST_RUN_ON: Final = 3.0
_STOP_SIGNALS: Final = "SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"
_HUNG_UP: Final = 129  # the status of a program that SIGHUP ended
_OLD_MOUSE_REPORT: Final = re.compile(rb"\x1b\[M...", re.DOTALL)
_OPEN_URL: Final = "import sys, webbrowser; sys.exit(not webbrowser.open(sys.argv[1]))"


def read_input(timeout: float | None) -> bytes | None:
    """What standard input has ready: nothing at its end, and None if it stays silent."""
    try:
        descriptor = sys.stdin.fileno()
    except io.UnsupportedOperation:  # a stream in memory, which never blocks
        return sys.stdin.buffer.read(io.DEFAULT_BUFFER_SIZE)
    # Python's own buffered reading would wait for a whole line, past any deadline.
    ready, _, _ = select.select([descriptor], [], [], timeout)
    return os.read(descriptor, io.DEFAULT_BUFFER_SIZE) if ready else None


def discard_typing() -> None:
    """Swallow a half-typed line, and the keys of a player who has not yet seen that time is up.

    Otherwise the shell would be handed them as a command.
    """
    import termios  # optional: Windows has neither
    import tty

    terminal = sys.stdin.fileno()
    give_up = time.monotonic() + _LONGEST_RUN_ON
    with suppress(termios.error):  # the terminal was closed
        usual = termios.tcgetattr(terminal)
        try:
            tty.setcbreak(terminal)
            while read_input(_PAUSE_IN_TYPING) and time.monotonic() < give_up:
                pass
        finally:
            termios.tcsetattr(terminal, termios.TCSAFLUSH, usual)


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

        vars(linux_driver)["getincrementaldecoder"] = lambda encoding: _KeyDecoder
