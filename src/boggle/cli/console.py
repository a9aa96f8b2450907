"""What every command shares on the way out: notes, progress, JSON, errors and exit statuses."""

import io
import os
import re
import sys
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NoReturn, TextIO

import click

from boggle._core.checks import Progress
from boggle._system.streams import is_closed_pipe, is_terminal, obeys_escapes
from boggle._text.phrases import printable, quoted
from boggle.cli import interrupts
from boggle.errors import BoggleError, BoggleNote, BoggleWarning, Option, message_of, parts_of

EXIT_NO = 1
EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = interrupts.EXIT_INTERRUPTED
_QUIET_SECONDS = 0.4  # quicker work shows no progress bar, and does not pay for importing Rich
_SECONDS_BEFORE_A_NOTE = 5
# Python holds a byte that it could not decode, such as E9, as the lone surrogate DCE9.
_RAW_BYTE = re.compile("[\udc80-\udcff]")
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
    line = _ESCAPED_RAW_BYTE.sub(r"\\x", printable(with_flags(message)))
    write_aside(f"{label}: {line}\n")


def write_aside(text: str) -> None:
    """Write to standard error. If that fails, the answer matters more, so the command goes on."""
    try:
        # Not click.echo, which would go around a progress bar's stand-in for the stream.
        print(text, end="", file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)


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
        _discard(sys.stdout)


def _discard(stream: TextIO) -> None:
    """Send what is left for a broken stream nowhere, or Python's last flush would fail too."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())


def with_flags(message: str) -> str:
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
            from boggle.cli.live import Bar  # imports Rich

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


class Command(click.Command):
    """A command that ends as every command here does: with a status, never a traceback.

    A callback that proves a "no" calls `sys.exit(EXIT_NO)`.
    """

    def make_context(self, *arguments: Any, **options: Any) -> click.Context:
        with _errors_as_exits():  # the help and the version are written in here
            return super().make_context(*arguments, **options)

    def invoke(self, ctx: click.Context) -> None:
        with _errors_as_exits(), interrupts.keyboard_interrupts():
            _refuse_raw_bytes(ctx)
            super().invoke(ctx)


class Group(click.Group):
    """A program of several Commands."""

    def make_context(self, *arguments: Any, **options: Any) -> click.Context:
        with _errors_as_exits():
            return super().make_context(*arguments, **options)


def fail(message: str) -> NoReturn:
    """End with one line about bad input."""
    note(message, "error")
    sys.exit(EXIT_BAD_INPUT)


def run(command: click.Command, name: str) -> NoReturn:
    """Run `command` as the program `name`."""
    set_up_streams()
    try:
        with _errors_as_exits(), _warnings_as_notes():
            try:
                # On Windows click would take a tile such as ? or [a/o] for a pattern of file names.
                sys.exit(
                    command.main(prog_name=name, standalone_mode=False, windows_expand_args=False)
                )
            except click.exceptions.NoArgsIsHelpError as error:
                click.echo(error.format_message())
                sys.exit(0)
            except click.ClickException as error:
                context = getattr(error, "ctx", None)
                message = error.format_message()
                fail(f"{message} See '{context.command_path} --help'." if context else message)
    finally:
        write_aside("")  # a library may have left something there that cannot be written
        with _errors_as_exits(), writing_answer():
            pass  # which flushes, while a failure can still be told


@contextmanager
def _errors_as_exits() -> Iterator[None]:
    """Turn failures into statuses. It must come before click, which gives a closed pipe 1."""
    try:
        yield
    except (KeyboardInterrupt, click.Abort):
        sys.exit(EXIT_INTERRUPTED)
    except BoggleError as error:
        fail(message_of(error))
    except MemoryError:
        fail("out of memory: try a smaller board or word list")
    except UnicodeEncodeError as error:
        fail(f"the output's encoding, {error.encoding}, lacks some letters: set PYTHONUTF8=1")
    except OSError as error:
        if is_closed_pipe(error, sys.stdout):  # the reader has what it wanted
            sys.exit(0)
        try:
            sys.stdout.flush()
        except OSError:
            _discard(sys.stdout)
        fail(f"{error.filename or 'cannot read or write'}: {error.strerror or error}")
    except RuntimeError as error:
        if str(error) != "can't start new thread":  # Python has no class for it
            raise
        fail("cannot start a thread: raise the limit on processes or on memory")


def check_decoded(text: str) -> None:
    """Refuse what was typed in another encoding than the system's. A file may have any name."""
    if _RAW_BYTE.search(text) and not os.path.exists(text):  # noqa: PTH110
        encoding = sys.getfilesystemencoding().upper()
        raise BoggleError(
            f"{quoted(text)} is not {encoding} text, nor the name of a file: "
            f"set the terminal or the script to {encoding}"
        )


def _refuse_raw_bytes(ctx: click.Context) -> None:
    for value in ctx.params.values():
        for each in value if isinstance(value, tuple) else [value]:
            if isinstance(each, str):
                check_decoded(each)


@contextmanager
def _warnings_as_notes() -> Iterator[None]:
    def show(message: Warning | str, category: type[Warning], *_: object, **__: object) -> None:
        text = message if isinstance(message, str) else message_of(message)
        note(text, "note" if issubclass(category, BoggleNote) else "warning")

    with warnings.catch_warnings():
        warnings.simplefilter("always", BoggleWarning)
        warnings.showwarning = show
        yield
