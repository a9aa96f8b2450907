"""What the package raises and warns of. A message is one line: the cause, then the fix."""

from typing import NamedTuple


class BoggleError(ValueError):
    """The base of every error raised for bad input."""


class BoardError(BoggleError):
    """A board, or an array of boards, cannot be read."""


class WordListError(BoggleError):
    """A word list cannot be read, or holds no usable word."""


class LimitError(BoggleError):
    """A request is past a stated limit, or a search spent its budget with nothing to show."""


class BoggleWarning(UserWarning):
    """The input was read, but part of it was skipped or guessed at."""


class BoggleNote(BoggleWarning):
    """The input was read whole, in one of several possible ways."""


class Option(NamedTuple):
    """An argument that a message advises. The command line shows it as its flag."""

    name: str
    value: object = None

    def __str__(self) -> str:
        return self.name if self.value is None else f"{self.name}={self.value!r}"


class Message(str):
    """Text that remembers which of its `parts` are options. Adding text with + keeps them."""

    parts: tuple[str | Option, ...] = ()

    def __add__(self, other: str) -> "Message":
        return _message(*self.parts, *parts_of(other))

    def __radd__(self, other: str) -> "Message":
        return _message(*parts_of(other), *self.parts)


def option(name: str, value: object = None) -> Message:
    """The piece of a message that advises an argument: `"use " + option("layout", "words")`."""
    return _message(Option(name, value))


def parts_of(text: str) -> tuple[str | Option, ...]:
    return text.parts if isinstance(text, Message) else (text,)


def message_of(error: BaseException) -> str:
    """As `str(error)`, but a Message stays one."""
    return error.args[0] if error.args and isinstance(error.args[0], Message) else str(error)


def _message(*parts: str | Option) -> Message:
    message = Message("".join(map(str, parts)))
    message.parts = parts
    return message
