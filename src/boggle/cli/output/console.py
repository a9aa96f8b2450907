"""What every command writes with: the standard streams, notes, progress and JSON."""

import io
import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

import click

from boggle._checks import Progress
from boggle._system.streams import is_closed_pipe, is_terminal, obeys_escapes
from boggle._text.phrases import printable
from boggle.errors import Option, parts_of

_QUIET_SECONDS = 0.4  # quicker work shows no progress bar, and does not pay for importing Rich
_SECONDS_BEFORE_A_NOTE = 5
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
    write_aside(f"{label}: {line}\n")


def write_aside(text: str) -> None:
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


@contextmanager
def progress_bar(description: str, *, or_note: bool = False) -> Iterator[Progress | None]:
    """A progress callback that draws a bar once the work proves slow.

    Without a terminal it is None, or with `or_note` it writes one note if the work is very slow.
    """
    can_draw = is_terminal(sys.stderr)
    if not can_draw and not or_note:
        yield None
        return
    started = time.monotonic()
    bar, has_noted = None, False

    def report(share: float) -> None:
        nonlocal bar, has_noted
        seconds = time.monotonic() - started
        if can_draw and seconds >= _QUIET_SECONDS:
            from boggle.cli.output.live import Bar  # imports Rich

            bar = bar or Bar(printable(description))
            bar.show(share, seconds)
        elif not can_draw and seconds >= _SECONDS_BEFORE_A_NOTE and not has_noted:
            has_noted = True
            note(f"still {description.lower()}: this can take minutes, and Ctrl-C stops it")

    try:
        yield report
    finally:
        if bar:
            bar.close()
