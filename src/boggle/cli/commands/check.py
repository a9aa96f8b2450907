"""`boggle check`: whether words count on a board, and where they lie."""

import sys
import warnings
from collections.abc import Iterator
from typing import NamedTuple

import click

from boggle._core.values import SearchOptions
from boggle._text import letters
from boggle._text.phrases import counted, quoted
from boggle._text.tiles import WILD, face
from boggle.board import Board, Cell, board_json, tile_set_of
from boggle.cli import options
from boggle.cli.options.board import BoardSource, board_options, load_board_and_words
from boggle.cli.options.words import WordSource, word_list_options
from boggle.cli.output import console
from boggle.cli.output.page import Page, print_lines
from boggle.cli.process import exits
from boggle.errors import BoggleError, LimitError
from boggle.formats.boards.reader import has_row_slash
from boggle.formats.files import STANDARD_INPUT
from boggle.lexicon import Lexicon, spelling_of
from boggle.rules import MAX_WORD_LENGTH, Rules, resolve_rules
from boggle.solver import cells_for_word, solve


class _Verdict(NamedTuple):
    word: str
    path: list[Cell]
    points: int
    faults: dict[str, str]  # the text for each reason that JSON gives


@click.command(
    "check",
    cls=exits.Command,
    epilog="\b\nExample:\n  boggle check atru/sean/niot/bden reinstate",
)
@board_options("[BOARD]... WORD...")
@options.rules_options
@options.no_diagonals_option
@options.format_option("text", "json")
@word_list_options
@options.max_steps_option
def command(
    board_source: BoardSource,
    word_source: WordSource,
    rules: str,
    min_length: int | None,
    no_diagonals: bool,
    output_format: str,
    max_steps: int | None,
) -> None:
    """Draw the best path of WORD on a board and give its points, or say why it does not count.

    The exit status is 1 if a word is not on the board, too short, or not in the word list. BOARD is
    written as for 'boggle solve'; before several words, as one argument with / between its rows.
    Without BOARD or -f, the board comes from standard input.
    """
    board_source, typed = _split_arguments(board_source)
    scoring = resolve_rules(rules, min_length)
    board, lexicon = load_board_and_words(board_source, word_source, scoring)
    search = SearchOptions(not no_diagonals, max_steps)
    verdicts = []
    for text in typed:
        word = word_source.spelling.for_words_on(tile_set_of(board)).word(text)
        verdicts.append(_judge(word, board, lexicon, scoring, search))

    if output_format == "json":
        objects = [_json(board, verdict) for verdict in verdicts]
        console.print_json({**board_json(board), "words": objects} if typed[1:] else objects[0])
    else:
        print_lines(_text(board, verdicts))
    if any(verdict.faults for verdict in verdicts):
        sys.exit(exits.EXIT_NO)


def _split_arguments(source: BoardSource) -> tuple[BoardSource, list[str]]:
    """The board, and the words. Unless it is plain where the board ends, there is one word."""
    arguments = source.arguments
    if not arguments or (
        len(arguments) == 1 and source.file is None and has_row_slash(arguments[0])
    ):
        raise click.UsageError("the word is missing: give it after the board.")
    if source.file is not None:
        end = 0
    else:
        end = 1 if arguments[2:] and _starts_with_a_whole_board(source) else len(arguments) - 1
    words = [letters.visible(text).strip() for text in arguments[end:]]
    for word in words:
        if not letters.is_word(letters.normalize(word)):
            raise BoggleError(
                f"{quoted(word)} is no word: give the board, then a word of letters only"
            )
        if letters.word_length(letters.normalize(word)) > MAX_WORD_LENGTH:
            raise LimitError(f"{quoted(word)} has more than {MAX_WORD_LENGTH} letters: shorten it")
    return source._replace(arguments=arguments[:end]), words


def _starts_with_a_whole_board(source: BoardSource) -> bool:
    first, *others = source.arguments
    if first == STANDARD_INPUT:
        return True
    if not has_row_slash(first) or first.rstrip().endswith("/") or "/" in "".join(others):
        return False
    try:
        with warnings.catch_warnings(action="ignore"):  # they come when the board is loaded
            Board(first, size=source.size)
    except BoggleError:
        return False
    return True


def _best_path(
    word: str, board: Board, rules: Rules, search: SearchOptions
) -> tuple[list[Cell], int]:
    """The path, if there is one, and the points that the word has if it counts."""
    diagonals, max_steps = search.diagonals, search.max_steps
    if rules.letter_values is None:  # any path is as good as another, and the first is quick
        path = cells_for_word(board, word, diagonals=diagonals, max_steps=max_steps)
        return path, rules.points(letters.word_length(word))
    alone = solve(
        board, Lexicon([word]), rules=rules, min_length=1, diagonals=diagonals, max_steps=max_steps
    )
    return alone.cells(word), alone.points(word)


def _judge(
    word: str, board: Board, lexicon: Lexicon, rules: Rules, search: SearchOptions
) -> _Verdict:
    path, points = _best_path(word, board, rules, search)
    length = letters.word_length(word)
    faults = {}
    if not path:
        faults["not_on_board"] = f"not on the board{_why_not_on(board, letters.normalize(word))}"
    if length < rules.min_length:
        faults["too_short"] = f"too short (the minimum is {counted(rules.min_length, 'letter')})"
    # The verdict on a short word is settled, and many lists leave such words out.
    elif word not in lexicon:
        faults["not_in_word_list"] = "not in the word list"
    return _Verdict(spelling_of(lexicon, word) or word, path, 0 if faults else points, faults)


def _why_not_on(board: Board, word: str) -> str:
    """A remark in brackets, where the cause is plain to state."""
    tiles = set().union(*board.tiles)
    if WILD in tiles:
        return ""
    missing = [letter for letter in letters.split_letters(word) if letter not in "".join(tiles)]
    if missing:
        return f" (it has no {face(missing[0])})"
    if "qu" in tiles and "q" not in tiles and word.count("q") > word.count("qu"):
        return " (the Qu tile cannot be split; --plain-q reads q as a plain Q)"
    return ""


def _json(board: Board, verdict: _Verdict) -> dict[str, object]:
    return {
        **board_json(board),
        "word": verdict.word,
        "valid": not verdict.faults,
        "reasons": list(verdict.faults),
        "points": verdict.points,
        "cells": verdict.path,
    }


def _text(board: Board, verdicts: list[_Verdict]) -> Iterator[str]:
    """The paths of the words that are on the board, or else the board; then a line for each."""
    page = Page()
    paths = [verdict for verdict in verdicts if verdict.path]
    if paths:
        _, *drawings = page.side_by_side(
            [word] * (len(verdicts) > 1) + page.path(board.tiles, path, board.bonuses)
            for word, path, *_ in paths
        )
        yield from drawings
    else:
        yield from page.board(board.tiles, board.bonuses)
    yield ""
    for word, _, points, faults in verdicts:
        if faults:
            yield f"{page.strong(word, 'red')}: {', and '.join(faults.values())}"
        else:
            yield f"{page.strong(word, 'green')}: {counted(points, 'point')}"
