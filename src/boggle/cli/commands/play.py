"""`boggle play`: a round, alone or against the computer."""

import sys
from collections.abc import Iterator
from datetime import date, datetime
from itertools import chain
from typing import Any

import click

from boggle._system.streams import is_terminal, obeys_escapes
from boggle.board import Board
from boggle.cli import options
from boggle.cli.config.clashes import FREE_ON_RESUMING, PLAY_CLASHES
from boggle.cli.config.defaults import NO_CONFIG, given_flags, is_saved
from boggle.cli.options.board import BoardSource
from boggle.cli.options.dice import density_option, dice_options, note_foreign_dice, shape_option
from boggle.cli.options.marks import MarkSource, mark_options
from boggle.cli.options.own_words import as_options, own_lists
from boggle.cli.options.words import (
    WordSource,
    from_any_folder,
    note_missing_accents,
    word_list_options,
)
from boggle.cli.output import console
from boggle.cli.process import exits, shell
from boggle.errors import BoggleError
from boggle.formats.files import STANDARD_INPUT
from boggle.game.computer import LEVELS, Computer
from boggle.game.dealer import Dealer
from boggle.game.history.store import UnfinishedRound
from boggle.game.own_words import OwnWords
from boggle.game.settings import GOALS, MOST_SECONDS, USUAL_SECONDS, Settings
from boggle.game.single_game import SingleGame, is_new_player, resume_latest, single_games
from boggle.game.terminal import report
from boggle.game.terminal.plain import PlainScreen
from boggle.generate.rolling.family import is_family_board, note_borrowed_words
from boggle.lexicon import language_of
from boggle.rules import resolve_rules, spelling_under

_EXAMPLES = """\b
Examples:
  boggle play --size 5 --level hard
  boggle play --daily --solo --goal everyday --seconds 0"""


@click.command("play", cls=exits.Command, epilog=_EXAMPLES)
@click.option(
    "--level",
    type=click.Choice(LEVELS, case_sensitive=False),
    default=Computer.level,
    show_default=True,
    help="How well the computer plays. adaptive follows your recent rounds.",
)
@click.option("--solo", is_flag=True, help="Play alone, for a rank.")
@click.option(
    "--goal",
    type=click.Choice(GOALS, case_sensitive=False),
    default=GOALS[0],
    show_default=True,
    help="The words to find. With everyday, rarer ones still score, as extras.",
)
@click.option(
    "--seconds",
    type=click.IntRange(0, MOST_SECONDS),
    default=USUAL_SECONDS,
    show_default=True,
    metavar="N",
    help="The length of your turn; 0 is untimed.",
)
@click.option("--resume", is_flag=True, help="Go on with the untimed round that you last left.")
@dice_options
@shape_option
@density_option
@options.family_option
@click.option(
    "--board", "board_text", metavar="BOARD", help="Play this board, as in pers/latg/sine/ters."
)
@click.option("--daily", is_flag=True, help="Play today's board, the same for everyone.")
@click.option(
    "--date",
    "day",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help="With --daily, play an earlier day's board. It leaves your streak as it is.",
)
@options.seed_option
@options.rules_options
@options.plain_q_option
@mark_options
@word_list_options
@options.max_steps_option
@click.option("--plain", is_flag=True, help="Play in lines of text, not on the full screen.")
@options.format_option("text", "json")
def command(
    *, resume: bool, plain: bool, output_format: str, **terms: Any
) -> Iterator[SingleGame] | None:
    """Play a round, against the computer or alone.

    Find words by joining neighbouring tiles, diagonals included, each tile once. Then the computer
    takes its turn. A word scores only if the other player did not find it.
    """
    _refuse_clashes()
    if unfinished := click.get_current_context().find_object(UnfinishedRound):
        return _games(unfinished, **terms)  # to `_set_up_again`
    games = resume_latest(_set_up_again, _warn) if resume else _games(None, **terms)
    if games is None:
        raise BoggleError("there is no round to resume: only an untimed one, --seconds 0, is kept")
    if plain or output_format == "json" or not _can_draw_full_screen():
        _play_plain(next(games), output_format)
    else:
        _play_full_screen(games)
    return None


def _games(
    unfinished: UnfinishedRound | None,
    *,
    level: str,
    solo: bool,
    goal: str,
    seconds: int,
    size: tuple[int, int] | None,
    dice_name: str | None,
    density: str | None,
    family: bool,
    board_text: str | None,
    daily: bool,
    day: datetime | None,
    seed: int | None,
    rules: str,
    min_length: int | None,
    plain_q: bool,
    mark_source: MarkSource,
    word_source: WordSource,
    max_steps: int | None,
) -> Iterator[SingleGame]:
    """The games that the options ask for. The first is set up, so whatever is wrong has raised."""
    if day and not daily:
        raise BoggleError("--date chooses the day of the daily board: add --daily")
    if STANDARD_INPUT in (board_text, dice_name, *word_source.files):
        raise BoggleError("play reads your words from standard input: name a file in place of -")
    settings = Settings(
        resolve_rules(rules, min_length),
        seconds=seconds,
        goal=goal,
        fold_accents=word_source.fold_accents,
        max_steps=max_steps,
    )
    spelling = spelling_under(rules, word_source.spelling.with_plain_q(plain_q))
    mark_source.check(settings.rules)
    given = None
    if board_text is not None:
        source = BoardSource(
            (board_text,), None, size, plain_q, '--board "$(cat FILE)"', mark_source
        )
        given = source.load(spelling, settings.rules)
    today, lexicon = date.today(), word_source.load()
    if given and family and is_saved("family"):  # the board that was typed wins
        family = is_family_board(given, language_of(lexicon).for_families)
    dealer = Dealer(
        lexicon,
        settings,
        dice_name,
        size,
        seed=seed,
        daily=day.date() if day else today if daily else None,
        density=density,
        family=family,
        first_board=given,
        spelling=spelling,
        own_lists=own_lists(word_source),
    )
    marks = mark_source.for_shape(dealer.dice.shape, spelling)
    note_foreign_dice(dice_name, word_source)
    if family:
        note_borrowed_words(dealer.lexicon)
    if given:
        note_missing_accents(dealer.lexicon, chain.from_iterable(given.tiles))
    anywhere = word_source._replace(files=from_any_folder(word_source.files))

    def commands(board: Board, own_words: OwnWords) -> tuple[str, list[str]]:
        terms = _arguments(board, settings, None if solo else level)
        words = as_options(word_source, own_words).arguments()
        to_share = shell.command_line(["boggle", "play", *terms, *words, NO_CONFIG])
        return to_share, [*terms, *anywhere.arguments(), *["--family"] * family]

    levels = [] if solo else [level]
    with console.progress_bar("Sampling the dice", or_note=True) as progress:
        boards = dealer.boards(marks, progress)
        games = single_games(dealer, boards, levels, today, commands, unfinished)
        return chain([next(games)], games)


def _refuse_clashes() -> None:
    given = given_flags()
    for (one, other), what in PLAY_CLASHES.items():
        if one in given and other in given:
            raise BoggleError(f"--{one} and --{other} each choose {what}: leave one out")
    if "resume" in given and (others := [f"--{f}" for f in given if f not in FREE_ON_RESUMING]):
        raise BoggleError(f"--resume keeps the round's own options: leave out {', '.join(others)}")


def _set_up_again(unfinished: UnfinishedRound) -> Iterator[SingleGame]:
    """The games of the arguments that were saved with the round, and of no saved setting."""
    parent, arguments = click.get_current_context().parent, [*unfinished.arguments]
    try:
        with command.make_context(
            "play", arguments, parent, obj=unfinished, default_map={}
        ) as again:
            games: Iterator[SingleGame] = click.Command.invoke(command, again)
    except click.UsageError as error:
        raise BoggleError(error.format_message()) from None
    return games


def _arguments(board: Board, settings: Settings, level: str | None) -> list[str]:
    """The arguments that play `board` on these terms, but for the word list and the defaults."""
    usual, rules = Settings(), settings.rules
    arguments = ["--board", board.compact, *MarkSource.of(board).arguments()]
    if "q" in board.values and spelling_under(rules).tile_for("q") not in board.values:
        arguments.append("--plain-q")  # or the Qu tile would get that value too
    for flag, value, default in (
        ("--rules", rules.name, usual.rules.name),
        ("--min-length", rules.min_length, resolve_rules(rules.name).min_length),
        ("--seconds", settings.seconds, usual.seconds),
        ("--level", level or Computer.level, Computer.level),
        ("--goal", settings.goal, usual.goal),
        ("--max-steps", settings.max_steps, usual.max_steps),
    ):
        if value != default:
            arguments += [flag, str(value)]
    return arguments if level else [*arguments, "--solo"]


def _can_draw_full_screen() -> bool:
    # Textual draws on standard error, or on Windows on standard output.
    return is_terminal(sys.stdin) and obeys_escapes(sys.stdout) and obeys_escapes(sys.stderr)


def _play_plain(game: SingleGame, output_format: str) -> None:
    if note := report.goal_note(game.round):
        console.note(note)
    # Standard output is for the JSON alone, but someone who types must see the board.
    aside = sys.stderr if is_terminal(sys.stdin) else None
    screen = PlainScreen(game, sys.stdout if output_format == "text" else aside)
    try:
        result = screen.play(is_first_run=is_new_player())
    finally:
        _note_what_was_kept(game, game.warnings)
    if output_format == "json":
        console.print_json(report.result_json(result))
    else:
        click.echo(report.as_text(report.result_lines(result), sys.stdout.encoding))


def _play_full_screen(games: Iterator[SingleGame]) -> None:
    from boggle.game.terminal.screen.app import GameApp  # heavy: it brings Textual

    app = GameApp(games, is_first_run=is_new_player())
    status = app.play()
    # The full screen leaves no trace, so the last result is printed where it can be copied.
    if app.last_result:
        with console.writing_answer():
            click.echo(report.as_text(report.outcome_lines(app.last_result), sys.stdout.encoding))
    _note_what_was_kept(app.game, app.warnings)
    sys.exit(status)


def _warn(warning: str) -> None:
    console.note(warning, "warning")


def _note_what_was_kept(game: SingleGame, warnings: list[str]) -> None:
    for warning in warnings:
        _warn(warning)
    if game.is_kept:
        console.note("your round is kept: boggle play --resume goes on with it")
