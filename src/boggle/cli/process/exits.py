"""How a program runs and ends: with a status and one line about a failure, never a traceback."""

import os
import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

import click

from boggle._system.streams import is_closed_pipe
from boggle._text.phrases import quoted
from boggle.cli.output import console
from boggle.cli.process import interrupts
from boggle.errors import BoggleError, BoggleNote, BoggleWarning, message_of

EXIT_NO = 1
EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = interrupts.EXIT_INTERRUPTED
_RAW_BYTE = re.compile("[\udc80-\udcff]")  # Python's stand-in for a byte that it could not decode


class Command(click.Command):
    """A command that ends as all do here. One that proves a "no" calls `sys.exit(EXIT_NO)`."""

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
    console.note(message, "error")
    sys.exit(EXIT_BAD_INPUT)


def run(command: click.Command, name: str) -> NoReturn:
    """Run `command` as the program `name`."""
    console.set_up_streams()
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
        console.write_stderr("")  # a library may have left something there that cannot be written
        with _errors_as_exits(), console.writing_answer():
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
        fix = "set PYTHONIOENCODING=utf-8"
        fail(f"the output's encoding, {error.encoding}, lacks some letters: {fix}")
    except OSError as error:
        if is_closed_pipe(error, sys.stdout):  # the reader has what it wanted
            sys.exit(0)
        try:
            sys.stdout.flush()
        except OSError:
            console.discard(sys.stdout)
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
        console.note(text, "note" if issubclass(category, BoggleNote) else "warning")

    with warnings.catch_warnings():
        warnings.simplefilter("always", BoggleWarning)
        warnings.showwarning = show
        yield
