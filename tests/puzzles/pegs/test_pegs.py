import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
from peg_referee import replay
from shared_files import expected_rows

from boggle import BoggleError
from boggle.puzzles.pegs import Jump, Solver, _search, reference

pytestmark = pytest.mark.kernel


def finishes(side, start):
    """The holes in which the solver can leave the last peg, each proved by the referee."""
    holes = []
    for finish in Solver(side).holes:
        if jumps := Solver(side, finish=finish).solve(start):
            assert replay(side, start, jumps) == finish
            holes.append(finish)
    return holes


@pytest.mark.parametrize(
    "spoil",
    [
        lambda jumps: jumps[:-1],
        lambda jumps: jumps[::-1],
        lambda jumps: [(4, 1, 0), *jumps[1:]],
        lambda jumps: [jumps[0], *jumps],
    ],
)
def test_the_referee_rejects_what_is_no_solution(spoil):
    with pytest.raises(AssertionError):
        replay(5, 0, spoil(Solver().solve(0)))


@pytest.mark.parametrize(
    ("side", "start"), [(side, start) for side in (4, 5) for start in Solver(side).holes]
)
def test_agrees_with_the_reference_on_every_finish(side, start):
    expected = reference.count_by_finish(side, start)
    assert finishes(side, start) == sorted(expected)
    assert Solver(side).count_solutions(start) == expected.total()
    for finish in Solver(side).holes:
        assert Solver(side, finish=finish).count_solutions(start) == expected[finish]
    for jumps in Solver(side).solve(start), reference.solve(side, start):
        assert (jumps is None) == (not expected)
        assert jumps is None or replay(side, start, jumps) in expected


@pytest.mark.parametrize("side", [4, 5, 6, 7])
def test_shared_answers(side):
    rows = [row for row in expected_rows("pegs.tsv") if row["board"] == f"triangle{side}"]
    solver = Solver(side)
    assert [int(row["start"]) for row in rows] == list(solver.holes)
    for start, row in enumerate(rows):
        jumps = solver.solve(start)
        assert (jumps is not None) == (row["solvable"] == "yes")
        if jumps:
            replay(side, start, jumps)
        if row["sequences"]:
            assert solver.count_solutions(start) == int(row["sequences"])
            assert (",".join(map(str, finishes(side, start))) or "-") == row["finish_holes"]


@pytest.mark.parametrize(("side", "solvable", "pairs"), [(6, 21, 21 * 7), (7, 18, 18 * 9)])
def test_large_triangles_reach_every_finish_of_the_right_class(side, solvable, pairs):
    solver = Solver(side)
    solutions = {start: jumps for start in solver.holes if (jumps := solver.solve(start))}
    assert len(solutions) == solvable
    assert all(replay(side, *item) in solver.holes for item in solutions.items())
    assert sum(len(finishes(side, start)) for start in solver.holes) == pairs


def test_the_class_settles_side_7_from_a_corner_without_a_search():
    solver = Solver(7)
    assert solver.solve(0) is None
    assert solver.count_solutions(0, progress=pytest.fail) == 0
    assert Solver(7, finish=0).count_solutions(1, progress=pytest.fail) == 0


def test_side_7_is_counted_exactly():
    # From a separate depth-first count in 128-bit integers.
    expected = {1: 422164782932465380, 3: 1378772126550859484, 7: 837341738574417686}
    solver, shares = Solver(7), []
    assert solver.count_solutions(1, progress=shares.append) == expected[1]
    assert shares == sorted(shares)
    assert 0.99 < shares[-1] <= 1
    assert {n: solver.count_solutions(n, progress=pytest.fail) for n in expected} == expected


def test_counts_by_finish_add_up_on_side_6():
    total = sum(Solver(6, finish=finish).count_solutions(0) for finish in range(21))
    assert total == Solver(6).count_solutions(0) == 43419942138


def test_a_stopped_count_leaves_the_solver_sound():
    def stop(share):
        raise KeyboardInterrupt

    solver = Solver(6)
    with pytest.raises(KeyboardInterrupt):
        solver.count_solutions(0, progress=stop)
    assert solver.count_solutions(0) == 43419942138


def test_threads_share_a_solver():
    solver = Solver(6, finish=0)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solver.solve, solver.holes)) == list(map(solver.solve, solver.holes))


def test_a_solver_is_a_plain_value():
    solver = pickle.loads(pickle.dumps(Solver(4, finish=2)))
    assert repr(solver) == "Solver(4, finish=2)"
    assert solver.solve(1)[0] == Jump(source=6, over=3, target=1)


@pytest.mark.parametrize("bad", [-1, 15, 2**70, 1.0, "1", True])
def test_bad_arguments(bad):
    for call in Solver, lambda n: Solver(finish=n), Solver().solve, Solver().count_solutions:
        with pytest.raises(BoggleError, match="must be a whole number from"):
            call(bad)


def test_bad_progress():
    with pytest.raises(BoggleError, match="progress must be a function"):
        Solver().count_solutions(0, progress=True)


def test_the_kernel_checks_its_own_arguments():
    triangle = _search.Triangle(5)
    for call in (
        lambda: _search.Triangle(8),
        lambda: triangle.solve(15, -1),
        lambda: triangle.count(0, -2),
    ):
        with pytest.raises(ValueError, match="out of range"):
            call()
