"""What every command shares on the way out: notes, progress, JSON, errors and exit statuses."""

import os
import sys
import time
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import NoReturn

import click

from boggle._core.checks import Progress
from boggle._text.phrases import printable
from boggle.errors import BoggleError, BoggleNote, BoggleWarning, Option, message_of, parts_of

EXIT_NO = 1
EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130
_QUIET_SECONDS = 0.4  # quicker work shows no progress bar, and does not pay for importing Rich


def note(message: str, label: str = "note") -> None:
    """Write one labelled line to standard error."""
    # Not click.echo, which would go around a progress bar's stand-in for the stream.
    print(f"{label}: {printable(with_flags(message))}", file=sys.stderr, flush=True)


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
    return (
        sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    )


def print_json(value: object) -> None:
    """Write `value` to standard output as one line of JSON."""
    import json

    click.echo(json.dumps(value))


@contextmanager
def progress_bar(description: str) -> Iterator[Progress | None]:
    """A progress callback that draws a bar once the work proves slow; None without a terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    started = time.monotonic()
    bar = None
    with ExitStack() as cleanup:

        def report(share: float) -> None:
            nonlocal bar
            if bar is None:
                if time.monotonic() - started < _QUIET_SECONDS:
                    return
                from rich import console, progress

                bar = progress.Progress(
                    progress.TextColumn("{task.description}", markup=False),
                    progress.BarColumn(),
                    progress.TaskProgressColumn(),
                    progress.TimeElapsedColumn(),
                    console=console.Console(stderr=True),
                    transient=True,
                    redirect_stdout=sys.stdout.isatty(),
                )
                bar.add_task(printable(description), total=1)
                cleanup.enter_context(bar)
            bar.update(bar.task_ids[0], completed=share)

        yield report


class Command(click.Command):
    """A command that ends as every command here does: with a status, never a traceback.

    A callback that proves a "no" calls `sys.exit(EXIT_NO)`.
    """

    def invoke(self, ctx: click.Context) -> None:
        try:
            with _warnings_as_notes():
                super().invoke(ctx)
                sys.stdout.flush()
        except KeyboardInterrupt:
            sys.exit(EXIT_INTERRUPTED)
        except BrokenPipeError:
            # The reader has what it wanted. Python's last flush must not complain either.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        except BoggleError as error:
            fail(message_of(error))
        except MemoryError:
            fail("out of memory: try a smaller board or word list")
        except UnicodeEncodeError as error:
            fail(f"the output's encoding, {error.encoding}, lacks some letters: set PYTHONUTF8=1")
        except OSError as error:
            fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))


def fail(message: str) -> NoReturn:
    """End with one line about bad input."""
    note(message, "error")
    sys.exit(EXIT_BAD_INPUT)


def run(command: click.Command, name: str) -> NoReturn:
    """Run `command` as the program `name`, with click's usage errors cut to one line."""
    for stream in "stdout", "stderr":
        if getattr(sys, stream) is None:  # closed by the shell, as with 2>&-
            setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    try:
        sys.exit(command.main(prog_name=name, standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        sys.exit(0)
    except click.ClickException as error:
        context = getattr(error, "ctx", None)
        message = error.format_message()
        fail(f"{message} See '{context.command_path} --help'." if context else message)
    except (click.Abort, KeyboardInterrupt):
        sys.exit(EXIT_INTERRUPTED)


@contextmanager
def _warnings_as_notes() -> Iterator[None]:
    def show(message: Warning | str, category: type[Warning], *_: object, **__: object) -> None:
        text = message if isinstance(message, str) else message_of(message)
        note(text, "note" if issubclass(category, BoggleNote) else "warning")

    with warnings.catch_warnings():
        warnings.simplefilter("always", BoggleWarning)
        warnings.showwarning = show
        yield
