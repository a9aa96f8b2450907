"""What `solve --dice` says."""

from collections.abc import Iterator
from itertools import chain
from typing import Final

from boggle._text.phrases import counted, joined, sentence
from boggle._text.spelling import Spelling
from boggle._text.tiles import HOLE, compact_text, face
from boggle.board import Board
from boggle.cli.output.page import Page
from boggle.generate.placing import Shortage, dice_for, placed_dice

_MOST_FACES_SHOWN: Final = 12


class DiceReport:
    """Whether the dice called `name` can show a board, in each form of output."""

    def __init__(self, board: Board, name: str, spelling: Spelling) -> None:
        self._board, self._dice = board, dice_for(board, name, spelling)
        self._placed = placed_dice(board, self._dice)

    def json_keys(self) -> dict[str, object]:
        return {"dice": None if isinstance(self._placed, Shortage) else self._placed}

    def verdict(self) -> str:
        copies, placed = self._dice.copies, self._placed
        sets = f"{copies:,} sets of the dice" if copies > 1 else "the dice"
        if not isinstance(placed, Shortage):
            return f"{sets} can show this board"
        have = {0: "no die has", 1: "only one die has"}.get(
            placed.die_count, f"only {placed.die_count:,} dice have"
        )
        tiles, cells = joined(map(face, placed.tiles), "or"), counted(placed.cell_count, "cell")
        return f"{sets} cannot show this board: {have} {tiles}, for {cells}"

    def lines(self) -> Iterator[str]:
        """The verdict, and then each tile with the faces of its die."""
        yield ""
        if isinstance(self._placed, Shortage):
            yield sentence(self.verdict())
            return
        yield sentence(self.verdict(), ":")
        names, tiles = [*map(_name, self._dice.faces)], chain.from_iterable(self._board.tiles)
        cells = [
            HOLE if number is None else f"{face(tile)} ({names[number]})"
            for tile, number in zip(tiles, self._placed, strict=True)
        ]
        yield from Page().columns(cells, self._board.cols)


def _name(die: tuple[str, ...]) -> str:
    """Its faces, as a board's row or a file of dice has them."""
    shown = compact_text([die[:_MOST_FACES_SHOWN]]).removesuffix("/")
    return shown + "..." * (len(die) > _MOST_FACES_SHOWN)
