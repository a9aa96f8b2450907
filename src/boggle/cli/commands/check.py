"""`boggle check`: whether words count on a board, and where they lie."""

import sys
import warnings
from collections.abc import Iterator

import click

from boggle._text import letters
from boggle._text.phrases import counted, quoted
from boggle._text.spelling import as_written, word_json
from boggle._text.tiles import face
from boggle.board import Board, board_json
from boggle.cli import options
from boggle.cli.options.board import BoardSource, board_options, load_board_and_words
from boggle.cli.options.own_words import with_own_words
from boggle.cli.options.words import WordSource, word_list_options
from boggle.cli.output import console
from boggle.cli.output.page import Page, print_lines
from boggle.cli.process import exits
from boggle.errors import BoggleError, LimitError
from boggle.formats.boards.reader import has_row_slash
from boggle.formats.files import STANDARD_INPUT
from boggle.game.judge import FAULT_KEYS, Judge, Judgement, Verdict
from boggle.game.settings import Settings
from boggle.rules import MAX_WORD_LENGTH, Rules, resolve_rules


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
    word_source = with_own_words(word_source)
    board, lexicon = load_board_and_words(board_source, word_source, scoring)
    settings = Settings(
        scoring,
        fold_accents=word_source.fold_accents,
        diagonals=not no_diagonals,
        max_steps=max_steps,
    )
    judge = Judge(board, lexicon, settings)
    judgements = [judge.judge(text) for text in typed]

    if output_format == "json":
        objects = [_json(board, each) for each in judgements]
        console.print_json({**board_json(board), "words": objects} if typed[1:] else objects[0])
    else:
        print_lines(_text(board, judge, judgements, scoring))
    if any(each.faults for each in judgements):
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


def _shown_faults(judgement: Judgement) -> list[Verdict]:
    """That a word is too short settles it, and many lists leave such words out."""
    unsaid = Verdict.NOT_IN_LIST if Verdict.TOO_SHORT in judgement.faults else None
    return [fault for fault in FAULT_KEYS if fault in judgement.faults and fault is not unsaid]


def _remark(fault: Verdict, word: str, judge: Judge, rules: Rules) -> str:
    """The cause in brackets, where it is plain to state."""
    if fault is Verdict.TOO_SHORT:
        return f" (the minimum is {counted(rules.min_length, 'letter')})"
    if fault is Verdict.NOT_ON_BOARD and (letter := judge.missing_letter(word)):
        return f" (it has no {face(letter)})"
    if fault is Verdict.NOT_ON_BOARD and judge.splits_a_tile(word):
        return " (the Qu tile cannot be split; --plain-q reads q as a plain Q)"
    return ""


def _json(board: Board, judgement: Judgement) -> dict[str, object]:
    return {
        **board_json(board),
        **word_json(judgement.word, judgement.spellings),
        "valid": not judgement.faults,
        "reasons": [FAULT_KEYS[fault] for fault in _shown_faults(judgement)],
        "points": judgement.points,
        "cells": judgement.path,
    }


def _text(board: Board, judge: Judge, judgements: list[Judgement], rules: Rules) -> Iterator[str]:
    """The paths of the words that are on the board, or else the board; then a line for each."""
    page = Page()
    if traced := [each for each in judgements if each.path]:
        _, *drawings = page.side_by_side(
            [as_written(each.word, each.spellings)] * (len(judgements) > 1)
            + page.path(board.tiles, each.path, board.bonuses)
            for each in traced
        )
        yield from drawings
    else:
        yield from page.board(board.tiles, board.bonuses)
    yield ""
    for each in judgements:
        word = as_written(each.word, each.spellings)
        if faults := [f.value + _remark(f, each.word, judge, rules) for f in _shown_faults(each)]:
            yield f"{page.strong(word, 'red')}: {', and '.join(faults)}"
        else:
            yield f"{page.strong(word, 'green')}: {counted(each.points, 'point')}"
