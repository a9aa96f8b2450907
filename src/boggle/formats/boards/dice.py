"""Reads dice of the user's own, from a list or from a file. A die is written as a board's row."""

import os
import re
import reprlib
from collections.abc import Callable, Sequence
from typing import Any, Final, TypeAlias

from boggle._text.letters import composed
from boggle._text.phrases import note, quoted
from boggle._text.spelling import USUAL_SPELLING, Spelling
from boggle._text.tiles import HOLE, WORD_LIKE
from boggle.errors import BoggleError, message_of
from boggle.formats import files
from boggle.formats.boards.reader import array_in, plain_text, read_board, read_rows
from boggle.formats.boards.rows import split_fields
from boggle.formats.boards.tiles import clean_tiles

# A set's name, the path of a file of dice, or the dice themselves.
DiceSource: TypeAlias = str | os.PathLike[str] | Sequence[str | Sequence[str]]
Faces: TypeAlias = Sequence[str]

_MAX_FILE_BYTES: Final = 1 << 20


def own_faces(source: DiceSource, spelling: Spelling) -> list[Faces]:
    """The faces of each die."""

    def read_die(place: str, die: str | Faces) -> Faces:
        try:
            [faces], _ = read_board([die], None, spelling)
        except BoggleError as error:
            raise BoggleError(f"{place}: " + message_of(error)) from None
        return faces

    if isinstance(source, str | os.PathLike):
        faces = _faces_in_file(os.fspath(source), read_die)
    elif isinstance(source, Sequence):
        faces = _listed_faces(source, "", read_die)
    else:
        raise BoggleError(f"dice must be a name, a path or a list, not {reprlib.repr(source)}")
    if all(face == HOLE for die in faces for face in die):
        raise BoggleError("the dice have no letters: write one die a line, such as aaeegn")
    return faces


def _listed_faces(dice: Any, where: str, read_die: Callable[[str, str], Faces]) -> list[Faces]:
    return [
        read_die(f"{where}die {number}", die)
        for number, die in enumerate(dice, 1)
        if not isinstance(die, str) or die.strip()
    ]


def _faces_in_file(path: str, read_die: Callable[[str, str], Faces]) -> list[Faces]:
    name = files.file_name(path)
    text = composed(plain_text(files.read_text(path, _MAX_FILE_BYTES)))
    text = USUAL_SPELLING.for_text(text).dotless(text)  # as each die is read by itself
    try:
        keys = array_in(text, "dice")
    except BoggleError as error:
        raise type(error)(f"{name}: " + message_of(error)) from None
    if keys:
        return _listed_faces(keys["dice"], f"{name}, ", read_die)
    if not (lines := _filled_lines(text, name)):
        return []

    def dice_on(number: int) -> list[Faces]:
        return [read_die(f"{name}, line {number}", die) for die in _split_dice(lines[number])]

    first, *rest = lines
    others = [die for number in rest for die in dice_on(number)]
    kinds = {_kind(lines[number]) for number in rest}
    if len(rest) < 2 or len(kinds) > 1 or _kind(lines[first]) in kinds:
        return dice_on(first) + others
    if rest[0] > first + 1 or lines[first].rstrip(",;\t").endswith((":", "sep=")):
        note(f"{name}: skipped the title {quoted(lines[first])}")
        return others
    die = read_die(f"{name}, line {first}", lines[first])
    note(f"{name}: read {quoted(lines[first])} as a die; if it is a title, put # before it")
    return [die, *others]


def _filled_lines(text: str, name: str) -> dict[int, str]:
    """By number, the lines that are neither comments nor blank, as a sheet's empty row is."""
    lines = {}
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if re.match("#[^ ]", line) and line.strip("#"):
            note(f"{name}: skipped {quoted(line)} as a comment; a die's first hole is written .")
        elif line.strip(' \t,;"') and not line.startswith("#"):
            lines[number] = line
    return lines


def _split_dice(line: str) -> list[str]:
    """A line is one die, unless all its fields are too long for faces."""
    fields, _ = split_fields(line)
    is_face = (len(field) <= WORD_LIKE or field[0] in "[-" or field[-1] == "-" for field in fields)
    return [line] if any(is_face) else fields


def _kind(line: str) -> tuple[tuple[int, ...], bool] | None:
    """How many faces each die of the line has, and whether it is capitalised. None for no dice."""
    try:
        sizes = tuple(map(_face_count, _split_dice(line)))
    except BoggleError:
        return None
    start = line[:WORD_LIKE]
    return sizes, start.isalpha() and start.istitle() and not start.startswith("Qu")


def _face_count(die: str) -> int:
    """Unlike `read_board` it gives no notes: to silence them would silence other threads too."""
    [faces], _ = clean_tiles(read_rows([die], None), USUAL_SPELLING)
    return len(faces)
