"""Checks of the arguments that the public functions share."""

import operator
import reprlib
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from boggle.errors import BoggleError

# Called now and then with the share of the work that is done, from 0 to 1. It may raise to stop.
Progress: TypeAlias = Callable[[float], None]
Status = TypeVar("Status")


def whole_number(name: str, value: Any, least: int, most: int | None = None) -> int:
    """`value` as an int, or a BoggleError that calls it `name` and gives the range."""
    try:
        number = None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        number = None
    if number is not None and least <= number and (most is None or number <= most):
        return number
    allowed = f"of {least:,} or more" if most is None else f"from {least:,} to {most:,}"
    # Python refuses to print an int of thousands of digits.
    shown = "a huge one" if number and number.bit_length() > 128 else reprlib.repr(value)
    raise BoggleError(f"{name} must be a whole number {allowed}, not {shown}")


def part_of(progress: Progress | None, start: float, share: float) -> Progress:
    """The progress of a step that begins `start` of the way in and takes `share` of the work."""
    if progress is None:
        return lambda done: None
    return lambda done: progress(start + done * share)


def checked_progress(progress: Callable[[Status], None] | None) -> Callable[[Status], None] | None:
    """Refuses a bad `progress` at once, rather than deep into a long search."""
    if progress is not None and not callable(progress):
        raise BoggleError(f"progress must be a function, not {reprlib.repr(progress)}")
    return progress
