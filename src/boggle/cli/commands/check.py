"""`boggle check`: whether one word counts on a board, and where it lies."""

import sys

import click

from boggle._text import letters
from boggle._text.phrases import counted, quoted
from boggle._text.tiles import face
from boggle.board import Board, Cell
from boggle.cli import console, options
from boggle.cli.board_input import (
    BoardSource,
    board_options,
    load_board_and_words,
    no_diagonals_option,
)
from boggle.cli.page import Page, print_lines
from boggle.cli.word_input import WordSource, word_list_options
from boggle.errors import BoggleError, LimitError
from boggle.rules import MAX_WORD_LENGTH, resolve_rules
from boggle.solver import cells_for_word


@click.command(
    "check",
    cls=console.Command,
    epilog="\b\nExample:\n  boggle check atru/sean/niot/bden reinstate",
)
@board_options("[BOARD]... WORD")
@options.rules_options
@no_diagonals_option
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
    """Draw the path of WORD on a board and give its points, or say why it does not count.

    The exit status is 1 if it is not on the board, too short, or not in the word list. BOARD is
    written as for 'boggle solve'. Without BOARD or -f, the board comes from standard input.
    """
    word = _take_word(board_source, word_source.fold_accents)
    board_source = board_source._replace(arguments=board_source.arguments[:-1])
    scoring = resolve_rules(rules, min_length)
    board, lexicon = load_board_and_words(board_source, word_source, scoring)
    path = cells_for_word(board, word, diagonals=not no_diagonals, max_steps=max_steps)

    length = letters.word_length(word)
    faults = {}
    if not path:
        faults["not_on_board"] = f"not on the board{_why_not_on(board, word)}"
    if length < scoring.min_length:
        faults["too_short"] = f"too short (the minimum is {counted(scoring.min_length, 'letter')})"
    # The verdict on a short word is settled, and many lists leave such words out.
    elif word not in lexicon:
        faults["not_in_word_list"] = "not in the word list"
    points = 0 if faults else scoring.points(length)

    if output_format == "json":
        verdict = {"valid": not faults, "reasons": list(faults), "points": points}
        console.print_json({"board": board.tiles, "word": word, **verdict, "cells": path})
    else:
        _print_text(board, word, path, points, list(faults.values()))
    if faults:
        sys.exit(console.EXIT_NO)


def _take_word(board_source: BoardSource, fold_accents: bool) -> str:
    """The last argument, as a word."""
    *board, typed = board_source.arguments or [None]
    if typed is None or (not board and board_source.file is None and "/" in typed):
        raise click.UsageError("the word is missing: give it after the board.")
    word = letters.normalize(typed.strip())
    if not letters.is_word(word):
        raise BoggleError(
            f"{quoted(typed)} is no word: give the board, then a word of letters only"
        )
    if letters.word_length(word) > MAX_WORD_LENGTH:
        raise LimitError(f"{quoted(word)} has more than {MAX_WORD_LENGTH} letters: shorten it")
    return letters.fold_accents(word) if fold_accents else word


def _why_not_on(board: Board, word: str) -> str:
    """A remark in brackets, where the cause is plain to state."""
    tiles = set().union(*board.tiles)
    missing = [letter for letter in letters.split_letters(word) if letter not in "".join(tiles)]
    if missing:
        return f" (it has no {face(missing[0])})"
    if "qu" in tiles and "q" not in tiles and word.count("q") > word.count("qu"):
        return " (the Qu tile cannot be split; --plain-q reads q as a plain Q)"
    return ""


def _print_text(board: Board, word: str, path: list[Cell], points: int, faults: list[str]) -> None:
    page = Page()
    if faults:
        verdict = f"{page.strong(word, 'red')}: {', and '.join(faults)}"
    else:
        verdict = f"{page.strong(word, 'green')}: {counted(points, 'point')}"
    if path:
        _, *drawing = page.side_by_side([page.path(board.tiles, path)])
    else:
        drawing = page.board(board.tiles)
    print_lines([*drawing, "", verdict])
