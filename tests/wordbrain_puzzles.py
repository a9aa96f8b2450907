"""WordBrain puzzles for the tests and benchmarks, and a check that a solution clears its grid."""

from typing import NamedTuple

from shared_files import expected_rows

from boggle.puzzles.wordbrain import reference

SIX_BY_SIX = "nlesrk/aouuie/liguta/denpsy/ppnofo/littwl"
SIX_BY_SIX_LENGTHS = "8 4 4 6 3 4 4 3"


class Published(NamedTuple):
    grid: str
    words: list[str]
    missing: list[str]  # from ENABLE2K

    @property
    def lengths(self):
        return [len(word) for word in self.words]

    @property
    def first_letters(self):
        return [f"{word[0]}{len(word)}" for word in self.words]


def published(side):
    """The shared puzzles with that many rows. Skips the test where they are absent."""
    puzzles = [
        Published(row["grid"], row["words"].split(), row["not_in_enable2k"].strip("-").split())
        for row in expected_rows("wordbrain.tsv")
        if row["grid"].count("/") + 1 == side
    ]
    assert puzzles
    return puzzles


def words_of(solution):
    return [word for word, _ in solution]


def clears(grid, solution):
    """Whether each step's cells are a path of its word, and the last step leaves no tile."""
    rows = grid.strip("/").split("/")
    for word, cells in solution:
        path = tuple(map(tuple, cells))
        if path not in reference.paths(rows, word):
            return False
        rows = reference.fall(rows, path)
    return set("".join(rows)) == {"."}
