"""`boggle pegs`: solves the triangle peg puzzle, as text or in a window."""

import sys
from collections.abc import Iterator, Sequence

import click

from boggle.cli import options
from boggle.cli.output import console
from boggle.cli.output.page import print_lines
from boggle.cli.process import exits
from boggle.errors import BoggleError
from boggle.puzzles.pegs import Jump, Solver, check_hole
from boggle.puzzles.pegs.text import count_line, numbering, solution_lines


@click.command(
    "pegs", cls=exits.Command, epilog="\b\nExample:\n  boggle pegs --start 0 --finish 0 --steps"
)
@click.option("--start", type=int, metavar="N", help="The empty hole. The default is each in turn.")
@click.option("--finish", type=int, metavar="N", help="The hole that the last peg must stand in.")
@click.option(
    "--side", type=int, default=5, metavar="N", help="Holes a side: 4 to 7, 5 by default."
)
@click.option("--steps", is_flag=True, help="Draw the board after each jump.")
@click.option("--count-solutions", is_flag=True, help="Count the solutions instead.")
@click.option("--gui", is_flag=True, help="Watch the jumps in a window.")
@options.format_option("text", "json")
def command(
    start: int | None,
    finish: int | None,
    side: int,
    steps: bool,
    count_solutions: bool,
    gui: bool,
    output_format: str,
) -> None:
    """Solve the triangle peg puzzle.

    Every hole but one holds a peg. A peg jumps over a neighbour, in a straight line, into an
    empty hole, and the jumped peg is removed. The goal is to leave one peg.

    \b
    Holes are numbered row by row:     0
                                     1   2
                                   3   4   5
    """
    solver = Solver(side, finish=finish)
    starts = solver.holes if start is None else [check_hole(solver, "start", start)]
    if gui and (count_solutions or output_format == "json"):
        raise BoggleError("the window shows only jumps: leave out --gui to get counts or JSON")
    if steps and output_format == "json":
        raise BoggleError("--steps draws text: leave out --steps or --format json")
    if gui:
        _open_window(solver, start)
        return

    solutions = {start: solver.solve(start) for start in starts}
    solvable = any(solutions.values())
    counts = _count(solver, starts) if count_solutions else {}
    if output_format == "json":
        _print_json(solver, solutions, counts)
    elif solvable and (steps or not count_solutions):
        print_lines(_solution_lines(solver, solutions, counts, steps))
    else:
        print_lines(count_line(solver, hole, counts.get(hole, 0)) for hole in starts)
    if not solvable:
        sys.exit(exits.EXIT_NO)


def _count(solver: Solver, starts: Sequence[int]) -> dict[int, int]:
    with console.progress_bar("Counting") as progress:
        return {start: solver.count_solutions(start, progress=progress) for start in starts}


def _solution_lines(
    solver: Solver, solutions: dict[int, list[Jump] | None], counts: dict[int, int], steps: bool
) -> Iterator[str]:
    yield from numbering(solver)
    for start, jumps in solutions.items():
        yield ""
        if counts and jumps:
            yield count_line(solver, start, counts[start])
        yield from solution_lines(solver, start, jumps, steps=steps)


def _print_json(
    solver: Solver, solutions: dict[int, list[Jump] | None], counts: dict[int, int]
) -> None:
    console.print_json(
        {
            "side": solver.side,
            "finish": solver.finish,
            "solutions": [
                {"start": start, "jumps": jumps}
                | ({"solution_count": counts[start]} if counts else {})
                for start, jumps in solutions.items()
                if jumps
            ],
            "impossible_starts": [start for start, jumps in solutions.items() if not jumps],
        }
    )


def _open_window(solver: Solver, start: int | None) -> None:
    text_works = "The text form works: leave out --gui"
    try:
        import tkinter  # optional
    except ImportError:
        raise BoggleError(
            "the window needs Tk: install python3-tk (apt), python3-tkinter (dnf) or python-tk "
            f"(brew). {text_works}"
        ) from None
    try:
        root = tkinter.Tk(className="boggle")
    except tkinter.TclError as error:
        raise BoggleError(
            f"cannot open a window ({str(error).splitlines()[0]}): use a desktop or ssh -X, or "
            f"install an X server such as xvfb or XQuartz. {text_works}"
        ) from None
    from boggle.puzzles.pegs.window import PegWindow  # needs Tk

    PegWindow(root, solver, start).run()
