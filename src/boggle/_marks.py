"""What a board may carry beside its tiles: bonuses on cells, and values of letters and cells."""

from typing import Final, NamedTuple

from boggle._text.tiles import Cell

MAX_VALUE: Final = 100_000  # keeps the letters of any path on the tuned kernel within 32 bits
# What each bonus multiplies by: the letter, and the word.
BONUSES: Final = {
    "dl": (2, 1),
    "tl": (3, 1),
    "4l": (4, 1),
    "dw": (1, 2),
    "tw": (1, 3),
    "4w": (1, 4),
}


class Marks(NamedTuple):
    """Each is sorted pairs, so that equal marks are equal and can be hashed."""

    bonuses: tuple[tuple[Cell, str], ...] = ()
    cell_values: tuple[tuple[Cell, int], ...] = ()
    letter_values: tuple[tuple[str, int], ...] = ()

    def values(self) -> dict[str | Cell, int]:
        return dict([*self.letter_values, *self.cell_values])

    def turned(self, rows: int) -> "Marks":
        """The marks of a board of `rows` rows, after a quarter turn clockwise."""
        return Marks(
            tuple(sorted(((col, rows - 1 - row), mark) for (row, col), mark in self.bonuses)),
            tuple(sorted(((col, rows - 1 - row), mark) for (row, col), mark in self.cell_values)),
            self.letter_values,
        )


NO_MARKS: Final = Marks()
