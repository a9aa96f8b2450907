"""The triangle peg puzzle: jump pegs over their neighbours until one is left.

Holes are numbered row by row from the top:

        0
       1 2
      3 4 5
"""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from boggle._checks import Progress, checked_progress, whole_number
from boggle.puzzles.pegs._search import Triangle

__all__ = ["Jump", "Solver"]

SIDES = range(4, 8)
_ANY_FINISH = -1


class Jump(NamedTuple):
    """The peg in `source` jumps to the empty hole `target`. The peg in `over` is removed."""

    source: int
    over: int
    target: int


class Solver:
    """Solves a triangle of `side` 4 to 7. A start is the one hole that is empty at first.

    The last peg must stand in the hole `finish`, or anywhere if that is None.
    """

    def __init__(self, side: int = 5, *, finish: int | None = None) -> None:
        self._side = whole_number("the side", side, SIDES[0], SIDES[-1])
        self._triangle = Triangle(self._side)
        self._finish = _ANY_FINISH if finish is None else check_hole(self, "finish", finish)
        self._counts: dict[int, int] = {}

    @property
    def side(self) -> int:
        return self._side

    @property
    def finish(self) -> int | None:
        return None if self._finish == _ANY_FINISH else self._finish

    @property
    def holes(self) -> range:
        return range(self._triangle.holes)

    def solve(self, start: int) -> list[Jump] | None:
        """The jumps of one solution, or None if there is none."""
        jumps = self._triangle.solve(check_hole(self, "start", start), self._finish)
        return None if jumps is None else list(map(Jump._make, jumps))

    def count_solutions(self, start: int, *, progress: Progress | None = None) -> int:
        """The number of different sequences of jumps that solve the puzzle.

        One pass counts several starts, so ask one Solver for all that you need. `progress` is
        called now and then with the share of the pass that is done.
        """
        start = check_hole(self, "start", start)
        progress = checked_progress(progress)
        if start not in self._counts:
            counts = self._triangle.count(start, self._finish, progress)
            if self._finish == _ANY_FINISH:  # then a start and its mirror image are alike
                mirror = [hole for row in rows_of_holes(self._side) for hole in reversed(row)]
                counts |= {mirror[hole]: count for hole, count in counts.items()}
            self._counts |= counts
        return self._counts[start]

    def __repr__(self) -> str:
        return f"Solver({self.side}, finish={self.finish})"

    def __reduce__(self) -> tuple[object, ...]:
        return partial(Solver, finish=self.finish), (self.side,)


def check_hole(solver: Solver, role: str, hole: int) -> int:
    """`hole` as an int, or a BoggleError if the solver's triangle has no such hole."""
    return whole_number(f"the {role}", hole, 0, solver.holes[-1])


def rows_of_holes(side: int) -> list[range]:
    """The holes of each row, from the top."""
    return [range(row * (row + 1) // 2, (row + 1) * (row + 2) // 2) for row in range(side)]


def positions(holes: range, start: int, jumps: Iterable[Jump]) -> list[frozenset[int]]:
    """The holes that hold a peg at the start, and after each jump."""
    pegs = [frozenset(holes) - {start}]
    for jump in jumps:
        pegs.append(pegs[-1].symmetric_difference(jump))
    return pegs
