"""What every command writes with: the standard streams, notes, progress and JSON."""

import io
import math
import os
import re
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, TextIO

import click

from boggle._checks import Progress
from boggle._system.streams import is_closed_pipe, is_terminal, obeys_escapes
from boggle._text.phrases import printable
from boggle.errors import Option, parts_of

if TYPE_CHECKING:
    from boggle.cli.output.live import LiveView

_QUIET_SECONDS = 0.4  # quicker work shows no progress bar, and does not pay for importing Rich
_SLOW_SECONDS = 5
_SECONDS_BETWEEN_DRAWINGS = 0.1
# Python holds a byte that it could not decode, such as E9, as the lone surrogate DCE9.
_ESCAPED_RAW_BYTE = re.compile(r"\\udc(?=[89a-f][0-9a-f])")

reader_has_gone = False  # whether standard output has proved to be a closed pipe


def set_up_streams() -> None:
    """Make pipes and files the same on every system: UTF-8, with a line feed after each line."""
    for name in "stdout", "stderr":
        if getattr(sys, name) is None:  # closed by the shell, as with 2>&-
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    encoding = None if os.environ.get("PYTHONIOENCODING") else "utf-8"
    for stream in sys.stdin, sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper) and not is_terminal(stream):
            stream.reconfigure(encoding=encoding, errors=stream.errors, newline="\n")


def note(message: str, label: str = "note") -> None:
    """Write one labelled line to standard error."""
    line = _ESCAPED_RAW_BYTE.sub(r"\\x", printable(_with_flags(message)))
    write_stderr(f"{label}: {line}\n")


def write_stderr(text: str) -> None:
    """Write to standard error. If that fails, the answer matters more, so the command goes on."""
    try:
        # Not click.echo, which would go around a progress bar's stand-in for the stream.
        print(text, end="", file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr)


@contextmanager
def writing_answer() -> Iterator[None]:
    """Around the writing of a whole answer: a closed pipe ends that, and not the command.

    The command can then still give its status. Output without an end must not be written in here,
    unless it looks at `reader_has_gone`.
    """
    global reader_has_gone
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        if not is_closed_pipe(error, sys.stdout):
            raise
        reader_has_gone = True
        discard(sys.stdout)


def discard(stream: TextIO) -> None:
    """Send what is left for a broken stream nowhere, or Python's last flush would fail too."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())


def _with_flags(message: str) -> str:
    """`message`, with each option that it advises spelled as on the command line."""
    return "".join(_flag(part) if isinstance(part, Option) else part for part in parts_of(message))


def _flag(option: Option) -> str:
    flag = "--" + option.name.replace("_", "-")
    if isinstance(option.value, tuple):
        return f"{flag} {'x'.join(map(str, option.value))}"
    return flag if option.value is None or option.value is True else f"{flag} {option.value}"


def use_colour() -> bool:
    """Whether standard output is a terminal whose user has not turned colour off."""
    return not os.environ.get("NO_COLOR") and obeys_escapes(sys.stdout)


def print_json(value: object) -> None:
    """Write `value` to standard output as one line of JSON."""
    import json  # which text output does without

    with writing_answer():
        click.echo(json.dumps(value))


class StatusReporter:
    """Tells on standard error how slow work stands. Close it to clear what it has drawn.

    On a terminal it draws, once `quiet_seconds` have passed. Elsewhere, as suits a log, it writes
    only notes: one after each of `waits`, in seconds.
    """

    def __init__(self, *, quiet_seconds: float = 0, waits: Iterable[float] = ()) -> None:
        self._can_draw, self._waits = is_terminal(sys.stderr), iter(waits)
        # Opened now if it is sure to be used, so that a timed search does not pay for the import.
        self._view = _live_view() if self._can_draw and not quiet_seconds else None
        self._started = time.monotonic()
        self._due = quiet_seconds if self._can_draw else next(self._waits, math.inf)

    def show(
        self, text: str, share: float | None = None, *headline: tuple[str, str], in_log: str = ""
    ) -> None:
        """Draw or note the status, if it is time to. `headline` is texts, each with its style."""
        seconds = time.monotonic() - self._started
        if seconds >= self._due and self._can_draw:
            self._due = seconds + _SECONDS_BETWEEN_DRAWINGS
            self._view = self._view or _live_view()
            self._view.draw(printable(text), share, headline, seconds)
        elif seconds >= self._due and in_log:
            self._due = seconds + next(self._waits, math.inf)
            note(in_log)

    def close(self) -> None:
        if self._view:
            self._view.close()


def _live_view() -> "LiveView":
    from boggle.cli.output.live import LiveView  # imports Rich, which is slow

    return LiveView()


@contextmanager
def progress_bar(description: str, *, or_note: bool = False) -> Iterator[Progress | None]:
    """A progress callback that draws a bar once the work proves slow.

    Without a terminal it is None, or with `or_note` it writes one note if the work is very slow.
    """
    in_log = f"still {description.lower()}: this can take minutes, and Ctrl-C stops it"
    with closing(StatusReporter(quiet_seconds=_QUIET_SECONDS, waits=[_SLOW_SECONDS])) as reporter:
        is_seen = or_note or is_terminal(sys.stderr)
        yield partial(reporter.show, description, in_log=in_log) if is_seen else None
