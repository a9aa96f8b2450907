"""`boggle play`: a round against the computer."""

import os
import sys
from collections.abc import Iterator
from datetime import date
from itertools import chain

import click

from boggle.board import Board
from boggle.cli import console, options
from boggle.cli.board_input import BoardSource, plain_q_option
from boggle.cli.dice_input import density_option, dice_options
from boggle.cli.word_input import WordSource, note_missing_accents, word_list_options
from boggle.dice import resolve_dice
from boggle.errors import BoggleError
from boggle.formats.files import STANDARD_INPUT
from boggle.game import deal
from boggle.game.computer import LEVELS
from boggle.game.history import HistoryError, save_round
from boggle.game.round import Round
from boggle.game.settings import Settings
from boggle.game.terminal import report
from boggle.game.terminal.plain import PlainScreen
from boggle.rules import has_plain_q, resolve_rules

_MOST_SECONDS = 24 * 60 * 60
_CLASHES = (
    ("--daily", "--seed"),
    ("--daily", "--board"),
    ("--daily", "--density"),
    ("--board", "--density"),
)


@click.command(
    "play", cls=console.Command, epilog="\b\nExample:\n  boggle play --size 5 --level hard"
)
@click.option(
    "--level",
    type=click.Choice(LEVELS, case_sensitive=False),
    default=Settings.level,
    show_default=True,
    help="How well the computer plays.",
)
@click.option(
    "--seconds",
    type=options.WholeNumber(0, _MOST_SECONDS),
    default=Settings.seconds,
    show_default=True,
    metavar="N",
    help="The length of your turn; 0 is untimed.",
)
@dice_options
@density_option
@click.option(
    "--board", "board_text", metavar="BOARD", help="Play this board, as in pers/latg/sine/ters."
)
@click.option("--daily", is_flag=True, help="Play today's board, the same for everyone.")
@options.seed_option
@options.rules_options
@plain_q_option
@word_list_options
@options.max_steps_option
@click.option("--plain", is_flag=True, help="Play in lines of text, not on the full screen.")
@options.format_option("text", "json")
def command(
    *,
    level: str,
    seconds: int,
    size: tuple[int, int] | None,
    dice_name: str | None,
    density: str | None,
    board_text: str | None,
    daily: bool,
    seed: int | None,
    rules: str,
    min_length: int | None,
    plain_q: bool,
    word_source: WordSource,
    max_steps: int | None,
    plain: bool,
    output_format: str,
) -> None:
    """Play a round against the computer.

    Find words by joining neighbouring tiles, diagonals included, each tile once. Then the computer
    takes its turn. A word scores only if the other player did not find it.
    """
    _refuse_clashes(
        {"--daily": daily or None, "--seed": seed, "--board": board_text, "--density": density}
    )
    if STANDARD_INPUT in (board_text, dice_name, *word_source.files):
        raise BoggleError("play reads your words from standard input: name a file in place of -")
    fold = word_source.fold_accents
    settings = Settings(
        rules=resolve_rules(rules, min_length),
        seconds=seconds,
        level=level,
        fold_accents=fold,
        word_list_arguments=tuple(word_source.arguments()),
        max_steps=max_steps,
    )
    plain_q = plain_q or has_plain_q(rules)
    given = []
    if board_text is not None:
        source = BoardSource((board_text,), None, size, plain_q, '--board "$(cat FILE)"')
        given = [source.load(fold_accents=fold)]
        size = given[0].rows, given[0].cols
    lexicon = word_source.load()
    dice = resolve_dice(dice_name, size, lexicon=lexicon, plain_q=plain_q, fold_accents=fold)
    for board in given:
        note_missing_accents(lexicon, chain.from_iterable(board.tiles))

    boards: Iterator[Board]
    if daily:
        boards = deal.daily_boards(dice, date.today())
    elif density:
        boards = deal.boards_of_density(dice, lexicon, settings, density, seed)
    elif seed is not None:
        boards = deal.seeded_boards(dice, seed)
    else:
        boards = deal.playable_boards(dice, lexicon, settings)
    rounds = (Round(board, lexicon, settings) for board in chain(given, boards))

    if plain or output_format == "json" or not _has_terminal():
        _play_plain(next(rounds), output_format)
    else:
        _play_full_screen(rounds)


def _refuse_clashes(values: dict[str, object]) -> None:
    for one, other in _CLASHES:
        if values[one] is not None and values[other] is not None:
            raise BoggleError(f"{one} and {other} each choose the board: leave one out")


def _has_terminal() -> bool:
    # Textual draws on standard error.
    streams = sys.stdin, sys.stdout, sys.stderr
    return all(s is not None and s.isatty() for s in streams) and os.environ.get("TERM") != "dumb"


def _play_plain(round_: Round, output_format: str) -> None:
    # Standard output is for the JSON alone, but someone who types must see the board.
    aside = sys.stderr if sys.stdin is not None and sys.stdin.isatty() else None
    result = PlainScreen(round_, sys.stdout if output_format == "text" else aside).play()
    try:
        save_round(result)
    except HistoryError as error:
        console.note(str(error), "warning")
    if output_format == "json":
        console.print_json(result.as_json())
    else:
        click.echo("\n".join(report.result_lines(result)))


def _play_full_screen(rounds: Iterator[Round]) -> None:
    from boggle.game.terminal.screen.app import GameApp

    app = GameApp(rounds, save_round)
    app.run()
    # The full screen leaves no trace, so the last result is printed where it can be copied.
    if app.last_result:
        click.echo("\n".join(report.outcome_lines(app.last_result)))
    for warning in app.warnings:
        console.note(warning, "warning")
    sys.exit(app.return_code)
