"""`--bonus` and `--value`, for every command that is given a board."""

import functools
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Final, NamedTuple, TypeVar

import click

from boggle._marks import MAX_VALUE, Marks
from boggle._text.letters import normalize
from boggle._text.phrases import quoted
from boggle._text.spelling import Spelling
from boggle.board import Board, Cell, board_of, board_without_holes, marks_of
from boggle.errors import BoardError
from boggle.formats.boards.marks import bonus_grid, bonus_name, marks_json, place_of, read_marks
from boggle.rules import Rules, require_letter_values

_Mark = TypeVar("_Mark", str, int)
_ENTRY = re.compile(r"[\s,;]*+(\(?-?\d++ *+, *+-?\d++\)?|[^\s,;=]++) *+= *+([^\s,;=]++)[\s,;]*+")


class MarkSource(NamedTuple):
    """The bonuses and values that a command line asks for, as they were typed."""

    bonuses: tuple[str, ...] = ()
    values: tuple[str, ...] = ()

    @classmethod
    def of(cls, board: Board) -> "MarkSource":
        """What asks for the marks that `board` has."""
        marks = marks_json(marks_of(board))
        return cls(
            *(
                tuple(f"{place}={mark}" for place, mark in marks.get(kind, {}).items())
                for kind in cls._fields
            )
        )

    def arguments(self) -> list[str]:
        """The arguments that ask for the same marks again."""
        given = {"--bonus": self.bonuses, "--value": self.values}
        return [part for flag, texts in given.items() if texts for part in (flag, " ".join(texts))]

    def check(self, rules: Rules) -> None:
        """Refuse marks that `rules` have no use for."""
        if self != NOTHING_TYPED:
            require_letter_values(rules, "bonuses" if self.bonuses else "values")

    def applied_to(self, board: Board, spelling: Spelling) -> Board:
        """`board` with these marks, which take the place of its own on the same cell or letter."""
        if self == NOTHING_TYPED:
            return board
        bonuses = _one_each("bonuses", self._bonuses(board))
        values = _one_each("values", self._values())
        if "q" in values:  # it means the tile that it means on the board
            values.setdefault(spelling.tile_for("q"), values["q"])
        marks = read_marks(
            board.tiles, {**board.bonuses, **bonuses}, {**board.values, **values}, spelling
        )
        return board_of(board.tiles, marks)

    def for_shape(self, shape: tuple[int, int], spelling: Spelling) -> Marks:
        """These marks, for any board of `shape` that has no hole under them."""
        return marks_of(self.applied_to(board_without_holes(*shape), spelling))

    def _bonuses(self, board: Board) -> Iterator[tuple[str | Cell, str]]:
        for text in self.bonuses:
            is_grid = not re.search(r"=|\d *, *\d+\b", text)
            named = bonus_grid(text, board.tiles).items() if is_grid else _entries(text, "0,2=dw")
            yield from ((place, bonus_name(mark)) for place, mark in named)

    def _values(self) -> Iterator[tuple[str | Cell, int]]:
        for text in self.values:
            for place, number in _entries(text, "z=8 or 1,2=20"):
                if not re.fullmatch("[0-9]{1,18}", number):
                    raise BoardError(
                        f"a value is a whole number from 0 to {MAX_VALUE:,}, not {quoted(number)}"
                    )
                yield place, int(number)


NOTHING_TYPED: Final = MarkSource()


def _entries(text: str, example: str) -> list[tuple[str | Cell, str]]:
    """The places and marks of `z=8`, or of several such in one argument."""
    if not re.fullmatch(f"(?:{_ENTRY.pattern})++", text):
        raise BoardError(f"{quoted(text)} is not a place, = and its mark: write it as in {example}")
    return [(place_of(normalize(place)), mark) for place, mark in _ENTRY.findall(text)]


def _one_each(kind: str, given: Iterable[tuple[str | Cell, _Mark]]) -> dict[Any, _Mark]:
    """`given` as a dict. To let the last of two win would score a board that was not meant."""
    marks: dict[Any, _Mark] = {}
    for place, mark in given:
        if marks.get(place, "") == "":  # a grid's cell without a bonus
            marks[place] = mark
        elif mark not in ("", marks[place]):
            name = quoted(place) if isinstance(place, str) else f"the cell {place[0]},{place[1]}"
            raise BoardError(f"{name} has two {kind}, {marks[place]} and {mark}: give one")
    return marks


def mark_options(callback: Callable[..., Any]) -> Callable[..., Any]:
    """`--bonus` and `--value`, passed together as `mark_source`."""

    @click.option(
        "--bonus",
        "bonuses",
        multiple=True,
        metavar="GRID|ROW,COL=MARK",
        help="Double and triple letters and words (dl, tl, dw, tw), for rules with letter values: "
        "a grid such as dw,./.,tl, or one cell's, as in 0,2=dw. May be repeated.",
    )
    @click.option(
        "--value",
        "values",
        multiple=True,
        metavar="LETTER=N|ROW,COL=N",
        help="A letter's value or one cell's, in place of the rules' own. May be repeated.",
    )
    @functools.wraps(callback)
    def with_mark_source(bonuses: tuple[str, ...], values: tuple[str, ...], **options: Any) -> Any:
        return callback(mark_source=MarkSource(bonuses, values), **options)

    return with_mark_source
