"""The peg solver from cold: each round makes its own Solver, so nothing is kept between rounds."""

import pytest
from peg_referee import replay

from boggle.puzzles.pegs import Solver, reference


def compiled(side):
    solver = Solver(side)
    return [solver.solve(start) for start in solver.holes]


def plain_python(side):
    return [reference.solve(side, start) for start in range(side * (side + 1) // 2)]


@pytest.mark.benchmark(group="pegs: all 15 starts")
@pytest.mark.parametrize("solve_all", [compiled, plain_python])
def test_all_15_starts(benchmark, solve_all):
    for start, jumps in enumerate(benchmark(solve_all, 5)):
        replay(5, start, jumps)


@pytest.mark.benchmark(group="pegs: all starts of the larger triangles")
@pytest.mark.parametrize(("side", "solvable"), [(6, 21), (7, 18)])
def test_larger_triangles(benchmark, side, solvable):
    assert sum(map(bool, benchmark(compiled, side))) == solvable


@pytest.mark.benchmark(group="pegs: counting solutions")
@pytest.mark.parametrize(("side", "count"), [(5, 14880), (6, 82905434589), (7, 422164782932465380)])
def test_counting(benchmark, side, count):
    assert benchmark.pedantic(lambda: Solver(side).count_solutions(1), rounds=2) == count
