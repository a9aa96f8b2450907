"""What `solve --dice` says."""

from collections.abc import Iterator
from itertools import chain
from typing import Final

from boggle._text.phrases import counted, sentence
from boggle._text.tiles import HOLE, face
from boggle.board import Board
from boggle.cli.output.page import Page
from boggle.dice import Dice
from boggle.generate.placing import Shortage

_MOST_FACES_SHOWN: Final = 12


def verdict(dice: Dice, placed: list[int | None] | Shortage) -> str:
    sets = f"{dice.copies:,} sets of the dice" if dice.copies > 1 else "the dice"
    if not isinstance(placed, Shortage):
        return f"{sets} can show this board"
    *others, last = map(face, placed.tiles)
    tiles = f"{', '.join(others)} or {last}" if others else last
    have = {0: "no die has", 1: "only one die has"}.get(
        placed.die_count, f"only {placed.die_count:,} dice have"
    )
    cells = counted(placed.cell_count, "cell")
    return f"{sets} cannot show this board: {have} {tiles}, for {cells}"


def dice_text(board: Board, dice: Dice, placed: list[int | None] | Shortage) -> Iterator[str]:
    """The verdict, and then each tile with the faces of its die."""
    page, said = Page(), verdict(dice, placed)
    yield ""
    if isinstance(placed, Shortage):
        yield sentence(said)
        return
    yield sentence(said, ":")
    names = [*map(_name, dice.faces)]
    cells = [
        HOLE if number is None else f"{face(tile)} ({names[number]})"
        for tile, number in zip(chain.from_iterable(board.tiles), placed, strict=True)
    ]
    yield from page.columns(cells, board.cols)


def _name(die: tuple[str, ...]) -> str:
    """As dice are usually listed, in which q stands for Qu."""
    letters = ["q" if tile == "qu" else tile for tile in die[:_MOST_FACES_SHOWN]]
    gap = " " * any(len(tile) > 1 for tile in letters)
    return gap.join(letters) + "..." * (len(die) > len(letters))
