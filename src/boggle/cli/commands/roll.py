"""`boggle roll`: boards from the dice, to order."""

import sys
from collections.abc import Generator
from contextlib import closing

import click

from boggle._parallel.workers import Workers, resolve_workers
from boggle._streaming.board_lines import board_lines
from boggle._text.letters import word_length
from boggle._text.phrases import quoted
from boggle.batch import Group
from boggle.cli import options
from boggle.cli.options.dice import density_option, dice_options, note_foreign_dice, shape_option
from boggle.cli.options.words import WordSource, everyday_words, word_list_options
from boggle.cli.output import console
from boggle.cli.output.worksheets import check_printable, print_document, print_worksheets
from boggle.cli.process import exits
from boggle.cli.process.standard_input import refuse_two_readers
from boggle.dice import resolve_dice
from boggle.errors import BoggleError
from boggle.generate.rolling.boards import Order, boards_in, rolled_groups, with_density
from boggle.generate.rolling.constraints import Constraints, Range
from boggle.generate.rolling.family import Avoidance, note_borrowed_words
from boggle.generate.rolling.placement import named
from boggle.generate.rolling.themes import Theme
from boggle.lexicon import Lexicon, language_of
from boggle.rules import resolve_rules, spelling_under

_AMOUNT = click.IntRange(0)
_EXAMPLES = """\b
Examples:
  boggle roll --count 3 --contains birthday --min-words 150
  boggle roll -n 30 --family --contains-from week.txt --format html"""


@click.command("roll", cls=exits.Command, epilog=_EXAMPLES)
@click.option(
    "-n", "--count", type=click.IntRange(0), default=1, metavar="N", help="How many boards."
)
@dice_options
@shape_option
@options.seed_option
@click.option("--min-words", type=_AMOUNT, metavar="N", help="At least N words.")
@click.option("--max-words", type=_AMOUNT, metavar="N", help="At most N words.")
@click.option("--min-score", type=_AMOUNT, metavar="N", help="At least N points in all.")
@click.option("--max-score", type=_AMOUNT, metavar="N", help="At most N points in all.")
@density_option
@click.option(
    "--contains", metavar="WORD", multiple=True, help="WORD can be traced. May be repeated."
)
@click.option(
    "--contains-from",
    "theme_file",
    type=options.FILE_TO_READ,
    metavar="FILE",
    help="Every theme word of the word list FILE can be traced, and counts.",
)
@click.option(
    "--per-board",
    type=click.IntRange(1),
    metavar="N",
    help="Put N of the theme words on each board, and use them all evenly.",
)
@options.family_option
@click.option(
    "--trust-theme",
    is_flag=True,
    help="With --family, keep a word that spells a hidden one, as 'class' does.",
)
@click.option(
    "--avoid", metavar="WORD", multiple=True, help="WORD cannot be traced. May be repeated."
)
@click.option("--use-all-tiles", is_flag=True, help="Every tile is in some word.")
@options.common_option
@options.rules_options
@options.plain_q_option
@word_list_options
@options.workers_option
@options.format_option("text", "html", "svg")
@click.option("--title", metavar="TEXT", help="The title of the worksheets of --format html.")
def command(
    *,
    count: int,
    size: tuple[int, int] | None,
    dice_name: str | None,
    seed: int | None,
    min_words: int | None,
    max_words: int | None,
    min_score: int | None,
    max_score: int | None,
    density: str | None,
    contains: tuple[str, ...],
    theme_file: str | None,
    per_board: int | None,
    family: bool,
    trust_theme: bool,
    avoid: tuple[str, ...],
    use_all_tiles: bool,
    common: bool,
    rules: str,
    min_length: int | None,
    plain_q: bool,
    word_source: WordSource,
    workers: int | None,
    output_format: str,
    title: str | None,
) -> None:
    """Roll boards, one a line, as solve, score and play --board read them.

    Every board meets all the constraints given. If no such board can be found, the search gives
    up, and says how close it came.

    --format html makes worksheets to print, with their answers, and svg a picture of one board.
    """
    if per_board and theme_file is None:
        raise BoggleError("--per-board shares out theme words: give them with --contains-from FILE")
    if trust_theme and not family:
        raise BoggleError("--trust-theme makes an exception to --family: give both")
    if avoid and not word_source.words_in(avoid):
        raise BoggleError("--avoid has no word: give one, as in --avoid rat")
    refuse_two_readers(
        {"the dice": [dice_name], "the word list": word_source.files, "the theme": [theme_file]}
    )
    constraints = Constraints(
        resolve_rules(rules, min_length),
        Range.checked("words", min_words, max_words),
        Range.checked("score", min_score, max_score),
        use_all_tiles,
    )
    theme, written = _read_theme(contains, theme_file, per_board, word_source)
    if theme.words and not word_source.files:  # these two were meant for the theme
        word_source = word_source._replace(encoding=None, layout=None)
    lexicon = word_source.load()
    spelling = spelling_under(rules, word_source.spelling.with_plain_q(plain_q))
    dice = resolve_dice(dice_name, size, lexicon=lexicon, spelling=spelling)
    note_foreign_dice(dice_name, word_source)
    check_printable(output_format, count, dice.shape, title)
    scoring_words = everyday_words(lexicon, word_source) if common else lexicon
    scoring_words = scoring_words.edited(add=theme.words)
    with console.progress_bar("Sampling the dice", or_note=True) as bar:
        constraints = with_density(constraints, density, dice, scoring_words, bar)
    if family:
        note_borrowed_words(lexicon)
    language = language_of(lexicon).for_families if family else None
    avoidance = Avoidance(language, trust_theme, tuple(word_source.words_in(avoid)))
    order = Order(dice, constraints, scoring_words, theme, avoidance)
    with closing(_groups(order, lexicon, seed, count, resolve_workers(workers))) as groups:
        if output_format == "html":
            print_worksheets(boards_in(groups), order, lexicon, word_source, title, written)
        elif output_format == "svg":
            print_document(f"{next(boards_in(groups)).picture()}\n")
        else:
            for group in groups:
                sys.stdout.write(board_lines(group))
                sys.stdout.flush()


def _read_theme(
    contains: tuple[str, ...], path: str | None, per_board: int | None, word_source: WordSource
) -> tuple[Theme, dict[str, str]]:
    """The theme, and how each of its words was written."""
    fixed = word_source.words_in(contains)
    if contains and not fixed:
        raise BoggleError("--contains has no word: give one, as in --contains birthday")
    listed = {} if path is None else word_source.written_in_file(path)
    theme = Theme.checked(fixed, [*Lexicon(listed)], per_board)
    return theme, listed | word_source.written_in(contains)


def _groups(
    order: Order, lexicon: Lexicon, seed: int | None, count: int, workers: Workers
) -> Generator[Group, None, None]:
    """The boards, with a bar for each wait, so that none shows while they are written."""

    def progress(share: float) -> None:
        if bar:
            bar(share)

    groups = rolled_groups(order, seed, count, workers, progress)
    _note_uncounted_words(order, lexicon)
    with closing(groups):
        while True:
            with console.progress_bar("Searching", or_note=True) as bar:
                group = next(groups, None)
            if group is None:
                return
            yield group


def _note_uncounted_words(order: Order, lexicon: Lexicon) -> None:
    least = order.constraints.rules.min_length
    if short := [word for word in order.theme.words if word_length(word) < least]:
        console.note(f"the theme has {named(short)}, too short to score: see --min-length")
    for word in order.theme.fixed:
        if word not in order.lexicon:
            lack = "is no everyday word" if word in lexicon else "is not in the word list"
            console.note(f"{quoted(word)} is laid, but {lack}: --add counts it")
        elif word_length(word) < least:
            console.note(f"{quoted(word)} is laid, but is too short to count: see --min-length")
