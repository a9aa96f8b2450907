"""Standard input can be read only once."""

from collections.abc import Iterable, Mapping

from boggle.errors import BoggleError
from boggle.formats.files import STANDARD_INPUT


def refuse_two_readers(inputs: Mapping[str, Iterable[object]]) -> None:
    """Fail if two of a command's `inputs`, each a name and the paths given for it, have a -."""
    readers = [name for name, paths in inputs.items() if STANDARD_INPUT in paths]
    if len(readers) > 1:
        raise BoggleError(
            f"{readers[0]} and {readers[1]} cannot both come from standard input: "
            f"name a file for {readers[1]}"
        )
