"""Reads dice of the user's own, from a list or from a file with one die a line."""

import os
import reprlib
import warnings
from collections.abc import Callable, Sequence
from typing import Final, TypeAlias

from boggle._text.phrases import quoted
from boggle.board import HOLE, Board
from boggle.errors import BoggleError, BoggleNote
from boggle.formats import files

# A set's name, the path of a file of dice, or the dice themselves, each a row of a board.
DiceSource: TypeAlias = str | os.PathLike[str] | Sequence[str | Sequence[str]]
Faces: TypeAlias = Sequence[str]

_MAX_FILE_BYTES: Final = 1 << 20


def own_faces(source: DiceSource, plain_q: bool, fold_accents: bool) -> list[Faces]:
    """The faces of each die."""

    def read_die(place: str, die: str | Faces) -> Faces:
        try:
            return Board([die], plain_q=plain_q, fold_accents=fold_accents).tiles[0]
        except BoggleError as error:
            raise BoggleError(f"{place}: {error}") from None

    if isinstance(source, str | os.PathLike):
        faces = _faces_in_file(os.fspath(source), read_die)
    elif isinstance(source, Sequence):
        faces = [
            read_die(f"die {number}", die)
            for number, die in enumerate(source, 1)
            if not isinstance(die, str) or die.strip()
        ]
    else:
        raise BoggleError(f"dice must be a name, a path or a list, not {reprlib.repr(source)}")
    if all(face == HOLE for die in faces for face in die):
        raise BoggleError("the dice have no letters: write one die a line, such as aaeegn")
    return faces


def _faces_in_file(path: str, read_die: Callable[[str, str], Faces]) -> list[Faces]:
    name, lines = files.file_name(path), {}
    for number, line in enumerate(files.read_text(path, _MAX_FILE_BYTES).splitlines(), 1):
        text = line.strip()
        if text.startswith("#") and not text.startswith("# ") and text.strip("#"):
            _note(f"{name}: skipped {quoted(text)} as a comment; a die's first hole is written .")
        elif text and not text.startswith("#"):
            lines[number] = text
    if not lines:
        return []

    (first_number, first), *rest = lines.items()
    others = [read_die(f"{name}, line {number}", text) for number, text in rest]
    is_odd = len(rest) > 1 and _is_title(first, others)
    if is_odd and rest[0][0] > first_number + 1:  # and stands apart from the rest
        _note(f"{name}: skipped the title {quoted(first)}")
        return others
    die = read_die(f"{name}, line {first_number}", first)
    if is_odd:
        _note(f"{name}: read {quoted(first)} as a die; if it is a title, put # before it")
    return [die, *others]


def _is_title(text: str, dice: list[Faces]) -> bool:
    """Whether `text` is no die, or has another number of faces than all the `dice` have."""
    sizes = set(map(len, dice))
    try:
        with warnings.catch_warnings(action="ignore"):
            return len(sizes) == 1 and Board([text]).cols not in sizes
    except BoggleError:
        return True


def _note(message: str) -> None:
    warnings.warn(message, BoggleNote, stacklevel=2)
