"""Reads an array that is written as JSON or as Python prints it."""

import ast
import json
import re
from typing import Any

from boggle.errors import BoggleError, LimitError

_LONGEST_PYTHON = 6 << 20  # its parser takes a hundred times the text's size
_PYTHON_START = re.compile(r"[\s\[({]*+'|[\s\[]*+\(")


def parse_literal(text: str, name: str, error: type[BoggleError], mend: str) -> Any:
    """The value that `text` spells. Raises RecursionError if it is nested absurdly."""
    if not _PYTHON_START.match(text):
        try:
            return json.loads(text, parse_int=float)  # no int of a million digits is ever built
        except json.JSONDecodeError as cause:
            raise error(
                f"{name} is not valid JSON at line {cause.lineno:,}, column {cause.colno:,} "
                f"({cause.msg}): {mend}"
            ) from None
    if len(text) > _LONGEST_PYTHON:
        raise LimitError(f"{name} is a Python list of over {_LONGEST_PYTHON >> 20} MB: give JSON")
    try:
        return ast.literal_eval(text.strip())
    except (SyntaxError, ValueError, TypeError, MemoryError):
        raise error(f"{name} starts like a Python list, but is none: {mend}") from None
