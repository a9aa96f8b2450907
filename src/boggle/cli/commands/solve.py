"""`boggle solve`: every word on a board."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import TYPE_CHECKING, Any

import click

from boggle._text.letters import word_length
from boggle._text.phrases import counted
from boggle._text.spelling import as_written
from boggle.board import HOLE, Board, Cell
from boggle.cli import options
from boggle.cli.options.board import BoardSource, board_options, load_board_and_words
from boggle.cli.options.dice import dice_option, note_foreign_dice
from boggle.cli.options.own_words import with_own_words
from boggle.cli.options.words import WordSource, everyday_words, word_list_options
from boggle.cli.output import console
from boggle.cli.output.page import Page, print_lines
from boggle.cli.process import exits
from boggle.lexicon import stated_language
from boggle.rules import resolve_rules
from boggle.solution import Solution, best_first, solution_json, true_spellings_in
from boggle.solver import solve

if TYPE_CHECKING:
    from boggle.cli.output.placed_dice import DiceReport


def _parse_cell(ctx: click.Context, param: click.Parameter, text: Any) -> Cell | None:
    if text is None:
        return None
    if match := re.fullmatch(r"[\s(\[]*(\d{1,9})\s*,\s*(\d{1,9})[\s)\]]*", text):
        return int(match[1]), int(match[2])
    raise click.BadParameter(f"{text!r} is no cell: write ROW,COL, counted from 0, as in 0,2.")


@click.command(
    "solve",
    cls=exits.Command,
    epilog="\b\nExamples:\n  boggle solve pers/latg/sine/ters --top 6 --paths\n"
    "  boggle solve oses/shem/ayar/tnns --rules ruzzle --bonus 0,0=dw --top 3",
)
@board_options()
@options.rules_options
@options.no_diagonals_option
@click.option(
    "--through",
    metavar="ROW,COL",
    callback=_parse_cell,
    help="Only words that can use this cell. The top left one is 0,0.",
)
@click.option("--common", is_flag=True, help="Only everyday words.")
@click.option("--top", type=click.IntRange(0), metavar="N", help="List only the N best words.")
@click.option(
    "--sort",
    type=click.Choice(["length", "points", "alpha"], case_sensitive=False),
    help="Shortest first, best first, or alphabetical. The default is points with --top; else "
    "for text it is length, or points under letter values; else alpha.",
)
@click.option("--paths", is_flag=True, help="Draw each word's path. JSON and CSV always list it.")
@dice_option("Also say whether these dice can show the board: new, classic, big and so on.")
@options.format_option("text", "words", "json", "csv")
@word_list_options
@options.max_steps_option
def command(
    board_source: BoardSource,
    word_source: WordSource,
    rules: str,
    min_length: int | None,
    no_diagonals: bool,
    through: Cell | None,
    common: bool,
    top: int | None,
    sort: str | None,
    paths: bool,
    dice_name: str | None,
    output_format: str,
    max_steps: int | None,
) -> None:
    """List every word on a board, with its points.

    BOARD is rows of letters, such as pers/latg/sine/ters. A q is the Qu tile, a dot is a hole, and
    [th] is one tile. A ? is any letter and [a/o] either; [re-] only starts a word, and [-ing] only
    ends one. Without BOARD or -f, the board comes from standard input.
    """
    if paths and output_format == "words":
        raise click.UsageError("--format words has no room for --paths: choose text, json or csv.")
    scoring = resolve_rules(rules, min_length)
    word_source = with_own_words(word_source)
    board, lexicon = load_board_and_words(board_source, word_source, scoring, dice_name)
    if through:
        _check_cell(board, through)
    dice = None if dice_name is None else _dice_report(board, dice_name, word_source)
    if common:
        lexicon = everyday_words(lexicon, word_source)
    with console.progress_bar("Solving") as progress:
        solution = solve(
            board,
            lexicon,
            rules=scoring,
            diagonals=not no_diagonals,
            through=through,
            max_steps=max_steps,
            progress=progress,
        )

    if sort is None:
        for_text = "length" if scoring.letter_values is None else "points"
        sort = "points" if top is not None else for_text if output_format == "text" else "alpha"
    # Programs get the order of code points, as `Solution.words` has it.
    in_order = stated_language(lexicon).in_order if output_format == "text" else sorted
    words = _listed(solution, top, sort, in_order)
    if output_format == "text":
        print_lines(_text(solution, words, sort, paths=paths))
        print_lines(dice.lines() if dice else ())
    elif output_format == "json":
        console.print_json(solution_json(solution, words) | (dice.json_keys() if dice else {}))
    else:
        print_lines(words if output_format == "words" else _csv(solution, words))
        if dice:
            console.note(dice.verdict())


def _check_cell(board: Board, cell: Cell) -> None:
    row, col = cell
    if row >= board.rows or col >= board.cols:
        exits.fail(
            f"--through {row},{col} is off the board: "
            f"its cells run from 0,0 to {board.rows - 1},{board.cols - 1}"
        )
    if board[cell] == HOLE:
        console.note(f"{row},{col} is a hole, which no word can use (cells count from 0,0)")


def _dice_report(board: Board, name: str, word_source: WordSource) -> "DiceReport":
    from boggle.cli.output.placed_dice import DiceReport  # slow, and most boards have no dice

    report = DiceReport(board, name, word_source.spelling)
    note_foreign_dice(name, word_source)
    return report


def _listed(
    solution: Solution, top: int | None, sort: str, in_order: Callable[[Iterable[str]], list[str]]
) -> list[str]:
    """The words to show, in order. Sorting is stable, so ties stay alphabetical."""
    words = in_order(solution.words if top is None else best_first(solution, solution.points)[:top])
    if sort == "points":
        return best_first(words, solution.points)
    return words if sort == "alpha" else sorted(words, key=word_length)


def _text(solution: Solution, words: list[str], sort: str, *, paths: bool) -> Iterator[str]:
    page = Page()
    tiles, bonuses = solution.board.tiles, solution.board.bonuses
    is_by_length = solution.rules.letter_values is None

    def heading(title: str, remark: str) -> str:
        return f"{page.strong(title, 'cyan')} {page.faint(f'({remark})')}"

    def shown(word: str) -> str:
        return as_written(word, true_spellings_in(solution, word))

    def with_points(words: list[str]) -> Iterator[str]:
        return page.columns([f"{shown(word)} {solution.points(word)}" for word in words])

    yield from page.board(tiles, bonuses)
    if paths:
        yield from page.side_by_side(
            [
                heading(shown(word), counted(solution.points(word), "point")),
                *page.path(tiles, solution.cells(word), bonuses),
            ]
            for word in words
        )
    elif sort == "length" or (sort == "points" and is_by_length):
        for length, group in groupby(words, word_length):
            alike = list(group)
            each = f", {counted(solution.points(alike[0]), 'point')} each" if is_by_length else ""
            yield ""
            yield heading(counted(length, "letter") + each, f"{len(alike):,}")
            yield from page.columns([*map(shown, alike)]) if is_by_length else with_points(alike)
    elif words:
        yield ""
        yield from with_points(words)

    total = f"{counted(len(solution.words), 'word')}, {counted(solution.score, 'point')}"
    cut = f" (the best {len(words):,} shown)" if 0 < len(words) < len(solution.words) else ""
    yield ""
    yield page.strong(total) + cut


def _csv(solution: Solution, words: list[str]) -> Iterator[str]:
    # A word is only letters, so it needs no quotes, and no sheet takes it for a formula.
    yield "word,points,cells"
    for word in words:
        cells = " ".join(f"r{row}c{col}" for row, col in solution.cells(word))
        yield f"{word},{solution.points(word)},{cells}"
