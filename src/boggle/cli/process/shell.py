"""What shells do differently. Those of Windows expand neither ~ nor *, and cmd knows no '...'."""

import os
import re
import sys
from collections.abc import Iterable

_NEEDS_NO_QUOTES = re.compile(r"[\w+=:./-]+", re.ASCII)
_SPECIAL_IN_DOUBLE_QUOTES = re.compile(r'["$`!\\]')  # to a POSIX shell


def command_line(arguments: Iterable[str]) -> str:
    """`arguments` as one line to paste, which a friend may do in sh, cmd or PowerShell."""
    return " ".join(map(_quoted, arguments))


def _quoted(argument: str) -> str:
    if _NEEDS_NO_QUOTES.fullmatch(argument):
        return argument
    # Only the name of a file can hold these signs, and it is of no use on another machine.
    if sys.platform != "win32" and _SPECIAL_IN_DOUBLE_QUOTES.search(argument):
        import shlex  # seldom needed

        return shlex.quote(argument)
    return f'"{argument}"'


def with_home(path: str) -> str:
    """`path`, with the home folder in place of a leading ~/."""
    is_in_home = path.startswith(("~/", "~" + os.sep))
    return os.path.expanduser(path) if is_in_home else path  # noqa: PTH111 (pathlib slows a start)


def files_matching(pattern: str) -> list[str]:
    """The files that a pattern such as *.txt stands for. Any other name stands for itself."""
    import glob  # slow to import, and few commands need it

    path = with_home(pattern)
    matches = [] if os.path.exists(path) else glob.glob(path)  # noqa: PTH110, PTH207
    return sorted(matches) or [path]
