"""The peg puzzle in words and text drawings, for the terminal and the window alike."""

from boggle.puzzles.pegs import Jump, Solver, positions, rows_of_holes


def numbering(solver: Solver) -> list[str]:
    """The triangle, with each hole's number."""
    return _draw(solver, [f"{hole:2}" for hole in solver.holes])


def solution_lines(
    solver: Solver, start: int, jumps: list[Jump] | None, *, steps: bool = False
) -> list[str]:
    """A heading, then a line a jump. `steps` adds the board at the start and after each jump."""
    if jumps is None:
        return [count_line(solver, start, 0)]
    lines = [f"Start {start}: {len(jumps)} jumps, last peg in hole {jumps[-1].target}"]
    for number, pegs in enumerate(positions(solver.holes, start, jumps)):
        if number:
            lines.append(f"{number:4}. {describe(jumps[number - 1])}")
        if steps:
            marks = ["o" if hole in pegs else "." for hole in solver.holes]
            if number:
                marks[jumps[number - 1].target] = "@"
            lines += [" " * 6 + line for line in _draw(solver, marks)]
    return lines


def describe(jump: Jump) -> str:
    return f"{jump.source} over {jump.over} to {jump.target}"


def count_line(solver: Solver, start: int, count: int) -> str:
    """How many solutions a start has."""
    solutions = {0: "no solution", 1: "1 solution"}.get(count, f"{count} solutions")
    finish = "" if solver.finish is None else f" with the last peg in hole {solver.finish}"
    return f"Start {start}: {solutions}{finish}"


def _draw(solver: Solver, marks: list[str]) -> list[str]:
    """The triangle with a mark for each hole. The marks are all of one width."""
    gap = " " * len(marks[0])
    return [
        gap * (solver.side - len(row)) + gap.join(marks[hole] for hole in row)
        for row in rows_of_holes(solver.side)
    ]
