"""`boggle roll`: boards from the dice, to order."""

import sys
from contextlib import closing

import click

from boggle._parallel.workers import resolve_workers
from boggle._text.letters import word_length
from boggle._text.phrases import quoted
from boggle.batch import Group
from boggle.cli import console, options
from boggle.cli.board_input import plain_q_option
from boggle.cli.board_lines import board_lines
from boggle.cli.dice_input import density_option, dice_options
from boggle.cli.standard_input import refuse_two_readers
from boggle.cli.word_input import WordSource, everyday_words, word_list_options
from boggle.dice import resolve_dice
from boggle.errors import BoggleError
from boggle.generate.rolling.boards import with_density
from boggle.generate.rolling.constraints import Constraints, Range
from boggle.generate.rolling.methods import rolled_grids
from boggle.generate.rolling.roller import Roller
from boggle.rules import has_plain_q, resolve_rules

_AMOUNT = click.IntRange(0)


@click.command(
    "roll",
    cls=console.Command,
    epilog="\b\nExample:\n  boggle roll --count 3 --contains birthday --min-words 150",
)
@click.option(
    "-n", "--count", type=click.IntRange(0), default=1, metavar="N", help="How many boards."
)
@dice_options
@options.seed_option
@click.option("--min-words", type=_AMOUNT, metavar="N", help="At least N words.")
@click.option("--max-words", type=_AMOUNT, metavar="N", help="At most N words.")
@click.option("--min-score", type=_AMOUNT, metavar="N", help="At least N points in all.")
@click.option("--max-score", type=_AMOUNT, metavar="N", help="At most N points in all.")
@density_option
@click.option(
    "--contains", metavar="WORD", multiple=True, help="WORD can be traced. May be repeated."
)
@click.option("--use-all-tiles", is_flag=True, help="Every tile is in some word.")
@options.common_option
@options.rules_options
@plain_q_option
@word_list_options
@options.workers_option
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
    use_all_tiles: bool,
    common: bool,
    rules: str,
    min_length: int | None,
    plain_q: bool,
    word_source: WordSource,
    workers: int | None,
) -> None:
    """Roll boards, one a line, as solve, score and play --board read them.

    Every board meets all the constraints given. If no such board can be found, the search gives
    up, and says how close it came.
    """
    refuse_two_readers({"the dice": [dice_name], "the word list": word_source.files})
    constraints = Constraints(
        resolve_rules(rules, min_length),
        Range.checked("words", min_words, max_words),
        Range.checked("score", min_score, max_score),
        use_all_tiles,
    )
    lexicon = word_source.load()
    dice = resolve_dice(
        dice_name,
        size,
        lexicon=lexicon,
        plain_q=plain_q or has_plain_q(rules),
        fold_accents=word_source.fold_accents,
    )
    words = word_source.words_in(contains)
    if contains and not words:
        raise BoggleError("--contains has no word: give one, as in --contains birthday")
    roller = Roller(dice, words)
    counted = everyday_words(lexicon, word_source) if common else lexicon
    for word in words:
        if word not in lexicon:
            console.note(f"{quoted(word)} is laid, but is not in the word list: --add counts it")
        elif word not in counted:
            console.note(f"{quoted(word)} is laid, but is no everyday word: --add counts it")
        elif word_length(word) < constraints.rules.min_length:
            console.note(f"{quoted(word)} is laid, but is too short to count: see --min-length")
    with console.progress_bar("Sampling the dice", or_note=True) as bar:
        constraints = with_density(constraints, density, dice, counted, bar)

    def progress(share: float) -> None:
        if bar:
            bar(share)

    pool = resolve_workers(workers)
    with closing(rolled_grids(roller, constraints, counted, seed, count, pool, progress)) as blocks:
        while True:
            # A bar for each wait, so that none is on the screen while boards are written.
            with console.progress_bar("Searching", or_note=True) as bar:
                grids = next(blocks, None)
            if grids is None:
                return
            sys.stdout.write(board_lines(Group(grids, roller.tile_set)))
            sys.stdout.flush()
