"""`boggle best`: a search for the richest boards."""

import math
from collections.abc import Iterator
from contextlib import closing
from typing import Literal

import click

from boggle._text.phrases import counted
from boggle.cli import options
from boggle.cli.options.cluster import cluster_executor, scheduler_option
from boggle.cli.options.dice import dice_option, note_foreign_dice
from boggle.cli.options.words import WordSource, word_list_options
from boggle.cli.output import console
from boggle.cli.output.page import Page
from boggle.cli.output.ranked import print_ranked
from boggle.cli.process import exits
from boggle.cli.process.standard_input import refuse_two_readers
from boggle.dice import resolve_dice
from boggle.generate.search.best import (
    DEFAULT_SECONDS,
    MOST_TOP,
    RankedBoard,
    SearchStatus,
    best_boards,
    time_limit,
)
from boggle.rules import spelling_under

_WIDEST_LIVE_BOARD = 48


@click.command(
    "best",
    cls=exits.Command,
    epilog="\b\nExamples:\n  boggle best --size 5 --seconds 30 --top 3\n  boggle best --dice new",
)
@options.size_option("The boards' shape, as 3x4 for 3 rows of 4. The default is 4, or the dice's.")
@dice_option(
    "Only boards that these dice can show: new, classic, big, french and so on, or a file."
)
@options.by_option
@click.option(
    "--top",
    type=click.IntRange(1, MOST_TOP),
    default=1,
    metavar="N",
    help="List the N best boards. Turned and mirrored copies count as one.",
)
@click.option(
    "--seconds",
    type=float,
    metavar="N",
    help=f"Stop after N seconds. Without --budget, the default is {DEFAULT_SECONDS}.",
)
@click.option(
    "--budget",
    type=click.IntRange(1),
    metavar="N",
    help="Stop after trying N boards. With --seed, the result is always the same.",
)
@click.option(
    "--target",
    type=click.IntRange(0),
    metavar="N",
    help="Stop early once a board has N points, or N words with --by words.",
)
@options.seed_option
@options.common_option
@options.rules_options
@options.plain_q_option
@options.format_option("text", "boards", "json", "csv")
@word_list_options
@options.max_steps_option
@options.device_option
@options.workers_option
@scheduler_option
def command(
    *,
    size: tuple[int, int] | None,
    dice_name: str | None,
    by: Literal["points", "words"],
    top: int,
    seconds: float | None,
    budget: int | None,
    target: int | None,
    seed: int | None,
    common: bool,
    rules: str,
    min_length: int | None,
    plain_q: bool,
    output_format: str,
    word_source: WordSource,
    max_steps: int | None,
    device: str,
    workers: int | None,
    scheduler: str | None,
) -> None:
    """Search for the boards with the most points, or the most words.

    Without --dice, any letter may stand in any cell. Ctrl-C ends the search, and prints the best
    so far.
    """
    limit = time_limit(seconds, budget)
    refuse_two_readers({"the dice": [dice_name], "the word list": word_source.files})
    lexicon = word_source.load(common=common)
    faces = None
    if dice_name is not None:  # read here, as a lexicon of no language forgets --fold-accents
        spelling = spelling_under(rules, word_source.spelling.with_plain_q(plain_q))
        dice = resolve_dice(dice_name, size, spelling=spelling)
        faces, size = dice.faces, dice.shape
    note_foreign_dice(dice_name, word_source)
    latest = SearchStatus([], 0, 0)
    try:
        with cluster_executor(scheduler) as executor, closing(console.StatusReporter()) as reporter:

            def progress(status: SearchStatus) -> None:
                nonlocal latest
                latest = status
                boards, tried, spent = status
                pace = f"{spent:.0f} s, {counted(tried, 'board')} tried"
                share = max(spent / limit, tried / (budget or math.inf))
                reporter.show(pace, share, *_headline(boards))

            best_boards(
                size,
                lexicon,
                dice=faces,
                by=by,
                top=top,
                seconds=seconds,
                budget=budget,
                target=target,
                seed=seed,
                rules=rules,
                min_length=min_length,
                plain_q=plain_q,
                workers=workers,
                executor=executor,
                max_steps=max_steps,
                device=device,
                progress=progress,
            )
    finally:  # whatever ended the search, what it found is worth having
        if latest.boards:
            print_ranked(latest.boards, output_format, _text(latest.boards))
            console.note(f"tried {counted(latest.boards_tried, 'board')} in {latest.seconds:.1f} s")
    leader = latest.boards[0]
    if target is not None and (leader.word_count if by == "words" else leader.score) < target:
        console.note(f"no board reached the target of {target:,} {by}")


def _text(boards: list[RankedBoard]) -> Iterator[str]:
    page = Page()
    for place, ranked in enumerate(boards, 1):
        if place > 1:
            yield ""
        yield f"{page.strong(f'{place}. {_totals(ranked)}', 'cyan')}  {ranked.board.compact}"
        yield from page.board(ranked.board.tiles)


def _totals(ranked: RankedBoard) -> str:
    return f"{counted(ranked.score, 'point')}, {counted(ranked.word_count, 'word')}"


def _headline(boards: list[RankedBoard]) -> list[tuple[str, str]]:
    if not boards:
        return [("Searching", "")]
    compact = boards[0].board.compact
    shown = f"  {compact}" if len(compact) <= _WIDEST_LIVE_BOARD else ""
    return [(f"Best so far: {_totals(boards[0])}", "bold"), (shown, "bold cyan")]
