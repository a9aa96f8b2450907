"""`boggle best`: a search for the richest boards."""

import math
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Literal

import click

from boggle._system.streams import is_terminal
from boggle._text.phrases import counted
from boggle.cli import options
from boggle.cli.options.cluster import cluster_executor, device_option, scheduler_option
from boggle.cli.options.words import WordSource, everyday_words, word_list_options
from boggle.cli.output import console
from boggle.cli.output.page import Page, print_lines
from boggle.cli.output.ranked import ranked_json, ranked_lines
from boggle.cli.process import exits
from boggle.generate.search.best import (
    DEFAULT_SECONDS,
    MOST_TOP,
    RankedBoard,
    SearchStatus,
    best_boards,
    time_limit,
)

_WIDEST_LIVE_BOARD = 48


@click.command(
    "best",
    cls=exits.Command,
    epilog="\b\nExample:\n  boggle best --size 5 --seconds 30 --top 3",
)
@options.size_option("The boards' shape: 4 (the default), or 3x4 for 3 rows of 4.")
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
@device_option
@options.workers_option
@scheduler_option
def command(
    *,
    size: tuple[int, int] | None,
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

    The search starts from random tiles, and is bound by no dice. Ctrl-C ends it, and prints the
    best so far.
    """
    limit = time_limit(seconds, budget)
    lexicon = word_source.load()
    if common:
        lexicon = everyday_words(lexicon, word_source)
    latest = SearchStatus([], 0, 0)
    try:
        with cluster_executor(scheduler) as executor, _live_view(limit, budget) as show:

            def progress(status: SearchStatus) -> None:
                nonlocal latest
                latest = status
                show(status)

            best_boards(
                size or 4,
                lexicon,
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
            _print(latest.boards, output_format)
            console.note(f"tried {counted(latest.boards_tried, 'board')} in {latest.seconds:.1f} s")
    leader = latest.boards[0]
    if target is not None and (leader.word_count if by == "words" else leader.score) < target:
        console.note(f"no board reached the target of {target:,} {by}")


def _print(boards: list[RankedBoard], output_format: str) -> None:
    if output_format == "json":
        console.print_json({"boards": ranked_json(boards)})
    elif output_format == "text":
        print_lines(_text(boards))
    else:
        print_lines(ranked_lines(boards, output_format))


def _text(boards: list[RankedBoard]) -> Iterator[str]:
    page = Page()
    for place, ranked in enumerate(boards, 1):
        if place > 1:
            yield ""
        yield f"{page.strong(f'{place}. {_totals(ranked)}', 'cyan')}  {ranked.board.compact}"
        yield from page.board(ranked.board.tiles)


def _totals(ranked: RankedBoard) -> str:
    return f"{counted(ranked.score, 'point')}, {counted(ranked.word_count, 'word')}"


@contextmanager
def _live_view(seconds: float, budget: int | None) -> Iterator[Callable[[SearchStatus], None]]:
    """Shows the leading board and a progress bar, if standard error is a terminal."""
    if not is_terminal(sys.stderr):
        yield lambda status: None
        return
    # Rich is slow to import, and only a terminal needs it.
    from rich.console import Group
    from rich.text import Text

    from boggle.cli.output.live import LiveView, bar

    def show(status: SearchStatus) -> None:
        share = max(status.seconds / seconds, status.boards_tried / (budget or math.inf))
        leader = Text("Searching", no_wrap=True)
        if status.boards:
            leader = Text(f"Best so far: {_totals(status.boards[0])}", "bold", no_wrap=True)
            if len(compact := status.boards[0].board.compact) <= _WIDEST_LIVE_BOARD:
                leader.append(f"  {compact}", "cyan")
        pace = f"{status.seconds:.0f} s, {counted(status.boards_tried, 'board')} tried"
        view.draw(Group(leader, Text(f"{pace}. Ctrl-C stops.", "dim"), bar(share)))

    with closing(LiveView()) as view:
        yield show
