"""Pieces of messages. They keep users' text from acting on the terminal that shows it."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from boggle.errors import BoggleNote

_collected: ContextVar[list[str] | None] = ContextVar("notes", default=None)


def note(message: str) -> None:
    """Tell the user in which of several possible ways an input was read."""
    if (notes := _collected.get()) is None:
        warnings.warn(message, BoggleNote, stacklevel=3)
    else:
        notes.append(message)


@contextmanager
def collected_notes() -> Iterator[list[str]]:
    """Keeps this thread's notes from being warnings. `catch_warnings` would take every thread's."""
    notes: list[str] = []
    token = _collected.set(notes)
    try:
        yield notes
    finally:
        _collected.reset(token)


def printable(text: str) -> str:
    """`text` on one line, with escapes and other invisible characters spelled out."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str, longest: int = 60) -> str:
    """The start of a user's text, fit to stand in a message."""
    return repr(str(text) if len(text) <= longest else text[: longest - 3] + "...")


def sentence(text: str, end: str = ".") -> str:
    """A message, which starts small and has no stop, as a sentence of its own."""
    return text[:1].upper() + text[1:] + end


def joined(names: Iterable[str], conjunction: str) -> str:
    """As in "a, b or c"."""
    *others, last = [*names] or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The one of `known` that a mistyped `name` may have meant."""
    from difflib import get_close_matches  # slow to import

    return next(iter(get_close_matches(name, list(known), 1)), None)


def counted(number: int, noun: str, plural: str = "") -> str:
    """As in "1 word" and "2,344 words"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
