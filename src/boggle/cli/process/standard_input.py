"""Standard input: who may read it, and questions whose answers come from it."""

import sys
from collections.abc import Iterable, Mapping

from boggle._system.streams import is_terminal
from boggle.cli.output import console
from boggle.errors import BoggleError, LimitError
from boggle.formats.files import STANDARD_INPUT

_LONGEST_ANSWER = 1 << 16  # in bytes


def refuse_two_readers(inputs: Mapping[str, Iterable[object]]) -> None:
    """Fail if two of a command's `inputs`, each a name and the paths given for it, have a -."""
    readers = [name for name, paths in inputs.items() if STANDARD_INPUT in paths]
    if len(readers) > 1:
        raise BoggleError(
            f"{readers[0]} and {readers[1]} cannot both come from standard input: "
            f"name a file for {readers[1]}"
        )


def ask(question: str, errors: str) -> str | None:
    """The line that answers `question`, or None at the end of the input.

    `errors` is as for `bytes.decode`. The question goes to standard error, so results can be piped.
    """
    console.write_stderr(f"{question} ")
    line = sys.stdin.buffer.readline(_LONGEST_ANSWER) if sys.stdin else b""
    if not line.endswith(b"\n") or not is_terminal(sys.stdin):
        console.write_stderr("\n")  # no echo has ended the question's line
    if not line:
        return None
    if len(line) == _LONGEST_ANSWER:
        raise LimitError("the input has a line far too long for an answer: give one answer a line")
    return line.decode(sys.stdin.encoding, errors).strip().removeprefix("\ufeff")
