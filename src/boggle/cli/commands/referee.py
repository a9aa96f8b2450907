"""`boggle referee`: scores written lists against each other."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

import click

from boggle._system.streams import is_terminal
from boggle._text.phrases import counted, printable, quoted
from boggle._text.spelling import as_written, word_json
from boggle.board import board_json
from boggle.cli import options
from boggle.cli.options.board import BoardSource, board_options, load_board_and_words
from boggle.cli.options.own_words import with_own_words
from boggle.cli.options.words import WordSource, everyday_words, word_list_options
from boggle.cli.output import console
from boggle.cli.output.page import Page, print_lines
from boggle.cli.process import exits
from boggle.cli.process.shell import files_matching
from boggle.cli.process.standard_input import ask, refuse_two_readers
from boggle.errors import BoggleError
from boggle.formats.files import STANDARD_INPUT, file_name
from boggle.formats.words.player_list import entries_in, read_player_list
from boggle.game.judge import FAULT_KEYS
from boggle.game.referee import JudgedList, JudgedWord, Ruling, judge_lists
from boggle.game.result import ListedWord
from boggle.rules import resolve_rules

_BEST_UNFOUND = 10


@click.command(
    "referee",
    cls=exits.Command,
    epilog="\b\nExample:\n  boggle referee pers/latg/sine/ters ann.txt ben.txt",
)
@board_options("BOARD [FILE]...")
@click.option("--no-cancel", is_flag=True, help="A word scores even if others found it too.")
@options.rules_options
@options.no_diagonals_option
@options.common_option
@options.format_option("text", "json")
@word_list_options
@options.max_steps_option
def command(
    *,
    board_source: BoardSource,
    word_source: WordSource,
    no_cancel: bool,
    rules: str,
    min_length: int | None,
    no_diagonals: bool,
    common: bool,
    output_format: str,
    max_steps: int | None,
) -> None:
    """Judge the players' written lists, cancel the words that several found, and rank them.

    BOARD is one argument, with / between its rows. Each FILE is one player's list, and its stem is
    their name. Without files, you are asked for the names and the words.
    """
    board_end = 1 if board_source.file is None else 0
    paths = [path for name in board_source.arguments[board_end:] for path in files_matching(name)]
    board_source = board_source._replace(arguments=board_source.arguments[:board_end])
    if board_source.file is None and not board_source.arguments:
        raise click.UsageError("the board is missing: give it, then a file for each player.")
    if not paths and not is_terminal(sys.stdin):
        raise click.UsageError("the lists are missing: after the board, give a file for each.")
    if paths and board_end and paths[0].isalpha() and not os.path.exists(paths[0]):  # noqa: PTH110
        raise BoggleError(
            f"{file_name(paths[0])} does not exist: check the file's name; "
            "a board is one argument, with / between its rows"
        )
    refuse_two_readers(
        {
            "the board": [STANDARD_INPUT] * board_source.reads_standard_input,
            "the word list": word_source.files,
            "a player's list": paths or [STANDARD_INPUT],
        }
    )
    scoring = resolve_rules(rules, min_length)
    word_source = with_own_words(word_source)
    board, lexicon = load_board_and_words(board_source, word_source, scoring)
    ruling = judge_lists(
        board,
        _read_lists(paths) if paths else _ask_for_lists(),
        everyday_words(lexicon, word_source) if common else lexicon,
        rules=scoring,
        cancel_shared=not no_cancel,
        fold_accents=word_source.fold_accents,
        diagonals=not no_diagonals,
        max_steps=max_steps,
    )
    if output_format == "json":
        console.print_json(_json(ruling))
    else:
        print_lines(_text(ruling, cancels=not no_cancel))


def _read_lists(paths: list[str]) -> dict[str, list[str]]:
    named: dict[str, str] = {}
    for path in paths:
        name = "you" if path == STANDARD_INPUT else Path(path).stem
        if name in named:
            raise BoggleError(
                f"{file_name(named[name])} and {file_name(path)} are both the list of "
                f"{quoted(name)}: give each player one file, with a name of its own"
            )
        named[name] = path
    return {name: read_player_list(path) for name, path in named.items()}


def _ask_for_lists() -> dict[str, list[str]]:
    """A name that is given again adds to that player's list.

    A slip of the keyboard must not lose the lists so far, so any bytes will do.
    """
    lists: dict[str, list[str]] = {}
    while name := ask(f"Name of player {len(lists) + 1} (Enter if there are no more):", "replace"):
        entries = lists.setdefault(name, [])
        console.write_stderr(f"The words of {printable(name)}, then an empty line:\n")
        while line := ask(">", "replace"):
            entries += entries_in(line)
    if not lists:
        raise BoggleError("there are no players: type a name, or give a file for each")
    return lists


def _json(ruling: Ruling) -> dict[str, object]:
    return {
        **board_json(ruling.board),
        "players": [
            {
                "name": player.name,
                "place": player.place,
                "score": player.score,
                "words": [
                    {
                        **word_json(judged.word, judged.spellings),
                        "points": judged.points,
                        "shared": judged.shared,
                        "reasons": [FAULT_KEYS[reason] for reason in judged.reasons],
                    }
                    for judged in player.words
                ],
            }
            for player in ruling.players
        ],
        "unfound": [
            word_json(w.word, w.spellings) | {"points": w.points}
            for w in ruling.unfound[:_BEST_UNFOUND]
        ],
    }


def _text(ruling: Ruling, cancels: bool) -> Iterator[str]:
    page = Page()
    yield from page.board(ruling.board.tiles, ruling.board.bonuses)
    for player in ruling.players:
        yield ""
        yield from _player_lines(player, cancels, page)
    yield ""
    yield page.strong(_outcome(ruling))
    if best := ruling.unfound[:_BEST_UNFOUND]:
        yield ""
        yield "The best words that no one found"
        yield from page.columns([f"{_shown(listed)} {listed.points}" for listed in best])


def _player_lines(player: JudgedList, cancels: bool, page: Page) -> Iterator[str]:
    yield page.strong(f"{player.place}. {printable(player.name)}: {counted(player.score, 'point')}")
    valid = sorted((w for w in player.words if not w.reasons), key=lambda w: -w.points)
    if scoring := [f"{_shown(w)} {w.points}" for w in valid if not (cancels and w.shared)]:
        yield from page.columns(scoring)
    if cancelled := [_shown(w) for w in valid if cancels and w.shared]:
        yield "  Cancelled, as others found them too"
        yield from (page.faint("  " + line) for line in page.columns(cancelled))
    if rejected := [w for w in player.words if w.reasons]:
        yield "  Rejected"
        for judged in rejected:
            reasons = ", ".join(reason.value for reason in judged.reasons)
            yield f"    {page.strong(printable(_shown(judged)), 'red')}: {reasons}"
    if not player.words:
        yield "  No words"


def _shown(word: JudgedWord | ListedWord) -> str:
    return as_written(word.word, word.spellings)


def _outcome(ruling: Ruling) -> str:
    *others, last = (printable(player.name) for player in ruling.players if player.place == 1)
    points = counted(ruling.players[0].score, "point")
    if others:
        return f"{', '.join(others)} and {last} tie, with {points} each."
    return f"{'Winner' if ruling.players[1:] else 'Total'}: {last}, with {points}."
